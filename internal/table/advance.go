package table

import (
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// advance does all that is due, in a game and between games.
func (d *Draft) advance() error {
	d.endInvitations(Expired, func(i Invitation) bool { return d.passed(i.ExpiresAt) })
	for {
		err := d.playOn()
		if err == nil && d.Arranged() && !d.Closed {
			err = d.arranger().advance(d)
		}
		if err != nil {
			return err
		}
		d.remind()
		if err := d.waitOn(); err != nil || !d.startsItself() {
			return err
		}
		present, err := d.checkWhoIsThere(true)
		if err == nil && d.startsItself() {
			err = d.begin(uuid.Nil, present, "", nil)
		}
		if err != nil {
			return err
		}
	}
}

func (d *Draft) passed(deadline time.Time) bool {
	return !deadline.IsZero() && !deadline.After(d.Log.Now)
}

func (t *Table) startsItself() bool {
	full := t.FreeSeats() == 0 || t.Round != nil // a league fills no seat again
	return t.Settings.AutoStart && t.Status() == Open && full && len(t.unready()) == 0 && t.checkEnoughPlayers() == nil
}

// waitOn does what is due between games. A deserted table gets here once its bots have finished.
func (d *Draft) waitOn() (err error) {
	switch deadline := d.ReadyDeadline(); {
	case d.Status() != Open:
	case d.count(Member.IsPlayer) == 0 || d.passed(d.ClosesAt()):
		err = d.closeNow(ClosedDown{})
	case !d.passed(deadline):
	case d.spare(d.ReadyWait, deadline):
		d.emit(game.ClockRestarted{Deadline: d.Log.Now.Add(d.readyTime())})
	default:
		for _, m := range d.unready() {
			d.emit(MemberSatOut{MemberID: m.MemberID, Cause: ByTimeOut})
		}
		_, err = d.endOffers(func(Member, Presence) bool { return true })
	}
	return err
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
		var err error
		switch leaver, awaited := d.awaitedLeaver(); {
		case awaited:
			err = play.Resign(leaver, game.LeftTable, 0)
		case d.passed(d.playDue()):
			err = d.act(play)
		default:
			return nil
		}
		if errors.Is(err, ErrBotsRest) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return d.finish(play)
}

func (d *Draft) finish(play *game.Play) error {
	repeaters, err := d.repeaters()
	if err != nil {
		return err
	}
	d.speak(play)
	play.Finish(repeaters...)
	d.catchUp()
	d.unseatLeavers()
	d.decideMatch()
	d.sitOutNoShows()
	return nil
}

func (d *Draft) act(play *game.Play) error {
	g := d.Game
	if seat, _, ok := d.nextBot(); ok {
		var move game.Move
		took, err := d.world.Think(func() { move = g.BotMove(seat, *g.Seats[seat].Bot) })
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
