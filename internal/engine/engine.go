// Package engine runs tables: it loads one, lets it decide, commits the events and only then tells
// anyone. It also wakes the tables that are due. An engine holds nothing that matters, so any
// number of them can share a database.
package engine

import (
	"log/slog"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"parlor/internal/game"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// cachedTables bounds how many folded tables an engine keeps.
const cachedTables = 20_000

// Config is what an engine needs.
type Config struct {
	Store   Store
	Catalog *game.Catalog
	Shares  *share.Ledger
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time
}

// Engine is one node's tables. Its methods may be called concurrently.
type Engine struct {
	store   Store
	catalog *game.Catalog
	shares  *share.Ledger
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time

	tables    *lru.Cache[uuid.UUID, *cached]
	games     *lru.Cache[uuid.UUID, *table.GameSummary] // possibly from before the game ended
	bookmarks *lru.Cache[bookmark, *table.Table]
	studies   *lru.Cache[uuid.UUID, *study]
	listeners []func(Append)
	dueSoon   wake.Signal // tells the clock that a table is due before it would look again
}

// New returns an engine. Until Run is called, no deadline passes by itself.
func New(cfg Config) *Engine {
	e := &Engine{
		store: cfg.Store, catalog: cfg.Catalog, shares: cfg.Shares, metrics: cfg.Metrics, log: cfg.Log, now: cfg.Now,
		dueSoon: wake.NewSignal(),
	}
	e.tables, _ = lru.New[uuid.UUID, *cached](cachedTables) // only a size below 1 fails
	e.games, _ = lru.New[uuid.UUID, *table.GameSummary](cachedTables)
	e.bookmarks, _ = lru.New[bookmark, *table.Table](maxBookmarks)
	e.studies, _ = lru.New[uuid.UUID, *study](cachedAnalyses)
	return e
}

// OnCommit adds a listener, before the engine is used. It hears of each of this engine's appends
// once that is durable. The table waits for it, so it must not block. What must survive a crash
// belongs in the commit itself.
func (e *Engine) OnCommit(listener func(Append)) { e.listeners = append(e.listeners, listener) }

// Now is the time by the games' clock.
func (e *Engine) Now() time.Time { return e.now() }
