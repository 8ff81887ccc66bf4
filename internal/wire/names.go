// Package wire holds what both the API's answers and webhooks say of players and seats. The log
// knows them only by id, so their names are put in as something is sent.
package wire

import (
	"cmp"
	"context"
	"maps"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/game"
	"parlor/internal/table"
)

const formerPlayer = "Former player"

// Player is a person or a program, as anyone may know them.
type Player struct {
	ID        uuid.UUID `json:"id" format:"uuid"`
	Name      string    `json:"name" example:"Ada"`
	Automated bool      `json:"automated"` // It has declared itself a program.
} //@name Player

// ShowPlayer hides the name of one who is erased or banned.
func ShowPlayer(p *account.Player) Player {
	shown := Player{ID: p.ID, Name: p.Name, Automated: p.Automated}
	if p.Hidden() {
		shown.Name = formerPlayer
	}
	return shown
}

// SeatName is a seat and who sits in it.
type SeatName struct {
	Number    int    `json:"seat" example:"0"`
	Name      string `json:"name" example:"Ada"`
	Automated bool   `json:"automated"` // Its player has declared itself a program.
	game.Seat
} //@name SeatName

// Directory looks up Names.
type Directory struct {
	Accounts *account.Accounts
	Store    interface {
		Labels(ctx context.Context, keys []table.LabelKey) (table.Labels, error)
	}
}

// Of looks up all on whom the names of those seats and labels depend, and any others.
func (d Directory) Of(ctx context.Context, labels table.Labels, seats []game.Seat, others ...uuid.UUID) (Names, error) {
	players, err := d.Accounts.Players(ctx, append(table.Named(seats, labels), others...))
	return Names{players, labels}, err
}

// OfTables looks up all that those tables show.
func (d Directory) OfTables(ctx context.Context, tables ...*table.Table) (Names, error) {
	var named []uuid.UUID
	labels := table.Labels{}
	for _, t := range tables {
		maps.Copy(labels, t.Labels)
		named = append(named, t.Named()...)
	}
	players, err := d.Accounts.Players(ctx, named)
	return Names{players, labels}, err
}

// OfGames looks up the seats of those games, and any others.
func (d Directory) OfGames(ctx context.Context, games []*table.GameSummary, others ...uuid.UUID) (Names, error) {
	var (
		keys  []table.LabelKey
		seats []game.Seat
	)
	for _, g := range games {
		keys, seats = append(keys, g.LabelKeys()...), append(seats, g.Seats...)
	}
	labels, err := d.Store.Labels(ctx, keys)
	if err != nil {
		return Names{}, err
	}
	return d.Of(ctx, labels, seats, others...)
}

// Names puts names to ids. Whatever an erased or banned player was called, or typed, gets a stand-in.
type Names struct {
	Players map[uuid.UUID]*account.Player
	Labels  table.Labels
}

// Player shows one who has been looked up.
func (n Names) Player(id uuid.UUID) Player {
	if p := n.Players[id]; p != nil {
		return ShowPlayer(p)
	}
	return ShowPlayer(&account.Player{ID: id})
}

// ExternalID is "" for anyone but that app's own player.
func (n Names) ExternalID(player *uuid.UUID, app uuid.UUID) string {
	if player == nil || n.Players[*player] == nil || n.Players[*player].App != app {
		return ""
	}
	return n.Players[*player].ExternalID
}

// Automated reports whether a seat is an automated player's own.
func (n Names) Automated(s game.Seat) bool {
	return table.IsPlayer(s) && n.Player(*s.PlayerID).Automated
}

// listed reports whether a seat's player may be on the leaderboards.
func (n Names) listed(s game.Seat) bool {
	return s.PlayerID != nil && n.Players[*s.PlayerID] != nil && n.Players[*s.PlayerID].Listed()
}

// SeatName shows the seat with that number.
func (n Names) SeatName(number int, s game.Seat) SeatName {
	return SeatName{Number: number, Name: n.Seat(s), Automated: n.Automated(s), Seat: s}
}

// Seat is the name of whoever sits there.
func (n Names) Seat(s game.Seat) string {
	switch {
	case table.IsPlayer(s):
		return n.Player(*s.PlayerID).Name
	case s.Local:
		return cmp.Or(n.label(s.MemberID), formerPlayer)
	}
	return cmp.Or(n.label(s.MemberID), "Bot")
}

// Table is a table's name.
func (n Names) Table(t *table.Table) string {
	return cmp.Or(n.label(t.NameID), t.Rules.Info().Name+" table")
}

func (n Names) label(id uuid.UUID) string {
	l := n.Labels[id]
	if author := n.Players[l.Author]; l.Author != uuid.Nil && (author == nil || author.Hidden()) {
		return ""
	}
	return l.Text
}
