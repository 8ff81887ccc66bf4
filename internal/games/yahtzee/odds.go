package yahtzee

import (
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/race"
	"parlor/internal/games/yahtzee/solver"
)

// race is the game from a sight that has rivals.
func (s sight) race() race.Race {
	return race.Race{Rules: s.rules, Players: append([]race.Player{{Card: s.card, Total: s.total}}, s.rivals...)}
}

// addOdds gives each choice's move the chance of winning after it, in a turn that was planned to win.
func (s sight) addOdds(moves []game.Valued, choices []choice, toWin *solver.Turn, exact bool) {
	for i, c := range choices {
		moves[i].Odds = &game.Odds{Chance: s.chance(toWin, c), Exact: exact}
	}
}

// chance is the value of a choice in a turn that was planned for a chance.
func (s sight) chance(turn *solver.Turn, c choice) float64 {
	return game.Tidy(s.value(turn, c).Float())
}

func (s *state) WinChances() []float64 {
	mover, bySeat := s.sight(s.current), make([]float64, s.seats)
	chances := mover.race().Chances(mover.dice, mover.rollsLeft)
	for i, seat := range append([]int{s.current}, s.rivalsOf(s.current)...) {
		bySeat[seat] = chances[i]
	}
	return bySeat
}
