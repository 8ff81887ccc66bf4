package engine

import (
	"context"
	"time"

	"parlor/internal/platform/wake"
)

// maxStall is how long the clock may go without a round before that is an outage, as when the
// database goes silent or the machine sleeps.
const maxStall = 2 * time.Second

// shardPoll is how often a node asks whether it can reach every shard.
const shardPoll = 500 * time.Millisecond

// uptime is the stretch for which this node's clock has been able to act without a break.
//
// Nodes need not compare notes. Any node that is up acts on a deadline at once, so one that is
// still open, and older than this node's uptime, passed while none was.
type uptime struct {
	since time.Time // by the games' clock
	round time.Time // the clock's latest, by the wall, which also runs while the machine sleeps
}

// noteRound takes the outcome of each of the clock's rounds.
func (e *Engine) noteRound(err error) {
	if err != nil {
		e.uptime.Store(nil)
		return
	}
	e.uptime.Store(&uptime{since: e.upSince(), round: time.Now().Round(0)})
}

// upSince is when the latest outage ended, or now if it lasts.
func (e *Engine) upSince() time.Time {
	if up := e.uptime.Load(); up != nil && time.Since(up.round) < maxStall {
		return up.since
	}
	return e.Now()
}

// watchShards notes each time that some tables are out of reach while the clock runs on.
func (e *Engine) watchShards(ctx context.Context) {
	for away := false; wake.Sleep(ctx, shardPoll); {
		err := e.store.CheckShards(ctx)
		if err != nil {
			e.shardsAway.Store(new(e.Now().Add(shardPoll)))
		}
		if err != nil && !away {
			e.log.Warn("some tables are out of reach", "error", err)
		}
		away = err != nil
	}
}

// reachableSince is upSince for a table that may lie on a shard which was away. The node need not
// know which do: at the others, the clock has left no deadline open for long.
func (e *Engine) reachableSince() time.Time {
	since, away := e.upSince(), e.shardsAway.Load()
	if away == nil {
		return since
	}
	back := e.Now().Add(-maxStall)
	if away.Before(back) {
		back = *away
	}
	if back.After(since) {
		return back
	}
	return since
}
