package live

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/wake"
)

// A node declares each table that it watches, and is told of moves at those alone. It repeats that
// now and then, so a declaration may be lost, and none needs taking back.
const (
	declareEvery = 30 * time.Second
	watchLasts   = declareEvery * 5 / 2
)

// watchers is which other nodes watch each table.
type watchers struct {
	mu      sync.Mutex
	byTable map[uuid.UUID][]watch
}

type watch struct {
	node  Node
	until time.Time
}

func (ws *watchers) add(id uuid.UUID, node Node) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	others := slices.DeleteFunc(ws.byTable[id], func(w watch) bool { return w.node == node })
	ws.byTable[id] = append(others, watch{node, time.Now().Add(watchLasts)})
}

func (ws *watchers) of(id uuid.UUID) (nodes []Node) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, w := range ws.byTable[id] {
		nodes = append(nodes, w.node)
	}
	return nodes
}

func (ws *watchers) dropLapsed() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	now := time.Now()
	for id, watches := range ws.byTable {
		ws.byTable[id] = slices.DeleteFunc(watches, func(w watch) bool { return w.until.Before(now) })
		if len(ws.byTable[id]) == 0 {
			delete(ws.byTable, id)
		}
	}
}

// tellWatchers passes a commit on. A node that does not listen cannot know who watches, and tells all.
func (fs *Feeds) tellWatchers(id uuid.UUID, seq int) {
	if !fs.listening.Load() {
		fs.toAll.add(envelope{to: All}, id, seq)
		return
	}
	for _, node := range fs.watchers.of(id) {
		fs.toWatchers.add(envelope{to: node}, id, seq)
	}
}

// heardWatch also tells the node of a commit that was made while its declaration was on the way.
func (fs *Feeds) heardWatch(node Node, id uuid.UUID, seq int) {
	fs.watchers.add(id, node)
	if known := fs.engine.KnownSeq(id); known > seq {
		fs.toWatchers.add(envelope{to: node}, id, known)
	}
}

func (fs *Feeds) declare(to Node, id uuid.UUID, seq int) {
	if fs.listening.Load() {
		fs.toAll.add(envelope{to, fmt.Sprintf("@%d ", fs.node)}, id, seq)
	}
}

func (fs *Feeds) declareAll(to Node) {
	for _, id := range fs.tables.Keys() {
		if w := fs.tables.State(id); w != nil {
			if t := w.latest(); t != nil {
				fs.declare(to, id, t.Seq)
			}
		}
	}
}

func (fs *Feeds) renewWatches(ctx context.Context) {
	for wake.Sleep(ctx, declareEvery) {
		fs.declareAll(All)
		fs.watchers.dropLapsed()
	}
}
