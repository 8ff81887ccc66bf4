package postgres

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// transaction holds its statements back until their answers are needed, so that they share round
// trips. One that never needs an answer takes a single trip.
//
// Writers cannot deadlock, because all lock in one order: tables by id, then players by id.
type transaction struct {
	pgx.Batch
	conn  *pgxpool.Conn
	begun bool
}

// timeoutsSQL bounds how long a transaction waits for a lock, and how long it keeps its own once
// its node has frozen or lost the network.
const timeoutsSQL = `SELECT set_config('lock_timeout', $1, true), set_config('idle_in_transaction_session_timeout', $2, true)`

// transact commits what work queues, unless it fails. A lockWait of 0 lasts as long as ctx.
func (s *Store) transact(ctx context.Context, lockWait time.Duration, work func(tx *transaction) error) error {
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		return s.classify(err)
	}
	defer conn.Release()
	tx := &transaction{conn: conn}
	tx.Queue(timeoutsSQL, strconv.FormatInt(lockWait.Milliseconds(), 10), strconv.FormatInt(abandonedAfter.Milliseconds(), 10))
	if err = work(tx); err == nil {
		if tx.begun {
			tx.Queue(`COMMIT`)
		}
		err = conn.SendBatch(ctx, &tx.Batch).Close()
	}
	if err != nil && tx.begun {
		_, _ = conn.Exec(ctx, `ROLLBACK`) // or else Release discards the connection
	}
	return s.classify(err)
}

// flush runs the queued statements, and leaves the transaction open.
func (tx *transaction) flush(ctx context.Context) error {
	queued := tx.QueuedQueries
	if !tx.begun {
		queued = slices.Insert(queued, 0, &pgx.QueuedQuery{SQL: `BEGIN`})
	}
	tx.Batch, tx.begun = pgx.Batch{}, true
	return tx.conn.SendBatch(ctx, &pgx.Batch{QueuedQueries: queued}).Close()
}

// queueRows queues a statement, unless there is no row for it.
func queueRows[Row any](tx *transaction, s statement[[]Row], rows []Row) {
	if len(rows) > 0 {
		tx.Queue(s.sql, s.args(rows)...)
	}
}

// queueRead queues a query, whose rows reach keep when it runs.
func queueRead[Row any](tx *transaction, read pgx.RowToFunc[Row], keep func(Row), sql string, args ...any) {
	tx.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		all, err := pgx.CollectRows(rows, read)
		for _, row := range all {
			keep(row)
		}
		return err
	})
}
