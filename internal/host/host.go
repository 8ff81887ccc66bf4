// Package host runs tables: it loads one, lets it decide, commits the events and only then tells
// anyone. It also wakes the tables that are due. A host holds nothing that matters, so any number
// of them can share a database.
package host

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"parlor/internal/game"
	"parlor/internal/platform/metrics"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

// cachedTables bounds how many folded tables a host keeps.
const cachedTables = 20_000

// Config is what a host needs.
type Config struct {
	Store   *postgres.Store
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time // nil for the system's clock
}

// Host is one node's tables. Its methods may be called concurrently.
type Host struct {
	store   *postgres.Store
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time

	tables   *lru.Cache[uuid.UUID, *entry]
	games    *lru.Cache[uuid.UUID, *table.GameSummary] // possibly from before the game ended
	topics   topics
	hastened chan struct{} // tells the clock that a table is due before it would look again
}

// New returns a host. Until Run is called no deadline passes by itself, and feeds hear only of this host's commits.
func New(cfg Config) *Host {
	h := &Host{
		store: cfg.Store, metrics: cfg.Metrics, log: cfg.Log, now: cfg.Now,
		topics: topics{byTable: map[uuid.UUID]*topic{}, behind: make(chan *topic, maxBehind)}, hastened: make(chan struct{}, 1),
	}
	if h.now == nil {
		h.now = time.Now
	}
	h.tables, _ = lru.New[uuid.UUID, *entry](cachedTables) // only a size below 1 fails
	h.games, _ = lru.New[uuid.UUID, *table.GameSummary](cachedTables)
	return h
}

// Now is the time by the host's clock.
func (h *Host) Now() time.Time { return h.now() }

// Run does the host's background work until ctx ends. It outlasts any fault of the database.
func (h *Host) Run(ctx context.Context) {
	var work sync.WaitGroup
	for _, loop := range []func(context.Context){h.keepTime, h.listen, h.pollHeads, h.expireRetryKeys} {
		work.Go(func() { loop(ctx) })
	}
	for range followers {
		work.Go(func() { h.follow(ctx) })
	}
	work.Wait()
}

func (h *Host) expireRetryKeys(ctx context.Context) {
	for ok := true; ok; ok = sleep(ctx, time.Hour) {
		if err := h.store.ExpireRetryKeys(ctx, h.now().Add(-postgres.RetryKeyLife)); err != nil {
			h.log.Warn("cannot expire retry keys", "error", err)
		}
	}
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// signal wakes whoever waits on a channel with room for one, and never blocks.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// world is the host's clock and the system's randomness.
type world struct{ now func() time.Time }

func (w world) Now() time.Time { return w.now() }

func (world) NewID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

func (world) NewSeed() (seed game.Seed) {
	rand.Read(seed[:])
	return seed
}
