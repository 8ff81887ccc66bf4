package account

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"
)

const (
	changePoll = time.Second
	// Spread is how long a change takes to reach every node that is in touch with the database.
	Spread = changePoll * 3 / 2
	// changeWindow is how far back each poll looks. A change is stamped before it commits, so
	// looking only as far as the last poll could miss it.
	changeWindow = 30 * time.Second
)

// Change says that a player was changed.
type Change struct {
	ID        uuid.UUID
	At        time.Time
	RenamedAt *time.Time // if, within the same time, they came to be shown under another name
	Gone      bool       // they are banned, or can never return
}

// Run polls for other nodes' changes to players and apps until ctx ends: two queries a second, whatever the load,
// and a third while some of those players are gone.
func (a *Accounts) Run(ctx context.Context) {
	var sweeping errgroup.Group
	sweeping.SetLimit(1)
	defer sweeping.Wait() //nolint:errcheck // a sweep logs its own
	seen, polled := map[uuid.UUID]Change{}, time.Now()
	for ticks := time.Tick(changePoll); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		began := time.Now()
		changes, err := a.store.PlayerChanges(ctx, changeWindow)
		if err == nil {
			err = a.loadApps(ctx)
		}
		if err != nil {
			a.log.Debug("cannot poll for changed players and apps", "error", err)
			continue
		}
		if time.Since(polled) > changeWindow/2 {
			a.forgetAll()
		}
		seen, polled = a.catchUp(changes, seen), time.Now()
		a.heard.Store(&began)
		sweeping.TryGo(func() error { // if one is still under way, the next poll lists the same players
			a.sweep(ctx, changes)
			return nil
		})
	}
}

// inTouch reports whether this node has heard of every change that is older than Spread.
func (a *Accounts) inTouch() bool {
	heard := a.heard.Load()
	return heard != nil && time.Since(*heard) < Spread
}

// sweep takes players who were just banned, erased or signed out for good from their tables. A node
// that had not yet heard of that may have seated them.
func (a *Accounts) sweep(ctx context.Context, changes []Change) {
	var gone []uuid.UUID
	for _, change := range changes {
		if change.Gone {
			gone = append(gone, change.ID)
		}
	}
	if len(gone) == 0 {
		return
	}
	seated, err := a.store.StillMembers(ctx, gone)
	err = cmp.Or(err, a.Unseat(ctx, seated...))
	if err != nil {
		a.log.Debug("cannot take the players who are gone from their tables", "error", err)
	}
}

// catchUp acts on the changes that the last poll had not seen, and returns them all for the next.
func (a *Accounts) catchUp(changes []Change, seen map[uuid.UUID]Change) map[uuid.UUID]Change {
	latest, renamed := make(map[uuid.UUID]Change, len(changes)), map[uuid.UUID]bool{}
	for _, change := range changes {
		known := seen[change.ID]
		latest[change.ID] = change
		if !known.At.Equal(change.At) {
			a.changed(change.ID)
		}
		if change.RenamedAt != nil && (known.RenamedAt == nil || !known.RenamedAt.Equal(*change.RenamedAt)) {
			renamed[change.ID] = true
		}
	}
	if len(renamed) > 0 {
		a.onRename(func(player uuid.UUID) bool { return renamed[player] })
	}
	return latest
}

// Watch returns a channel that receives when a player may have been signed out or banned, and a func that ends the watch.
func (a *Accounts) Watch(id uuid.UUID) (changed <-chan struct{}, stop func()) {
	changed, _, stop = a.watchers.Subscribe(id)
	return changed, stop
}

func (a *Accounts) changed(id uuid.UUID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.changes++
	a.players.Remove(id)
	a.store.ForgetPlayer(id)
	a.watchers.Wake(id)
}

// forgetAll is for a node that was out of touch for too long to know who changed.
func (a *Accounts) forgetAll() {
	a.mu.Lock()
	a.changes++
	a.players.Purge()
	a.store.ForgetPlayers()
	a.mu.Unlock()
	a.wakeAll()
	a.onRename(func(uuid.UUID) bool { return true })
}

func (a *Accounts) wakeAll() {
	for _, id := range a.watchers.Keys() {
		a.watchers.Wake(id)
	}
}
