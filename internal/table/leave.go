package table

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// Unseat takes a member from the table. Players take out themselves and their local members at
// any time. The host removes anyone else between games, which bars a player and changes the code.
// A player's local members go with them.
func Unseat(player, memberID uuid.UUID) Command {
	return func(d *Draft) error {
		m, err := d.presentMember(player, memberID)
		if err != nil {
			return err
		}
		removed := !m.BelongsTo(player)
		if removed {
			err = refusal.First(d.checkHost(player, "remove another member"), d.checkBetweenGames())
		}
		if err = refusal.First(err, d.checkNotClosed()); err != nil {
			return err
		}
		if m.IsPlayer() {
			return d.unseat(d.MemberIDsOf(*m.PlayerID), removed)
		}
		return d.unseat([]uuid.UUID{memberID}, removed)
	}
}

// Leave takes a player and their local members from the table.
func Leave(player uuid.UUID) Command {
	return func(d *Draft) error {
		if err := refusal.First(d.checkMember(player), d.checkNotClosed()); err != nil {
			return err
		}
		return d.unseat(d.MemberIDsOf(player), false)
	}
}

func (d *Draft) unseat(ids []uuid.UUID, removed bool) error {
	if err := d.resignMembers(ids); err != nil {
		return err
	}
	for _, id := range ids {
		left := MemberLeft{MemberID: id, Removed: removed, HostID: d.hostWithout(id)}
		if removed && d.member(id).IsPlayer() {
			left.InviteCode = newInviteCode(d.world)
		}
		d.emit(left)
	}
	d.closeIfDeserted()
	return nil
}

// closeIfDeserted closes a table whose last person has left, once its bots have finished their game.
func (d *Draft) closeIfDeserted() {
	if d.catchUp(); d.Status() == Open && len(d.Players()) == 0 {
		d.emit(ClosedDown{})
	}
}

// resignMembers resigns their seats in the running game, and lets the bots finish it if they are alone.
func (d *Draft) resignMembers(ids []uuid.UUID) error {
	if d.Status() != Playing {
		return nil
	}
	play := d.Game.Play(&d.Log)
	for seat, s := range d.Game.Seats {
		if slices.Contains(ids, s.MemberID) && !d.Game.Over() && d.Game.State.InPlay(seat) {
			if err := play.Resign(seat, game.LeftTable, 0); err != nil {
				return err
			}
		}
	}
	return d.advance()
}

// hostWithout is the host once a member has left: the same, or else the next person.
func (t *Table) hostWithout(id uuid.UUID) uuid.UUID {
	if leaver := t.member(id); leaver.IsPlayer() && leaver.BelongsTo(t.HostID) {
		for _, player := range t.Players() {
			if player != t.HostID {
				return player
			}
		}
	}
	return t.HostID
}
