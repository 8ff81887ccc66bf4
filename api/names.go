package api

import (
	"cmp"
	"context"
	"maps"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/game"
	"parlor/internal/table"
)

// roster puts names to what the log knows only by id. Whatever an erased or banned player was called, or
// typed, gets a stand-in.
type roster struct {
	players map[uuid.UUID]*account.Player
	labels  table.Labels
}

// roster looks up all on whom the names of those seats and labels depend, and any others.
func (s *services) roster(ctx context.Context, labels table.Labels, seats []game.Seat, others ...uuid.UUID) (roster, error) {
	players, err := s.accounts.Players(ctx, append(table.Named(seats, labels), others...))
	return roster{players, labels}, err
}

func (s *services) rosterOfPlayers(ctx context.Context, ids []uuid.UUID) (roster, error) {
	return s.roster(ctx, nil, nil, ids...)
}

func (s *services) rosterOfTables(ctx context.Context, tables ...*table.Table) (roster, error) {
	var named []uuid.UUID
	labels := table.Labels{}
	for _, t := range tables {
		maps.Copy(labels, t.Labels)
		named = append(named, t.Named()...)
	}
	players, err := s.accounts.Players(ctx, named)
	return roster{players, labels}, err
}

func (s *services) rosterOfGames(ctx context.Context, games []*table.GameSummary, others ...uuid.UUID) (roster, error) {
	var (
		keys  []table.LabelKey
		seats []game.Seat
	)
	for _, g := range games {
		keys, seats = append(keys, g.LabelKeys()...), append(seats, g.Seats...)
	}
	labels, err := s.store.Labels(ctx, keys)
	if err != nil {
		return roster{}, err
	}
	return s.roster(ctx, labels, seats, others...)
}

// rosterOfGames is that of the services, but hides nothing of a banned caller's own from them.
func (c *call) rosterOfGames(ctx context.Context, games []*table.GameSummary) (roster, error) {
	r, err := c.services.rosterOfGames(ctx, games)
	if me := r.players[c.Player]; me != nil {
		r.players[c.Player] = toThemselves(me)
	}
	return r, err
}

// toThemselves is a player whose names no ban hides.
func toThemselves(p *account.Player) *account.Player {
	own := *p
	own.Banned = false
	return &own
}

const formerPlayer = "Former player"

func (r roster) player(id uuid.UUID) Player {
	if p := r.players[id]; p != nil {
		return showPlayer(p)
	}
	return showPlayer(&account.Player{ID: id})
}

// externalID is "" for anyone but that app's own player.
func (r roster) externalID(player *uuid.UUID, app uuid.UUID) string {
	if player == nil || r.players[*player] == nil || r.players[*player].App != app {
		return ""
	}
	return r.players[*player].ExternalID
}

// automated reports whether a seat is an automated player's own.
func (r roster) automated(s game.Seat) bool {
	return table.IsPlayer(s) && r.player(*s.PlayerID).Automated
}

// listed reports whether a seat's player may be on the leaderboards.
func (r roster) listed(s game.Seat) bool {
	return s.PlayerID != nil && r.players[*s.PlayerID] != nil && r.players[*s.PlayerID].Listed()
}

func (r roster) seatName(number int, s game.Seat) SeatName {
	return SeatName{Number: number, Name: r.seat(s), Automated: r.automated(s), Seat: s}
}

func (r roster) seat(s game.Seat) string {
	switch {
	case table.IsPlayer(s):
		return r.player(*s.PlayerID).Name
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
	if author := r.players[l.Author]; l.Author != uuid.Nil && (author == nil || author.Hidden()) {
		return ""
	}
	return l.Text
}
