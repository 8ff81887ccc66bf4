package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

const (
	// maxSeeds is how many of a member's client seeds are kept for the next game, the latest ones.
	maxSeeds = 2
	// ReadyTime is the least that the ready wait for the others, at a table that starts by itself.
	ReadyTime = 2 * time.Minute
	// friendsReadyTime is what they wait where there is no clock, and no stranger.
	friendsReadyTime = 24 * time.Hour
)

// Ready reports whether a member agrees to the next game. A bot always does.
func (t *Table) Ready(m Member) bool {
	return !m.Left() && (m.Bot != nil || !t.ownerOf(m).ReadyAt.IsZero())
}

// setReady folds a player's word on the next game, and their client seed for it.
func (m *Member) setReady(ready bool, seed string, at time.Time) {
	switch {
	case !ready:
		m.ReadyAt, m.ReadyAgainAt = time.Time{}, time.Time{}
	case m.ReadyAt.IsZero():
		m.ReadyAt = at
	default:
		m.ReadyAgainAt = at
	}
	if seed != "" && !slices.Contains(m.Seeds, seed) {
		m.Seeds = appended(m.Seeds, seed, maxSeeds)
	}
}

// forgetReady takes back a member's word and seeds, which served one game.
func (m *Member) forgetReady() { m.ReadyAt, m.ReadyAgainAt, m.Seeds = time.Time{}, time.Time{}, nil }

// rollCall says of each seated person whether they are ready, at an open table that starts by itself.
// At any other it is empty.
func (t *Table) rollCall() map[uuid.UUID]bool {
	if !t.Settings.AutoStart || t.Status() != Open {
		return nil
	}
	ready := map[uuid.UUID]bool{}
	for _, m := range t.Members {
		if m.Seated() && m.Bot == nil {
			ready[m.MemberID] = t.Ready(m)
		}
	}
	return ready
}

// noteRollCall begins the wait for the unready afresh if anyone has come, or changed their word, since an earlier roll call.
func (t *Table) noteRollCall(before map[uuid.UUID]bool) {
	for id, ready := range t.rollCall() {
		if was, called := before[id]; !called || was != ready {
			t.ReadyWait = game.Wait{Since: t.At}
		}
	}
}

// ReadyDeadline is when those who are not ready will sit out, or the zero time if nobody waits for them.
func (t *Table) ReadyDeadline() time.Time {
	var waiting, awaited bool
	for _, ready := range t.rollCall() {
		waiting, awaited = waiting || ready, awaited || !ready
	}
	switch {
	case awaited && t.Round != nil:
		return t.Round.Deadline
	case !waiting || !awaited:
		return time.Time{}
	}
	return t.ReadyWait.Since.Add(t.readyTime())
}

// readyTime gives a player as long to say that they are ready as to move.
func (t *Table) readyTime() time.Duration {
	if t.Settings.MoveSeconds == nil && t.Visibility != Public {
		return friendsReadyTime
	}
	return max(ReadyTime, seconds(t.Settings.MoveSeconds))
}

// Gathered lists the players who have a seat or a local member in the next game, by whether they are ready.
func (t *Table) Gathered() (ready, unready []uuid.UUID) {
	for _, m := range t.Members {
		list := &unready
		if t.Ready(m) {
			list = &ready
		}
		if m.Seated() && m.Bot == nil && !slices.Contains(*list, *m.PlayerID) {
			*list = append(*list, *m.PlayerID)
		}
	}
	return ready, unready
}

// unready lists the seated members who are not ready.
func (t *Table) unready() []Member { return slices.DeleteFunc(t.Seated(), t.Ready) }
