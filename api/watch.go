package api

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/host"
	"parlor/internal/table"
)

// watcher is a stream or a long poll that waits on a table.
type watcher struct {
	server  *Server
	call    *call
	feed    *host.Feed
	account <-chan struct{} // receives when the caller may have signed out; nil for a stranger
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
	w, stop := &watcher{server: s, call: c, feed: feed}, func() {}
	if c.Player != uuid.Nil {
		w.account, stop = s.accounts.Watch(c.Player)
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
	if w.call.Player != uuid.Nil {
		if err := w.server.accounts.Confirm(w.call.ctx(), w.call.Credential); err != nil {
			return err
		}
	}
	if !t.ReadableBy(w.call.Player) {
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
	case <-w.account:
		return news
	case <-timer:
		return alarm
	case <-w.call.ctx().Done():
	case <-w.server.draining.Done():
	}
	return ending
}
