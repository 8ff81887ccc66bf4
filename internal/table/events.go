package table

import (
	"github.com/google/uuid"

	"parlor/internal/game"
)

// Events lists a zero value of each of a table's own events.
func Events() []game.Event {
	return []game.Event{Created{}, Changed{}, MemberJoined{}, MemberChanged{}, MemberLeft{}, ClosedDown{}}
}

// Created is a table's first event.
type Created struct {
	Kind       game.Kind  `json:"kind"`
	Visibility Visibility `json:"visibility"`
	Practice   bool       `json:"practice"`
	HostID     uuid.UUID  `json:"host_id" format:"uuid"`
	Settings
	NextCommitment string `json:"next_commitment"`

	// These are stored, and shown to nobody.
	NameID     uuid.UUID  `json:"name_id,omitzero" swaggerignore:"true"`
	InviteCode InviteCode `json:"invite_code,omitempty" swaggerignore:"true"`
	NextSeed   game.Seed  `json:"next_seed,omitzero" swaggerignore:"true"`
} //@name TableCreated

// Type implements game.Event.
func (Created) Type() string { return "table_created" }

// Redact implements game.Event.
func (e Created) Redact(int, game.Viewer) game.Event {
	e.NameID, e.InviteCode, e.NextSeed = uuid.Nil, "", game.Seed{}
	return e
}

// Changed holds the table's settings after the host changed them or its name.
type Changed struct {
	Settings
	NameID uuid.UUID `json:"name_id,omitzero" swaggerignore:"true"`
} //@name TableChanged

// Type implements game.Event.
func (Changed) Type() string { return "table_changed" }

// Redact implements game.Event.
func (e Changed) Redact(int, game.Viewer) game.Event {
	e.NameID = uuid.Nil
	return e
}

// MemberJoined seats a member, or brings back one who left.
type MemberJoined struct {
	game.Seat
} //@name MemberJoined

// Type implements game.Event.
func (MemberJoined) Type() string { return "member_joined" }

// Redact implements game.Event.
func (e MemberJoined) Redact(int, game.Viewer) game.Event { return e }

// MemberChanged moves a member to a team.
type MemberChanged struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
	Team     game.Team `json:"team"`
} //@name MemberChanged

// Type implements game.Event.
func (MemberChanged) Type() string { return "member_changed" }

// Redact implements game.Event.
func (e MemberChanged) Redact(int, game.Viewer) game.Event { return e }

// MemberLeft says that a member left or was removed.
type MemberLeft struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
	Removed  bool      `json:"removed"`               // The host removed the member.
	HostID   uuid.UUID `json:"host_id" format:"uuid"` // The host from now on.

	// InviteCode replaces the table's code when a player is removed, and is shown to nobody.
	InviteCode InviteCode `json:"invite_code,omitempty" swaggerignore:"true"`
} //@name MemberLeft

// Type implements game.Event.
func (MemberLeft) Type() string { return "member_left" }

// Redact implements game.Event.
func (e MemberLeft) Redact(int, game.Viewer) game.Event {
	e.InviteCode = ""
	return e
}

// ClosedDown says that the host closed the table, or its last person left.
type ClosedDown struct{} //@name TableClosed

// Type implements game.Event.
func (ClosedDown) Type() string { return "table_closed" }

// Redact implements game.Event.
func (e ClosedDown) Redact(int, game.Viewer) game.Event { return e }
