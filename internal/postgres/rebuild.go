package postgres

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/table"
)

// rebuildPage is how many tables, players or records a rebuild reads at a time.
const rebuildPage = 500

// Progress counts what a rebuild has done so far.
type Progress struct{ Tables, Events, Players int }

// Rebuild recomputes every derived row from the log. Each table, and then each player,
// is one transaction under the locks that appends take, so it may be interrupted, and may run
// beside live nodes. A table whose log is damaged is logged and passed over, and fails the rebuild at its end.
func (s *Store) Rebuild(ctx context.Context, report func(Progress)) error {
	var (
		done    Progress
		damaged []uuid.UUID
	)
	err := s.eachPage(ctx, loggedTablesSQL, func(ids []uuid.UUID) error {
		for _, id := range ids {
			events, err := s.rebuildTable(ctx, id)
			if err != nil && (ctx.Err() != nil || passing(err)) {
				return fmt.Errorf("rebuild table %s: %w", id, err)
			} else if err != nil {
				s.log.Error("cannot rebuild a table", "table", id, "error", err)
				damaged = append(damaged, id)
				continue
			}
			done.Tables, done.Events = done.Tables+1, done.Events+events
			report(done)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if _, err := s.pool.Exec(ctx, deleteStraysSQL); err != nil {
		return fmt.Errorf("delete the rows that no log accounts for: %w", err)
	}
	err = s.eachPage(ctx, `SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2`, func(ids []uuid.UUID) error {
		for _, id := range ids {
			if err := s.rebuildPlayer(ctx, id); err != nil {
				return fmt.Errorf("rebuild player %s: %w", id, err)
			}
			done.Players++
			report(done)
		}
		return nil
	})
	if err == nil && len(damaged) > 0 {
		return fmt.Errorf("rebuilt all but %d tables, the first being %s: see the log for why", len(damaged), damaged[0])
	}
	return err
}

// loggedTablesSQL skips through the log's index from one table to the next.
const loggedTablesSQL = `
	WITH RECURSIVE t (id) AS (
		SELECT $1::uuid UNION ALL
		SELECT (SELECT table_id FROM events WHERE table_id > t.id ORDER BY table_id LIMIT 1) FROM t WHERE t.id IS NOT NULL
	) SELECT id FROM t WHERE id > $1 LIMIT $2`

const deleteStraysSQL = `
	DELETE FROM tables WHERE NOT EXISTS (SELECT FROM events WHERE table_id = tables.id AND seq = 1);
	DELETE FROM memberships WHERE NOT EXISTS (SELECT FROM tables WHERE id = table_id);
	DELETE FROM timers WHERE NOT EXISTS (SELECT FROM tables WHERE id = table_id);
	DELETE FROM games WHERE NOT EXISTS (SELECT FROM tables WHERE tables.id = table_id);
	DELETE FROM stats WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id);
	DELETE FROM standings WHERE NOT EXISTS (SELECT FROM players WHERE id = player_id)`

func (s *Store) eachPage(ctx context.Context, sql string, visit func([]uuid.UUID) error) error {
	for after := uuid.Nil; ; {
		ids, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], sql, after, rebuildPage)
		if err != nil || len(ids) == 0 {
			return err
		}
		if err := visit(ids); err != nil {
			return err
		}
		after = ids[len(ids)-1]
	}
}

func (s *Store) rebuildTable(ctx context.Context, id uuid.UUID) (events int, err error) {
	t := &table.Table{ID: id}
	// Most of the log is folded before the lock is taken, so that the table plays on meanwhile.
	var reports []table.Report
	if reports, err = s.foldRest(ctx, t); err != nil {
		return 0, err
	}
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		var b pgx.Batch
		b.Queue(`SET LOCAL synchronous_commit = off`) // what a crash loses, another rebuild finds again
		queueTimeouts(&b, 0)
		b.Queue(`SELECT FROM tables WHERE id = $1 FOR UPDATE`, dbID(id))
		b.Queue(`SELECT FROM timers WHERE table_id = $1 FOR UPDATE`, dbID(id))
		if err := tx.SendBatch(ctx, &b).Close(); err != nil {
			return err
		}
		latest, err := s.foldRest(ctx, t)
		if err != nil {
			return err
		}
		if reports = append(reports, latest...); t.Status() == table.Playing {
			reports = append(reports, t.Report())
		}
		var rows derived
		rows.addTable(t, nil)
		rows.addTimer(id, t.Due())
		for _, report := range reports {
			rows.addReport(t, report)
		}
		b = pgx.Batch{}
		b.Queue(`DELETE FROM memberships WHERE table_id = $1`, dbID(id))
		b.Queue(`DELETE FROM games WHERE table_id = $1`, dbID(id))
		rows.queue(&b)
		return tx.SendBatch(ctx, &b).Close()
	})
	return t.Seq, err
}

// foldRest applies the rest of its log to a table, and reports each game that finished in it.
func (s *Store) foldRest(ctx context.Context, t *table.Table) (reports []table.Report, err error) {
	for {
		records, err := s.Records(ctx, t.ID, Span{After: t.Seq, Limit: rebuildPage})
		if err != nil {
			return nil, err
		}
		for _, r := range records {
			if err := s.Apply(t, r); err != nil {
				return nil, err
			}
			if _, ok := r.Event.(game.Finished); ok {
				reports = append(reports, t.Report())
			}
		}
		if len(records) < rebuildPage {
			return reports, nil
		}
	}
}

func (s *Store) rebuildPlayer(ctx context.Context, id uuid.UUID) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		var b pgx.Batch
		b.Queue(`SET LOCAL synchronous_commit = off`)
		queueTimeouts(&b, 0)
		b.Queue(lockPlayersSQL, dbIDs([]uuid.UUID{id}))
		b.Queue(`
			DELETE FROM history h WHERE player_id = $1 AND NOT EXISTS (
				SELECT FROM games, json_array_elements(summary -> 'seats') seat
				WHERE games.id = h.game_id AND seat ->> 'player_id' = h.player_id::text)`, dbID(id))
		queueStats(&b, id)
		queueStandings(&b, id)
		return tx.SendBatch(ctx, &b).Close()
	})
}
