package table_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/games/ninetynine"
	"parlor/internal/table"
)

// newSeekRoom is a table of 99 for three, made by Ada's seek.
func newSeekRoom(t *testing.T, wishes table.Wishes) *room {
	return newRoom(t, ninetynine.Kind, table.Seek{Player: ada, MaxSeats: 3, Wishes: wishes}.Plan())
}

func (r *room) seek(player uuid.UUID) table.Command {
	return table.Seek{Player: player}.Join(r.Players())
}

func TestEachSeekLapsesByItself(t *testing.T) {
	r := newSeekRoom(t, table.Wishes{})
	r.wait(time.Minute)
	r.do(r.seek(bob))
	equal(t, "Ada's lapses", r.wait(time.Minute), "member_left")
	r.do(table.KeepSeeking(bob))
	equal(t, "Bob's was repeated", r.wait(table.SeekLife-time.Millisecond), "")
	equal(t, "and then lapses", r.wait(time.Millisecond), "member_left table_closed")
	equal(t, "due", r.Due(), time.Time{})
}

func TestBotsComeBeforeTheSeekThatAskedForThemLapses(t *testing.T) {
	r := newSeekRoom(t, table.Wishes{BotsAfter: new(600)})
	r.do(r.seek(bob))
	r.wait(time.Hour)
	equal(t, "status", r.Status(), table.Playing)
	equal(t, "Bob, whose seek lapsed first, is in", len(game.ViewerOf(r.Latest.Seats, bob).Seats), 0)
}

func TestASeekerSitsOnlyWithThoseWhoWereVetted(t *testing.T) {
	r := newSeekRoom(t, table.Wishes{})
	late := r.seek(cyd)
	r.do(r.seek(bob))
	r.refuses(table.ErrNoMatch.Code, late)
}

func TestASeekHoldsUntilItsPlayerHasMoved(t *testing.T) {
	r := newSeekRoom(t, table.Wishes{})
	r.do(r.seek(bob))
	r.do(r.seek(cyd))
	r.playTurn()
	r.refuses(table.ErrNoMatch.Code, table.Seek{Player: ada}.Repeat)
	equal(t, "Bob's repetition", r.do(table.Seek{Player: bob}.Repeat), "seek_made")
}

func TestAnExpiredInvitationDoesNotBringATableBackToTheLobby(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{})
	r.do(table.Invite(ada, bob, false, nil), table.Invite(ada, cyd, false, nil))
	until := r.JoinableUntil()
	equal(t, "events", r.wait(table.InvitationLife), "invitation_ended invitation_ended")
	equal(t, "joinable until", r.JoinableUntil(), until)
	r.do(join(bob))
	equal(t, "joinable once someone comes", r.JoinableUntil().After(r.now), true)
}
