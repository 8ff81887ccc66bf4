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
	// Append spends what it stores from the share of its job.
	Append(ctx context.Context, a Append) error
	Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error)
	FirstRecords(ctx context.Context, games []*table.GameSummary, limit int) ([][]game.Record, error)
	Heads(ctx context.Context, tableIDs []uuid.UUID) ([]table.Head, error)
	ConfirmEnd(ctx context.Context, g *table.GameSummary) error

	PlayerNames(ctx context.Context, players []uuid.UUID) ([]string, error)
	Presence(ctx context.Context, players []uuid.UUID) ([]table.Presence, error)
	BlocksAmong(ctx context.Context, players []uuid.UUID) ([]table.Block, error)
	RatedDuels(ctx context.Context, player, rival uuid.UUID, kind game.Kind, after time.Time) (int, error)
	NoShows(ctx context.Context, players []uuid.UUID, after time.Time) ([]uuid.UUID, error)

	Snapshots(ctx context.Context, ids []uuid.UUID, most int) ([]table.Snapshot, error)
	Tables(ctx context.Context, f table.Filter) (tables []*table.Table, more bool, err error)
	OpenTablesOf(ctx context.Context, player uuid.UUID, since time.Time) ([]uuid.UUID, error)
	Labels(ctx context.Context, keys []table.LabelKey) (table.Labels, error)
	Game(ctx context.Context, id uuid.UUID) (*table.GameSummary, error)
	GamesAt(ctx context.Context, tableID uuid.UUID, before, limit int) (games []*table.GameSummary, more bool, err error)

	Receipt(ctx context.Context, tableID uuid.UUID, key RetryKey) (Receipt, error)
	UseKey(ctx context.Context, subject uuid.UUID, key RetryKey, now time.Time) (first time.Time, err error)

	NextDue(ctx context.Context) (time.Time, error)
	ClaimDue(ctx context.Context, now, lease time.Time, limit int) ([]Timer, error)
	Reschedule(ctx context.Context, timers []Timer) error

	// ReachableSince is when the latest outage of only some tables ended. The clock cannot notice one.
	ReachableSince() time.Time
}

// ErrConflict means that nothing was appended, because the log has moved on, or because something unique is taken, such as the retry key.
var ErrConflict = errors.New("the table's log has moved on")

// Append is one command's addition to one table.
type Append struct {
	Before  *table.Table // nil for a new table
	Draft   *table.Draft
	Key     RetryKey // zero if the request had none
	ByClock bool     // which will set the table's timer itself
}

// NeedsTimer reports whether the table's timer may be late after the append. It is if the table is
// due earlier than it was, or was overdue, since the clock may then have put it off.
func (a Append) NeedsTimer() bool {
	var was time.Time
	if a.Before != nil {
		was = a.Before.Due()
	}
	due := a.Draft.Due()
	return !due.IsZero() && (was.IsZero() || due.Before(was) || (!a.ByClock && was.Before(a.Draft.At)))
}
