package ninetynine

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// future is an imagined game with every card in a known place. It follows the same rules as state,
// without events or allocations, so that the hard bot can play out hundreds for each move.
type future struct {
	position
	hands          [maxSeats][handSize]game.Rank
	pile, discards heap
}

const stuck = -1

// playOut plays a card of that rank for the seat in turn, and then has everyone play the card
// least worth keeping. It returns that seat's share of the win.
func (f *future) playOut(first game.Rank, luck *rand.Rand) float64 {
	seat := f.turn
	f.play(slices.Index(f.hands[seat][:], first), luck)
	for f.in.has(seat) && !f.over() {
		if slot := f.cheapest(); slot == stuck {
			f.eliminate()
		} else {
			f.play(slot, luck)
		}
	}
	if !f.in.has(seat) {
		return 0
	}
	return 1 / float64(f.in.size())
}

// cheapest is the slot of the playable card that the seat in turn least wants to keep, or stuck.
func (f *future) cheapest() int {
	best, least := stuck, math.MaxInt
	for slot, rank := range &f.hands[f.turn] {
		face := &f.faces[rank]
		worth := face.worth
		if !face.fits(f.count) {
			worth = math.MaxInt
		}
		if worth < least {
			best, least = slot, worth
		}
	}
	return best
}

func (f *future) play(slot int, luck *rand.Rand) {
	seat := f.turn
	rank := f.hands[seat][slot]
	if f.pile.size == 0 {
		f.pile, f.discards = f.discards, heap{}
		f.pile.shuffle(luck)
	}
	f.discards.add(rank)
	f.hands[seat][slot] = f.pile.pop()

	face := &f.faces[rank]
	f.count = face.after(f.count)
	if face.effect == Reverse {
		f.reversed = !f.reversed
	}
	f.turn = f.next(seat)
	switch face.effect {
	case Skip:
		f.turn = f.next(f.turn)
	case SwapHands:
		f.hands[seat], f.hands[f.turn] = f.hands[f.turn], f.hands[seat]
	}
	f.plays++
}

func (f *future) eliminate() {
	for _, rank := range f.hands[f.turn] {
		f.discards.add(rank)
	}
	f.leave(f.turn)
}
