package postgres

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/admin"
	"parlor/internal/engine"
	"parlor/internal/table"
)

const reseedPage = 1024

// Reseed appends a reseeder's draft to every table that is not closed, in one transaction. It goes round
// the engine, because a restore must do the same in a transaction of its own.
func (s *Store) Reseed(ctx context.Context, r admin.Reseeder) (done admin.Reseeded, err error) {
	b, err := openBulk(ctx, s.url, toWrite)
	if err != nil {
		return done, err
	}
	defer b.Close()
	if err := b.beginExclusive(ctx); err != nil {
		return done, err
	}
	// No game may end on an old seed meanwhile. Without the timers, nodes take that for an outage, and let no deadline pass.
	if err := execAll(ctx, b.conn, `DELETE FROM commit_gate`, `LOCK TABLE events, timers IN EXCLUSIVE MODE`); err != nil {
		return done, err
	}
	if done, err = b.reseed(ctx, r); err != nil {
		return done, err
	}
	return done, b.commit(ctx)
}

// reseed needs a transaction beside which nobody can append.
func (b bulk) reseed(ctx context.Context, r admin.Reseeder) (done admin.Reseeded, err error) {
	tx := &transaction{conn: b.conn, begun: true}
	tx.Queue(`SET LOCAL enable_seqscan = off`)
	tx.Queue(`SET LOCAL jit = off`)
	for after := uuid.Nil; ; {
		var ids []uuid.UUID
		queueRead(tx, pgx.RowTo[uuid.UUID], func(id uuid.UUID) { ids = append(ids, id) },
			`SELECT id FROM tables WHERE id > $1 AND status <> 'closed' ORDER BY id LIMIT $2`, after, reseedPage)
		if err := tx.flush(ctx); err != nil || len(ids) == 0 {
			return done, err
		}
		games, err := reseedTables(ctx, tx, r, ids)
		if err != nil {
			return done, fmt.Errorf("cannot reseed the tables: %w", err)
		}
		after, done.Tables, done.Games = ids[len(ids)-1], done.Tables+len(ids), done.Games+games
		r.Report(done)
	}
}

var addEvents = insertOf[eventRow](`
	INSERT INTO events (table_id, at, seq, game, seat, version, type, data) VALUES (@TableID, @At, @Seq, @Game, @Seat, @Version, @Type, @Data)`)

// reseedTables queues the rows of some tables, and counts their running games.
func reseedTables(ctx context.Context, tx *transaction, r admin.Reseeder, ids []uuid.UUID) (games int, err error) {
	var (
		tables []*table.Table
		moved  []uuid.UUID // since their snapshots
		headOf = map[uuid.UUID]table.Head{}
		events []eventRow
		b      = &batch{transaction: tx, ctx: ctx}
	)
	queueRead(tx, readSnapshot, func(s table.Snapshot) {
		tables = append(tables, s.Table)
		if s.Head > s.Table.Seq {
			moved = append(moved, s.Table.ID)
		}
	}, snapshotsOf.many, ids)
	if err := tx.flush(ctx); err != nil {
		return 0, err
	}
	queueRead(tx, pgx.RowToStructByPos[table.Head], func(h table.Head) { headOf[h.TableID] = h }, heads.many, moved)
	if err := tx.flush(ctx); err != nil {
		return 0, err
	}
	for _, t := range tables {
		draft, err := r.Draft(t, cmp.Or(headOf[t.ID], t.Head()))
		if err != nil {
			return 0, err
		}
		added, err := eventRows(draft)
		if err != nil {
			return 0, err
		}
		events = append(events, added...)
		b.changes = append(b.changes, &change{Append: engine.Append{Before: t, Draft: draft}, snapshot: true})
		games += len(draft.Reports)
	}
	addEvents.queue(tx, events)
	b.lock()
	if err := tx.flush(ctx); err != nil {
		return 0, err
	}
	return games, b.write()
}
