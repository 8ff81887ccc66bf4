package table

import (
	"bytes"
	"slices"

	"parlor/internal/game"
)

// nextOpener is the seat of whoever follows the latest game's opener. Members go round in the order
// of their ids, which is the order in which they first joined, and outlasts leaving and coming back.
func (t *Table) nextOpener(seats []game.Seat) int {
	g := t.Latest
	if g == nil {
		return 0
	}
	last, round := g.Seats[game.OpenerOf(g.Opener, g.Number, len(g.Seats))], slices.SortedFunc(slices.Values(seats), byMemberID)
	// Whoever has replaced the opener waits a game, or a string of guests would open every one.
	stayed := slices.DeleteFunc(slices.Clone(round), func(s game.Seat) bool { return seatOf(s, g.Seats) < 0 })
	if seatOf(last, seats) < 0 && len(stayed) > 0 {
		round = stayed
	}
	next := slices.IndexFunc(round, func(s game.Seat) bool { return byMemberID(s, last) > 0 })
	return seatOf(round[max(0, next)], seats)
}

func byMemberID(a, b game.Seat) int { return bytes.Compare(a.MemberID[:], b.MemberID[:]) }

// seatOf is where a seat's member sits among others, or -1.
func seatOf(s game.Seat, among []game.Seat) int {
	return slices.IndexFunc(among, func(other game.Seat) bool { return other.MemberID == s.MemberID })
}
