package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

const (
	// InvitationLife is how long an invitation waits for its answer.
	InvitationLife = 7 * 24 * time.Hour
	// maxInvitations is how many are open at one table.
	maxInvitations = maxMembers
)

// Invitation lets a player see a table and join it. It ends when they do, when its sender leaves,
// and with the table. Each member's is their own, so that a blocked one cannot displace another's.
type Invitation struct {
	From      uuid.UUID `json:"from" format:"uuid"` // A player's id.
	ExpiresAt time.Time `json:"expires_at" format:"date-time"`

	// These are stored, and left out of the event that is shown.
	To      uuid.UUID `json:"to,omitzero" swaggerignore:"true"`
	Muted   bool      `json:"muted,omitempty" swaggerignore:"true"`   // a block stands in its way, so it exists only for its sender
	Unheard bool      `json:"unheard,omitempty" swaggerignore:"true"` // the table has had no seat for it yet
}

// Invited says that a member invited someone. The Table tells only that member whom.
type Invited struct {
	Invitation
} //@name PlayerInvited

// Type implements game.Event.
func (Invited) Type() string { return "player_invited" }

// Redact implements game.Event.
func (e Invited) Redact(int, game.Viewer) game.Event {
	return Invited{Invitation{From: e.From, ExpiresAt: e.ExpiresAt}}
}

// InvitationEnded says that an invitation was not taken up.
type InvitationEnded struct {
	From  uuid.UUID     `json:"from" format:"uuid"`
	Cause InvitationEnd `json:"cause"`
	To    uuid.UUID     `json:"to,omitzero" swaggerignore:"true"`
} //@name InvitationEnded

// Type implements game.Event.
func (InvitationEnded) Type() string { return "invitation_ended" }

// Redact implements game.Event.
func (e InvitationEnded) Redact(int, game.Viewer) game.Event {
	e.To = uuid.Nil
	return e
}

// InvitationEnd is why an invitation was not taken up.
type InvitationEnd string //@name InvitationEnd

// The ends of an invitation.
const (
	Declined  InvitationEnd = "declined"
	Withdrawn InvitationEnd = "withdrawn"
	Expired   InvitationEnd = "expired"
)

// Invite lets a member invite a player, or renew their invitation. overLimit, if any, refuses a new one.
func Invite(from, to uuid.UUID, muted bool, overLimit error) Command {
	return func(d *Draft) error {
		overLimit := overLimit // a command may be decided again
		old, renews := d.Invitation(from, to)
		if renews {
			overLimit = nil
		}
		if err := refusal.First(d.checkInvite(from, to), overLimit); err != nil {
			return err
		}
		unwelcome, err := d.hostBlocks(to)
		heard := d.HasSeat() || (renews && !old.Muted && !old.Unheard)
		invitation := Invitation{From: from, To: to, Muted: muted || unwelcome, Unheard: !heard, ExpiresAt: d.Log.Now.Add(InvitationLife)}
		return d.emitUnless(Invited{invitation}, err)
	}
}

func (t *Table) checkInvite(from, to uuid.UUID) error {
	var full error
	if _, renews := t.Invitation(from, to); !renews && len(t.Invitations) >= maxInvitations {
		full = refusal.New(refusal.TooManyInvitations, "This table has %d open invitations. Withdraw one first.", maxInvitations)
	}
	return refusal.First(t.checkReader(from), t.checkMember(from), t.checkOpenDoor("invited"), t.checkNotClosed(), t.checkInvitable(to), full)
}

func (t *Table) checkInvitable(player uuid.UUID) error {
	switch {
	case t.Bars(player):
		return refusal.New(refusal.RemovedByHost, "The host removed that player from this table. Invite them to another.")
	case t.HasMember(player):
		return refusal.New(refusal.AlreadyJoined, "That player is already a member of this table.")
	}
	return nil
}

// EndInvitation lets a player decline their invitations to the table, a member withdraw their own, and the host anyone's.
// One from a sender whom the player has blocked is never answered.
func EndInvitation(player, invited uuid.UUID) Command {
	return func(d *Draft) error {
		if !d.ShownTo(player) {
			return ErrNotFound
		}
		cause, match := Withdrawn, func(i Invitation) bool { return i.To == invited && (i.From == player || d.hostedBy(player)) }
		if player == invited {
			blocks, err := d.world.BlocksAmong(append(d.Players(), player))
			if err != nil {
				return err
			}
			cause, match = Declined, func(i Invitation) bool {
				return i.To == player && !i.Muted && !slices.Contains(blocks, Block{player, i.From})
			}
		}
		if !slices.ContainsFunc(d.Invitations, match) {
			return refusal.New(refusal.NotFound, "You have no such invitation. It may have ended.")
		}
		d.endInvitations(cause, match)
		return nil
	}
}

func (d *Draft) endInvitations(cause InvitationEnd, match func(Invitation) bool) {
	for _, i := range d.Invitations {
		if match(i) {
			d.emit(InvitationEnded{From: i.From, To: i.To, Cause: cause})
		}
	}
}

// Invitation finds one member's invitation to a player.
func (t *Table) Invitation(from, to uuid.UUID) (_ Invitation, ok bool) {
	for _, i := range t.Invitations {
		if i.From == from && i.To == to {
			return i, true
		}
	}
	return Invitation{}, false
}

// Invites reports whether a player has an invitation to the table.
func (t *Table) Invites(player uuid.UUID) bool {
	return slices.ContainsFunc(t.Invitations, func(i Invitation) bool { return i.To == player && !i.Muted })
}

func (t *Table) applyInvitationEnded(e InvitationEnded) {
	ended, _ := t.Invitation(e.From, e.To)
	t.dropInvitations(func(i Invitation) bool { return i.From == e.From && i.To == e.To })
	if e.Cause == Declined {
		t.Declined = appended(t.Declined, ended, maxInvitations)
	}
}

// noteSeat marks every invitation as heard of, if the table has a seat.
func (t *Table) noteSeat() {
	if slices.ContainsFunc(t.Invitations, func(i Invitation) bool { return i.Unheard }) && t.HasSeat() {
		t.Invitations = slices.Clone(t.Invitations)
		for i := range t.Invitations {
			t.Invitations[i].Unheard = false
		}
	}
}

// dropInvitations forgets open and declined ones alike.
func (t *Table) dropInvitations(match func(Invitation) bool) {
	t.Invitations = slices.DeleteFunc(slices.Clone(t.Invitations), match)
	t.Declined = slices.DeleteFunc(slices.Clone(t.Declined), match)
}
