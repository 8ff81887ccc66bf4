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
	var seats []game.Seat
	if t.Latest != nil {
		seats = slices.Clone(t.Latest.Seats)
	}
	for _, m := range t.Members {
		seats = append(seats, m.Seat)
	}
	players := Named(seats, t.Labels)
	for _, i := range t.Invitations {
		players = append(players, i.To)
	}
	return players
}

// LabelKey finds one label.
type LabelKey struct{ TableID, ID uuid.UUID }

// LabelKeys lists the labels that name the table, its members and the seats of its latest game.
func (t *Table) LabelKeys() []LabelKey {
	var keys []LabelKey
	if t.Latest != nil {
		keys = t.Latest.LabelKeys()
	}
	if t.NameID != uuid.Nil {
		keys = append(keys, LabelKey{t.ID, t.NameID})
	}
	for _, m := range t.Members {
		keys = appendLabelKey(keys, t.ID, m.Seat)
	}
	return keys
}

// LabelKeys lists the labels that name the game's seats.
func (g *GameSummary) LabelKeys() []LabelKey {
	var keys []LabelKey
	for _, seat := range g.Seats {
		keys = appendLabelKey(keys, g.TableID, seat)
	}
	return keys
}

func appendLabelKey(keys []LabelKey, tableID uuid.UUID, seat game.Seat) []LabelKey {
	if IsPlayer(seat) {
		return keys
	}
	return append(keys, LabelKey{tableID, seat.MemberID})
}
