package table

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
)

// Most tables are run by their host, and let in whoever may know of them. An organizer, such as a
// seek, fills a table instead. It alone admits people there, nobody has a host's powers, and until
// the first game its members stay seated and ready, or leave.
type organizer interface {
	// name begins a sentence: "A seek".
	name() string
	// refuseEntry refuses any other way in: how is "added" or "invited".
	refuseEntry(how string) error
	// refuseChange refuses a member's change of seat or mind while the table fills.
	refuseChange() error
	// offeredAt is when a member last said that they would play. Their offer lapses only as the organizer says.
	offeredAt(m Member) time.Time
	// due is when advance next has something to do while the table fills, or the zero time.
	due(t *Table) time.Time
	advance(d *Draft) error
}

// organizer is nil at a table that its host runs.
func (t *Table) organizer() organizer {
	if t.BySeek {
		return seekers{}
	}
	return nil
}

// Organized reports whether something other than its host fills the table.
func (t *Table) Organized() bool { return t.organizer() != nil }

// filling reports whether an organized table still waits for its first game.
func (t *Table) filling() bool { return t.Organized() && t.Latest == nil && !t.Closed }

// hostedBy reports whether a player has a host's powers.
func (t *Table) hostedBy(player uuid.UUID) bool {
	return !t.Organized() && t.HostID == player && t.HasMember(player)
}

func (t *Table) checkHost(player uuid.UUID, deed string) error {
	switch {
	case t.hostedBy(player):
		return nil
	case t.Organized():
		return refusal.New(refusal.NotHost, "%s made this table, so nobody may %s.", t.organizer().name(), deed)
	}
	return refusal.New(refusal.NotHost, "Only the table's host may %s.", deed)
}

// checkOpenDoor refuses to add or invite someone at an organized table.
func (t *Table) checkOpenDoor(how string) error {
	if t.Organized() {
		return t.organizer().refuseEntry(how)
	}
	return nil
}
