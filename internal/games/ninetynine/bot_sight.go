package ninetynine

import (
	"slices"

	"parlor/internal/game"
)

// sight is all that one seat knows: the open table, its own hand, and what it remembers.
type sight struct {
	position
	foresight int
	playable  []game.Card // oldest first; empty unless the seat is to play
	hands     [maxSeats]glimpse

	stock  game.Pile
	top    game.Card
	buried game.Pile
	unseen game.Pile // in the pile or in another hand
}

// glimpse is what a seat knows of one hand.
type glimpse struct {
	known game.Pile // its own cards, or those it gave away that have not been played since
	older int
	trail trail
}

func (s *state) Sight(seat int) game.Sight {
	v := &sight{
		position: s.position, foresight: s.foresight,
		stock: s.stock, top: s.top, buried: s.buried, unseen: game.Deck &^ s.discards(),
	}
	dealt := true // false between the events of a move, when a hand is a card short
	for i := range s.seats {
		h := &s.hands[i]
		v.hands[i] = glimpse{known: h.seen[seat], older: h.older, trail: h.trail}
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
