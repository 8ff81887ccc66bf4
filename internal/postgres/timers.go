package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"parlor/internal/engine"
)

// timerRow has no Due for a table that needs no timer.
type timerRow struct {
	TableID uuid.UUID
	Due     zeronull.Timestamptz
	Seq     int
}

var timers = func() projection {
	p := changeRows[timerRow]{rowsOf: timerOf, rowSize: 50, add: setTimers}.projection().rebuiltIn("timers")
	p.perMove = true
	return p
}()

func timerOf(c *change) []timerRow {
	if !c.timer {
		return nil
	}
	return []timerRow{{c.Draft.ID, zeronull.Timestamptz(c.Draft.Due()), c.Draft.Seq}}
}

var setTimers = forRowsOf[timerRow](`
	WITH next (table_id, due, seq) AS (
		SELECT * FROM unnest(@TableID::uuid[], @Due::timestamptz[], @Seq::int[])
	), idle AS (
		DELETE FROM timers WHERE table_id = ANY (ARRAY(SELECT table_id FROM next WHERE due IS NULL))
	)
	INSERT INTO timers (table_id, due_at, seq) SELECT * FROM next WHERE due IS NOT NULL
	ON CONFLICT (table_id) DO UPDATE SET (due_at, seq) = (excluded.due_at, excluded.seq)`)

// NextDue is the earliest timer, or the zero time if there is none.
func (s *Store) NextDue(ctx context.Context) (time.Time, error) {
	return queryTime(ctx, s, `SELECT min(due_at) FROM timers`)
}

// ClaimDue takes up to limit tables that are due by now, and puts their timers off until lease.
// If the claimant dies or a table fails, it simply comes due again then, behind the others.
func (s *Store) ClaimDue(ctx context.Context, now, lease time.Time, limit int) (claimed []engine.Timer, err error) {
	read := func(row pgx.CollectableRow) (t engine.Timer, err error) {
		err = row.Scan(&t.TableID, &t.Lease)
		return t, err
	}
	err = s.inOneTrip(ctx, func(tx *transaction) {
		queueRead(tx, read, func(t engine.Timer) { claimed = append(claimed, t) }, `
			UPDATE timers SET due_at = $2
			WHERE table_id = ANY (ARRAY(SELECT table_id FROM timers WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
			RETURNING table_id, due_at`, now, lease, limit)
	})
	return claimed, err
}

type claimedRow struct {
	timerRow
	Lease time.Time
}

// reschedule compares the lease by subtraction to keep the planner off timers_by_due, where a whole claim shares one value.
var reschedule = forRowsOf[claimedRow](`
	WITH next AS (
		SELECT c.table_id, c.due FROM unnest(@TableID::uuid[], @Due::timestamptz[], @Seq::int[], @Lease::timestamptz[]) c (table_id, due, seq, lease),
		LATERAL (SELECT FROM timers WHERE table_id = c.table_id AND due_at - lease = '0' AND seq <= c.seq FOR UPDATE SKIP LOCKED) held
	), idle AS (
		DELETE FROM timers WHERE table_id = ANY (ARRAY(SELECT table_id FROM next WHERE due IS NULL))
	)
	INSERT INTO timers (table_id, due_at) SELECT table_id, due FROM next WHERE due IS NOT NULL
	ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at`)

// Reschedule gives claimed timers back. It leaves one alone if an append has written it since the
// claim, or if the claimant saw the table before the event that set it, as it can on Citus. Such a
// timer fires again when its lease ends.
func (s *Store) Reschedule(ctx context.Context, timers []engine.Timer) error {
	rows := make([]claimedRow, len(timers))
	for i, t := range timers {
		rows[i] = claimedRow{timerRow{t.TableID, zeronull.Timestamptz(t.Due), t.Seq}, t.Lease}
	}
	return s.inOneTrip(ctx, func(tx *transaction) { reschedule.queue(tx, rows) })
}
