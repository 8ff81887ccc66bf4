package api

import (
	"context"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/webhook"
	"parlor/internal/wire"
)

// Example is a table that is in no database, and a player at it. It gives the examples of the
// OpenAPI document, through the same code as the routes.
type Example struct {
	Table  *table.Table
	Log    []game.Record // of at most one game
	Player wire.Player
}

func (e Example) perspective() perspective {
	player := &account.Player{ID: e.Player.ID, Name: e.Player.Name, External: account.External{App: uuid.Max, ExternalID: "user-17"}}
	names := wire.Names{Players: map[uuid.UUID]*account.Player{e.Player.ID: player}, Labels: e.Table.Labels}
	p := perspective{table: e.Table, game: e.Table.Latest, names: names}
	if p.game != nil {
		p.viewer = e.Table.ViewerIn(p.game, e.Player.ID)
	}
	return p
}

// View is the player's Table.
func (e Example) View() Table {
	return showTable(e.Table, e.perspective().names, e.Player.ID, e.Table.At)
}

// Game is the player's Game.
func (e Example) Game() Game { return e.perspective().present(e.Table.Game, e.Table.At) }

// Inbox is the player's Inbox.
func (e Example) Inbox() Inbox {
	return inboxAt(showItems(table.InboxEntry{Player: e.Player.ID}, e.Table, e.perspective().names), e.Table.At)
}

// Webhook is what the player's app is sent for a notice.
func (e Example) Webhook(n table.Notice) webhook.Body {
	names := e.perspective().names
	names.App = uuid.Max
	body, _ := webhook.Show(n, names)
	return body
}

// Hint is the player's Hint.
func (e Example) Hint() (Hint, error) {
	moves, err := e.Table.Hint(e.Player.ID, e.Table.Latest)
	return showHint(e.Table.Game, moves), err
}

// PastHint is what anyone will get for the first seat at this moment, once the game has ended.
func (e Example) PastHint() Hint { return showPastHint(e.Table.Game, 0, e.Table.Game.Review(0)) }

// reading is the player's, with words, once it has come as far as a seq.
func (e Example) reading(catalog *game.Catalog, after int) (*reading, error) {
	p := e.perspective()
	rd := &reading{presenter: presenter{services: &services{catalog: catalog}}, player: e.Player.ID, words: true, members: p.names}
	rd.from(p)
	_, err := rd.page(context.Background(), e.Log, after)
	return rd, err
}

// Events is the log after a seq.
func (e Example) Events(catalog *game.Catalog, after int) (EventPage, error) {
	rd, err := e.reading(catalog, after)
	if err != nil {
		return EventPage{}, err
	}
	return rd.page(context.Background(), e.Log[after:], maxEventPage)
}

// Replay is the game's steps after a seq, from which on the log holds no other events.
func (e Example) Replay(catalog *game.Catalog, after int) (Replay, error) {
	rd, err := e.reading(catalog, after)
	if err != nil {
		return Replay{}, err
	}
	return rd.replay(context.Background(), e.Log[after:], maxEventPage)
}
