// Package admin holds the work that keeps a database in order: what an operator asks for, and the
// tidying that every node does by itself.
package admin

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
	"parlor/internal/webhook"
)

// Store is all that the operator reads and changes.
type Store interface {
	Apps(ctx context.Context) ([]*account.App, error)
	Backlogs(ctx context.Context) ([]webhook.Backlog, error)
	AddApp(ctx context.Context, app *account.App) error
	Rekey(ctx context.Context, id uuid.UUID, change func(*account.App)) error
	SetWebhookURL(ctx context.Context, id uuid.UUID, url string, now time.Time) error
	DismantleApp(ctx context.Context, id uuid.UUID, most int) (taken int, err error)
	DeleteStrayWebhooks(ctx context.Context) error

	SetAuditEntry(ctx context.Context, e *Entry) error
	AuditEntries(ctx context.Context, f AuditFilter) ([]Entry, error)

	PlayersBefore(ctx context.Context, before uuid.UUID, limit int) ([]Player, error)
	PlayerRecord(ctx context.Context, id uuid.UUID) (PlayerRecord, error)
	TablesBefore(ctx context.Context, before uuid.UUID, limit int) ([]uuid.UUID, error)
	ErasedBans(ctx context.Context, username string, externals ...account.External) ([]uuid.UUID, error)

	// These find and delete what has been idle since a time. Each takes candidates, and returns those that qualify.
	IdleTables(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	DeleteIdleTables(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	// Visitors takes tables instead, and returns players.
	Visitors(ctx context.Context, tables []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	IdleLeagues(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	DeleteIdleLeagues(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	IdleGuests(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	EraseIdleGuests(ctx context.Context, ids []uuid.UUID, since time.Time) ([]uuid.UUID, error)
	DeleteErasedGuests(ctx context.Context, ids []uuid.UUID) error

	// These count, which takes longer the more there is.
	Status(ctx context.Context, gamesSince, overdue time.Time) (Status, error)
	GamesBetween(ctx context.Context, from, until time.Time) (int, error)

	Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error)
	LoggedTableIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	LeagueIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	PlayerIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	RebuildTable(ctx context.Context, id uuid.UUID, fold func() (*table.Table, []table.Report, error)) error
	RebuildPlayer(ctx context.Context, id uuid.UUID) error
	Reseed(ctx context.Context, r Reseeder) (Reseeded, error)
	DeleteStrays(ctx context.Context) error
	Expire(ctx context.Context, before time.Time) error
	DeleteErasedLabels(ctx context.Context) error
	StrandedPlayers(ctx context.Context) ([]uuid.UUID, error)
}

// Admin works on one database, beside any nodes that serve it.
type Admin struct {
	Store    Store
	Engine   *engine.Engine
	Accounts *account.Accounts
	Catalog  *game.Catalog
	Log      *slog.Logger
	Now      func() time.Time
}

// Run tidies the database now and every hour, until ctx ends.
func (a *Admin) Run(ctx context.Context) {
	for {
		a.warnOf(ctx, a.Store.Expire(ctx, a.Now().Add(-engine.RetryKeyLife)), "cannot expire retry keys")
		a.warnOf(ctx, a.Store.DeleteStrayWebhooks(ctx), "cannot delete the webhooks that no app wants")
		a.warnOf(ctx, a.Store.DeleteErasedLabels(ctx), "cannot delete the names that erased players typed")
		a.retireStranded(ctx)
		if !wake.Sleep(ctx, time.Hour) {
			return
		}
	}
}

// retireStranded finishes what a sign-out, an erasure, a ban or an app's removal left undone. It reads
// all players, so it is too slow for the sweep in account, which sees only those who changed lately.
func (a *Admin) retireStranded(ctx context.Context) {
	players, err := a.Store.StrandedPlayers(ctx)
	a.warnOf(ctx, cmp.Or(err, a.Accounts.Unseat(ctx, players...)), "players who cannot return may be at tables for another hour")
}

// warnOf logs tidying that failed, unless a stop cut it short. The next round does it either way.
func (a *Admin) warnOf(ctx context.Context, err error, message string) {
	if err != nil && ctx.Err() == nil {
		a.Log.Warn(message, "error", err)
	}
}
