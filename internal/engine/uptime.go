package engine

import (
	"time"
)

// MaxStall is how long the clock may go without a round before that is an outage, as when the
// database goes silent or the machine sleeps.
const MaxStall = 2 * time.Second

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
	if up := e.uptime.Load(); up != nil && time.Since(up.round) < MaxStall {
		return up.since
	}
	return e.Now()
}
