package table

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// Departure says on what terms a member goes.
type Departure struct {
	Removed   bool `json:"removed"`              // The host removed the member.
	MayReturn bool `json:"may_return,omitempty"` // The host did so without barring them.
	Lapsed    bool `json:"lapsed,omitempty"`     // The member's seek lapsed.
}

func (d Departure) bars(m Member) bool { return d.Removed && !d.MayReturn && m.IsPlayer() }

// Unseat takes a member from the table, and a player's local members with them. Players take out
// themselves and their local members at once. The host removes anyone else, even one who has left,
// but out of a running game only if its dice are real, where no bot can stand in. To bar a player also changes the invite code.
func Unseat(player, memberID uuid.UUID, bar bool) Command {
	return func(d *Draft) error {
		m, err := d.removableMember(player, memberID)
		if err != nil {
			return err
		}
		if err = d.checkUnseat(player, m); err != nil {
			return err
		}
		if m.BelongsTo(player) {
			return d.walkOut(m)
		}
		how := Departure{Removed: true, MayReturn: !bar}
		if d.playing(m) && d.Game.RealDice {
			m.Leaving = &how
			return d.walkOut(m)
		}
		d.dismiss(m, how)
		return nil
	}
}

func (t *Table) checkUnseat(player uuid.UUID, m Member) error {
	return refusal.First(t.checkOwnerOrHost(player, m, "remove another member"), t.checkNotClosed())
}

// removableMember is presentMember, but the host also finds a player who left and is not barred.
func (t *Table) removableMember(player, id uuid.UUID) (Member, error) {
	m := t.member(id)
	if m != nil && m.IsPlayer() && t.hostedBy(player) && !t.Bars(*m.PlayerID) {
		return *m, nil
	}
	return t.presentMember(player, id)
}

// Leave takes a player and their local members from the table.
func Leave(player uuid.UUID) Command {
	return func(d *Draft) error {
		if err := refusal.First(d.checkMember(player), d.checkNotClosed()); err != nil {
			return err
		}
		return d.walkOut(*d.memberOf(player))
	}
}

// Retire is Leave for a player who can never return. They resign no game, but are no longer its table's host.
func Retire(player uuid.UUID) Command {
	return func(d *Draft) error {
		if err := refusal.First(d.checkMember(player), d.checkNotClosed()); err != nil {
			return err
		}
		m := *d.memberOf(player)
		if m.Leaving != nil {
			return refusal.New(refusal.NotAMember, "You are leaving this table already.")
		}
		d.dismiss(m, Departure{})
		return nil
	}
}

// walkOut takes a member out at once, resigning those of their seats that have a decision left.
// It is no way round a removal that is waiting.
func (d *Draft) walkOut(m Member) error {
	if d.Status() == Playing {
		d.walker = m
		play := d.Game.Play(&d.Log)
		for seat, s := range d.Game.Seats {
			if m.takesAlong(s) && !d.Game.Over() && d.Game.State.InPlay(seat) && !d.Game.State.Done(seat) {
				if err := play.Resign(seat, game.LeftTable, 0); err != nil {
					return err
				}
			}
		}
		if err := d.playOn(); err != nil {
			return err
		}
	}
	if now := d.member(m.MemberID); now != nil && !now.Left() { // or else they went as the game ended
		d.unseat(m, *cmp.Or(m.Leaving, &Departure{}))
	}
	return nil
}

// awaitedLeaver finds a seat that left when it was done, and that the running game waits for after all.
func (t *Table) awaitedLeaver() (seat int, ok bool) {
	for _, seat := range t.Game.State.Waiting() {
		if m := t.member(t.Game.Seats[seat].MemberID); m == nil || m.Left() || m.NextGame {
			return seat, true
		}
	}
	return 0, false
}

// dismiss takes a member out now, or else when the game that they sit in has ended.
func (d *Draft) dismiss(m Member, how Departure) {
	if !d.playing(m) {
		d.unseat(m, how)
		return
	}
	d.emit(MemberLeaving{MemberID: m.MemberID, Departure: how})
	d.passHost()
}

// unseatLeavers takes out those who were waiting for a game's end to go.
func (d *Draft) unseatLeavers() {
	for _, m := range d.Members {
		if now := d.member(m.MemberID); now != nil && now.Leaving != nil {
			d.unseat(m, *m.Leaving)
		}
	}
}

func (d *Draft) unseat(m Member, how Departure) {
	for _, gone := range d.Members {
		if gone.MemberID != m.MemberID && (gone.Left() || !m.takesAlong(gone.Seat)) {
			continue
		}
		left := MemberLeft{MemberID: gone.MemberID, Departure: how, HostID: d.HostID}
		if gone.IsPlayer() && gone.BelongsTo(d.HostID) {
			left.HostID = d.nextHost()
			left.NewHost = left.HostID != d.HostID
		}
		if how.bars(gone) {
			left.InviteCode = newInviteCode(d.world)
		}
		d.emit(left)
	}
}

// takesAlong reports whether a seat goes when the member does: their own, and a player's local members'.
func (m Member) takesAlong(s game.Seat) bool {
	return s.MemberID == m.MemberID || (m.IsPlayer() && s.BelongsTo(*m.PlayerID))
}

// playing reports whether a member, or one whom they would take along, sits in the running game.
func (t *Table) playing(m Member) bool {
	return t.Status() == Playing && !m.Left() && !m.NextGame && slices.ContainsFunc(t.Latest.Seats, m.takesAlong)
}
