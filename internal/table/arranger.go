package table

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// Most tables are run by their host, and let in whoever may know of them. An arranger, which is a seek
// or a league, seats a table instead. It alone admits people there, and nobody has a host's powers.
type arranger interface {
	// name begins a sentence: "A seek".
	name() string
	// refuseEntry refuses any other way in: how is "added" or "invited".
	refuseEntry(how string) error
	// checkEdit refuses a change that would undo its seating.
	checkEdit(t *Table, edit MemberEdit) error
	// due is when advance next has something to do, or the zero time.
	due(t *Table) time.Time
	advance(d *Draft) error
}

// arranger is nil at a table that its host runs.
func (t *Table) arranger() arranger {
	switch {
	case t.BySeek:
		return seekers{}
	case t.Round != nil:
		return t.Round
	}
	return nil
}

// Arranged reports whether something other than its host seats the table.
func (t *Table) Arranged() bool { return t.arranger() != nil }

// hostedBy reports whether a player has a host's powers.
func (t *Table) hostedBy(player uuid.UUID) bool {
	return !t.Arranged() && t.HostID == player && t.HasMember(player)
}

func (t *Table) checkHost(player uuid.UUID, deed string) error {
	switch {
	case t.hostedBy(player):
		return nil
	case t.Arranged():
		return refusal.New(refusal.NotHost, "%s made this table, so nobody may %s.", t.arranger().name(), deed)
	}
	return refusal.New(refusal.NotHost, "Only the table's host may %s.", deed)
}

// checkOpenDoor refuses to add or invite someone at an arranged table.
func (t *Table) checkOpenDoor(how string) error {
	if t.Arranged() {
		return t.arranger().refuseEntry(how)
	}
	return nil
}
