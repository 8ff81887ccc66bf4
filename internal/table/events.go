package table

import (
	"github.com/google/uuid"

	"parlor/internal/game"
)

// Events lists a zero value of each of a table's own events.
func Events() []game.Event {
	return []game.Event{
		Created{}, Changed{}, HostChanged{}, Reseeded{}, ClosedDown{},
		MemberJoined{}, MemberChanged{}, MemberRenamed{}, MemberReady{}, MemberSatOut{}, MemberSatIn{}, MemberLeaving{}, MemberLeft{},
		Invited{}, InvitationEnded{}, SeekMade{}, ClockRunningOut{}, Reacted{}, MatchEnded{}, MatchBegun{},
	}
}

// Created is a table's first event.
type Created struct {
	Kind       game.Kind  `json:"kind"`
	Visibility Visibility `json:"visibility"`
	Practice   bool       `json:"practice"`
	HostID     uuid.UUID  `json:"host_id" format:"uuid"`
	BySeek     bool       `json:"by_seek,omitempty"`
	Round      *Round     `json:"round,omitempty"` // Of the league that made the table.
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

// Changed holds the table's settings after the host changed them or its name, or the operator its name.
type Changed struct {
	Settings
	ClearsReady bool      `json:"clears_ready,omitempty"` // The clock, the options or the match changed, so only the host may still be ready.
	ByOperator  bool      `json:"by_operator,omitempty"`  // Whoever runs the server renamed the table, and the host no longer can.
	NameID      uuid.UUID `json:"name_id,omitzero" swaggerignore:"true"`
} //@name TableChanged

// Type implements game.Event.
func (Changed) Type() string { return "table_changed" }

// Redact implements game.Event.
func (e Changed) Redact(int, game.Viewer) game.Event {
	e.NameID = uuid.Nil
	return e
}

// HostChanged says that the host handed the table over, or cannot return.
type HostChanged struct {
	HostID uuid.UUID `json:"host_id" format:"uuid"`
} //@name HostChanged

// Type implements game.Event.
func (HostChanged) Type() string { return "host_changed" }

// Redact implements game.Event.
func (e HostChanged) Redact(int, game.Viewer) game.Event { return e }

// ClosedDown says that the host or the operator closed the table, its last person left, it waited a week to start
// by itself, or it has its result for a league.
type ClosedDown struct {
	ByOperator bool      `json:"by_operator,omitempty"` // Whoever runs the server closed it.
	Placings   []Placing `json:"placings,omitempty"`    // At a league's table, one for each member.
} //@name TableClosed

// Type implements game.Event.
func (ClosedDown) Type() string { return "table_closed" }

// Redact implements game.Event.
func (e ClosedDown) Redact(int, game.Viewer) game.Event { return e }
