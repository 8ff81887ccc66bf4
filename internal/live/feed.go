package live

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/table"
)

const (
	// maxTail is how many recent records a watched table keeps for its feeds. A slower feed reads the log.
	maxTail = 256
	// feedPage is the most records that a feed hands over at once.
	feedPage = 256
)

// Feed follows one table for one reader. Nothing is queued for it: it is only told that there is
// news, so a slow reader costs no memory and holds up nobody.
type Feed struct {
	// News receives when the table may have moved on.
	News <-chan struct{}
	// Close ends the feed.
	Close func()

	store   Store
	watched *watched
}

// watched is what a table's feeds share.
type watched struct {
	behind  atomic.Bool // it waits for a follower
	rewound atomic.Bool // its feeds were told of events that the database no longer holds
	renames atomic.Int64

	mu    sync.Mutex
	table *table.Table  // nil until the first feed has read it
	tail  []game.Record // the latest records, through table.Seq
	busy  bool          // it had news since the last poll
}

// Watch opens a feed that has every commit which any node has answered. The caller must close it.
// It checks nobody's right to read.
func (fs *Feeds) Watch(ctx context.Context, tableID uuid.UUID) (*Feed, error) {
	// Subscribing comes before reading, so that no commit falls between the two.
	news, w, cancel := fs.tables.Subscribe(tableID)
	err := fs.catchUp(ctx, tableID, w)
	if err == nil {
		return &Feed{News: news, Close: cancel, store: fs.store, watched: w}, nil
	}
	cancel()
	if errors.Is(err, engine.ErrRewound) { // which only the earlier feeds need to hear
		return fs.Watch(ctx, tableID)
	}
	return nil, err
}

// Table is the latest state that the feed has heard of.
func (f *Feed) Table() *table.Table { return f.watched.latest() }

// Rewound reports whether the log has lost events that the feed had heard of. It is then of no more use.
func (f *Feed) Rewound() bool { return f.watched.rewound.Load() }

// Renames grows whenever a name at the table changes with no event, as a player's own does.
func (f *Feed) Renames() int64 { return f.watched.renames.Load() }

// Renamed tells the feeds and inboxes of each table that shows a name of those players.
func (fs *Feeds) Renamed(renamed func(player uuid.UUID) bool) {
	for _, id := range fs.tables.Keys() {
		w := fs.tables.State(id)
		if w == nil {
			continue
		}
		if t := w.latest(); t != nil && slices.ContainsFunc(t.Named(), renamed) {
			w.renames.Add(1)
			fs.tables.Wake(id)
		}
	}
}

// Read returns the latest table and the next records after a seq, which may stop short of it.
// The caller must not change them. A feed that is Rewound returns engine.ErrRewound.
func (f *Feed) Read(ctx context.Context, after int) (*table.Table, []game.Record, error) {
	if f.Rewound() {
		return nil, nil, engine.ErrRewound
	}
	f.watched.mu.Lock()
	t, tail := f.watched.table, f.watched.tail
	f.watched.mu.Unlock()
	if missed := max(0, t.Seq-after); missed <= len(tail) {
		return t, tail[len(tail)-missed:], nil
	}
	records, err := f.store.Records(ctx, t.ID, table.Span{After: after, Through: t.Seq, Limit: feedPage})
	return t, records, err
}

// catchUp brings a watched table to the head of its log.
func (fs *Feeds) catchUp(ctx context.Context, id uuid.UUID, w *watched) (err error) {
	var news []game.Record
	t := w.latest()
	if t == nil {
		t, err = fs.engine.Table(ctx, id)
	} else {
		t, news, err = fs.engine.Since(ctx, t)
	}
	if errors.Is(err, engine.ErrRewound) {
		w.rewound.Store(true)
		fs.tables.Drop(id, w)
	}
	if err == nil {
		fs.publish(w, t, news)
	}
	return err
}

// publish tells a table's feeds of its state, unless they know a later one. records, if any, end at that state.
func (fs *Feeds) publish(w *watched, t *table.Table, records []game.Record) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.table == nil:
		fs.declare(All, t.ID, t.Seq)
	case w.table.Seq >= t.Seq:
		return
	case t.Seq-w.table.Seq <= len(records):
		w.tail = append(w.tail, records[len(records)-(t.Seq-w.table.Seq):]...)
	default:
		w.tail = nil
	}
	if len(w.tail) > maxTail {
		w.tail = slices.Clone(w.tail[len(w.tail)-maxTail/2:])
	}
	w.table, w.busy = t, true
	fs.tables.Wake(t.ID)
}

func (w *watched) latest() *table.Table {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.table
}

// dropIdleTail frees the tail of a table that has had no news since the last call.
func (w *watched) dropIdleTail() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.busy {
		w.tail = nil
	}
	w.busy = false
}
