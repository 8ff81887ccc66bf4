package ninetynine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// dealWork is roughly what imagining a deal costs, in plays.
const dealWork = 15

func (s *sight) Choose(level game.Level, luck *rand.Rand) game.Move {
	switch {
	case level == game.Easy && luck.IntN(3) > 0:
		// A beginner mostly plays whatever fits, and so wastes magic while the count is low.
		return Play{Card: s.playable[luck.IntN(len(s.playable))]}
	case level == game.Hard && len(s.choices()) > 1:
		return s.Rank()[0].Move
	default:
		return Play{Card: s.thrifty()}
	}
}

// thrifty is the highest plain card that fits, or else the oldest magic card.
func (s *sight) thrifty() game.Card {
	return slices.MinFunc(s.playable, func(a, b game.Card) int { return s.faces.of(a).thrift() - s.faces.of(b).thrift() })
}

// byWorth lists the playable cards in the order in which a good player parts with them.
func (s *sight) byWorth() []game.Card {
	return slices.SortedStableFunc(slices.Values(s.playable), func(a, b game.Card) int {
		return s.faces.of(a).worth - s.faces.of(b).worth
	})
}

// choices lists one rank for each different thing that the playable cards do.
func (s *sight) choices() []game.Rank {
	var ranks []game.Rank
	for _, card := range s.byWorth() {
		ranks = append(ranks, card.Rank())
	}
	return slices.CompactFunc(ranks, s.faces.alike)
}

// Rank imagines many deals that fit what the seat knows, and plays each to its end once for each
// choice. All choices meet the same deals, so luck mostly cancels out of their differences.
func (s *sight) Rank() []game.Valued {
	choices := s.choices()
	if len(choices) == 0 {
		return nil
	}
	luck := rand.New(rand.NewPCG(uint64(s.unseen), uint64(s.plays)))
	guess := s.guesser(luck)
	var wins [handSize]float64
	deals := 0.0
	for work := 0; work < s.foresight; deals++ {
		deal := guess.deal()
		for i, rank := range choices {
			future := deal
			wins[i] += future.playOut(rank, luck)
			work += future.plays - deal.plays + dealWork
		}
	}

	ranked := make([]game.Valued, len(s.playable))
	for i, card := range s.byWorth() {
		choice := slices.IndexFunc(choices, func(r game.Rank) bool { return s.faces.alike(r, card.Rank()) })
		ranked[i] = game.Valued{Move: Play{Card: card}, Value: wins[choice] / deals}
	}
	slices.SortStableFunc(ranked, func(a, b game.Valued) int { return cmp.Compare(b.Value, a.Value) })
	return ranked
}
