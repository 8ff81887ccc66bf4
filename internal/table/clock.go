package table

import (
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// The times of a table between games.
const (
	// ReadyTime is how long the ready wait for the others, at a table that starts by itself.
	ReadyTime = 2 * time.Minute
	// UnusedLife is how long a table that starts by itself waits for its first game before it closes.
	UnusedLife = 7 * 24 * time.Hour
	// joinableTime is how long an idle table is offered to strangers, unless its clock is longer.
	joinableTime = 30 * time.Minute
)

// Due is when the table next has something to do by itself, or the zero time if never.
func (t *Table) Due() time.Time {
	if t.Status() == Playing {
		if _, at, ok := t.nextBot(); ok {
			return at
		}
		return t.Game.Expiry()
	}
	ready, closing := t.ReadyDeadline(), t.ClosesAt()
	if ready.IsZero() || (!closing.IsZero() && closing.Before(ready)) {
		return closing
	}
	return ready
}

// ClosesAt is when the table closes unless a game starts, or the zero time if it never will.
func (t *Table) ClosesAt() time.Time {
	if !t.Settings.AutoStart || t.Latest != nil || t.Closed {
		return time.Time{}
	}
	return t.AutoStartAt.Add(UnusedLife)
}

// JoinableUntil is how long the table is listed as joinable if nothing happens, or the zero time if it is not.
func (t *Table) JoinableUntil() time.Time {
	if t.Status() != Open || t.FreeSeats() == 0 {
		return time.Time{}
	}
	idle := joinableTime
	if seconds := t.Settings.MoveSeconds; seconds != nil {
		idle = max(idle, time.Duration(*seconds)*time.Second)
	}
	return t.At.Add(idle)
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

// advance does all that is due, in a game and between games.
func (d *Draft) advance() error {
	for {
		if err := d.playOn(); err != nil {
			return err
		}
		if d.waitOn(); !d.startsItself() {
			return nil
		}
		if err := d.begin(uuid.Nil, "", nil); err != nil {
			return err
		}
	}
}

func (t *Table) startsItself() bool {
	return t.Settings.AutoStart && t.Status() == Open && t.FreeSeats() == 0 && len(t.unready()) == 0 && t.checkEnoughPlayers() == nil
}

// waitOn does what is due between games. A deserted table gets here once its bots have finished.
func (d *Draft) waitOn() {
	passed := func(deadline time.Time) bool { return !deadline.IsZero() && !deadline.After(d.Log.Now) }
	switch deadline := d.ReadyDeadline(); {
	case d.Status() != Open:
	case d.count(Member.IsPlayer) == 0 || passed(d.ClosesAt()):
		d.emit(ClosedDown{})
	case !passed(deadline):
	case d.spare(d.ReadyWait, deadline):
		d.emit(game.ClockRestarted{Deadline: d.Log.Now.Add(ReadyTime)})
	default:
		for _, m := range d.unready() {
			d.emit(MemberSatOut{MemberID: m.MemberID, Cause: ByTimeOut})
		}
	}
}

// spare reports whether a wait is to begin again, because its deadline passed in an outage. If so,
// it moves the draft's time on to the end of that outage.
func (d *Draft) spare(wait game.Wait, deadline time.Time) bool {
	up := logTime(d.world.UpSince())
	if !deadline.Before(up) || !wait.MayRestart() {
		return false
	}
	if d.Log.Now.Before(up) {
		d.Log.Now = up
	}
	return true
}

// playOn does what is due in a running game: bots move, deadlines pass, and a decided game is finished.
func (d *Draft) playOn() error {
	if d.Status() != Playing {
		return nil
	}
	defer d.catchUp()
	play := d.Game.Play(&d.Log)
	for !d.Game.Over() {
		if d.Due().After(d.Log.Now) {
			return nil
		}
		if err := d.act(play); errors.Is(err, ErrBotsRest) {
			return nil
		} else if err != nil {
			return err
		}
	}
	d.speak(play)
	play.Finish()
	d.catchUp()
	d.unseatLeavers()
	d.sitOutNoShows()
	return nil
}

func (d *Draft) act(play *game.Play) error {
	g := d.Game
	if seat, _, ok := d.nextBot(); ok {
		var move game.Move
		took, err := d.world.Think(func() { move = g.BotMove(seat, g.Seats[seat].Bot.Level) })
		if err != nil {
			return err
		}
		// A bot may wait for a core, or build a solver. That time must not come off the next seat's clock.
		d.Log.Now = d.Log.Now.Add(max(0, took).Truncate(time.Millisecond))
		return play.MoveForBot(seat, move)
	}
	switch {
	case d.spare(g.Wait, g.Expiry()):
		play.RestartClock()
		return nil
	case g.Deadline().IsZero():
		return play.Resign(g.State.Waiting()[0], game.Abandoned, 0)
	}
	return play.TimeOut()
}
