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
	OwnPlayer
} //@name Player

// OwnPlayer is what an app alone is shown of its player.
type OwnPlayer struct {
	ExternalID string `json:"external_id,omitempty" example:"user-17"` // Only with an app's key, and only if the player is that app's.
}

// ShowPlayer shows a player to anyone. It hides the name of one who is erased or banned.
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
	OwnPlayer
} //@name SeatName

// Directory looks up Names.
type Directory struct {
	App      uuid.UUID // whose key the reader holds, if any
	Accounts *account.Accounts
	Store    interface {
		Labels(ctx context.Context, keys []table.LabelKey) (table.Labels, error)
	}
}

// For gives the names that an app is shown, which include its own players' external ids.
func (d Directory) For(app uuid.UUID) Directory {
	d.App = app
	return d
}

// Player shows one who is at hand.
func (d Directory) Player(p *account.Player) Player {
	return Names{Players: map[uuid.UUID]*account.Player{p.ID: p}, App: d.App}.Player(p.ID)
}

// Of looks up all on whom the names of those seats and labels depend, and any others.
func (d Directory) Of(ctx context.Context, labels table.Labels, seats []game.Seat, others ...uuid.UUID) (Names, error) {
	players, err := d.Accounts.Players(ctx, append(table.Named(seats, labels), others...))
	return Names{players, labels, d.App}, err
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
	return Names{players, labels, d.App}, err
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

// OfSeats looks up some who have sat at a table.
func (d Directory) OfSeats(ctx context.Context, tableID uuid.UUID, seats []game.Seat) (Names, error) {
	return d.OfGames(ctx, []*table.GameSummary{{TableID: tableID, Seats: seats}})
}

// Names puts names to ids. Whatever an erased or banned player was called, or typed, gets a stand-in.
type Names struct {
	Players map[uuid.UUID]*account.Player
	Labels  table.Labels
	App     uuid.UUID // whose key the reader holds, if any. What is made from these names is for that app alone
}

// Player shows one who has been looked up.
func (n Names) Player(id uuid.UUID) Player {
	p := n.Players[id]
	if p == nil {
		return ShowPlayer(&account.Player{ID: id})
	}
	shown := ShowPlayer(p)
	shown.OwnPlayer = n.Own(&id)
	return shown
}

// Own is empty unless the reader is that player's app.
func (n Names) Own(player *uuid.UUID) OwnPlayer {
	if n.App == uuid.Nil || player == nil || n.Players[*player] == nil || n.Players[*player].App != n.App {
		return OwnPlayer{}
	}
	return OwnPlayer{n.Players[*player].ExternalID}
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
	return SeatName{Number: number, Name: n.Seat(s), Automated: n.Automated(s), Seat: s, OwnPlayer: n.Own(s.PlayerID)}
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

// League is a league's name, given the id of its label.
func (n Names) League(nameID uuid.UUID) string { return cmp.Or(n.label(nameID), "League") }

func (n Names) label(id uuid.UUID) string {
	l := n.Labels[id]
	if author := n.Players[l.Author]; l.Author != uuid.Nil && (author == nil || author.Hidden()) {
		return ""
	}
	return l.Text
}
