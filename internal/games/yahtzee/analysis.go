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
// A takeback undoes that of its entry.
func (s *state) Luck(seat int, e game.Event) float64 {
	switch e := e.(type) {
	case DiceRolled:
		player, turn := &s.players[seat], s.sight(seat).planPoints()
		mean := turn.Roll(s.frozen.kept(player.dice), player.rollsLeft)
		if e.Last && player.rolled() { // what was kept is not known, and so is taken to be the best
			mean = turn.Best(player.dice, player.rollsLeft)
		}
		return turn.Best(scoring.Dice(e.Dice), e.RollsLeft).Float() - mean.Float()
	case EntryTakenBack:
		before := *s
		before.undo()
		return -before.Luck(seat, s.last.event)
	}
	return 0
}
