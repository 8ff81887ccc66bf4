package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// ClaimDue takes up to limit tables that are due by now, and puts their timers off until lease.
// If the claimant dies or a table fails, it simply comes due again then, behind the others.
func (s *Store) ClaimDue(ctx context.Context, now, lease time.Time, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		UPDATE timers SET due_at = $2
		WHERE table_id = ANY (ARRAY(SELECT table_id FROM timers WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
		RETURNING table_id`, now, lease, limit)
}

// Timer is a claimed table, and when it is really due; the zero time means never.
type Timer struct {
	TableID    uuid.UUID
	Lease, Due time.Time
}

// Reschedule gives claimed timers back. One that an append has written since the claim is newer,
// and is left alone.
func (s *Store) Reschedule(ctx context.Context, timers []Timer) error {
	var (
		rows bulk
		b    pgx.Batch
	)
	for _, t := range timers {
		rows.add(dbID(t.TableID), t.Lease, dbTime(t.Due))
	}
	// The lease is compared by subtraction to keep the planner off timers_by_due, where a whole claim shares one value.
	rows.queue(&b, setTimersSQL(`
		SELECT claim.table_id, claim.due FROM unnest($1::uuid[], $2::timestamptz[], $3::timestamptz[]) claim (table_id, lease, due),
		LATERAL (SELECT FROM timers WHERE table_id = claim.table_id AND due_at - lease = '0' FOR UPDATE SKIP LOCKED) held`))
	return s.execBatch(ctx, &b)
}

// setTimersSQL sets timers to the tables and times that a query gives, and deletes those whose time is null.
func setTimersSQL(query string) string {
	return `
		WITH next (table_id, due) AS (` + query + `), idle AS (
			DELETE FROM timers WHERE table_id = ANY (ARRAY(SELECT table_id FROM next WHERE due IS NULL))
		)
		INSERT INTO timers (table_id, due_at) SELECT table_id, due FROM next WHERE due IS NOT NULL
		ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at`
}

func dbTime(t time.Time) pgtype.Timestamptz { return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()} }

// NextDue is the earliest timer, or ErrNotFound.
func (s *Store) NextDue(ctx context.Context) (time.Time, error) {
	return queryOne(ctx, s, pgx.RowTo[time.Time], `SELECT due_at FROM timers ORDER BY due_at LIMIT 1`)
}
