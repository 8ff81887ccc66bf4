package engine

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Store is the log, and what is kept beside it and derived from it.
type Store interface {
	Append(a Append) error
	Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error)
	TableRecords(ctx context.Context, tableID uuid.UUID, through int) ([]game.Record, error)

	Snapshots(ctx context.Context, ids []uuid.UUID) ([]table.Snapshot, error)
	Tables(ctx context.Context, f table.Filter) ([]*table.Table, error)
	OpenTablesOf(ctx context.Context, player uuid.UUID, since time.Time) ([]uuid.UUID, error)
	Labels(ctx context.Context, keys []table.LabelKey) (table.Labels, error)
	Game(ctx context.Context, id uuid.UUID) (*table.GameSummary, error)
	GamesAt(ctx context.Context, tableID uuid.UUID, before, limit int) ([]*table.GameSummary, error)

	Receipt(ctx context.Context, tableID uuid.UUID, key RetryKey) (Receipt, error)
	CreationReceipt(ctx context.Context, key RetryKey) (Receipt, error)
	UseKey(ctx context.Context, tableID uuid.UUID, key RetryKey, now time.Time) (Receipt, error)

	NextDue(ctx context.Context) (time.Time, error)
	ClaimDue(ctx context.Context, now, lease time.Time, limit int) ([]uuid.UUID, error)
	Reschedule(ctx context.Context, timers []Timer) error
}

// ErrConflict means that nothing was appended, because the log has moved on or the retry key is taken.
var ErrConflict = errors.New("the table's log has moved on")

// Append is one command's addition to one table.
type Append struct {
	Before *table.Table // nil for a new table
	Draft  *table.Draft
	Key    RetryKey // zero if the request had none
}

// DueSooner reports whether the append makes its table due earlier than it was.
func (a Append) DueSooner() bool {
	due := a.Draft.Due()
	return !due.IsZero() && (a.Before == nil || a.Before.Due().IsZero() || due.Before(a.Before.Due()))
}
