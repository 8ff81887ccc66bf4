package live

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

const (
	// headPoll is how long a lost notification goes unnoticed. The poll covers every watched table,
	// up to 1,000 for one inbox, and is charged to no share.
	headPoll     = 2 * time.Second
	headsPerPoll = 2000

	// followers is how many watched tables are caught up at once.
	followers = 4
	maxBehind = 4096
)

func (fs *Feeds) poll(ctx context.Context) {
	for wake.Sleep(ctx, headPoll) {
		for _, id := range fs.tables.Keys() {
			if w := fs.tables.State(id); w != nil {
				w.dropIdleTail()
			}
		}
		fs.check(ctx)
	}
}

// check finds what notifications would have told.
func (fs *Feeds) check(ctx context.Context) {
	fs.checkHeads(ctx)
	fs.checkInboxes(ctx)
}

// checkHeads asks for the heads of all watched tables at once, and so costs no query for each reader.
func (fs *Feeds) checkHeads(ctx context.Context) {
	for ids := range slices.Chunk(fs.tables.Keys(), headsPerPoll) {
		heads, err := fs.store.Heads(ctx, ids)
		if err != nil {
			fs.log.Debug("cannot poll all the watched tables", "error", err)
		}
		for _, head := range heads {
			fs.followUnless(head.TableID, func(t *table.Table) bool { return t.IsAt(head) })
		}
		if err != nil && len(heads) == 0 {
			return
		}
	}
}

// followUnless queues a watched table for a follower, unless what its feeds know is current.
func (fs *Feeds) followUnless(id uuid.UUID, current func(known *table.Table) bool) {
	if w := fs.tables.State(id); w != nil {
		if known := w.latest(); known == nil || !current(known) {
			fs.fallBehind(id, w)
		}
	}
}

func (fs *Feeds) fallBehind(id uuid.UUID, w *watched) {
	if w.behind.Swap(true) {
		return
	}
	select {
	case fs.behind <- id:
	default:
		w.behind.Store(false) // the next poll finds it
	}
}

// follow catches up the watched tables that are behind their logs.
func (fs *Feeds) follow(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case id := <-fs.behind:
			w := fs.tables.State(id)
			if w == nil {
				continue
			}
			w.behind.Store(false)
			if err := fs.catchUp(ctx, id, w); err != nil {
				fs.log.Debug("cannot catch up a watched table", "table", id, "error", err)
			}
		}
	}
}
