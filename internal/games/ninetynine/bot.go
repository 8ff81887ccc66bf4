package ninetynine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// dealWork is roughly what imagining a deal costs, in plays.
const dealWork = 15

func (s *sight) Choose(bot game.Bot, luck *rand.Rand) game.Move {
	switch {
	case bot.Level == game.Easy && luck.IntN(3) > 0:
		// A beginner mostly plays whatever fits, and so wastes magic while the count is low.
		return Play{Card: s.playable[luck.IntN(len(s.playable))]}
	case bot.Level == game.Hard && len(s.choices()) > 1:
		return s.Rank()[0].Move
	default:
		return Play{Card: s.casualChoice()}
	}
}

// casualChoice is the highest plain card that fits, or else the oldest magic card.
func (s *sight) casualChoice() game.Card {
	return slices.MinFunc(s.playable, func(a, b game.Card) int {
		return s.faces.of(a).casualWorth() - s.faces.of(b).casualWorth()
	})
}

// casualWorth is worth as a casual player sees it, to whom one magic card is as good as another.
func (f *face) casualWorth() int { return min(f.worth, 0) }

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

// alike reports whether cards of two ranks do the same.
func (f *faces) alike(a, b game.Rank) bool { return f[a] == f[b] }

// Rank imagines many deals that fit what the seat knows, and plays each to its end once for each
// choice. All choices meet the same deals, so luck mostly cancels out of their differences.
func (s *sight) Rank() []game.Valued {
	choices := s.choices()
	if len(choices) == 0 {
		return nil
	}
	luck := rand.New(rand.NewPCG(uint64(s.unseen), uint64(s.plays)))
	guesser := s.guesser(luck)
	var wins [handSize]float64
	deals := 0.0
	for work := 0; work < s.playBudget; deals++ {
		deal := guesser.deal()
		for i, rank := range choices {
			trial := deal
			wins[i] += trial.playOut(rank, luck)
			work += trial.plays - deal.plays + dealWork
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
