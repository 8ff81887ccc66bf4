package ninetynine

import "math/rand/v2"

// guesser imagines where the unseen cards lie.
type guesser struct {
	luck  *rand.Rand
	known future // with only the cards that the seat can place
	gaps  []gap

	// The unseen cards. Those that missed the last refill cannot be in the pile.
	older, newer heap
}

// gap is one unknown card of a hand.
type gap struct {
	seat, slot int
	older      bool
	kept       *keptPair
}

func (s *sight) guesser(luck *rand.Rand) *guesser {
	g := &guesser{
		luck:  luck,
		known: future{position: s.position, discards: heapOf(s.buried)},
		older: heapOf(s.unseen &^ s.stock),
		newer: heapOf(s.unseen & s.stock),
	}
	if s.plays > 0 {
		g.known.discards.add(s.top.Rank())
	}
	for seat := range s.hands {
		if s.in.has(seat) {
			g.read(s, seat)
		}
	}
	return g
}

// read places the known cards of one hand, and notes a gap for each of the others.
func (g *guesser) read(s *sight, seat int) {
	h := &s.hands[seat]
	for slot, card := range h.known.Cards() {
		g.known.hands[seat][slot] = card.Rank()
	}
	if h.known.Size() == handSize {
		return
	}
	kept := inferKept(s.faces, &h.trail, new(heapOf(s.unseen)))
	older := h.older - (h.known &^ s.stock).Size()
	for slot := h.known.Size(); slot < handSize; slot++ {
		g.gaps = append(g.gaps, gap{seat: seat, slot: slot, older: older > 0, kept: kept})
		older--
	}
}

func (g *guesser) deal() future {
	f, older := g.known, g.older
	f.pile = g.newer
	for _, unknown := range g.gaps {
		from := &f.pile
		if unknown.older {
			from = &older
		}
		held := &f.hands[unknown.seat]
		held[unknown.slot] = from.pick(unknown.kept.next(held, unknown.slot), g.luck)
	}
	f.pile.shuffle(g.luck)
	return f
}
