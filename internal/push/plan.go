package push

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/table"
)

// grace is how long an item waits before it is pushed. A player who is at the table has acted by then.
const grace = time.Minute

// Planned is a notice that is to be pushed to each of its player's devices, unless its item is gone by then.
type Planned struct {
	Due    time.Time
	Notice table.Notice
}

// Plan picks from a table's notices those that are worth a push, and at most one for a player.
// A reminder has no grace: its turn has had that, and a called clock leaves only a minute.
func Plan(t *table.Table, notices []table.Notice) (all []Planned) {
	for _, n := range notices {
		due := n.At.Add(grace)
		if n.Reminder {
			due = n.At
		}
		anotherPerson := func(s game.Seat) bool { return s.PlayerID != nil && *s.PlayerID != n.Player }
		switch {
		case !n.AboutItem():
		case !n.Deadline().IsZero() && !n.Deadline().After(due):
		case n.Turn != nil && !slices.ContainsFunc(t.Latest.Seats, anotherPerson): // it keeps nobody waiting
		case slices.ContainsFunc(all, func(p Planned) bool { return p.Notice.Player == n.Player }):
		default:
			all = append(all, Planned{due, n})
		}
	}
	return all
}
