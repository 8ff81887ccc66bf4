package table

import (
	"time"

	"parlor/internal/game"
)

// ClockRunningOut says that a clock of an hour or more has a quarter of its time left.
type ClockRunningOut struct {
	Deadline time.Time `json:"deadline" format:"date-time"`
} //@name ClockRunningOut

// Type implements game.Event.
func (ClockRunningOut) Type() string { return "clock_running_out" }

// Redact implements game.Event.
func (e ClockRunningOut) Redact(int, game.Viewer) game.Event { return e }

// remindAt is when the running game warns of its deadline, or the zero time if it will not.
func (t *Table) remindAt() time.Time {
	if t.Status() != Playing {
		return time.Time{}
	}
	clock := seconds(t.Game.MoveSeconds)
	if clock < quickClock || t.RemindedAt.After(t.Game.Wait.Since) {
		return time.Time{}
	}
	return t.Game.Deadline().Add(-clock / 4)
}

func (d *Draft) remind() {
	if d.passed(d.remindAt()) {
		d.emit(ClockRunningOut{Deadline: d.Game.Deadline().UTC()})
	}
}
