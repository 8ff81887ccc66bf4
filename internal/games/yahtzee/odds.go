package yahtzee

import (
	"math"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/race"
	"parlor/internal/games/yahtzee/solver"
)

// race is the game from a sight that has rivals.
func (s sight) race() race.Race {
	return race.Race{Rules: s.rules, Players: append([]race.Player{{Card: s.card, Total: s.total}}, s.rivals...)}
}

// odds gives the chance of winning after each choice, if the rest of the turn is played to win.
func (s sight) odds(choices []choice) []game.Odds {
	var turn solver.Turn
	r, odds := s.race(), make([]game.Odds, len(choices))
	r.Plan(&turn)
	for i, c := range choices {
		odds[i] = oddsIn(r, s.value(&turn, c).Float())
	}
	return odds
}

// Chances are rounded to the digits that mean something, so that no points are given up for noise.
const estimatedParts, exactParts = 1e4, 1e9

func oddsIn(r race.Race, chance float64) game.Odds {
	if r.Exact() {
		return game.Odds{Chance: roundTo(exactParts, chance), Exact: true}
	}
	return game.Odds{Chance: roundTo(estimatedParts, chance)}
}

func roundTo(parts, chance float64) float64 { return math.Round(max(chance, 0)*parts) / parts }

func (s *state) WinChances() []float64 {
	mover, bySeat := s.sight(s.current), make([]float64, s.seats)
	chances := mover.race().Chances(mover.dice, mover.rollsLeft)
	for i, seat := range append([]int{s.current}, s.rivalsOf(s.current)...) {
		bySeat[seat] = chances[i]
	}
	return bySeat
}
