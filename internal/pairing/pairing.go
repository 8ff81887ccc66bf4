// Package pairing brings players to one table, by seeks and invitations, and keeps apart those who block each other.
package pairing

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/live"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// Store keeps the blocks, and finds seeks and invitations across tables.
type Store interface {
	Prospects(ctx context.Context, seek table.Seek, pool table.Pool, now time.Time) (Prospects, error)
	OpenTablesOf(ctx context.Context, player uuid.UUID, since time.Time) ([]uuid.UUID, error)
	LapsingSeeks(ctx context.Context, before time.Time) ([]Seeker, error)
	NotePresence(ctx context.Context, arrivals map[uuid.UUID]time.Time, until time.Time) error
	Mail(ctx context.Context, from, to uuid.UUID) (Mail, error)
	Block(ctx context.Context, player, other uuid.UUID, key engine.RetryKey, now time.Time) error
	Unblock(ctx context.Context, player, other uuid.UUID, key engine.RetryKey, now time.Time) error
}

// Desk is one node's pairing. Its methods may be called concurrently.
type Desk struct {
	Store    Store
	Engine   *engine.Engine
	Accounts *account.Accounts
	Feeds    *live.Feeds
	Shares   *share.Ledger
	Log      *slog.Logger
	// LimitTables makes CheckOpenTables refuse.
	LimitTables bool

	pools   wake.Locks[table.Pool]
	present wake.Topics[uuid.UUID, atomic.Pointer[share.Client]]
	senders wake.Locks[uuid.UUID]
	arrived sync.Map // when, by player, of those who have come since the last poll and may be gone again
}

// maxOpenTables is a player's, of those made in the last day.
const maxOpenTables = 500

// CheckOpenTables refuses another table to a player who is at too many.
func (d *Desk) CheckOpenTables(ctx context.Context, player uuid.UUID) error {
	if !d.LimitTables {
		return nil
	}
	// Each table that was closed that day adds to the cost.
	if err := share.Step(ctx); err != nil {
		return err
	}
	defer share.Rest(ctx)
	// A table's age is read from its id, which the system's clock stamped.
	open, err := d.Store.OpenTablesOf(ctx, player, time.Now().Add(-24*time.Hour))
	if err == nil && len(open) >= maxOpenTables {
		return refusal.Later(refusal.RateLimited, time.Hour,
			"You are at %d open tables from the last day, which is the limit. Close or leave some first.", maxOpenTables)
	}
	return err
}
