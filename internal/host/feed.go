package host

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

const (
	// maxTail is how many recent records a watched table keeps for its feeds. A slower feed reads the log.
	maxTail = 256
	// feedPage is the most records that a feed hands over at once.
	feedPage = 256
)

var errRewound = refusal.Later(refusal.Unavailable, time.Second, "The database went back in time. Read the table afresh.")

// Feed follows one table for one reader. Nothing is queued for it: it is only told that there is
// news, so a slow reader costs no memory and holds up nobody.
type Feed struct {
	host  *Host
	topic *topic
	news  chan struct{}
}

// topic is what a table's feeds share. topics.mu guards it.
type topic struct {
	id     uuid.UUID
	table  *table.Table  // nil until the first feed has read it
	tail   []game.Record // the latest records, through table.Seq
	busy   bool          // it had news since the last poll
	behind bool          // it waits for a follower
	lost   bool          // its feeds were told of events that the database no longer holds
	feeds  map[*Feed]struct{}
}

type topics struct {
	mu      sync.Mutex
	byTable map[uuid.UUID]*topic
	behind  chan *topic
}

// Watch opens a feed, which the caller must close. It checks nobody's right to read.
func (h *Host) Watch(ctx context.Context, tableID uuid.UUID) (*Feed, error) {
	f := &Feed{host: h, news: make(chan struct{}, 1)}
	h.topics.mu.Lock()
	if f.topic = h.topics.byTable[tableID]; f.topic == nil {
		f.topic = &topic{id: tableID, feeds: map[*Feed]struct{}{}}
		h.topics.byTable[tableID] = f.topic
	}
	f.topic.feeds[f] = struct{}{}
	h.topics.mu.Unlock()

	// Reading publishes. It comes second, so that no commit falls between the two.
	if _, err := h.Table(ctx, tableID); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close ends the feed.
func (f *Feed) Close() {
	topics := &f.host.topics
	topics.mu.Lock()
	defer topics.mu.Unlock()
	if delete(f.topic.feeds, f); len(f.topic.feeds) == 0 && !f.topic.lost {
		delete(topics.byTable, f.topic.id)
	}
}

// News receives when the table may have moved on.
func (f *Feed) News() <-chan struct{} { return f.news }

// Table is the latest state that the feed has heard of.
func (f *Feed) Table() *table.Table {
	f.host.topics.mu.Lock()
	defer f.host.topics.mu.Unlock()
	return f.topic.table
}

// Since returns the latest table and the next records after a seq, which may stop short of it.
// The caller must not change them.
func (f *Feed) Since(ctx context.Context, after int) (*table.Table, []game.Record, error) {
	f.host.topics.mu.Lock()
	t, tail, lost := f.topic.table, f.topic.tail, f.topic.lost
	f.host.topics.mu.Unlock()
	if lost {
		return nil, nil, errRewound
	}

	if missed := max(0, t.Seq-after); missed <= len(tail) {
		return t, tail[len(tail)-missed:], nil
	}
	records, err := f.host.store.Records(ctx, t.ID, postgres.Span{After: after, Through: t.Seq, Limit: feedPage})
	return t, records, err
}

// seq is how far a table's feeds have been told, or 0.
func (ts *topics) seq(tableID uuid.UUID) int {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if topic := ts.byTable[tableID]; topic != nil && topic.table != nil {
		return topic.table.Seq
	}
	return 0
}

// drop fails a table's feeds, whose readers must start again from what the log now holds.
func (ts *topics) drop(tableID uuid.UUID) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if topic := ts.byTable[tableID]; topic != nil && topic.table != nil {
		topic.lost = true
		delete(ts.byTable, tableID)
		for f := range topic.feeds {
			signal(f.news)
		}
	}
}

// publish tells a table's feeds of its new state. records, if any, end at that state.
func (ts *topics) publish(t *table.Table, records []game.Record) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	topic := ts.byTable[t.ID]
	if topic == nil || (topic.table != nil && topic.table.Seq >= t.Seq) {
		return
	}
	if topic.table != nil && t.Seq-topic.table.Seq <= len(records) {
		topic.tail = append(topic.tail, records[len(records)-(t.Seq-topic.table.Seq):]...)
	} else {
		topic.tail = nil
	}
	if len(topic.tail) > maxTail {
		topic.tail = slices.Clone(topic.tail[len(topic.tail)-maxTail/2:])
	}
	topic.table, topic.busy = t, true
	for f := range topic.feeds {
		signal(f.news)
	}
}
