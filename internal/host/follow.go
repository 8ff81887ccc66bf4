package host

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/postgres"
)

// Feeds learn of other nodes' commits from nudges, and from a poll in case a nudge is lost.
const (
	headPoll = 2 * time.Second
	// deafHeadPoll takes over while no nudge can arrive.
	deafHeadPoll = 250 * time.Millisecond
	headsPerPoll = 2000

	// followers is how many watched tables are caught up at once.
	followers = 4
	maxBehind = 4096
)

// listen keeps a connection open for nudges. While there is none, it polls in their place.
func (h *Host) listen(ctx context.Context) {
	for {
		err := h.store.Listen(ctx, func() { h.checkHeads(ctx) }, func(head postgres.Head) { h.topics.heard(head, false) })
		if ctx.Err() != nil {
			return
		}
		if errors.Is(err, postgres.ErrCannotListen) {
			h.log.Info("behind a connection pooler: polling for other nodes' moves", "every", deafHeadPoll)
			for sleep(ctx, deafHeadPoll) {
				h.checkHeads(ctx)
			}
			return
		}
		h.log.Warn("not listening for other nodes' moves; will try again", "error", err)
		for range time.Second / deafHeadPoll {
			if sleep(ctx, deafHeadPoll) {
				h.checkHeads(ctx)
			}
		}
	}
}

func (h *Host) pollHeads(ctx context.Context) {
	for sleep(ctx, headPoll) {
		h.topics.dropIdleTails()
		h.checkHeads(ctx)
	}
}

// checkHeads asks for the heads of all watched tables at once, and so costs no query for each reader.
func (h *Host) checkHeads(ctx context.Context) {
	for ids := range slices.Chunk(h.topics.watched(), headsPerPoll) {
		heads, err := h.store.Heads(ctx, ids)
		if err != nil {
			h.log.Debug("cannot poll the watched tables", "error", err)
			return
		}
		for _, head := range heads {
			h.topics.heard(head, true)
		}
	}
}

// follow catches up the watched tables that are behind their logs.
func (h *Host) follow(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case topic := <-h.topics.behind:
			h.topics.mu.Lock()
			topic.behind = false
			h.topics.mu.Unlock()
			if _, err := h.Table(ctx, topic.id); err != nil {
				h.log.Debug("cannot catch up a watched table", "table", topic.id, "error", err)
			}
		}
	}
}

// heard queues a table for a follower, if it is watched and behind that head. Being ahead
// of a head that was just polled counts too, since the database may have gone back in time.
func (ts *topics) heard(head postgres.Head, polled bool) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	topic := ts.byTable[head.TableID]
	if topic == nil || topic.behind {
		return
	}
	if t := topic.table; t != nil && (t.Seq == head.Seq || (t.Seq > head.Seq && !polled)) {
		return
	}
	select {
	case ts.behind <- topic:
		topic.behind = true
	default: // the next poll finds it
	}
}

func (ts *topics) watched() []uuid.UUID {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	ids := make([]uuid.UUID, 0, len(ts.byTable))
	for id := range ts.byTable {
		ids = append(ids, id)
	}
	return ids
}

func (ts *topics) dropIdleTails() {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for _, topic := range ts.byTable {
		if !topic.busy {
			topic.tail = nil
		}
		topic.busy = false
	}
}
