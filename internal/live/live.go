// Package live tells readers what happens at the tables and in the inboxes that they watch, on whichever node it happens.
package live

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// Store is the log, and a channel on which nodes reach each other.
type Store interface {
	Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error)
	Heads(ctx context.Context, tableIDs []uuid.UUID) ([]table.Head, error)
	InboxEntries(ctx context.Context, players []uuid.UUID) ([]table.InboxEntry, error)
	Notify(ctx context.Context, all []Notification) error
	Listen(ctx context.Context, as Node, listening func(), heard func(payload string)) error
}

// ErrCannotListen means that a pooler stands between, which does not pass notifications on.
var ErrCannotListen = errors.New("a connection pooler does not pass on notifications")

// Feeds is one node's open feeds. Its methods may be called concurrently.
type Feeds struct {
	engine *engine.Engine
	store  Store
	log    *slog.Logger

	tables  wake.Topics[uuid.UUID, watched]
	players wake.Topics[uuid.UUID, entries]
	behind  chan uuid.UUID // tables that wait for a follower

	node              Node
	listening         atomic.Bool
	watchers          watchers
	toAll, toWatchers *outbox
}

// New returns feeds that hear of an engine's commits. Until Run is called they neither hear of
// other nodes' commits, nor tell of their own.
func New(e *engine.Engine, store Store, log *slog.Logger) *Feeds {
	fs := &Feeds{
		engine: e, store: store, log: log, behind: make(chan uuid.UUID, maxBehind),
		node: Node(max(1, rand.Uint64())), watchers: watchers{byTable: map[uuid.UUID][]watch{}},
		toAll: newOutbox(gapToAll), toWatchers: newOutbox(gapToWatchers),
	}
	e.OnCommit(fs.committed)
	return fs
}

// Run keeps in touch with the other nodes until ctx ends. It outlasts any fault of the database.
func (fs *Feeds) Run(ctx context.Context) {
	var work sync.WaitGroup
	work.Go(func() { fs.Tell(ctx) })
	work.Go(func() { fs.listen(ctx) })
	work.Go(func() { fs.poll(ctx) })
	work.Go(func() { fs.renewWatches(ctx) })
	for range followers {
		work.Go(func() { fs.follow(ctx) })
	}
	work.Wait()
}

// committed passes this node's commit straight on to the feeds that stand where it began.
func (fs *Feeds) committed(a engine.Append) {
	for _, player := range a.Draft.NewEntries(a.Before) {
		defer fs.Announce(player) // once the table's own news is out
	}
	if a.Before == nil {
		return // nobody watches a table before it exists
	}
	t := a.Draft.Table
	fs.tellWatchers(t.ID, t.Seq)
	w := fs.tables.State(t.ID)
	if w == nil {
		return
	}
	if known := w.latest(); known != nil && known.IsAt(a.Before.Head()) {
		fs.publish(w, t, a.Draft.Log.Records)
	} else {
		fs.fallBehind(t.ID, w)
	}
}
