package ninetynine

import "math/rand/v2"

// guesser imagines where the unseen cards lie.
type guesser struct {
	luck   *rand.Rand
	known  imaginedGame // with only the cards that the seat can place
	hidden []hiddenCard

	// The unseen cards. Those that missed the last refill cannot be in the pile.
	missedRefill, others rankStack
}

// hiddenCard is a card in another hand that the seat cannot place.
type hiddenCard struct {
	seat, slot   int
	missedRefill bool
	kept         *keptPair
}

func (s *sight) guesser(luck *rand.Rand) *guesser {
	g := &guesser{
		luck:         luck,
		known:        imaginedGame{position: s.position, discards: rankStackOf(s.buried)},
		missedRefill: rankStackOf(s.unseen &^ s.lastFill),
		others:       rankStackOf(s.unseen & s.lastFill),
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

// read places the known cards of one hand, and notes the others as hidden.
func (g *guesser) read(s *sight, seat int) {
	h := &s.hands[seat]
	for slot, card := range h.known.Cards() {
		g.known.hands[seat][slot] = card.Rank()
	}
	if h.known.Size() == handSize {
		return
	}
	kept := inferKept(s.faces, &h.recent, new(rankStackOf(s.unseen)))
	missed := h.missedRefill - (h.known &^ s.lastFill).Size()
	for slot := h.known.Size(); slot < handSize; slot++ {
		g.hidden = append(g.hidden, hiddenCard{seat: seat, slot: slot, missedRefill: missed > 0, kept: kept})
		missed--
	}
}

func (g *guesser) deal() imaginedGame {
	deal, missed := g.known, g.missedRefill
	deal.pile = g.others
	for _, card := range g.hidden {
		from := &deal.pile
		if card.missedRefill {
			from = &missed
		}
		held := &deal.hands[card.seat]
		held[card.slot] = from.pick(card.kept.next(held, card.slot), g.luck)
	}
	deal.pile.shuffle(g.luck)
	return deal
}
