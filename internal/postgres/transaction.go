package postgres

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/migrations"
)

// transaction holds its statements back until their answers are needed, so that they share round
// trips. One that never needs an answer takes a single trip.
type transaction struct {
	pgx.Batch
	conn  *pgx.Conn
	begun bool
}

// durableCommit raises the session's own setting, which is what NULL gives back.
const durableCommit = `set_config('synchronous_commit',
	CASE set_config('synchronous_commit', NULL, true) WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true)`

// settingsSQL opens every transaction, since a pooler keeps nothing from one to the next. It bounds
// how long that waits for a lock, and how long it keeps its own once its node has frozen or lost
// the network. It makes the commit wait for the disk and the standby, and say so if it could not.
const settingsSQL = `SELECT
	set_config('lock_timeout', $1, true), set_config('idle_in_transaction_session_timeout', $2, true), ` + durableCommit + `, ` + hearWorkers

// openingSQL adds what only a node's transactions need.
var openingSQL = fmt.Sprintf(`%s, require_schema(%d)`, settingsSQL, migrations.Latest())

// transact commits what work queues, unless it fails. A lockWait of 0 lasts as long as ctx.
// Success proves the rows that it changed durable. Where there may be none, use save.
func (s *Store) transact(ctx context.Context, lockWait time.Duration, work func(tx *transaction) error) error {
	return s.transactOnOneServer(ctx, lockWait, func(tx *transaction) error {
		if s.mayBeCitus.Load() {
			tx.spanServers(lockWait)
		}
		return work(tx)
	})
}

// transactOnOneServer is transact for the coordinator's own tables, or for a single append_events.
func (s *Store) transactOnOneServer(ctx context.Context, lockWait time.Duration, work func(tx *transaction) error) error {
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		return s.classify(err)
	}
	defer conn.Release()
	if err = s.dispelDoubt(ctx, conn.Conn()); err == nil {
		err = runTransaction(ctx, conn.Conn(), lockWait, work)
	}
	if err != nil && transient(err) && sqlState(err) != lockTimeout {
		s.inDoubt.Store(true)
	}
	return s.classify(err)
}

func runTransaction(ctx context.Context, conn *pgx.Conn, lockWait time.Duration, work func(tx *transaction) error) error {
	tx := &transaction{conn: conn}
	tx.Queue(`SET transaction_isolation = 'read committed'`) // so that a read after a lock sees what its last holder wrote
	tx.Queue(openingSQL, strconv.FormatInt(lockWait.Milliseconds(), 10), strconv.FormatInt(abandonedAfter.Milliseconds(), 10))
	err := work(tx)
	if err == nil {
		if tx.begun {
			tx.Queue(`COMMIT`)
		}
		err = conn.SendBatch(ctx, &tx.Batch).Close()
	}
	if err != nil && tx.begun {
		_, _ = conn.Exec(ctx, `ROLLBACK`) // or else the pool discards the connection
	}
	return cmp.Or(err, checkConfirmed(conn.PgConn()))
}

// begin keeps the transaction open past its first round trip.
func (tx *transaction) begin() {
	if !tx.begun {
		tx.QueuedQueries, tx.begun = slices.Insert(tx.QueuedQueries, 0, &pgx.QueuedQuery{SQL: `BEGIN`}), true
	}
}

// flush runs the queued statements, and leaves the transaction open.
func (tx *transaction) flush(ctx context.Context) error {
	tx.begin()
	queued := tx.Batch
	tx.Batch = pgx.Batch{}
	return tx.conn.SendBatch(ctx, &queued).Close()
}

// queue is a transaction, or a batch of reads.
type queue interface {
	Queue(sql string, args ...any) *pgx.QueuedQuery
}

// queueRead queues a query, whose rows reach keep when it runs.
func queueRead[Row any](q queue, read pgx.RowToFunc[Row], keep func(Row), sql string, args ...any) {
	q.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		all, err := pgx.CollectRows(rows, read)
		for _, row := range all {
			keep(row)
		}
		return err
	})
}
