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
)

// Store is the log, and the rows that derive from it or expire.
type Store interface {
	AppStore
	AuditStore
	PlayerStore
	PruneStore
	StatusStore
	Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error)
	LoggedTableIDs(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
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
		if err := a.Store.Expire(ctx, a.Now().Add(-engine.RetryKeyLife)); err != nil {
			a.Log.Warn("cannot expire retry keys", "error", err)
		}
		if err := a.Store.DeleteStrayWebhooks(ctx); err != nil {
			a.Log.Warn("cannot delete the webhooks that no app wants", "error", err)
		}
		if err := a.Store.DeleteErasedLabels(ctx); err != nil {
			a.Log.Warn("cannot delete the names that erased players typed", "error", err)
		}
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
	for _, id := range players {
		err = cmp.Or(err, a.Engine.Retire(ctx, id))
	}
	if err != nil {
		a.Log.Warn("players who cannot return may be at tables for another hour", "error", err)
	}
}
