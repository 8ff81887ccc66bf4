package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/engine"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
	"parlor/migrations"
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

// RebuildTable replaces a table's projections. It calls fold, for the table and a report of each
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
		whole := &change{Append: engine.Append{Draft: &table.Draft{Table: t, Reports: reports}}, snapshot: true, timer: true}
		b := &batch{transaction: tx, ctx: ctx, changes: []*change{whole}}
		for _, p := range projections {
			if p.rebuild != nil && err == nil {
				err = p.rebuild(b)
			}
		}
		return err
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

// deleteTables deletes the snapshots of some tables, and their rows in the projections that are wanted.
func deleteTables(tx *transaction, ids []uuid.UUID, wanted func(projection) bool) {
	tx.Queue(`DELETE FROM invite_codes WHERE code IN (SELECT snapshot ->> 'invite_code' FROM tables WHERE id = ANY ($1::uuid[]) OFFSET 0)`, ids)
	tx.Queue(`DELETE FROM tables WHERE id = ANY ($1::uuid[])`, ids)
	for _, p := range projections {
		if p.table != "" && wanted(p) {
			tx.Queue(`DELETE FROM `+p.table+` WHERE table_id = ANY ($1::uuid[])`, ids)
		}
	}
}

func (p projection) rebuildable() bool { return p.rebuild != nil }

// unloggedSQL selects the tables that have rebuildable rows and no log.
func unloggedSQL() string {
	sql := `SELECT id FROM tables t WHERE NOT EXISTS (SELECT FROM events WHERE table_id = t.id AND seq = 1)`
	for _, p := range projections {
		switch {
		case p.table == "" || !p.rebuildable():
		case migrations.ShardKeys[p.table] == "table_id":
			sql += ` UNION SELECT table_id FROM ` + p.table + ` p WHERE NOT EXISTS (SELECT FROM tables WHERE id = p.table_id)`
		default: // Citus cannot join it to tables
			sql += ` UNION (WITH held AS MATERIALIZED (SELECT DISTINCT table_id FROM ` + p.table + `)
				SELECT table_id FROM held EXCEPT SELECT id FROM tables WHERE id IN (SELECT table_id FROM held))`
		}
	}
	return sql
}

// DeleteStrays deletes the rebuildable rows of tables, players and rounds that do not exist. It has no time limit.
func (s *Store) DeleteStrays(ctx context.Context) error {
	strays, err := queryLong(ctx, s, pgx.RowTo[uuid.UUID], unloggedSQL())
	if err == nil && len(strays) > 0 && wake.Sleep(ctx, settleTime) { // a shard may show a new table a moment after its timer
		strays, err = queryLong(ctx, s, pgx.RowTo[uuid.UUID], `SELECT unnest($1::uuid[]) INTERSECT (`+unloggedSQL()+`)`, strays)
	}
	if err != nil {
		return err
	}
	seats, err := s.straySeats(ctx)
	if err != nil {
		return err
	}
	return s.transact(ctx, 0, func(tx *transaction) error {
		deleteTables(tx, strays, projection.rebuildable)
		deleteSeatRows(tx, "league_seats", seats)
		tx.Queue(`DELETE FROM stats WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id)`)
		tx.Queue(`DELETE FROM standings WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id)`)
		return nil
	})
}
