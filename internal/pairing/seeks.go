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

var errBusy = refusal.Later(refusal.Unavailable, time.Second, "Too many are seeking the same game at once. Try again in a moment.")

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
//
// No lock is shared between nodes. A table's log decides who joins it, and the pool's next number
// who makes one. Whoever loses either race looks again.
func (d *Desk) Seek(ctx context.Context, seek table.Seek, key engine.RetryKey) (engine.Outcome, error) {
	pool, err := seek.Pool()
	if err != nil {
		return engine.Outcome{}, err
	}
	player, err := d.Accounts.Player(ctx, seek.Player)
	if err != nil {
		return engine.Outcome{}, err
	}
	seek.Automated, key.Tableless = player.Automated, true
	s := search{Desk: d, seek: seek, pool: pool, key: key, noNewTable: d.CheckOpenTables(ctx, seek.Player), giveUp: time.Now().Add(patience)}
	for {
		if outcome, err := d.Engine.Retried(ctx, uuid.Nil, key); !errors.Is(err, engine.ErrNoReceipt) {
			return outcome, err
		}
		if outcome, err := s.try(ctx); !lostRace(err) {
			return outcome, err
		}
	}
}

func lostRace(err error) bool {
	return errors.Is(err, table.ErrNoMatch) || errors.Is(err, engine.ErrConflict)
}

// search is one seek on its way to a table.
type search struct {
	*Desk
	seek       table.Seek
	pool       table.Pool
	key        engine.RetryKey
	giveUp     time.Time
	noNewTable error     // why the seeker may only repeat a seek
	repeated   uuid.UUID // their own table, once that has been tried
}

// try looks at the pool once, and acts on it. Equal seeks on one node go one at a time, or a crowd
// would race round after round.
func (s *search) try(ctx context.Context) (engine.Outcome, error) {
	unlock := s.pools.Lock(s.pool)
	defer unlock()
	if time.Now().After(s.giveUp) || ctx.Err() != nil {
		return engine.Outcome{}, errBusy
	}
	p, err := s.Store.Prospects(ctx, s.seek, s.pool, s.Engine.Now())
	switch {
	case err != nil:
		return engine.Outcome{}, err
	case p.Mismatched || (p.Alone && p.Oldest != uuid.Nil && s.noNewTable == nil): // a block or a wish has changed
		_, err := s.Engine.Do(ctx, p.Own, engine.RetryKey{}, table.StopSeeking(s.seek.Player))
		return engine.Outcome{}, cmp.Or[error](err, table.ErrNoMatch)
	case p.Own != uuid.Nil && p.Own != s.repeated:
		unlock() // that table may be busy with a game
		s.repeated = p.Own
		return s.Engine.Do(ctx, p.Own, s.key, s.seek.Repeat)
	case s.noNewTable != nil:
		return engine.Outcome{}, s.noNewTable
	case p.Oldest != uuid.Nil:
		return s.Engine.Do(ctx, p.Oldest, s.key, s.seek.Join(p.Company))
	}
	draft, err := s.Engine.Draft(ctx, s.seek.Player, s.seek.Plan())
	if err != nil {
		return engine.Outcome{}, err
	}
	draft.SeekNumber = p.Number
	return s.Engine.Open(ctx, draft, s.key)
}
