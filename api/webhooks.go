package api

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Webhook is the body of every webhook.
type Webhook struct {
	Type      string      `json:"type"`
	Timestamp time.Time   `json:"timestamp" format:"date-time"` // When it happened, however late it arrives.
	Data      WebhookData `json:"data" swaggertype:"object"`
} //@name Webhook

// WebhookData is what one type of webhook tells.
type WebhookData interface{ Type() string }

// WebhookTypes lists them.
var WebhookTypes = []WebhookData{TurnStarted{}, InvitationCreated{}, GameFinished{}}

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
	Counting
} //@name GameFinishedNotice

// Type implements WebhookData.
func (TurnStarted) Type() string { return "turn.started" }

// Type implements WebhookData.
func (InvitationCreated) Type() string { return "invitation.created" }

// Type implements WebhookData.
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
	Player
	ExternalID *string `json:"external_id" extensions:"x-nullable" example:"user-18"` // Null unless they are your app's.
} //@name Inviter

// AppSeat is a seat as an app is told of it.
type AppSeat struct {
	SeatName
	ExternalID *string `json:"external_id" extensions:"x-nullable" example:"user-17"` // Null unless its player is your app's.
	SeatCounting
} //@name AppSeat

// WriteWebhooks gives the body of each notice for an app, or nil for one whose player has been erased.
// Names and external ids are put in only now, so that no queued webhook outlives an erasure with one.
func (s *Server) WriteWebhooks(ctx context.Context, app uuid.UUID, notices []table.Notice) ([][]byte, error) {
	var (
		games []*table.GameSummary
		ids   []uuid.UUID
	)
	for _, n := range notices {
		switch ids = append(ids, n.Player); {
		case n.Finished != nil:
			games = append(games, n.Finished)
		case n.Invitation != nil:
			ids = append(ids, n.Invitation.From)
		}
	}
	names, err := s.rosterOfGames(ctx, games, ids...)
	if err != nil {
		return nil, err
	}
	bodies := make([][]byte, len(notices))
	for i, n := range notices {
		if webhook, ok := showNotice(n, app, names); ok && err == nil {
			bodies[i], err = json.Marshal(webhook)
		}
	}
	return bodies, err
}

func showNotice(n table.Notice, app uuid.UUID, names roster) (_ Webhook, ok bool) {
	var data WebhookData
	to := Addressee{ExternalID: names.externalID(&n.Player, app), PlayerID: n.Player, TableID: n.TableID, Kind: n.Kind}
	switch ok = to.ExternalID != ""; {
	case n.Turn != nil:
		data = TurnStarted{to, n.Turn.GameID, n.Turn.Seat, n.Turn.Prompt, orNull(n.Turn.Deadline)}
	case n.Invitation != nil:
		from := n.Invitation.From
		data = InvitationCreated{to, Inviter{names.player(from), orNull(names.externalID(&from, app))}, n.Invitation.ExpiresAt}
	default:
		seats, verdicts := make([]AppSeat, len(n.Finished.Seats)), n.Finished.Verdicts()
		for i, seat := range n.Finished.Seats {
			seats[i] = AppSeat{names.seatName(i, seat), orNull(names.externalID(seat.PlayerID, app)), names.seatCounting(n.Finished, i, verdicts[i])}
		}
		data = GameFinished{n.TableID, n.Kind, n.Finished.ID, seats, *n.Finished.Result, showCounting(n.Finished, verdicts)}
		ok = slices.ContainsFunc(seats, func(s AppSeat) bool { return s.ExternalID != nil })
	}
	return Webhook{data.Type(), n.At, data}, ok
}
