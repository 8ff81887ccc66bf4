package table

import (
	"cmp"
	"time"
)

// The times of a table between games.
const (
	// UnusedLife is how long a table that starts by itself waits for its first game before it closes.
	UnusedLife = 7 * 24 * time.Hour
	// joinableTime is how long an idle table is offered to strangers, unless its clock is longer.
	joinableTime = 30 * time.Minute
)

// Due is when the table next has something to do by itself, or the zero time if never.
func (t *Table) Due() (due time.Time) {
	if t.Status() == Playing {
		due = earliest(t.playDue(), t.remindAt())
	} else {
		due = earliest(t.ReadyDeadline(), t.ClosesAt())
	}
	if t.Arranged() && !t.Closed {
		due = earliest(due, t.arranger().due(t))
	}
	if len(t.Invitations) > 0 {
		due = earliest(due, t.Invitations[0].ExpiresAt)
	}
	return due
}

// playDue is when a bot moves in the running game, or else when its prompt expires.
func (t *Table) playDue() time.Time {
	if _, at, ok := t.nextBot(); ok {
		return at
	}
	return t.Game.Expiry()
}

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}

// seconds takes none for 0.
func seconds(n *int) time.Duration {
	if n == nil {
		return 0
	}
	return time.Duration(*n) * time.Second
}

// ClosesAt is when the table closes unless a game starts, or the zero time if it never will.
func (t *Table) ClosesAt() time.Time {
	if !t.Settings.AutoStart || t.Arranged() || t.Latest != nil || t.Closed {
		return time.Time{}
	}
	return t.AutoStartAt.Add(UnusedLife)
}

// JoinableUntil is how long the table is listed as joinable if nothing happens, or the zero time if it is not.
func (t *Table) JoinableUntil() time.Time {
	if t.Status() != Open || t.FreeSeats() == 0 || t.Arranged() {
		return time.Time{}
	}
	return cmp.Or(t.IdleSince, t.At).Add(max(joinableTime, seconds(t.Settings.MoveSeconds)))
}

// nextBot finds the first bot that is waited for, and when it moves. That time depends on nothing
// hidden, and is never after the deadline.
func (t *Table) nextBot() (seat int, at time.Time, ok bool) {
	g := t.Game
	for _, seat := range g.State.Waiting() {
		if g.Seats[seat].Bot == nil {
			continue
		}
		delay := time.Duration(t.Settings.BotDelayMS) * time.Millisecond
		if !t.personInPlay() {
			delay = 0
		}
		return seat, g.PromptAt.Add(min(delay, g.Expiry().Sub(g.PromptAt)/2)), true
	}
	return 0, time.Time{}, false
}

func (t *Table) personInPlay() bool {
	for seat, s := range t.Game.Seats {
		if s.Bot == nil && t.Game.State.InPlay(seat) {
			return true
		}
	}
	return false
}
