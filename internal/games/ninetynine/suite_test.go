package ninetynine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

var tables = []gametest.Table{{Seats: 3, Options: skipAndSwap}, {Seats: 2}, {Seats: 8, Options: halving}}

func TestSuite(t *testing.T) {
	t.Parallel()
	var moves []game.Move
	for _, c := range game.Deck.Cards() {
		moves = append(moves, Play{Card: c})
	}
	gametest.Suite{
		Rules:  rules{playBudget: 3000}, // the suite ranks thousands of positions, and does not care how well
		Tables: tables, Moves: moves, Recount: recount, Disguise: disguise, DisguiseEvent: disguiseEvent,
		Scales: []string{
			`cuts your risk .* from (?P<pro>#)% to (?P<con>#)%`,
			`raises the next player’s risk .* from (?P<con>#)% to (?P<pro>#)%`,
			`at (?P<con>#), where the others have more room.* leaves it at (?P<pro>#)`,
		},
	}.Run(t)
}

// disguise shuffles the cards that the viewer has not seen among the other hands and the pile.
func disguise(gs game.State, v game.Viewer, luck *rand.Rand) {
	s := gs.(*state)
	hidden := game.Deck &^ s.discards()
	for _, seat := range v.Seats {
		hidden &^= s.hands[seat].pile()
		for _, h := range s.hands {
			hidden &^= h.seen[seat]
		}
	}
	// Everyone knows that a card which missed the refill is not in the pile.
	twins := game.Deck.Cards()
	for _, group := range [][]game.Card{(hidden & s.lastFill).Cards(), (hidden &^ s.lastFill).Cards()} {
		for i, j := range luck.Perm(len(group)) {
			twins[group[i]] = group[j]
		}
	}
	rename := func(list []game.Card) game.Pile {
		for i, c := range list {
			list[i] = twins[c]
		}
		return game.PileOf(list...)
	}
	s.pile = rename(s.pile.Cards())
	for i := range s.hands {
		h := &s.hands[i]
		rename(h.cards())
		for seat, seen := range h.seen {
			h.seen[seat] = rename(seen.Cards())
		}
	}
}

func disguiseEvent(seat int, e game.Event, v game.Viewer, luck *rand.Rand) game.Event {
	deck := game.Deck.Cards()
	luck.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	switch e := e.(type) {
	case CardDrawn:
		if !slices.Contains(v.Seats, seat) {
			return CardDrawn{Card: &deck[0]}
		}
	case HandsSwapped:
		if !slices.Contains(v.Seats, seat) && !slices.Contains(v.Seats, e.OtherSeat) {
			return HandsSwapped{OtherSeat: e.OtherSeat, Cards: deck[:3], OtherCards: deck[3:6]}
		}
	}
	return e
}
