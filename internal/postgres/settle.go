package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/wake"
)

// On Citus, a commit that spans servers shows on one before another, usually by a millisecond. So a
// row may name a table, or an event, that its shard does not show yet. The store waits that out, or
// holds the row back, and its callers never see half a commit.

const (
	// settleTime is how long a read waits for the rest of a commit.
	settleTime = time.Second
	// recoveryTime outlasts Citus's own repair of a commit that a crash has cut in two.
	recoveryTime = 2 * time.Minute
)

// settling reports whether a commit of that time may still be showing only in part.
func (s *Store) settling(committed time.Time) bool {
	return s.mayBeCitus.Load() && s.now().Sub(committed) < recoveryTime
}

// untilSettled repeats a read until it reports that it has found a commit whole.
func (s *Store) untilSettled(ctx context.Context, read func() (whole bool, err error)) error {
	for giveUp := time.Now().Add(settleTime); ; {
		if whole, err := read(); whole || err != nil {
			return err
		}
		if time.Now().After(giveUp) || !wake.Sleep(ctx, 10*time.Millisecond) {
			return errUnavailable
		}
	}
}

// shownSeqs says how far the shards show some tables' logs. Beside an error, it has those within
// reach. On one server, where no commit shows in part, it asks nothing and is empty.
func (s *Store) shownSeqs(ctx context.Context, tables []uuid.UUID) (map[uuid.UUID]int, error) {
	if !s.sharded.Load() || len(tables) == 0 {
		return nil, nil
	}
	heads, err := s.Heads(ctx, tables)
	seqs := make(map[uuid.UUID]int, len(heads))
	for _, h := range heads {
		seqs[h.TableID] = h.Seq
	}
	return seqs, err
}
