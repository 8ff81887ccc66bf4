package ninetynine

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// lapse is how likely a player is taken to be to keep a card that the normal bot would have played.
const lapse = 0.15

// odds says how likely a card of each rank is to be in some place, from 0 to 1 for the likeliest.
type odds [game.King + 1]float64

// keptOdds reads what a hand has kept from what it has played. Each turn brings a new card, and
// one that stayed was passed over every time since. So magic piles up in a hand that plays plain
// cards, and a hand that spends magic had no plain card that fitted.
func keptOdds(f *faces, t *trail) odds {
	var kept odds
	for rank := game.Ace; rank <= game.King; rank++ {
		face, ways := &f[rank], float64(handSize-1)
		for _, played := range t {
			if played.rank == 0 {
				continue
			}
			ways++
			if face.fits(int(played.count)) && face.thrift() < f[played.rank].thrift() {
				ways *= lapse
			}
		}
		kept[rank] = ways
	}
	most := slices.Max(kept[:])
	for rank := range kept {
		kept[rank] /= most
	}
	return kept
}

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
	odds       *odds // nil for a card that was just drawn, and so may be any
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
	kept := keptOdds(s.faces, &h.trail)
	older := h.older - (h.known &^ s.stock).Size()
	for slot := h.known.Size(); slot < handSize; slot++ {
		unknown := gap{seat: seat, slot: slot, older: older > 0}
		if slot < handSize-1 {
			unknown.odds = &kept
		}
		g.gaps = append(g.gaps, unknown)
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
		f.hands[unknown.seat][unknown.slot] = from.pick(unknown.odds, g.luck)
	}
	f.pile.shuffle(g.luck)
	return f
}
