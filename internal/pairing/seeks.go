package pairing

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// patience is how long a seek goes on looking again before it gives up.
const patience = 10 * time.Second

var (
	errBusy   = refusal.Later(refusal.Unavailable, time.Second, "Too many are seeking the same game at once. Try again in a moment.")
	errSeated = errors.New("the seeker has a table")
)

// Prospects are where a seek may go, as of one moment. A table that there is not is uuid.Nil.
type Prospects struct {
	Own        uuid.UUID   // the table of the seeker's latest equal seek
	Alone      bool        // they wait there alone
	Mismatched bool        // they wait there with someone whom they no longer accept; to move that one would tell of a block
	Oldest     uuid.UUID   // of the other tables that wait, and whose seekers and this one accept each other
	Company    []uuid.UUID // those seekers
	Number     int         // of the pool's next table
}

// Seek repeats a player's seek, or seats them at the oldest table that suits, or makes one.
// overLimit, if any, refuses all but the first.
//
// No lock is shared between nodes. A table's log decides who joins it, and its number who makes it.
// Whoever loses either race looks again.
func (d *Desk) Seek(ctx context.Context, seek table.Seek, key engine.RetryKey, overLimit error) (engine.Outcome, error) {
	pool, err := seek.Pool()
	if err != nil {
		return engine.Outcome{}, err
	}
	player, err := d.Accounts.Player(ctx, seek.Player)
	if err != nil {
		return engine.Outcome{}, err
	}
	seek.Automated, key.Tableless = player.Automated, true
	if outcome, err := d.Engine.Retried(ctx, uuid.Nil, key); !errors.Is(err, engine.ErrNoReceipt) {
		return outcome, err
	}
	s := search{Desk: d, seek: seek, pool: pool, key: key, overLimit: overLimit, giveUp: time.Now().Add(patience)}
	for {
		outcome, err := s.sitDown(ctx)
		if errors.Is(err, errSeated) {
			outcome, err = d.Engine.Do(ctx, s.own, key, seek.Repeat)
		}
		if errors.Is(err, table.ErrNotFound) { // a seek can be seen a moment before its shard shows its new table
			time.Sleep(10 * time.Millisecond)
		} else if !errors.Is(err, table.ErrNoMatch) && !errors.Is(err, engine.ErrConflict) {
			return outcome, err
		}
	}
}

// search is one seek on its way to a table.
type search struct {
	*Desk
	seek      table.Seek
	pool      table.Pool
	key       engine.RetryKey
	overLimit error
	giveUp    time.Time
	own       uuid.UUID // the table of an earlier seek, once it has been found
}

// sitDown joins a table or makes one. It takes turns with the node's equal seeks, or a crowd would
// race round after round. A table of the seeker's own may be busy with a game, so it leaves that to
// its caller, once, with errSeated.
func (s *search) sitDown(ctx context.Context) (engine.Outcome, error) {
	defer takeTurn(&s.pools, s.pool)()
	if time.Now().After(s.giveUp) || ctx.Err() != nil {
		return engine.Outcome{}, errBusy
	}
	switch p, err := s.Store.Prospects(ctx, s.seek, s.pool, s.Engine.Now()); {
	case err != nil:
		return engine.Outcome{}, err
	case p.Mismatched || (p.Alone && p.Oldest != uuid.Nil && s.overLimit == nil): // a block or a wish has changed
		_, err := s.Engine.Do(ctx, p.Own, engine.RetryKey{}, table.StopSeeking(s.seek.Player))
		return engine.Outcome{}, cmp.Or[error](err, table.ErrNoMatch)
	case p.Own != uuid.Nil && p.Own != s.own:
		s.own = p.Own
		return engine.Outcome{}, errSeated
	case s.overLimit != nil:
		return engine.Outcome{}, s.overLimit
	case p.Oldest != uuid.Nil:
		return s.Engine.Do(ctx, p.Oldest, s.key, s.seek.Join(p.Company))
	default:
		return s.Engine.TryCreate(ctx, s.seek.Player, s.key, s.seek.Plan(p.Number), func() error { return nil })
	}
}
