package ninetynine

import (
	"slices"

	"parlor/internal/game"
)

// hand is one seat's cards, oldest first. What the table has learned about them travels with
// them in a swap.
type hand struct {
	slots [handSize]game.Card
	size  int

	// For the bots:
	seen         [maxSeats]game.Pile // for each seat, the cards here that it has had in its own hand
	missedRefill int                 // how many were drawn before the pile was last refilled
	recent       recentPlays
}

// cards shares the hand's memory.
func (h *hand) cards() []game.Card { return h.slots[:h.size] }

// list is a copy of cards, and never nil.
func (h *hand) list() []game.Card { return append([]game.Card{}, h.cards()...) }

func (h *hand) pile() game.Pile { return game.PileOf(h.cards()...) }

func (h *hand) add(c game.Card) {
	h.slots[h.size] = c
	h.size++
}

func (h *hand) remove(c game.Card) {
	h.size = len(slices.DeleteFunc(h.cards(), func(held game.Card) bool { return held == c }))
	for seat, seen := range h.seen {
		h.seen[seat] = seen.Without(c)
	}
}
