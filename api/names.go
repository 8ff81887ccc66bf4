package api

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// roster puts names to what the log knows only by id. Whatever an erased player was called, or
// typed, gets a stand-in.
type roster struct {
	players map[uuid.UUID]string
	labels  table.Labels
}

// roster looks up the players in those seats, and the labels' authors, since a cached label may
// have outlived its author.
func (s *Server) roster(ctx context.Context, labels table.Labels, seats []game.Seat) (roster, error) {
	ids := make([]uuid.UUID, 0, len(seats))
	for _, seat := range seats {
		if table.IsPlayer(seat) {
			ids = append(ids, *seat.PlayerID)
		}
	}
	for _, l := range labels {
		if l.Author != uuid.Nil {
			ids = append(ids, l.Author)
		}
	}
	players, err := s.accounts.Names(ctx, ids)
	return roster{players: players, labels: labels}, err
}

const formerPlayer = "Former player"

func (r roster) seat(s game.Seat) string {
	switch {
	case table.IsPlayer(s):
		return cmp.Or(r.players[*s.PlayerID], formerPlayer)
	case s.Local:
		return cmp.Or(r.label(s.MemberID), formerPlayer)
	}
	return cmp.Or(r.label(s.MemberID), "Bot")
}

func (r roster) table(t *table.Table) string {
	return cmp.Or(r.label(t.NameID), t.Rules.Info().Name+" table")
}

func (r roster) label(id uuid.UUID) string {
	l := r.labels[id]
	if l.Author != uuid.Nil && r.players[l.Author] == "" {
		return ""
	}
	return l.Text
}
