package host

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

const (
	// maxQueue is how many commands wait at one table. A full Blackjack table needs 100.
	maxQueue = 512
	// maxNews is how far a cached table may be behind before loading it afresh is cheaper.
	maxNews = 500
)

var errBusy = refusal.Later(refusal.Unavailable, time.Second, "This table is too busy. Try again in a moment.")

// entry is a cached table and its queue of commands. The table is always one that was committed,
// but the log may be ahead of it: by another node, or by a commit whose answer was lost.
type entry struct {
	table  atomic.Pointer[table.Table]
	turn   chan struct{} // held by the command that is running
	queued atomic.Int32
}

// await queues for the entry's turn. The caller must pass it on.
func (e *entry) await(ctx context.Context) error {
	defer e.queued.Add(-1)
	if e.queued.Add(1) > maxQueue {
		return errBusy
	}
	select {
	case e.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return errBusy
	}
}

func (e *entry) pass() { <-e.turn }

// advance keeps the later of two states.
func (e *entry) advance(t *table.Table) {
	for old := e.table.Load(); old.Seq < t.Seq && !e.table.CompareAndSwap(old, t); {
		old = e.table.Load()
	}
}

// entry finds a table in the cache, or loads it.
func (h *Host) entry(ctx context.Context, id uuid.UUID) (*entry, error) {
	if e, ok := h.tables.Get(id); ok {
		return e, nil
	}
	t, err := h.load(ctx, id)
	if err != nil {
		return nil, err
	}
	return h.remember(t), nil
}

func (h *Host) load(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	t, err := h.store.LoadTable(ctx, id)
	if errors.Is(err, postgres.ErrNotFound) {
		return nil, table.ErrNotFound
	}
	return t, err
}

// preload caches many tables at once. It is only a saving: if it fails, each is loaded when it is
// needed, and the one at fault fails alone.
func (h *Host) preload(ctx context.Context, ids []uuid.UUID) {
	if missing := slices.DeleteFunc(slices.Clone(ids), h.tables.Contains); len(missing) > 1 {
		tables, _ := h.store.LoadTables(ctx, missing)
		for _, t := range tables {
			h.remember(t)
		}
	}
}

func (h *Host) remember(t *table.Table) *entry {
	e := &entry{turn: make(chan struct{}, 1)}
	e.table.Store(t)
	if earlier, ok, _ := h.tables.PeekOrAdd(t.ID, e); ok {
		earlier.advance(t)
		return earlier
	}
	return e
}

// refresh brings an entry up to the head of its log, and returns the table as it stood there.
func (h *Host) refresh(ctx context.Context, e *entry) (*table.Table, error) {
	cached := e.table.Load()
	// The cached table's own last record is read too, to notice a database that went back in time.
	records, err := h.store.Records(ctx, cached.ID, postgres.Span{After: cached.Seq - 1, Limit: maxNews})
	if err != nil {
		return nil, err
	}
	rewound := len(records) == 0 || !records[0].At.Equal(cached.At)
	if rewound || len(records) == maxNews {
		t, err := h.load(ctx, cached.ID)
		if errors.Is(err, table.ErrNotFound) {
			h.tables.Remove(cached.ID)
			h.topics.drop(cached.ID)
		}
		if err != nil {
			return nil, err
		}
		if e.table.CompareAndSwap(cached, t) && rewound {
			h.log.Warn("the database went back in time", "table", t.ID, "had_seq", cached.Seq, "seq", t.Seq)
			h.topics.drop(t.ID)
		}
		h.publish(e, t, nil)
		return t, nil
	}
	t, err := h.extended(ctx, cached, records[1:])
	if err != nil {
		return nil, err
	}
	h.publish(e, t, records[1:])
	return t, nil
}

// extended returns a table with more records applied.
func (h *Host) extended(ctx context.Context, t *table.Table, news []game.Record) (_ *table.Table, err error) {
	if len(news) == 0 {
		return t, nil
	}
	t = t.Clone()
	if err := h.store.Apply(t, news...); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(news, func(r game.Record) bool { return r.Game == 0 }) {
		t.Labels, err = h.store.Labels(ctx, postgres.LabelKeys(t.ID, t.LabelIDs()))
	}
	return t, err
}

// publish shows a committed table, and the records that led to it, to the cache and the feeds.
func (h *Host) publish(e *entry, t *table.Table, records []game.Record) {
	e.advance(t)
	h.topics.publish(t, records)
}
