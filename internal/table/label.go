package table

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Label is a name kept beside the log, where it can be erased: a table's, a bot's or a local member's.
type Label struct {
	ID     uuid.UUID
	Author uuid.UUID // the player who typed it, or uuid.Nil
	Text   string
}

// Labels are labels by their id. A member's label has the member's id.
type Labels map[uuid.UUID]Label

// Named lists the players on whom the names of some seats and labels depend. A cached label may have outlived its author.
func Named(seats []game.Seat, labels Labels) []uuid.UUID {
	players := make([]uuid.UUID, 0, len(seats))
	for _, seat := range seats {
		if IsPlayer(seat) {
			players = append(players, *seat.PlayerID)
		}
	}
	for _, l := range labels {
		if l.Author != uuid.Nil {
			players = append(players, l.Author)
		}
	}
	return players
}

// Named lists the players on whom the names at the table and in its latest game depend, some more than once.
func (t *Table) Named() []uuid.UUID {
	players := Named(t.sitters(), t.Labels)
	for _, i := range slices.Concat(t.Invitations, t.Declined) {
		players = append(players, i.To)
	}
	return players
}

// sitters lists the seats of the latest game, and then those of the members.
func (t *Table) sitters() (seats []game.Seat) {
	if t.Latest != nil {
		seats = slices.Clone(t.Latest.Seats)
	}
	for _, m := range t.Members {
		seats = append(seats, m.Seat)
	}
	return seats
}

// LabelKey finds one label.
type LabelKey struct{ TableID, ID uuid.UUID }

// LabelKeys lists the labels that name the table, its members and the seats of its latest game.
func (t *Table) LabelKeys() []LabelKey {
	keys := labelKeys(t.ID, t.sitters())
	if t.NameID != uuid.Nil {
		keys = append(keys, LabelKey{t.ID, t.NameID})
	}
	return keys
}

// LabelKeys lists the labels that name the game's seats.
func (g *GameSummary) LabelKeys() []LabelKey { return labelKeys(g.TableID, g.Seats) }

func labelKeys(tableID uuid.UUID, seats []game.Seat) (keys []LabelKey) {
	for _, seat := range seats {
		if !IsPlayer(seat) {
			keys = append(keys, LabelKey{tableID, seat.MemberID})
		}
	}
	return keys
}
