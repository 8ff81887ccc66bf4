package webhook

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/wire"
)

// Body is that of every webhook.
type Body struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp" format:"date-time"` // When it happened, however late it arrives.
	Data      Data      `json:"data" swaggertype:"object"`
} //@name Webhook

// Data is what one type of webhook tells.
type Data interface{ Type() string }

// Types lists them.
var Types = []Data{TurnStarted{}, InvitationCreated{}, GameFinished{}}

// TurnStarted says that a game waits for a seat of one of the app's players. It is sent once for a turn, or in Blackjack for a ballot.
type TurnStarted struct {
	Addressee
	GameID   uuid.UUID  `json:"game_id" format:"uuid"`
	Seat     int        `json:"seat" example:"0"`   // The player's own, or their local member's.
	Prompt   int        `json:"prompt" example:"3"` // As the turn began.
	Deadline *time.Time `json:"deadline" format:"date-time" extensions:"x-nullable"`
} //@name TurnStartedNotice

// InvitationCreated says that one of the app's players is invited to a table.
type InvitationCreated struct {
	Addressee
	From      Inviter   `json:"from"`
	ExpiresAt time.Time `json:"expires_at" format:"date-time"`
} //@name InvitationCreatedNotice

// GameFinished says that a game has ended in which any of the app's players sat. It is sent once for the game.
type GameFinished struct {
	TableID uuid.UUID   `json:"table_id" format:"uuid"`
	Kind    game.Kind   `json:"kind"`
	GameID  uuid.UUID   `json:"game_id" format:"uuid"`
	Seats   []AppSeat   `json:"seats"`
	Result  game.Result `json:"result"`
	wire.Counting
} //@name GameFinishedNotice

// Type implements Data.
func (TurnStarted) Type() string { return "turn.started" }

// Type implements Data.
func (InvitationCreated) Type() string { return "invitation.created" }

// Type implements Data.
func (GameFinished) Type() string { return "game.finished" }

// Addressee is the player whom a webhook is about, and at which table.
type Addressee struct {
	ExternalID string    `json:"external_id" example:"user-17"`
	PlayerID   uuid.UUID `json:"player_id" format:"uuid"`
	TableID    uuid.UUID `json:"table_id" format:"uuid"`
	Kind       game.Kind `json:"kind"`
}

// Inviter is the player who sent an invitation.
type Inviter struct {
	wire.Player
	ExternalID *string `json:"external_id" extensions:"x-nullable" example:"user-18"` // Null unless they are your app's.
} //@name Inviter

// AppSeat is a seat as an app is told of it.
type AppSeat struct {
	wire.SeatName
	ExternalID *string `json:"external_id" extensions:"x-nullable" example:"user-17"` // Null unless its player is your app's.
	wire.SeatCounting
} //@name AppSeat

// bodies gives the body of each notice for an app, or nil for one whose player has been erased.
// Names and external ids are put in only now, so that no queued webhook outlives an erasure with one.
func (s *Sender) bodies(ctx context.Context, app uuid.UUID, notices []table.Notice) ([][]byte, error) {
	var (
		games []*table.GameSummary
		ids   []uuid.UUID
	)
	for _, n := range notices {
		ids = append(ids, n.Player)
		switch {
		case n.Finished != nil:
			games = append(games, n.Finished)
		case n.Invitation != nil:
			ids = append(ids, n.Invitation.From)
		}
	}
	names, err := s.Names.For(app).OfGames(ctx, games, ids...)
	if err != nil {
		return nil, err
	}
	bodies := make([][]byte, len(notices))
	for i, n := range notices {
		if body, ok := Show(n, names); ok && err == nil {
			bodies[i], err = json.Marshal(body)
		}
	}
	return bodies, err
}

// Show words a notice for the app whose names those are, unless it no longer concerns a player of that app.
func Show(n table.Notice, names wire.Names) (_ Body, ok bool) {
	var data Data
	to := Addressee{ExternalID: names.Own(&n.Player).ExternalID, PlayerID: n.Player, TableID: n.TableID, Kind: n.Kind}
	ok = to.ExternalID != ""
	switch {
	case n.Turn != nil:
		data = TurnStarted{to, n.Turn.GameID, n.Turn.Seat, n.Turn.Prompt, wire.OrNull(n.Turn.Deadline)}
	case n.Invitation != nil:
		from := names.Player(n.Invitation.From)
		data = InvitationCreated{to, Inviter{from, wire.OrNull(from.ExternalID)}, n.Invitation.ExpiresAt}
	default:
		seats, verdicts := make([]AppSeat, len(n.Finished.Seats)), n.Finished.Verdicts()
		for i, seat := range n.Finished.Seats {
			name := names.SeatName(i, seat)
			seats[i] = AppSeat{name, wire.OrNull(name.ExternalID), names.SeatCounting(n.Finished, i, verdicts[i])}
		}
		data = GameFinished{n.TableID, n.Kind, n.Finished.ID, seats, *n.Finished.Result, wire.ShowCounting(n.Finished, verdicts)}
		ok = slices.ContainsFunc(seats, func(s AppSeat) bool { return s.ExternalID != nil })
	}
	return Body{data.Type(), n.At, data}, ok
}
