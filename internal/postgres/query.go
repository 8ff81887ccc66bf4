package postgres

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// ErrNotFound means that the row asked for does not exist.
var ErrNotFound = errors.New("not found")

// bounded gives a query its own time limit. It outlives a caller who hangs up, because cancelling
// a query costs its connection.
func bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), queryTimeout)
}

func queryAll[T any](ctx context.Context, s *Store, read pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	ctx, cancel := bounded(ctx)
	defer cancel()
	rows, _ := s.pool.Query(ctx, sql, args...) // CollectRows reports the error
	all, err := pgx.CollectRows(rows, read)
	return all, s.classify(err)
}

func queryOne[T any](ctx context.Context, s *Store, read pgx.RowToFunc[T], sql string, args ...any) (one T, err error) {
	all, err := queryAll(ctx, s, read, sql, args...)
	if err != nil {
		return one, err
	}
	if len(all) == 0 {
		return one, ErrNotFound
	}
	return all[0], nil
}

func (s *Store) exec(ctx context.Context, sql string, args ...any) (rows int64, err error) {
	ctx, cancel := bounded(ctx)
	defer cancel()
	tag, err := s.pool.Exec(ctx, sql, args...)
	return tag.RowsAffected(), s.classify(err)
}

// execBatch runs statements in one transaction and one round trip.
func (s *Store) execBatch(ctx context.Context, b *pgx.Batch) error {
	ctx, cancel := bounded(ctx)
	defer cancel()
	return s.classify(s.pool.SendBatch(ctx, b).Close())
}

// queueTimeouts bounds how long a transaction waits for a lock, where 0 is for ever, and how long
// it keeps its own once its node has frozen or lost the network.
func queueTimeouts(b *pgx.Batch, lockWait time.Duration) {
	b.Queue(`SELECT set_config('lock_timeout', $1, true), set_config('idle_in_transaction_session_timeout', $2, true)`,
		strconv.FormatInt(lockWait.Milliseconds(), 10), strconv.FormatInt(abandonedAfter.Milliseconds(), 10))
}

// dbID spares pgx a round trip through text. uuid.Nil becomes NULL.
func dbID(id uuid.UUID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: id != uuid.Nil} }

func dbIDs(ids []uuid.UUID) []pgtype.UUID {
	all := make([]pgtype.UUID, len(ids))
	for i, id := range ids {
		all[i] = dbID(id)
	}
	return all
}

// statement builds SQL from the filters in use, so that each combination has a plan of its own.
type statement struct {
	sql  string
	args []any
}

// add appends SQL in which each ? stands for the next of args.
func (q *statement) add(sql string, args ...any) {
	for _, arg := range args {
		q.args = append(q.args, arg)
		sql = strings.Replace(sql, "?", "$"+strconv.Itoa(len(q.args)), 1)
	}
	q.sql += " " + sql
}

func (q *statement) addIf(wanted bool, sql string, args ...any) {
	if wanted {
		q.add(sql, args...)
	}
}
