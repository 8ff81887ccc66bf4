package table

import (
	"cmp"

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

func (e MemberEdit) reseats() bool { return e.Team != game.NoTeam || e.SittingOut != nil }

// ChangeMember makes all of an edit, or none of it.
func ChangeMember(player, memberID uuid.UUID, edit MemberEdit) Command {
	return by(player, func(d *Draft) error {
		m, err := d.presentMember(player, memberID)
		if err != nil {
			return err
		}
		if err := d.checkEdit(player, m, edit); err != nil {
			return err
		}
		if edit.Team != game.NoTeam {
			d.emit(MemberChanged{MemberID: memberID, Team: edit.Team})
		}
		switch {
		case edit.SittingOut == nil:
		case !*edit.SittingOut:
			d.emit(MemberSatIn{MemberID: memberID})
		case m.BelongsTo(player):
			d.emit(MemberSatOut{MemberID: memberID, Cause: ByChoice})
		default:
			d.emit(MemberSatOut{MemberID: memberID, Cause: ByHost})
		}
		if edit.Ready != nil { // for a player and all their local members, whichever of them is named
			d.emit(MemberReady{MemberID: d.ownerOf(m).MemberID, Ready: *edit.Ready, ClientSeed: edit.ClientSeed})
			if *edit.Ready {
				_ = d.comeBack(player) // whoever finds no seat is ready all the same
			}
		}
		if edit.Name == "" {
			return nil
		}
		d.label(memberID, player, edit.Name)
		d.emit(MemberRenamed{MemberID: memberID})
		return d.nameBots()
	})
}

func (t *Table) checkEdit(player uuid.UUID, m Member, edit MemberEdit) error {
	var fixed error
	if t.Arranged() {
		fixed = t.arranger().checkEdit(t, edit)
	}
	return refusal.First(fixed, t.checkNewTeam(player, m, edit), t.checkSitting(player, m, edit),
		checkReady(player, m, edit), checkNewName(player, m, edit), t.checkNotClosed())
}

// checkNewTeam lets players move themselves between games, and the host move anyone.
func (t *Table) checkNewTeam(player uuid.UUID, m Member, edit MemberEdit) error {
	if edit.Team == game.NoTeam {
		return nil
	}
	var full error
	if m.Side() != edit.Team && m.Seated() && (edit.SittingOut == nil || !*edit.SittingOut) {
		full = t.checkRoomInTeam(edit.Team)
	}
	return refusal.First(t.checkTeam(edit.Team), t.checkOwnerOrHost(player, m, "move another member"), t.checkBetweenGames(), full)
}

// checkSitting lets the host have anyone sit out from the next game on, but each takes a seat again for themselves.
func (t *Table) checkSitting(player uuid.UUID, m Member, edit MemberEdit) error {
	switch {
	case edit.SittingOut == nil:
		return nil
	case m.Bot != nil:
		return refusal.Field("sitting_out", "must be left out for a bot, which can only be removed")
	case *edit.SittingOut:
		return t.checkOwnerOrHost(player, m, "have another member sit out")
	}
	var full error
	if !m.Seated() {
		full = t.checkRoom(cmp.Or(edit.Team, m.Side()))
	}
	return refusal.First(checkOwner(player, m, "take their seat again"), full)
}

func checkReady(player uuid.UUID, m Member, edit MemberEdit) error {
	switch {
	case edit.Ready == nil:
		return nil
	case m.Bot != nil:
		return refusal.Field("ready", "must be left out for a bot, which is always ready")
	}
	return checkOwner(player, m, "say whether they are ready")
}

func checkNewName(player uuid.UUID, m Member, edit MemberEdit) error {
	switch {
	case edit.Name == "":
		return nil
	case !m.Local:
		return refusal.Field("name", "is only for a local member; a player's own is changed at /v1/players/me")
	}
	return checkOwner(player, m, "change their name")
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
