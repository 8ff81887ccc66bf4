package ninetynine

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// imaginedGame has every card in a known place. It follows the same rules as state,
// without events or allocations, so that the hard bot can play out hundreds for each move.
type imaginedGame struct {
	position
	hands          [maxSeats][handSize]game.Rank
	pile, discards rankStack
}

const stuck = -1

// playOut plays a card of that rank for the seat in turn, and plays on. It returns that seat's share of the win.
func (g *imaginedGame) playOut(first game.Rank, luck *rand.Rand) float64 {
	seat := g.turn
	g.play(slices.Index(g.hands[seat][:], first), luck)
	for g.in.has(seat) && !g.over() {
		g.takeTurn(luck)
	}
	return g.share(seat)
}

// takeTurn has the seat in turn play the card least worth keeping, or go out.
func (g *imaginedGame) takeTurn(luck *rand.Rand) {
	if slot := g.cheapest(); slot == stuck {
		g.eliminate()
	} else {
		g.play(slot, luck)
	}
}

// share is a seat's part of the win, once the game is over for it.
func (g *imaginedGame) share(seat int) float64 {
	if !g.in.has(seat) {
		return 0
	}
	return 1 / float64(g.in.size())
}

// cheapest is the slot of the playable card that the seat in turn least wants to keep, or stuck.
func (g *imaginedGame) cheapest() int {
	best, least := stuck, math.MaxInt
	for slot, rank := range &g.hands[g.turn] {
		face := &g.faces[rank]
		worth := face.worth
		if !face.fits(g.count) {
			worth = math.MaxInt
		}
		if worth < least {
			best, least = slot, worth
		}
	}
	return best
}

func (g *imaginedGame) play(slot int, luck *rand.Rand) {
	seat := g.turn
	rank := g.hands[seat][slot]
	if g.pile.size == 0 {
		g.pile, g.discards = g.discards, rankStack{}
		g.pile.shuffle(luck)
	}
	g.discards.add(rank)
	g.hands[seat][slot] = g.pile.pop()

	face := &g.faces[rank]
	g.count = face.after(g.count)
	if face.effect == Reverse {
		g.reversed = !g.reversed
	}
	g.turn = g.next(seat)
	switch face.effect {
	case Skip:
		g.turn = g.next(g.turn)
	case SwapHands:
		g.hands[seat], g.hands[g.turn] = g.hands[g.turn], g.hands[seat]
	}
	g.plays++
}

func (g *imaginedGame) eliminate() {
	for _, rank := range g.hands[g.turn] {
		g.discards.add(rank)
	}
	g.leave(g.turn)
}
