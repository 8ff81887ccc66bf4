package account

import (
	"context"
	"time"

	"github.com/google/uuid"
)

const (
	changePoll = time.Second
	// changeWindow is how far back each poll looks. A change is stamped before it commits, so
	// looking only as far as the last poll could miss it.
	changeWindow = 30 * time.Second
)

// Change says that a player was changed.
type Change struct {
	ID uuid.UUID
	At time.Time
}

// Run polls for other nodes' changes to players and apps until ctx ends: two queries a second, whatever the load.
func (a *Accounts) Run(ctx context.Context) {
	seen, polled := map[uuid.UUID]time.Time{}, time.Now()
	for ticks := time.Tick(changePoll); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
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
		latest := make(map[uuid.UUID]time.Time, len(changes))
		for _, change := range changes {
			if latest[change.ID] = change.At; !seen[change.ID].Equal(change.At) {
				a.changed(change.ID)
			}
		}
		seen, polled = latest, time.Now()
	}
}

// Watch returns a channel that receives when a player may have been signed out, and a func that ends the watch.
func (a *Accounts) Watch(id uuid.UUID) (changed <-chan struct{}, stop func()) {
	changed, _, stop = a.watchers.Subscribe(id)
	return changed, stop
}

func (a *Accounts) changed(id uuid.UUID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.changes++
	a.players.Remove(id)
	a.watchers.Wake(id)
}

// forgetAll is for a node that was out of touch for too long to know who changed.
func (a *Accounts) forgetAll() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.changes++
	a.players.Purge()
	a.wakeAll()
}

func (a *Accounts) wakeAll() {
	for _, id := range a.watchers.Keys() {
		a.watchers.Wake(id)
	}
}
