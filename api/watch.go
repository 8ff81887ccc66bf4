package api

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/host"
	"parlor/internal/table"
)

// watcher is a stream or a long poll that waits on a table. It may outlive its request.
type watcher struct {
	account.Credential
	ctx     context.Context // ends when the caller hangs up
	server  *Server
	feed    *host.Feed
	changed <-chan struct{} // receives when the caller may have signed out; nil for a stranger
	close   func()
}

func (s *Server) watch(c *call, tableID uuid.UUID) (*watcher, error) {
	release, err := s.holdStream(c)
	if err != nil {
		return nil, err
	}
	feed, err := s.host.Watch(c.ctx(), tableID)
	if err != nil {
		release()
		return nil, err
	}
	w, stop := &watcher{Credential: c.Credential, ctx: c.ctx(), server: s, feed: feed}, func() {}
	if c.Player != uuid.Nil {
		w.changed, stop = s.accounts.Watch(c.Player)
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
		if err := w.server.accounts.Confirm(w.ctx, w.Credential); err != nil {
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
	case <-w.feed.News():
		return news
	case <-w.changed:
		return news
	case <-timer:
		return alarm
	case <-w.ctx.Done():
	case <-w.server.draining.Done():
	}
	return ending
}
