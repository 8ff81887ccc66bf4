package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype/zeronull"
)

// bounded gives a query its own time limit. It outlives a caller who hangs up, because cancelling
// a query costs its connection.
func bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), queryTimeout)
}

// queryAll is for reads. A write goes through transact.
func queryAll[T any](ctx context.Context, s *Store, read pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	ctx, cancel := bounded(ctx)
	defer cancel()
	return queryLong(ctx, s, read, sql, args...)
}

// queryLong is queryAll with no time limit but that of ctx.
func queryLong[T any](ctx context.Context, s *Store, read pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := s.pool.Query(ctx, sql, args...) // CollectRows reports the error
	all, err := pgx.CollectRows(rows, read)
	return all, s.classify(err)
}

// queryEach runs a query for each of some keys, in one round trip. Each can then name one shard.
func queryEach[Key, T any](ctx context.Context, s *Store, read pgx.RowToFunc[T], sql string, keys []Key, args func(Key) []any) (all []T, err error) {
	var reads pgx.Batch
	for _, key := range keys {
		queueRead(&reads, read, func(row T) { all = append(all, row) }, sql, args(key)...)
	}
	err = s.readAll(ctx, &reads)
	return all, err
}

// onlyArg is for a queryEach whose key is its one argument.
func onlyArg(id uuid.UUID) []any { return []any{id} }

func (s *Store) readAll(ctx context.Context, reads *pgx.Batch) error {
	if reads.Len() == 0 {
		return nil
	}
	ctx, cancel := bounded(ctx)
	defer cancel()
	return s.classify(s.pool.SendBatch(ctx, reads).Close())
}

// queryOne returns missing if there is no row.
func queryOne[T any](ctx context.Context, s *Store, missing error, read pgx.RowToFunc[T], sql string, args ...any) (one T, err error) {
	all, err := queryAll(ctx, s, read, sql, args...)
	if err != nil {
		return one, err
	}
	if len(all) == 0 {
		return one, missing
	}
	return all[0], nil
}

// queryTime reads one time, which is zero for null.
func queryTime(ctx context.Context, s *Store, sql string, args ...any) (time.Time, error) {
	at, err := queryOne(ctx, s, pgx.ErrNoRows, pgx.RowTo[zeronull.Timestamptz], sql, args...)
	return time.Time(at), err
}

// inOneTrip is a bounded transaction on the coordinator's own tables, whose statements need none of each other's answers.
func (s *Store) inOneTrip(ctx context.Context, statements func(tx *transaction)) error {
	ctx, cancel := bounded(ctx)
	defer cancel()
	return s.transactOnOneServer(ctx, queryTimeout, func(tx *transaction) error {
		statements(tx)
		return nil
	})
}

// exec saves one statement, and counts the rows that it changed.
func (s *Store) exec(ctx context.Context, sql string, args ...any) (rows int64, err error) {
	err = s.save(ctx, func(_ context.Context, tx *transaction) error {
		tx.Queue(sql, args...).Exec(func(tag pgconn.CommandTag) error {
			rows = tag.RowsAffected()
			return nil
		})
		return nil
	})
	return rows, err
}
