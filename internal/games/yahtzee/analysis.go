package yahtzee

import (
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

var (
	_ game.Scored  = (*state)(nil)
	_ game.Ledger  = (*state)(nil)
	_ game.Aliased = sight{}
)

// Standing implements game.Ledger.
func (s *state) Standing(seat int) (total int, toCome float64) {
	return s.players[seat].total, s.sight(seat).toCome()
}

// Luck implements game.Ledger: what the dice that came are worth, less the mean over all that could have.
func (s *state) Luck(seat int, e game.Event) float64 {
	rolled, ok := e.(DiceRolled)
	if !ok {
		return 0
	}
	player := &s.players[seat]
	turn := s.sight(seat).planPoints()
	mean := turn.Roll(s.frozen.kept(player.dice), player.rollsLeft)
	return turn.Best(scoring.Dice(rolled.Dice), rolled.RollsLeft).Float() - mean.Float()
}
