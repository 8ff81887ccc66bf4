package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

// unhurriedSQL spares a rebuild the wait for the disk: what a crash loses, another rebuild finds again.
const unhurriedSQL = `SET LOCAL synchronous_commit = off`

// LoggedTableIDs lists a page of the tables that have a log, by skipping through its index.
func (s *Store) LoggedTableIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		WITH RECURSIVE t (id) AS (
			SELECT $1::uuid UNION ALL
			SELECT (SELECT table_id FROM events WHERE table_id > t.id ORDER BY table_id LIMIT 1) FROM t WHERE t.id IS NOT NULL
		) SELECT id FROM t WHERE id > $1 LIMIT $2`, after, limit)
}

// PlayerIDs lists a page of all players.
func (s *Store) PlayerIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2`, after, limit)
}

// RebuildTable replaces a table's derived rows. It calls fold, for the table and a report of each
// of its games, once no append can change those rows.
func (s *Store) RebuildTable(ctx context.Context, id uuid.UUID, fold func() (*table.Table, []table.Report, error)) error {
	return s.transact(ctx, 0, func(tx *transaction) error {
		tx.Queue(unhurriedSQL)
		tx.Queue(`SELECT FROM tables WHERE id = $1 FOR UPDATE`, id)
		tx.Queue(`SELECT FROM timers WHERE table_id = $1 FOR UPDATE`, id)
		if err := tx.flush(ctx); err != nil {
			return err
		}
		t, reports, err := fold()
		if err != nil {
			return err
		}
		rows := derived{timers: []timerRow{timerOf(t)}}
		rows.addTable(t, nil)
		rows.addReports(t, reports)
		for _, name := range []string{"memberships", "invitations", "seeks", "games"} {
			tx.Queue(`DELETE FROM `+name+` WHERE table_id = $1`, id)
		}
		rows.queue(tx)
		return nil
	})
}

// RebuildPlayer deletes the rows of a player's history that no game accounts for, and adds up the rest.
func (s *Store) RebuildPlayer(ctx context.Context, id uuid.UUID) error {
	return s.transact(ctx, 0, func(tx *transaction) error {
		tx.Queue(unhurriedSQL)
		locked := lockPlayers(tx, []uuid.UUID{id}) // first, so that no other recount reads the history meanwhile
		tx.Queue(`
			DELETE FROM history h WHERE player_id = $1 AND NOT EXISTS (
				SELECT FROM games, json_array_elements(summary -> 'seats') seat
				WHERE games.id = h.game_id AND seat ->> 'player_id' = h.player_id::text)`, id)
		return locked.recount(ctx, tx, id)
	})
}

// DeleteStrays deletes the derived rows of tables and players that do not exist. It has no time limit.
func (s *Store) DeleteStrays(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `
		DELETE FROM tables WHERE NOT EXISTS (SELECT FROM events WHERE table_id = tables.id AND seq = 1);
		DELETE FROM memberships WHERE NOT EXISTS (SELECT FROM tables WHERE id = table_id);
		DELETE FROM invitations WHERE NOT EXISTS (SELECT FROM tables WHERE id = table_id);
		DELETE FROM seeks WHERE NOT EXISTS (SELECT FROM tables WHERE id = table_id);
		DELETE FROM timers WHERE NOT EXISTS (SELECT FROM tables WHERE id = table_id);
		DELETE FROM games WHERE NOT EXISTS (SELECT FROM tables WHERE tables.id = table_id);
		DELETE FROM stats WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id);
		DELETE FROM standings WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id)`)
	return err
}
