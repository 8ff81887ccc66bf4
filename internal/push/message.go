package push

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/wire"
)

// Message is what a push holds, once the browser has decrypted it. Show its words as text, never as HTML.
type Message struct {
	Type    table.ItemType `json:"type"`
	TableID uuid.UUID      `json:"table_id"`
	Title   string         `json:"title"`
	Body    string         `json:"body"`
}

// word tells of a notice's item. It may be read on a locked screen, so it takes only names from the table, and nothing of the game's state.
func word(n table.Notice, t *table.Table, names wire.Names) Message {
	m := Message{Type: n.Type(), TableID: t.ID}
	kind, at := t.Rules.Info().Name, names.Table(t)
	ready, _ := t.Gathered()
	switch m.Type {
	case table.TurnItem:
		m.Title = "Your turn in " + kind
		if seat := t.Latest.Seats[n.Turn.Seat]; seat.Local {
			m.Title = fmt.Sprintf("%s’s turn in %s", names.Seat(seat), kind)
		}
		m.Body = fmt.Sprintf("%s waiting at “%s”.", othersAre(players(t.Latest.Seats), n.Player, names), at)
		if n.Reminder {
			m.Body = "Time is running out. " + m.Body
		}
	case table.InvitationItem:
		m.Title = "An invitation to " + kind
		m.Body = fmt.Sprintf("%s invites you to “%s”.", names.Player(n.From()).Name, at)
	case table.ReadyItem:
		switch {
		case t.Latest == nil:
			m.Title = "Ready for " + kind + "?"
		case t.Settings.Match != table.Goal{} && !t.MatchDecided():
			m.Title = "Your next game of " + kind + "?"
		default:
			m.Title = "A rematch in " + kind + "?"
		}
		m.Body = fmt.Sprintf("Your seat is waiting at “%s”.", at)
		if len(ready) > 0 { // a league's table asks before anyone is
			m.Body = fmt.Sprintf("%s ready to play at “%s”.", othersAre(ready, n.Player, names), at)
		}
	case table.StartItem:
		m.Title = "Start your game of " + kind
		m.Body = fmt.Sprintf("%s ready to play at “%s”.", othersAre(ready, n.Player, names), at)
	}
	return m
}

func players(seats []game.Seat) (ids []uuid.UUID) {
	for _, seat := range seats {
		if seat.PlayerID != nil && !slices.Contains(ids, *seat.PlayerID) {
			ids = append(ids, *seat.PlayerID)
		}
	}
	return ids
}

// othersAre begins a sentence about some players, but for the reader. It names at most two, so that any message fits its record.
func othersAre(players []uuid.UUID, reader uuid.UUID, names wire.Names) string {
	others := slices.DeleteFunc(players, func(p uuid.UUID) bool { return p == reader })
	name := func(i int) string { return names.Player(others[i]).Name }
	switch len(others) {
	case 0:
		return "The others are"
	case 1:
		return name(0) + " is"
	case 2:
		return fmt.Sprintf("%s and %s are", name(0), name(1))
	}
	return fmt.Sprintf("%s and %d others are", name(0), len(others)-1)
}
