// Package engine runs tables: it loads one, lets it decide, commits the events and only then tells
// anyone. It also wakes the tables that are due. An engine holds nothing that matters, so any
// number of them can share a database.
package engine

import (
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/singleflight"

	"parlor/internal/game"
	"parlor/internal/platform/cache"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// Config is what an engine needs.
type Config struct {
	Store   Store
	Catalog *game.Catalog
	Shares  *share.Ledger
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time
	NewSeed func() game.Seed // nil for the system's randomness
}

// Engine is one node's tables. Its methods may be called concurrently.
type Engine struct {
	store   Store
	catalog *game.Catalog
	shares  *share.Ledger
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time
	newSeed func() game.Seed

	tables      *cache.Cache[uuid.UUID, *cached]
	games       *cache.Cache[uuid.UUID, *table.GameSummary] // as of any moment
	confirmed   *cache.Cache[table.End, bool]
	checkpoints *cache.Cache[checkpoint, *table.Table]
	analyses    *cache.Cache[table.End, *game.Analysis]
	analysing   singleflight.Group
	listeners   []func(Append)
	uptime      atomic.Pointer[uptime] // nil during an outage
	dueSoon     wake.Signal            // tells the clock that a table is due before it would look again
}

// New returns an engine. While Run is not running, it takes the server to be away, and no deadline passes.
func New(cfg Config) *Engine {
	if cfg.NewSeed == nil {
		cfg.NewSeed = NewSeed
	}
	return &Engine{
		store: cfg.Store, catalog: cfg.Catalog, shares: cfg.Shares, metrics: cfg.Metrics, log: cfg.Log, now: cfg.Now, newSeed: cfg.NewSeed,
		tables:      cache.New[uuid.UUID](64<<20, func(c *cached) int { return memoryOfTable(c.table.Load()) }),
		games:       cache.New[uuid.UUID](12<<20, memoryOfSummary),
		confirmed:   cache.New[table.End](10_000, cache.One[bool]),
		checkpoints: cache.New[checkpoint](16<<20, memoryOfTable),
		analyses:    cache.New[table.End](16<<20, memoryOfAnalysis),
		dueSoon:     wake.NewSignal(),
	}
}

// OnCommit adds a listener, before the engine is used. It hears of each of this engine's appends
// once that is durable. The table waits for it, so it must not block. What must survive a crash
// belongs in the commit itself.
func (e *Engine) OnCommit(listener func(Append)) { e.listeners = append(e.listeners, listener) }

// Now is the time by the games' clock.
func (e *Engine) Now() time.Time { return e.now() }
