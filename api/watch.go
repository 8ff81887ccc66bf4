package api

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/live"
	"parlor/internal/table"
)

// watcher is a stream or a long poll that waits for news. It may outlive its request.
type watcher struct {
	presenter
	account.Credential
	app     account.AppCredential
	ctx     context.Context // ends when the caller hangs up
	news    <-chan struct{}
	changed <-chan struct{} // receives when the caller may have signed out; nil for a stranger
	closers []func()
}

func (c *call) watch() (*watcher, error) {
	release, err := c.holdStream()
	if err != nil {
		return nil, err
	}
	w := &watcher{Credential: c.Credential, app: c.app, ctx: c.ctx(), presenter: c.presenter, closers: []func(){release}}
	if c.Player != uuid.Nil {
		changed, stop := c.accounts.Watch(c.Player)
		w.changed, w.closers = changed, append(w.closers, stop, c.pairing.Attend(c.client()))
	}
	return w, nil
}

func (c *call) watchTable(id uuid.UUID) (*watcher, *live.Feed, error) {
	w, err := c.watch()
	if err != nil {
		return nil, nil, err
	}
	feed, err := c.feeds.Watch(c.ctx(), id)
	if err != nil {
		w.close()
		return nil, nil, err
	}
	w.follow(feed.News, feed.Close)
	return w, feed, nil
}

func (w *watcher) follow(news <-chan struct{}, stop func()) {
	w.news, w.closers = news, append(w.closers, stop)
}

func (w *watcher) close() {
	for _, stop := range slices.Backward(w.closers) {
		stop()
	}
}

func (w *watcher) checkSignedIn() error {
	if w.app.ID != uuid.Nil { // a key shows external ids, even with no player
		if err := w.accounts.ConfirmApp(w.ctx, w.app); err != nil {
			return err
		}
	}
	if w.Player == uuid.Nil {
		return nil
	}
	return w.accounts.Confirm(w.ctx, w.Credential)
}

// check refuses a caller who has signed out, or may no longer read the table.
func (w *watcher) check(t *table.Table) error {
	if err := w.checkSignedIn(); err != nil {
		return err
	}
	if t, err := w.openToLeague(w.ctx, t, w.Player); err != nil || t.ReadableBy(w.Player) {
		return err
	}
	return table.ErrNotFound
}

// wakeUp is why a watcher stopped waiting.
type wakeUp int

const (
	news   wakeUp = iota // of what it follows, or of the caller's account
	alarm                // its own timer
	ending               // the caller hung up, or the server is shutting down
)

func (w *watcher) wait(timer <-chan time.Time) wakeUp {
	select {
	case <-w.news:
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
	w, feed, err := c.watchTable(t.ID)
	if err != nil {
		return nil, err
	}
	defer w.close()
	timeUp := time.After(time.Duration(seconds) * time.Second)
	for waiting := true; ; {
		if feed.Rewound() || feed.Table().Seq < t.Seq {
			return nil, errLogRewound
		}
		t = feed.Table()
		if err := w.check(t); err != nil {
			return nil, err
		}
		if !waiting || ready(t) {
			return t, nil
		}
		waiting = w.wait(timeUp) == news
	}
}
