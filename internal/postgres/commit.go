package postgres

import (
	"bytes"
	"context"
	"slices"
	"time"
)

const (
	// maxBatch is how many appends share one commit.
	maxBatch = 256
	// unevenBy is how much larger than the last a batch must be for nextBatchSize to trim it.
	unevenBy = 8
	// maxWaitingAppends is where overload is shed.
	maxWaitingAppends = 4096

	// A batch waits only briefly for a row that someone holds, since other tables wait behind it.
	// Its appends then try alone, out of the committer's way.
	sharedLockWait = 250 * time.Millisecond
	loneLockWait   = time.Second
)

// commitLoop commits whatever is waiting, together. It never waits for more, so a lone append is not held back.
func (s *Store) commitLoop(ctx context.Context) {
	for size := 0; ; {
		select {
		case <-ctx.Done():
			return
		case first := <-s.appends:
			size = nextBatchSize(size, 1+len(s.appends))
			s.commitWaiting(ctx, []*pending{first}, size)
		}
	}
}

// nextBatchSize keeps batches even, so that the server works on one's answers while PostgreSQL
// commits the next. Left alone they swing between tiny and huge, and each side idles in turn.
func nextBatchSize(last, waiting int) int {
	if waiting-last >= unevenBy {
		waiting = (last + waiting) / 2
	}
	return min(waiting, maxBatch)
}

// reliefLoop commits beside commitLoop while a full batch is waiting, as when many deadlines pass at once.
func (s *Store) reliefLoop(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.backlog:
		}
		for len(s.appends) >= maxBatch {
			s.commitWaiting(ctx, nil, maxBatch)
		}
	}
}

func (s *Store) commitWaiting(ctx context.Context, taken []*pending, size int) {
	if batch := admit(s.gather(taken, size)); len(batch) > 0 {
		s.commit(ctx, batch, sharedLockWait)
	}
}

// gather fills a batch up to a size from the appends that wait.
func (s *Store) gather(batch []*pending, size int) []*pending {
	for len(batch) < size {
		select {
		case p := <-s.appends:
			batch = append(batch, p)
		default:
			return batch
		}
	}
	return batch
}

// admit sorts a batch by table, and answers at once the appends that cannot be part of it.
func admit(waiting []*pending) []*pending {
	slices.SortStableFunc(waiting, func(a, b *pending) int { return bytes.Compare(a.Draft.ID[:], b.Draft.ID[:]) })
	now, batch := time.Now(), waiting[:0]
	for _, p := range waiting {
		switch {
		case now.After(p.expires):
			p.done <- errUnavailable
		case len(batch) > 0 && batch[len(batch)-1].Draft.ID == p.Draft.ID:
			p.done <- ErrConflict
		default:
			batch = append(batch, p)
		}
	}
	return batch
}

// commit writes a batch and answers each of its appends.
func (s *Store) commit(ctx context.Context, batch []*pending, lockWait time.Duration) {
	limited, cancel := bounded(ctx)
	defer cancel()
	started := time.Now()
	won, err := s.write(limited, batch, lockWait)
	s.metrics.Committed(len(batch), time.Since(started))

	state := sqlState(err)
	blocked, refused := state == lockTimeout || state == deadlock, state != "" && !passing(err)
	if (blocked && lockWait == sharedLockWait) || (refused && len(batch) > 1) {
		// The server rolled it all back, probably for one table's sake. Let each find out alone.
		for _, p := range batch {
			s.workers.Go(func() { s.commit(ctx, []*pending{p}, loneLockWait) })
		}
		return
	}
	if state == uniqueViolation {
		err = ErrConflict // an invite code or a creation's retry key is taken
	}
	err = s.classify(err)
	for _, p := range batch {
		switch {
		case err != nil:
			p.done <- err
		case won[p.Draft.ID]:
			s.nudges.add(p.Draft.ID, p.Draft.Seq)
			p.done <- nil
		default:
			p.done <- ErrConflict
		}
	}
}
