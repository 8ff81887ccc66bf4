package api

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/live"
	"parlor/internal/table"
)

// watcher is a stream or a long poll that waits on a table. It may outlive its request.
type watcher struct {
	*services
	account.Credential
	ctx     context.Context // ends when the caller hangs up
	feed    *live.Feed
	changed <-chan struct{} // receives when the caller may have signed out; nil for a stranger
	close   func()
}

func (c *call) watch(tableID uuid.UUID) (*watcher, error) {
	release, err := c.holdStream()
	if err != nil {
		return nil, err
	}
	feed, err := c.feeds.Watch(c.ctx(), tableID)
	if err != nil {
		release()
		return nil, err
	}
	w, stop := &watcher{Credential: c.Credential, ctx: c.ctx(), services: c.services, feed: feed}, func() {}
	if c.Player != uuid.Nil {
		w.changed, stop = c.accounts.Watch(c.Player)
	}
	w.close = func() {
		stop()
		feed.Close()
		release()
	}
	return w, nil
}

// check refuses a caller who has signed out, or may no longer read the table.
func (w *watcher) check(t *table.Table) error {
	if w.Player != uuid.Nil {
		if err := w.accounts.Confirm(w.ctx, w.Credential); err != nil {
			return err
		}
	}
	if !t.ReadableBy(w.Player) {
		return table.ErrNotFound
	}
	return nil
}

// wakeUp is why a watcher stopped waiting.
type wakeUp int

const (
	news   wakeUp = iota // of the table or the caller's account
	alarm                // its own timer
	ending               // the caller hung up, or the server is shutting down
)

func (w *watcher) wait(timer <-chan time.Time) wakeUp {
	select {
	case <-w.feed.News:
		return news
	case <-w.changed:
		return news
	case <-timer:
		return alarm
	case <-w.ctx.Done():
	case <-w.draining.Done():
	}
	return ending
}

// await holds a long poll until the table is ready, the time is up or the server shuts down. It
// returns the table as it is then, if the caller may still read it.
func (c *call) await(t *table.Table, seconds int, ready func(*table.Table) bool) (*table.Table, error) {
	if seconds == 0 || ready(t) {
		return t, nil
	}
	w, err := c.watch(t.ID)
	if err != nil {
		return nil, err
	}
	defer w.close()
	timeUp := time.After(time.Duration(seconds) * time.Second)
	for waiting := true; ; {
		t = w.feed.Table()
		if err := w.check(t); err != nil {
			return nil, err
		}
		if !waiting || ready(t) {
			return t, nil
		}
		waiting = w.wait(timeUp) == news
	}
}
