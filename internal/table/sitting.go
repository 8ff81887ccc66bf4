package table

import (
	"github.com/google/uuid"
)

// SitOutCause is why a member sits out.
type SitOutCause string //@name SitOutCause

// The causes of sitting out.
const (
	ByChoice  SitOutCause = "choice"
	ByHost    SitOutCause = "host"
	ByTimeOut SitOutCause = "timed_out"
)

// comeBack seats those of a player's members who sit out after a time-out, their own first.
// Local members for whom there is no room stay out.
func (d *Draft) comeBack(player uuid.UUID) error {
	for _, m := range d.Members {
		if m.SatOut != ByTimeOut || !m.BelongsTo(player) {
			continue
		}
		if err := d.checkRoom(m.Side()); err == nil {
			d.emit(MemberSatIn{MemberID: m.MemberID})
		} else if m.IsPlayer() {
			return err
		}
	}
	return nil
}

// sitOutNoShows frees the seats of those who let the clock play the game that has just ended, and
// have said nothing since. A league keeps their seats until its round ends.
func (d *Draft) sitOutNoShows() {
	if d.Round != nil {
		return
	}
	for seat, s := range d.Game.Seats {
		m := d.member(s.MemberID)
		if d.Game.NoShow(seat) && d.Game.Away(seat) && m != nil && m.Seated() && !d.Ready(*m) {
			d.emit(MemberSatOut{MemberID: s.MemberID, Cause: ByTimeOut})
		}
	}
}
