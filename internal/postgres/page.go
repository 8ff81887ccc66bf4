package postgres

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// maxPageBytes is where a page stops being decoded. It is somewhat more than an answer's page holds.
const maxPageBytes = 384 << 10

// queryPageOf is queryPage for a statement that takes, as $1, the ids which another has selected.
// A row may have gone in between.
func queryPageOf[T any](ctx context.Context, s *Store, ids []uuid.UUID, limit int, read pgx.RowToFunc[T], sql string, args ...any) (page []T, more bool, err error) {
	if len(ids) == 0 {
		return nil, false, nil
	}
	page, more, err = queryPage(ctx, s, limit, read, sql, append([]any{ids[:min(len(ids), limit+1)]}, args...)...)
	more = more || len(ids) > limit
	if more && len(page) == 0 { // which would leave no cursor to go on from
		return nil, false, cmp.Or[error](err, errUnavailable)
	}
	return page, more, err
}

// queryPage reads at most limit rows, and fewer if they are large. To tell whether there are more,
// the statement must select one beyond the limit.
func queryPage[T any](ctx context.Context, s *Store, limit int, read pgx.RowToFunc[T], sql string, args ...any) (page []T, more bool, err error) {
	size := 0
	_, err = queryAll(ctx, s, func(row pgx.CollectableRow) (none struct{}, err error) {
		more = len(page) == limit || size >= maxPageBytes
		if more {
			return none, nil
		}
		for _, value := range row.RawValues() {
			size += len(value)
		}
		item, err := read(row)
		page = append(page, item)
		return none, err
	}, sql, args...)
	if err != nil {
		return nil, false, err
	}
	return page, more, nil
}
