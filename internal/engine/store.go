package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Store is the log, and what is kept beside it and derived from it.
type Store interface {
	Append(a Append) error
	Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error)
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

	CheckShards(ctx context.Context) error
	MayBeSharded() bool
}

// ErrConflict means that nothing was appended, because the log has moved on or the retry key or a seek's number is taken.
var ErrConflict = errors.New("the table's log has moved on")

// Append is one command's addition to one table.
type Append struct {
	Before *table.Table // nil for a new table
	Draft  *table.Draft
	Key    RetryKey // zero if the request had none
	Woken  bool     // by the clock, which will set the table's timer itself

	Webhooks []Webhook
}

// Webhook is a notice for an app, which is queued in the commit that causes it.
type Webhook struct {
	App    uuid.UUID
	Notice table.Notice
}

// NeedsTimer reports whether the table's timer may be late after the append. It is if the table is
// due earlier than it was, or was overdue, since the clock may then have put it off.
func (a Append) NeedsTimer() bool {
	var was time.Time
	if a.Before != nil {
		was = a.Before.Due()
	}
	due := a.Draft.Due()
	return !due.IsZero() && (was.IsZero() || due.Before(was) || (!a.Woken && was.Before(a.Draft.At)))
}

// What rows add to the database, in bytes, with their indexes. None is too low, which a test holds.
const (
	eventSize, keySize, labelSize = 200, 130, 400
	snapshotSize, memberSize      = 1000, 64 // large snapshots are compressed
	mirrorSize                    = 500      // the row by which an invitation or a seek is found
	reportSize, seatSize          = 2000, 500
	webhookSize, webhookSeatSize  = 600, 200
	careerSize                    = 2000 // a result rewrites its player's totals and standings
)

// Size is about how many bytes the append stores, and never much less.
func (a Append) Size() int {
	d := a.Draft
	size := len(d.Log.Records)*eventSize + len(d.NewLabels)*labelSize
	if a.Key.Given() {
		size += keySize
	}
	if slices.ContainsFunc(d.Log.Records, table.ChangesTable) {
		seeds := d.SeedBytes()
		if a.Before != nil {
			seeds = max(seeds, a.Before.SeedBytes()) // those that it no longer holds have gone into a game_started
		}
		size += snapshotSize + (len(d.Members)+len(d.Barred)+len(d.Invitations))*memberSize + seeds
	}
	for _, r := range d.Log.Records {
		switch r.Event.(type) {
		case table.Invited, table.SeekMade:
			size += mirrorSize
		}
	}
	for _, report := range d.Reports {
		size += reportSize + len(report.Seats)*seatSize
		for _, seat := range report.Seats {
			if report.Result != nil && len(report.Seats) > 1 && table.IsPlayer(seat) {
				size += careerSize
			}
		}
	}
	for _, w := range a.Webhooks {
		if size += webhookSize; w.Notice.Finished != nil {
			size += len(w.Notice.Finished.Seats) * webhookSeatSize
		}
	}
	return size
}
