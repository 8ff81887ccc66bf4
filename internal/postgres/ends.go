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

func endsOf(d *table.Draft) (games []uuid.UUID) {
	for _, report := range d.Reports {
		if report.Result != nil {
			games = append(games, report.ID)
		}
	}
	return games
}

func markEnds(tx *transaction, games []uuid.UUID) {
	if len(games) > 0 {
		tx.Queue(`INSERT INTO unconfirmed_ends (game_id) SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING`, games)
	}
}

// unmarkEnds waits for no disk, and may fail: whoever finds a mark that was left confirms the end again.
func (s *Store) unmarkEnds(ctx context.Context, games ...uuid.UUID) {
	if len(games) > 0 {
		ctx, cancel := bounded(ctx)
		defer cancel()
		_, _ = s.pool.Exec(ctx, `DELETE FROM unconfirmed_ends WHERE game_id = ANY ($1::uuid[]) RETURNING set_config('synchronous_commit', 'off', true)`, games)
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
	s.unmarkEnds(ctx, g.ID)
	return nil
}
