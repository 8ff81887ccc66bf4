package table

import (
	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// MemberEdit changes a member. A zero field keeps what is there, and at least one is not zero.
type MemberEdit struct {
	Team       game.Team
	SittingOut *bool
	Ready      *bool
	ClientSeed string // only with Ready
	Name       string
}

// ChangeMember makes all of an edit, or none of it.
func ChangeMember(player, memberID uuid.UUID, edit MemberEdit) Command {
	return by(player, func(d *Draft) error {
		if _, err := d.presentMember(player, memberID); err != nil {
			return err
		}
		var fault error
		if d.filling() && (edit.Team != game.NoTeam || edit.SittingOut != nil || (edit.Ready != nil && !*edit.Ready)) {
			fault = d.organizer().refuseChange()
		}
		for _, change := range []func(uuid.UUID, Member, MemberEdit) error{d.changeTeam, d.changeSitting, d.changeReady, d.changeName} {
			fault = refusal.First(fault, change(player, *d.member(memberID), edit))
		}
		return refusal.First(fault, d.checkNotClosed())
	})
}

// changeTeam moves a member between games. Players move themselves, and the host moves anyone.
func (d *Draft) changeTeam(player uuid.UUID, m Member, edit MemberEdit) error {
	if edit.Team == game.NoTeam {
		return nil
	}
	var full error
	if m.Side() != edit.Team && m.Seated() && (edit.SittingOut == nil || !*edit.SittingOut) {
		full = d.checkRoomInTeam(edit.Team)
	}
	return d.emitUnless(MemberChanged{MemberID: m.MemberID, Team: edit.Team},
		d.checkTeam(edit.Team), d.checkOwnerOrHost(player, m, "move another member"), d.checkBetweenGames(), full)
}

// changeSitting holds from the next game on. The host may have anyone sit out, but each takes a seat again for themselves.
func (d *Draft) changeSitting(player uuid.UUID, m Member, edit MemberEdit) error {
	switch {
	case edit.SittingOut == nil:
		return nil
	case m.Bot != nil:
		return refusal.Field("sitting_out", "must be left out for a bot, which can only be removed")
	case *edit.SittingOut && m.BelongsTo(player):
		return d.emitUnless(MemberSatOut{MemberID: m.MemberID, Cause: ByChoice})
	case *edit.SittingOut:
		return d.emitUnless(MemberSatOut{MemberID: m.MemberID, Cause: ByHost}, d.checkHost(player, "have another member sit out"))
	}
	var full error
	if !m.Seated() {
		full = d.checkRoom(m.Side())
	}
	return d.emitUnless(MemberSatIn{MemberID: m.MemberID}, checkOwner(player, m, "take their seat again"), full)
}

// changeReady speaks for a player and all their local members, whichever of them is named.
func (d *Draft) changeReady(player uuid.UUID, m Member, edit MemberEdit) error {
	switch {
	case edit.Ready == nil:
		return nil
	case m.Bot != nil:
		return refusal.Field("ready", "must be left out for a bot, which is always ready")
	}
	err := d.emitUnless(MemberReady{MemberID: d.ownerOf(m).MemberID, Ready: *edit.Ready, ClientSeed: edit.ClientSeed},
		checkOwner(player, m, "say whether they are ready"))
	if err == nil && *edit.Ready {
		_ = d.comeBack(player) // whoever finds no seat is ready all the same
	}
	return err
}

func (d *Draft) changeName(player uuid.UUID, m Member, edit MemberEdit) error {
	switch {
	case edit.Name == "":
		return nil
	case !m.Local:
		return refusal.Field("name", "is only for a local member; a player's own is changed at /v1/players/me")
	}
	d.label(m.MemberID, player, edit.Name)
	if err := d.emitUnless(MemberRenamed{MemberID: m.MemberID}, checkOwner(player, m, "change their name")); err != nil {
		return err
	}
	return d.nameBots()
}

func checkOwner(player uuid.UUID, m Member, deed string) error {
	if !m.BelongsTo(player) {
		return refusal.New(refusal.NotYours, "Only that member may %s. Choose among your_member_ids.", deed)
	}
	return nil
}

func (t *Table) checkOwnerOrHost(player uuid.UUID, m Member, deed string) error {
	if m.BelongsTo(player) {
		return nil
	}
	return t.checkHost(player, deed)
}
