package yahtzee

import (
	"slices"

	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

// split compares the ways in which the turn ends after two moves.
func (s sight) split(lesser, better []solver.Ending) (split Split) {
	outlook := solver.Exact(s.rules)
	withoutBonus := func(c scoring.Card) float64 {
		c.Upper = scoring.UpperTarget // as if the upper bonus were already paid
		return outlook(c).Float()
	}
	var earned, saved [scoring.NumBoxes]float64
	add := func(endings []solver.Ending, sign float64) {
		for _, e := range endings {
			after, weight := s.card.Fill(e.Box, e.Entry.Points), sign*e.Chance
			points, later := float64(e.Entry.Points+e.Entry.YahtzeeBonus), float64(e.Entry.UpperBonus)+outlook(after).Float()
			open := withoutBonus(scoring.Card{Filled: after.Filled, Fifty: s.card.Fifty})
			split.ThisTurn += weight * points
			split.Bonuses += weight * (later - open)
			split.OpenBoxes += weight * open
			split.UpperBonus += weight * (later - withoutBonus(after))
			earned[e.Box] += weight * points
			saved[e.Box] += weight * (open - withoutBonus(s.card))
		}
	}
	add(better, 1)
	add(lesser, -1)
	split.GoesFor, split.Saves = mainBox(split.ThisTurn, earned[:]), mainBox(split.OpenBoxes, saved[:])
	return split
}

// mainBox is the box that adds most to a gain, or nil for a loss.
func mainBox(gain float64, byBox []float64) *Category {
	if gain <= 0 {
		return nil
	}
	return new(categories[slices.Index(byBox, slices.Max(byBox))])
}
