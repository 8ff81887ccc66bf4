package postgres

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/engine"
	"parlor/internal/table"
)

// Anyone can see a commit that gave up waiting for its standby, and a failover may then undo it. So
// a game's end commits with a mark, which is deleted only afterwards. Where the end shows without
// its mark, it is durable, whatever has become of the standby since.

var unconfirmedEnds = func() projection {
	p := changeRows[endRow]{rowsOf: endsOf, rowSize: 100, add: addEnds}.projection()
	p.committed = func(s *Store, c *change) { s.unmarkEnds(context.Background(), endsOf(c)...) }
	return p
}()

type endRow struct{ GameID uuid.UUID }

func endsOf(c *change) (ends []endRow) {
	for _, report := range c.Draft.Reports {
		if report.Result != nil {
			ends = append(ends, endRow{report.ID})
		}
	}
	return ends
}

var (
	addEnds    = forRowsOf[endRow](`INSERT INTO unconfirmed_ends (game_id) SELECT unnest(@GameID::uuid[]) ON CONFLICT DO NOTHING`)
	deleteEnds = forRowsOf[endRow](`DELETE FROM unconfirmed_ends WHERE game_id = ANY (@GameID::uuid[]) RETURNING set_config('synchronous_commit', 'off', true)`)
)

// unmarkEnds waits for no disk, and may fail: whoever finds a mark that was left confirms the end again.
func (s *Store) unmarkEnds(ctx context.Context, ends ...endRow) {
	if len(ends) > 0 {
		ctx, cancel := bounded(ctx)
		defer cancel()
		_, _ = s.pool.Exec(ctx, deleteEnds.sql, deleteEnds.args(ends)...)
	}
}

// ConfirmEnd returns once a finished game's end is durable, or engine.ErrRewound if the log has lost it.
func (s *Store) ConfirmEnd(ctx context.Context, g *table.GameSummary) error {
	const endSQL = `SELECT true FROM events WHERE table_id = $1 AND seq = $2 AND at = $3`
	var (
		reads          pgx.Batch // one server answers both
		logged, marked bool
	)
	queueRead(&reads, pgx.RowTo[bool], func(bool) { logged = true }, endSQL, g.TableID, g.LastSeq, g.FinishedAt)
	queueRead(&reads, pgx.RowTo[bool], func(bool) { marked = true }, `SELECT true FROM unconfirmed_ends WHERE game_id = $1`, g.ID)
	if err := s.readAll(ctx, &reads); err != nil || !logged {
		return cmp.Or(err, error(engine.ErrRewound))
	}
	if !marked {
		return nil
	}
	if found, err := s.exec(ctx, endSQL+` FOR KEY SHARE`, g.TableID, g.LastSeq, g.FinishedAt); err != nil || found == 0 { // the witness on its shard
		return cmp.Or(err, error(engine.ErrRewound))
	}
	s.unmarkEnds(ctx, endRow{g.ID})
	return nil
}
