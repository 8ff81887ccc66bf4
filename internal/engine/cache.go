package engine

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// maxQueue is how many commands wait at one table. A full Blackjack table needs 100.
const maxQueue = 512

var errBusy = refusal.Later(refusal.Unavailable, time.Second, "This table is too busy. Try again in a moment.")

// cached is a table and its queue of commands. The table is always one that was committed,
// but the log may be ahead of it: by another node, or by a commit whose answer was lost.
type cached struct {
	table   atomic.Pointer[table.Table]
	held    chan struct{} // by the command that is running
	queued  atomic.Int32
	putOffs atomic.Int32                   // how often in a row the clock could do nothing here
	movers  atomic.Pointer[[]share.Client] // who gave the latest commands on this node, the last first
}

// lock queues for the table.
func (c *cached) lock(ctx context.Context, giveUp time.Time) error {
	defer c.queued.Add(-1)
	if c.queued.Add(1) > maxQueue {
		return errBusy
	}
	select {
	case c.held <- struct{}{}:
		if time.Now().Before(giveUp) {
			return nil
		}
		c.unlock()
	case <-ctx.Done():
	}
	return errBusy
}

func (c *cached) unlock() { <-c.held }

// advance keeps the later of two states.
func (e *Engine) advance(c *cached, t *table.Table) {
	old := c.table.Load()
	for old.Seq < t.Seq && !c.table.CompareAndSwap(old, t) {
		old = c.table.Load()
	}
	if memoryOfTable(old) != memoryOfTable(t) {
		e.tables.Resize(t.ID)
	}
}

// memoryOfTable is roughly what a table takes, in bytes.
func memoryOfTable(t *table.Table) int {
	size := 2000 + 550*len(t.Members) + 16*len(t.Barred) + 64*(len(t.Invitations)+len(t.Declined)) + t.SeedBytes()
	if t.Latest != nil {
		size += memoryOfSummary(t.Latest)
	}
	return size
}

func memoryOfSummary(g *table.GameSummary) int { return 400 + 200*len(g.Seats) }

// find takes a table from the cache, or loads it. fresh is the table if it was loaded.
func (e *Engine) find(ctx context.Context, id uuid.UUID) (c *cached, fresh *table.Table, err error) {
	if c, ok := e.tables.Get(id); ok {
		return c, nil, nil
	}
	if fresh, err = e.load(ctx, id); err != nil {
		return nil, nil, err
	}
	return e.remember(fresh), fresh, nil
}

// preload caches many tables at once. It is only a saving: if it fails, each is loaded when it is
// needed, and the one at fault fails alone.
func (e *Engine) preload(ctx context.Context, ids []uuid.UUID) {
	known := func(id uuid.UUID) bool {
		_, ok := e.tables.Get(id)
		return ok
	}
	if missing := slices.DeleteFunc(slices.Clone(ids), known); len(missing) > 1 {
		tables, _ := e.loadShort(ctx, missing)
		for _, t := range tables {
			e.remember(t)
		}
	}
}

func (e *Engine) remember(t *table.Table) *cached {
	c := e.tables.GetOrAdd(t.ID, func() *cached {
		c := &cached{held: make(chan struct{}, 1)}
		c.table.Store(t)
		return c
	})
	e.advance(c, t)
	return c
}

// refresh brings a cached table to the head of its log, and returns it as it stood there.
func (e *Engine) refresh(ctx context.Context, c *cached) (*table.Table, error) {
	known := c.table.Load()
	t, _, err := e.Since(ctx, known)
	if errors.Is(err, ErrRewound) {
		if t, err = e.load(ctx, known.ID); err == nil {
			c.table.CompareAndSwap(known, t)
		}
	}
	if errors.Is(err, table.ErrNotFound) {
		e.tables.Remove(known.ID)
	}
	if err != nil {
		return nil, err
	}
	e.advance(c, t)
	return t, nil
}
