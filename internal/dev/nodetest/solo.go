package nodetest

import (
	"testing"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/games/yahtzee"
	"parlor/internal/table"
)

// Solo is one player's game of Yahtzee, played straight on engines and without HTTP.
type Solo struct {
	*table.Table // as the game began

	t testing.TB
}

// StartSolo creates a table by a plan, which needs no Rules, and starts its game.
func StartSolo(t testing.TB, e *engine.Engine, plan table.Plan) Solo {
	t.Helper()
	var err error
	plan.Rules, err = games.Catalog().Rules("yahtzee")
	Check(t, err)
	created, err := e.Create(t.Context(), uuid.New(), engine.RetryKey{}, plan, func() error { return nil })
	Check(t, err)
	started, err := e.Do(t.Context(), created.Table.ID, engine.RetryKey{}, table.Start(created.Table.HostID, "", nil))
	Check(t, err)
	return Solo{started.Table, t}
}

// Try makes a move that may be refused.
func (s Solo) Try(e *engine.Engine, key engine.RetryKey, move game.Move) (engine.Outcome, error) {
	return e.Do(s.t.Context(), s.ID, key, table.Move(s.HostID, s.Latest, move, 0))
}

// Play makes moves, and returns the table after the last.
func (s Solo) Play(e *engine.Engine, moves ...game.Move) (after *table.Table) {
	s.t.Helper()
	for _, move := range moves {
		outcome, err := s.Try(e, engine.RetryKey{}, move)
		Check(s.t, err)
		after = outcome.Table
	}
	return after
}

// Dither plays up to six turns from the game's start, each of about a hundred events.
func (s Solo) Dither(e *engine.Engine, turns int) (after *table.Table) {
	s.t.Helper()
	for _, box := range []yahtzee.Category{"ones", "twos", "threes", "fours", "fives", "sixes"}[:turns] {
		s.Play(e, yahtzee.Roll{})
		for i := range 98 {
			s.Play(e, yahtzee.Freeze{Positions: []int{i % 5}})
		}
		after = s.Play(e, yahtzee.Score{Category: box})
	}
	return after
}

// Rewind deletes a table's events after a seq, as a restore from a backup would.
func (s Session) Rewind(tableID uuid.UUID, seq int) {
	s.t.Helper()
	s.Exec(`DELETE FROM events WHERE table_id = $1 AND seq > $2`, tableID, seq)
}
