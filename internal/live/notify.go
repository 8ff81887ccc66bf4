package live

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// Nodes notify each other once a commit is over: inside it, NOTIFY's global lock would give every
// commit an fsync of its own. A payload is one of these:
//
//	table:seq player:0 …    those tables have moved on, and that player's inbox entries have changed
//	@node table:seq …       the node watches those tables, and has read them so far
//	?node                   the node has begun to listen, and asks what the others watch
const (
	// The least time between two notifications, in which news gathers. One to all wakes every node.
	gapToAll, gapToWatchers = 25 * time.Millisecond, 2 * time.Millisecond
	// maxPayload keeps clear of NOTIFY's 8000 bytes.
	maxPayload = 7900
	// deafPoll is how often heads are polled while no notification can arrive.
	deafPoll = 250 * time.Millisecond
)

// Node names a running node to the others.
type Node uint64

// All stands for every node that listens, the sender included.
const All Node = 0

// Notification is a payload, and who is to hear it.
type Notification struct {
	To      Node
	Payload string
}

// envelope is what the words of a payload have in common.
type envelope struct {
	to      Node
	heading string
}

// outbox holds what other nodes have not been told.
type outbox struct {
	gap   time.Duration
	ready wake.Signal

	mu   sync.Mutex
	seqs map[envelope]map[uuid.UUID]int
}

func newOutbox(gap time.Duration) *outbox {
	return &outbox{gap: gap, ready: wake.NewSignal(), seqs: map[envelope]map[uuid.UUID]int{}}
}

func (o *outbox) add(e envelope, id uuid.UUID, seq int) {
	o.mu.Lock()
	if o.seqs[e] == nil {
		o.seqs[e] = map[uuid.UUID]int{}
	}
	o.seqs[e][id] = max(o.seqs[e][id], seq)
	o.mu.Unlock()
	o.ready.Send()
}

// take empties the outbox.
func (o *outbox) take() (all []Notification) {
	o.mu.Lock()
	waiting := o.seqs
	o.seqs = map[envelope]map[uuid.UUID]int{}
	o.mu.Unlock()

	for e, seqs := range waiting {
		payload := []byte(e.heading)
		for id, seq := range seqs {
			if len(payload) > maxPayload {
				all, payload = append(all, Notification{e.to, string(payload)}), payload[:len(e.heading)]
			}
			payload = append(payload, id.String()+":"+strconv.Itoa(seq)+" "...)
		}
		all = append(all, Notification{e.to, string(payload)})
	}
	return all
}

// Tell tells the other nodes of this one's commits, up to those that were made as ctx ended. It is part of Run.
func (fs *Feeds) Tell(ctx context.Context) {
	var work sync.WaitGroup
	for _, o := range []*outbox{fs.toAll, fs.toWatchers} {
		work.Go(func() { fs.send(ctx, o) })
	}
	work.Wait()
}

func (fs *Feeds) send(ctx context.Context, o *outbox) {
	for next := time.Now(); ; next = time.Now().Add(o.gap) {
		select {
		case <-ctx.Done():
		case <-o.ready:
		}
		if wait := time.Until(next); wait > 0 {
			wake.Sleep(ctx, wait)
		}
		last := ctx.Err() != nil
		fs.notify(ctx, o.take()...)
		if last {
			return
		}
	}
}

func (fs *Feeds) notify(ctx context.Context, all ...Notification) {
	if len(all) == 0 {
		return
	}
	if err := fs.store.Notify(ctx, all); err != nil {
		fs.log.Debug("a notification was lost", "error", err)
	}
}

// listen keeps a connection open for notifications. While there is none, it polls in their place.
func (fs *Feeds) listen(ctx context.Context) {
	for {
		err := fs.store.Listen(ctx, fs.node, func() { fs.greet(ctx) }, fs.heard)
		fs.listening.Store(false)
		if ctx.Err() != nil {
			return
		}
		if errors.Is(err, ErrCannotListen) {
			fs.log.Info("behind a connection pooler: polling for other nodes' moves", "every", deafPoll)
			for wake.Sleep(ctx, deafPoll) {
				fs.check(ctx)
			}
			return
		}
		fs.log.Warn("not listening for other nodes' moves; will try again", "error", err)
		for range time.Second / deafPoll {
			if wake.Sleep(ctx, deafPoll) {
				fs.check(ctx)
			}
		}
	}
}

// greet makes up for all that this node missed before it listened.
func (fs *Feeds) greet(ctx context.Context) {
	fs.listening.Store(true)
	fs.notify(ctx, Notification{All, fmt.Sprint("?", fs.node)})
	fs.declareAll(All)
	fs.check(ctx)
}

func (fs *Feeds) heard(payload string) {
	heading, words, _ := strings.Cut(payload, " ")
	number, _ := strconv.ParseUint(strings.TrimLeft(heading, "@?"), 10, 64)
	switch from := Node(number); {
	case from == All || heading[0] != '?' && heading[0] != '@':
		eachWord(payload, fs.heardNews)
	case from == fs.node:
	case heading[0] == '?':
		fs.declareAll(from)
	default:
		eachWord(words, func(id uuid.UUID, seq int) { fs.heardWatch(from, id, seq) })
	}
}

func (fs *Feeds) heardNews(id uuid.UUID, seq int) {
	if seq == 0 {
		fs.relist(id)
	} else {
		fs.followUnless(id, func(t *table.Table) bool { return t.Seq >= seq })
	}
}

func eachWord(words string, do func(id uuid.UUID, seq int)) {
	for word := range strings.FieldsSeq(words) {
		idText, seqText, _ := strings.Cut(word, ":")
		id, idErr := uuid.Parse(idText)
		if seq, err := strconv.Atoi(seqText); err == nil && idErr == nil {
			do(id, seq)
		}
	}
}
