package postgres

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"time"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

const (
	// maxBatch is how many appends share one commit.
	maxBatch = 256
	// maxWaitingAppends is where overload is shed.
	maxWaitingAppends = 4096

	// A batch waits only briefly for a row that someone holds, since other tables wait behind it.
	// Its appends then try one by one, out of the committer's way.
	sharedLockWait = 250 * time.Millisecond
	singleLockWait = time.Second
)

// eventSize is what an event adds to the database with its index, in bytes. Like the projections' sizes, it is not too low, which a test holds.
const eventSize = 200

// pending is an Append on its way to a commit.
type pending struct {
	*change
	events    []eventRow
	projected int // bytes
	expires   time.Time
	done      chan error
}

func (s *Store) newPending(ctx context.Context, a engine.Append) (_ *pending, err error) {
	p := &pending{change: changeOf(a), done: make(chan error, 1)}
	for i := range projections {
		projection := &projections[i]
		if !p.snapshot && !projection.perMove {
			continue
		}
		if projection.prepare != nil {
			if err := projection.prepare(ctx, s, p.change); err != nil {
				return nil, err
			}
		}
		p.projected += projection.size(p.change)
	}
	p.expires = time.Now().Add(queryTimeout)
	p.events, err = eventRows(a.Draft)
	return p, err
}

// Append commits a draft's records with their projections, and returns once they are durable.
// After an error other than engine.ErrConflict the outcome is unknown.
func (s *Store) Append(ctx context.Context, a engine.Append) error {
	p, err := s.newPending(ctx, a)
	if err != nil {
		return err
	}
	size := len(p.events)*eventSize + p.projected
	if a.Key.Given() {
		size += engine.RetryKeySize
	}
	if err := share.Spend(ctx, share.Stored, size); err != nil {
		return err
	}
	if s.sharded.Load() { // Citus gains nothing from a shared commit, and one worker would hold up the others
		s.commit(context.Background(), []*pending{p}, singleLockWait)
	} else {
		select {
		case s.appends <- p:
		default:
			return refusal.Later(refusal.Unavailable, time.Second, "Too many moves are waiting to be saved. Try again in a moment.")
		}
	}
	if err := <-p.done; err != nil {
		return err
	}
	for _, projection := range projections {
		if projection.committed != nil {
			projection.committed(s, p.change)
		}
	}
	return nil
}

// commitLoop commits whatever is waiting, together. It never waits for more, so a single append is not held back.
func (s *Store) commitLoop(ctx context.Context) {
	var beside sync.Mutex
	for {
		var waiting []*pending
		select {
		case <-ctx.Done():
			return
		case first := <-s.appends:
			waiting = append(waiting, first)
		}
		for range min(len(s.appends), maxBatch-1) {
			waiting = append(waiting, <-s.appends)
		}
		switch appends := sortOut(waiting); {
		case len(appends) == maxBatch && beside.TryLock():
			// Under a backlog, as when many deadlines pass at once, two commits at a time keep both
			// the node and PostgreSQL busy.
			s.background.Go(func() {
				defer beside.Unlock()
				s.commit(ctx, appends, sharedLockWait)
			})
		case len(appends) > 0:
			s.commit(ctx, appends, sharedLockWait)
		}
	}
}

// sortOut sorts a batch by table, and answers at once the appends that cannot be part of it.
func sortOut(waiting []*pending) []*pending {
	slices.SortStableFunc(waiting, func(a, b *pending) int { return bytes.Compare(a.Draft.ID[:], b.Draft.ID[:]) })
	now, appends := time.Now(), waiting[:0]
	for _, p := range waiting {
		switch {
		case now.After(p.expires):
			p.done <- errUnavailable
		case len(appends) > 0 && appends[len(appends)-1].Draft.ID == p.Draft.ID:
			p.done <- engine.ErrConflict
		default:
			appends = append(appends, p)
		}
	}
	return appends
}

// commit writes a batch and answers each of its appends.
func (s *Store) commit(ctx context.Context, appends []*pending, lockWait time.Duration) {
	limited, cancel := bounded(ctx)
	defer cancel()
	started := time.Now()
	won, err := s.write(limited, appends, lockWait)
	s.metrics.Committed(len(appends), time.Since(started))

	state := sqlState(err)
	blocked, refused := state == lockTimeout || state == deadlock, state != "" && !transient(err)
	if (blocked && lockWait == sharedLockWait) || (refused && len(appends) > 1) {
		// The server rolled it all back, probably for one table's sake. Let each find out alone.
		for _, p := range appends {
			s.background.Go(func() { s.commit(ctx, []*pending{p}, singleLockWait) })
		}
		return
	}
	if state == uniqueViolation {
		err = engine.ErrConflict // an invite code, a seek's number or a tableless retry key is taken
	}
	for _, p := range appends {
		if err == nil && !won[p.Draft.ID] {
			p.done <- engine.ErrConflict
		} else {
			p.done <- err
		}
	}
}
