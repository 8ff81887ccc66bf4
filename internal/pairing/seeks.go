package pairing

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

const (
	// patience is how long a seek goes on looking again before it gives up.
	patience = 10 * time.Second
	// keepAhead is how long before it lapses an open stream repeats a seek. That outlasts a restart.
	keepAhead = table.SeekLife / 2
	keepPoll  = time.Second
)

var errBusy = refusal.Later(refusal.Unavailable, time.Second, "Too many are seeking the same game at once. Try again in a moment.")

// Prospects are where a seek may go, as of one moment. A table that there is not is uuid.Nil.
type Prospects struct {
	Own     uuid.UUID   // the table of the seeker's latest equal seek
	Oldest  uuid.UUID   // of the tables that wait, and whose seekers and this one accept each other
	Company []uuid.UUID // those seekers
	Number  int         // of the pool's next table
}

// Seeker is a player at the table where they seek.
type Seeker struct{ TableID, Player uuid.UUID }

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
	giveUp := time.Now().Add(patience)
	defer takeTurn(&d.pools, pool)() // or else a crowd would race round after round
	for time.Now().Before(giveUp) && ctx.Err() == nil {
		outcome, err := d.trySeek(ctx, seek, pool, key, overLimit)
		if !errors.Is(err, table.ErrNoMatch) && !errors.Is(err, engine.ErrConflict) {
			return outcome, err
		}
	}
	return engine.Outcome{}, errBusy
}

func (d *Desk) trySeek(ctx context.Context, seek table.Seek, pool table.Pool, key engine.RetryKey, overLimit error) (engine.Outcome, error) {
	p, err := d.Store.Prospects(ctx, seek, pool, d.Engine.Now())
	if err != nil {
		return engine.Outcome{}, err
	}
	if p.Own != uuid.Nil {
		if outcome, err := d.Engine.Do(ctx, p.Own, key, seek.Repeat); !errors.Is(err, table.ErrNoMatch) {
			return outcome, err
		}
	}
	switch {
	case overLimit != nil:
		return engine.Outcome{}, overLimit
	case p.Oldest != uuid.Nil:
		return d.Engine.Do(ctx, p.Oldest, key, seek.Join(p.Company))
	}
	return d.Engine.TryCreate(ctx, seek.Player, key, seek.Plan(p.Number), func() error { return nil })
}

// Run repeats the seeks of the players who have a stream open on this node, until ctx ends.
func (d *Desk) Run(ctx context.Context) {
	for wake.Sleep(ctx, keepPoll) {
		lapsing, err := d.Store.LapsingSeeks(ctx, d.Engine.Now().Add(keepAhead))
		if err != nil {
			d.Log.Debug("cannot poll for seeks that lapse", "error", err)
		}
		for _, s := range lapsing {
			if ctx.Err() != nil || !d.Accounts.Watched(s.Player) {
				continue
			}
			if _, err := d.Engine.Do(ctx, s.TableID, engine.RetryKey{}, table.KeepSeeking(s.Player)); err != nil && !errors.Is(err, table.ErrNoMatch) {
				d.Log.Warn("cannot keep up a seek", "table", s.TableID, "error", err)
			}
		}
	}
}
