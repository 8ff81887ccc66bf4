package live

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

// Nodes notify each other once a commit is over: inside it, NOTIFY's global lock would give every
// commit an fsync of its own. A payload is a list of words: "table:seq", or "player:0" for
// one whose concerns have changed.
const (
	// notifyGap is the least time between two notifications, in which commits gather.
	notifyGap = 25 * time.Millisecond
	// maxPayload keeps clear of NOTIFY's 8000 bytes.
	maxPayload = 7900
	// deafPoll is how often heads are polled while no notification can arrive.
	deafPoll = 250 * time.Millisecond
)

// notifier holds the commits that other nodes have not been told of.
type notifier struct {
	mu    sync.Mutex
	seqs  map[uuid.UUID]int
	ready wake.Signal
}

func (n *notifier) add(id uuid.UUID, seq int) {
	n.mu.Lock()
	n.seqs[id] = max(n.seqs[id], seq)
	n.mu.Unlock()
	n.ready.Send()
}

// take empties the notifier into payloads.
func (n *notifier) take() (payloads []string) {
	n.mu.Lock()
	seqs := n.seqs
	n.seqs = map[uuid.UUID]int{}
	n.mu.Unlock()

	var payload []byte
	for id, seq := range seqs {
		if len(payload) > maxPayload {
			payloads, payload = append(payloads, string(payload)), payload[:0]
		}
		payload = append(payload, id.String()+":"+strconv.Itoa(seq)+" "...)
	}
	if len(payload) > 0 {
		payloads = append(payloads, string(payload))
	}
	return payloads
}

// Tell tells the other nodes of this one's commits, up to those that were made as ctx ended. It is part of Run.
func (fs *Feeds) Tell(ctx context.Context) {
	for last := false; !last; wake.Sleep(ctx, notifyGap) {
		select {
		case <-ctx.Done():
			last = true
		case <-fs.notifier.ready:
		}
		if payloads := fs.notifier.take(); len(payloads) == 0 {
			continue
		} else if err := fs.store.Notify(ctx, payloads); err != nil {
			fs.log.Debug("a notification was lost", "error", err)
		}
	}
}

// listen keeps a connection open for notifications. While there is none, it polls in their place.
func (fs *Feeds) listen(ctx context.Context) {
	for {
		err := fs.store.Listen(ctx, func() { fs.check(ctx) }, fs.heard)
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

func (fs *Feeds) heard(payload string) {
	for word := range strings.FieldsSeq(payload) {
		idText, seqText, _ := strings.Cut(word, ":")
		id, idErr := uuid.Parse(idText)
		switch seq, err := strconv.Atoi(seqText); {
		case err != nil || idErr != nil:
		case seq == 0:
			fs.relist(id)
		default:
			fs.followUnless(id, func(t *table.Table) bool { return t.Seq >= seq })
		}
	}
}
