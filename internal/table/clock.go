package table

import (
	"errors"
	"time"

	"parlor/internal/game"
)

// IdleLimit is how long a prompt stays open at a table with no clock before its seat resigns.
const IdleLimit = 30 * 24 * time.Hour

// Due is when the table next has something to do by itself, or the zero time if never.
func (t *Table) Due() time.Time {
	if t.Status() != Playing {
		return time.Time{}
	}
	if _, at, ok := t.nextBot(); ok {
		return at
	}
	return t.expiry()
}

func (t *Table) expiry() time.Time {
	if deadline := t.Game.Deadline(); !deadline.IsZero() {
		return deadline
	}
	return t.Game.PromptAt.Add(IdleLimit)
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
		return seat, g.PromptAt.Add(min(delay, t.expiry().Sub(g.PromptAt)/2)), true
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

// advance does all that is due: bots move, deadlines pass, and a decided game is recorded as finished.
func (d *Draft) advance() error {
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
	d.closeIfDeserted()
	return nil
}

func (d *Draft) act(play *game.Play) error {
	if seat, _, ok := d.nextBot(); ok {
		var move game.Move
		took, err := d.world.Think(func() { move = d.Game.BotMove(seat, d.Game.Seats[seat].Bot.Level) })
		if err != nil {
			return err
		}
		// A bot may wait for a core, or build a solver. That time must not come off the next seat's clock.
		d.Log.Now = d.Log.Now.Add(max(0, took).Truncate(time.Millisecond))
		return play.MoveForBot(seat, move)
	}
	if d.Game.MoveSeconds != nil {
		return play.TimeOut()
	}
	return play.Resign(d.Game.State.Waiting()[0], game.Abandoned, 0)
}
