package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// unhurriedSQL spares a rebuild the wait for the disk: what a crash loses, another rebuild finds again.
const unhurriedSQL = `SET LOCAL synchronous_commit = off`

// LoggedTableIDs lists a page of the tables that have a log. It reads their part of its index, so it has no time limit.
func (s *Store) LoggedTableIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return queryLong(ctx, s, pgx.RowTo[uuid.UUID], `SELECT table_id FROM events WHERE table_id > $1 GROUP BY 1 ORDER BY 1 LIMIT $2`, after, limit)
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
		for _, name := range derivedByTable {
			tx.Queue(`DELETE FROM `+name+` WHERE table_id = $1`, id)
		}
		tx.Queue(`DELETE FROM invite_codes WHERE code = $1`, t.InviteCode)
		rows.queue(tx)
		return nil
	})
}

// RebuildPlayer deletes the rows of a player's history that no game accounts for, and adds up the rest.
func (s *Store) RebuildPlayer(ctx context.Context, id uuid.UUID) error {
	return s.transact(ctx, 0, func(tx *transaction) error {
		tx.Queue(unhurriedSQL)
		locked := lockPlayers(tx, []uuid.UUID{id}) // first, so that no other recount reads the history meanwhile
		var strays []uuid.UUID
		queueRead(tx, pgx.RowTo[uuid.UUID], func(game uuid.UUID) { strays = append(strays, game) }, `
			WITH own AS MATERIALIZED (SELECT game_id FROM history WHERE player_id = $1)
			SELECT game_id FROM own EXCEPT
			SELECT id FROM games, json_array_elements(summary -> 'seats') seat
			WHERE id IN (SELECT game_id FROM own) AND seat ->> 'player_id' = $1::text`, id)
		if err := tx.flush(ctx); err != nil {
			return err
		}
		tx.Queue(`DELETE FROM history WHERE player_id = $1 AND game_id = ANY ($2::uuid[])`, id, strays)
		return locked.recount(ctx, tx, id)
	})
}

// derivedByTable are the derived tables that have a table_id.
var derivedByTable = []string{"memberships", "invitations", "seeks", "timers", "running_games", "games"}

func deleteDerived(tx *transaction, tables []uuid.UUID) {
	tx.Queue(`DELETE FROM tables WHERE id = ANY ($1::uuid[])`, tables)
	for _, name := range derivedByTable {
		tx.Queue(`DELETE FROM `+name+` WHERE table_id = ANY ($1::uuid[])`, tables)
	}
}

// unloggedSQL selects the tables that have derived rows and no log.
const unloggedSQL = `
	SELECT id FROM tables t WHERE NOT EXISTS (SELECT FROM events WHERE table_id = t.id AND seq = 1)
	UNION SELECT table_id FROM memberships m WHERE NOT EXISTS (SELECT FROM tables WHERE id = m.table_id)
	UNION SELECT table_id FROM games g WHERE NOT EXISTS (SELECT FROM tables WHERE id = g.table_id)
	UNION (
		WITH waiting AS MATERIALIZED (
			SELECT table_id FROM invitations UNION SELECT table_id FROM seeks UNION SELECT table_id FROM timers UNION SELECT table_id FROM running_games)
		SELECT table_id FROM waiting EXCEPT SELECT id FROM tables WHERE id IN (SELECT table_id FROM waiting))`

// DeleteStrays deletes the derived rows of tables and players that do not exist. It has no time limit.
func (s *Store) DeleteStrays(ctx context.Context) error {
	strays, err := queryLong(ctx, s, pgx.RowTo[uuid.UUID], unloggedSQL)
	if err == nil && len(strays) > 0 && wake.Sleep(ctx, time.Second) { // a shard may show a new table a moment after its timer
		strays, err = queryLong(ctx, s, pgx.RowTo[uuid.UUID], `SELECT unnest($1::uuid[]) INTERSECT (`+unloggedSQL+`)`, strays)
	}
	if err != nil {
		return err
	}
	return s.transact(ctx, 0, func(tx *transaction) error {
		deleteDerived(tx, strays)
		tx.Queue(`DELETE FROM stats WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id)`)
		tx.Queue(`DELETE FROM standings WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id)`)
		return nil
	})
}
