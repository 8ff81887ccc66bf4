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
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// Store keeps the blocks, and finds seeks and invitations across tables.
type Store interface {
	Prospects(ctx context.Context, seek table.Seek, pool table.Pool, now time.Time) (Prospects, error)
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

	pools   wake.Topics[table.Pool, sync.Mutex]
	present wake.Topics[uuid.UUID, atomic.Pointer[share.Client]]
	senders wake.Topics[uuid.UUID, sync.Mutex]
	arrived sync.Map // when, by player, of those who have come since the last poll and may be gone again
}

// takeTurn waits for the others with the same key on this node.
func takeTurn[Key comparable](queues *wake.Topics[Key, sync.Mutex], key Key) (done func()) {
	_, turn, leave := queues.Subscribe(key)
	turn.Lock()
	return func() {
		turn.Unlock()
		leave()
	}
}
