package ninetynine

import (
	"slices"

	"parlor/internal/game"
)

// sight is all that one seat knows: the open table, its own hand, and what it remembers.
type sight struct {
	position
	playBudget int
	playable   []game.Card // oldest first; empty unless the seat is to play
	hands      [maxSeats]knownHand

	lastFill game.Pile
	top      game.Card
	buried   game.Pile
	unseen   game.Pile // in the pile or in another hand
}

// knownHand is what a seat knows of one hand.
type knownHand struct {
	known        game.Pile // its own cards, or those it gave away that have not been played since
	missedRefill int
	recent       recentPlays
}

func (s *state) Sight(seat int) game.Sight {
	v := &sight{
		position: s.position, playBudget: s.playBudget,
		lastFill: s.lastFill, top: s.top, buried: s.buried, unseen: game.Deck &^ s.discards(),
	}
	dealt := true // false between the events of a move, when a hand is a card short
	for i := range s.seats {
		h := &s.hands[i]
		v.hands[i] = knownHand{known: h.seen[seat], missedRefill: h.missedRefill, recent: h.recent}
		if i == seat {
			v.hands[i].known = h.pile()
		}
		v.unseen &^= v.hands[i].known
		dealt = dealt && (h.size == handSize || !s.InPlay(i))
	}
	if dealt && s.awaits(seat) {
		v.playable = slices.DeleteFunc(s.hands[seat].list(), func(c game.Card) bool { return !s.fits(c) })
	}
	return v
}

func (s *sight) Moves() []game.Move {
	moves := make([]game.Move, len(s.playable))
	for i, card := range s.playable {
		moves[i] = Play{Card: card}
	}
	return moves
}
