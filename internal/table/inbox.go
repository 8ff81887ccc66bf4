package table

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// MaxInboxGames is how many of a player's running games their inbox covers, the latest to start.
const MaxInboxGames = 1000

// InboxEntry is a table that may be waiting for a player: one whose running game they sit in, or else
// one to which they are invited. Only the table can say whether it is.
type InboxEntry struct {
	Player, TableID uuid.UUID
	InvitedBy       uuid.UUID // uuid.Nil for a game
}

// InboxesOf lists the players to whom a record gives a new InboxEntry.
func InboxesOf(r game.Record) (players []uuid.UUID) {
	switch e := r.Event.(type) {
	case Invited:
		players = append(players, e.To)
	case game.Started:
		for _, seat := range e.Seats {
			if seat.PlayerID != nil {
				players = append(players, *seat.PlayerID)
			}
		}
	}
	return players
}

// Awaited is the first of a player's seats that the running game waits for.
func (t *Table) Awaited(player uuid.UUID) (seat int, ok bool) {
	if t.Status() != Playing {
		return 0, false
	}
	seats := t.ViewerIn(t.Latest, player).Seats
	for _, seat := range t.Game.State.Waiting() {
		if slices.Contains(seats, seat) {
			return seat, true
		}
	}
	return 0, false
}
