package live_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/live"
)

// wire is a real store whose notifications pass in memory, so that the fake clock runs.
type wire struct {
	live.Store

	mu      sync.Mutex
	cut     bool
	inboxes map[live.Node]chan string
	moves   int // notifications of a table's news that any node was given
}

func (w *wire) Listen(ctx context.Context, as live.Node, listening func(), heard func(string)) error {
	inbox := make(chan string, 100)
	w.change(func() { w.inboxes[as] = inbox })
	for listening(); ; {
		select {
		case <-ctx.Done():
			return nil
		case payload := <-inbox:
			heard(payload)
		}
	}
}

func (w *wire) Notify(_ context.Context, all []live.Notification) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, n := range all {
		for node, inbox := range w.inboxes {
			if !w.cut && (n.To == live.All || n.To == node) {
				if inbox <- n.Payload; !strings.ContainsAny(n.Payload, "@?") {
					w.moves++
				}
			}
		}
	}
	return nil
}

func (w *wire) change(do func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	do()
}

// join runs another node's feeds, and waits until it has said all that it has to.
func (w *wire) join(t *testing.T, e *engine.Engine) *live.Feeds {
	feeds := live.New(e, w, quiet)
	nodetest.Background(t, feeds.Run)
	time.Sleep(100 * time.Millisecond)
	return feeds
}

func (w *wire) expectMoves(t *testing.T, want int) {
	t.Helper()
	time.Sleep(100 * time.Millisecond)
	w.change(func() {
		if w.moves != want {
			t.Errorf("nodes heard of %d moves, want %d", w.moves, want)
		}
	})
}

func onWire(t *testing.T, test func(t *testing.T, r rig, w *wire)) {
	inRig(t, func(t *testing.T, r rig) {
		w := &wire{Store: r.store.Store, inboxes: map[live.Node]chan string{}}
		r.feeds = w.join(t, r.here)
		test(t, r, w)
	})
}

func TestOnlyANodeThatWatchesHearsOfAMove(t *testing.T) {
	onWire(t, func(t *testing.T, r rig, w *wire) {
		w.join(t, r.there)
		r.Play(r.there, yahtzee.Roll{})
		w.expectMoves(t, 0)

		r.feed = watch(t, r.feeds, r.ID)
		time.Sleep(10*time.Minute + 100*time.Millisecond)
		r.expectNews(t, 0, r.Play(r.there, yahtzee.Roll{}))
		w.expectMoves(t, 1)

		r.feed.Close()
		time.Sleep(2 * time.Minute)
		r.Play(r.there, yahtzee.Roll{})
		w.expectMoves(t, 1)
	})
}

func TestANewNodeLearnsWhoWatches(t *testing.T) {
	onWire(t, func(t *testing.T, r rig, w *wire) {
		r.feed = watch(t, r.feeds, r.ID)
		synctest.Wait()
		w.join(t, r.there)
		r.expectNews(t, 0, r.Play(r.there, yahtzee.Roll{}))
	})
}

func TestAMoveThatCrossesADeclarationIsStillTold(t *testing.T) {
	onWire(t, func(t *testing.T, r rig, w *wire) {
		w.join(t, r.there)
		r.feeds.Announce(r.HostID) // which holds the next notification back
		synctest.Wait()
		r.feed = watch(t, r.feeds, r.ID)
		r.expectNews(t, 25*time.Millisecond, r.Play(r.there, yahtzee.Roll{}))
	})
}

func TestALostDeclarationIsRepeated(t *testing.T) {
	onWire(t, func(t *testing.T, r rig, w *wire) {
		w.join(t, r.there)
		w.change(func() { w.cut = true })
		r.feed = watch(t, r.feeds, r.ID)
		synctest.Wait()
		w.change(func() { w.cut = false })
		time.Sleep(30 * time.Second)
		r.expectNews(t, 0, r.Play(r.there, yahtzee.Roll{}))
	})
}
