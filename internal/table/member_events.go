package table

import (
	"github.com/google/uuid"

	"parlor/internal/game"
)

// MemberJoined adds a member, or brings one back. A player who joins is ready, unless a league seats them.
type MemberJoined struct {
	game.Seat
	SittingOut bool   `json:"sitting_out,omitempty"`
	ClientSeed string `json:"client_seed,omitempty"`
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

// MemberRenamed says that a local member or a bot has a new name, which the Table shows.
type MemberRenamed struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
} //@name MemberRenamed

// Type implements game.Event.
func (MemberRenamed) Type() string { return "member_renamed" }

// Redact implements game.Event.
func (e MemberRenamed) Redact(int, game.Viewer) game.Event { return e }

// MemberReady is a player's word on the next game, or its lapse.
type MemberReady struct {
	MemberID   uuid.UUID `json:"member_id" format:"uuid"`
	Ready      bool      `json:"ready"`
	Lapsed     bool      `json:"lapsed,omitempty"` // The player did not take their word back: it ran out.
	ClientSeed string    `json:"client_seed,omitempty"`
} //@name MemberReady

// Type implements game.Event.
func (MemberReady) Type() string { return "member_ready" }

// Redact implements game.Event.
func (e MemberReady) Redact(int, game.Viewer) game.Event { return e }

// MemberSatOut frees a member's seat, from the next game on.
type MemberSatOut struct {
	MemberID uuid.UUID   `json:"member_id" format:"uuid"`
	Cause    SitOutCause `json:"cause"`
} //@name MemberSatOut

// Type implements game.Event.
func (MemberSatOut) Type() string { return "member_sat_out" }

// Redact implements game.Event.
func (e MemberSatOut) Redact(int, game.Viewer) game.Event { return e }

// MemberSatIn gives a member a seat again, from the next game on.
type MemberSatIn struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
} //@name MemberSatIn

// Type implements game.Event.
func (MemberSatIn) Type() string { return "member_sat_in" }

// Redact implements game.Event.
func (e MemberSatIn) Redact(int, game.Viewer) game.Event { return e }

// MemberLeaving says that a member will leave when the running game ends.
type MemberLeaving struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
	Departure
} //@name MemberLeaving

// Type implements game.Event.
func (MemberLeaving) Type() string { return "member_leaving" }

// Redact implements game.Event.
func (e MemberLeaving) Redact(int, game.Viewer) game.Event { return e }

// MemberLeft says that a member left or was removed. One who has left may still be removed.
type MemberLeft struct {
	MemberID uuid.UUID `json:"member_id" format:"uuid"`
	Departure
	HostID  uuid.UUID `json:"host_id" format:"uuid"` // The host from now on.
	NewHost bool      `json:"new_host,omitempty"`    // The member was the host, so the table has passed to host_id.

	// InviteCode replaces the table's code when a player is barred, and is shown to nobody.
	InviteCode InviteCode `json:"invite_code,omitempty" swaggerignore:"true"`
} //@name MemberLeft

// Type implements game.Event.
func (MemberLeft) Type() string { return "member_left" }

// Redact implements game.Event.
func (e MemberLeft) Redact(int, game.Viewer) game.Event {
	e.InviteCode = ""
	return e
}
