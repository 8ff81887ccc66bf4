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
var Types = []Data{TurnStarted{}, TurnReminder{}, InvitationCreated{}, InvitationDeclined{}, TableWaiting{}, GameFinished{}, RoundStarted{}, RoundEnded{}}

// TurnStarted says that a game waits for a seat of one of the app's players. It is sent once for a turn, or in Blackjack for a ballot.
type TurnStarted struct {
	Addressee
	GameID   uuid.UUID  `json:"game_id" format:"uuid"`
	Seat     int        `json:"seat" example:"0"`   // The player's own, or their local member's.
	Prompt   int        `json:"prompt" example:"3"` // As the turn began.
	Deadline *time.Time `json:"deadline" format:"date-time" extensions:"x-nullable"`
} //@name TurnStartedNotice

// TurnReminder says that a turn's time is running out: its clock was called, or a clock of an hour or more has a quarter left.
type TurnReminder struct {
	Addressee
	GameID   uuid.UUID `json:"game_id" format:"uuid"`
	Seat     int       `json:"seat" example:"0"`
	Prompt   int       `json:"prompt" example:"3"`
	Deadline time.Time `json:"deadline" format:"date-time"`
} //@name TurnReminderNotice

// InvitationCreated says that one of the app's players is invited to a table.
type InvitationCreated struct {
	Addressee
	From      Inviter   `json:"from"`
	ExpiresAt time.Time `json:"expires_at" format:"date-time"`
} //@name InvitationCreatedNotice

// InvitationDeclined says that someone whom one of the app's players invited will not come.
type InvitationDeclined struct {
	Addressee
	By Inviter `json:"by"`
} //@name InvitationDeclinedNotice

// TableWaiting says that others are ready for a game, and wait for one of the app's players.
type TableWaiting struct {
	Addressee
	For      table.ItemType `json:"for" example:"ready"` // The type of the inbox's item: ready or start.
	MemberID uuid.UUID      `json:"member_id" format:"uuid"`
	Deadline *time.Time     `json:"deadline" format:"date-time" extensions:"x-nullable"` // When the player sits out, unless they are ready.
} //@name TableWaitingNotice

// GameFinished says that a game has ended in which any of the app's players sat. It is sent once for the game.
type GameFinished struct {
	TableID uuid.UUID   `json:"table_id" format:"uuid"`
	Kind    game.Kind   `json:"kind"`
	GameID  uuid.UUID   `json:"game_id" format:"uuid"`
	Seats   []AppSeat   `json:"seats"`
	Result  game.Result `json:"result"`
	wire.Counting
} //@name GameFinishedNotice

// RoundStarted says that a league in which any of the app's players is has seated a round. It is sent once for the round.
type RoundStarted struct {
	LeagueRound
	Deadline *time.Time `json:"deadline" format:"date-time" extensions:"x-nullable"`
} //@name RoundStartedNotice

// RoundEnded says that all tables of such a round have their results.
type RoundEnded struct {
	LeagueRound
} //@name RoundEndedNotice

// LeagueRound is the round that a webhook is about.
type LeagueRound struct {
	LeagueID uuid.UUID     `json:"league_id" format:"uuid"`
	Kind     game.Kind     `json:"kind"`
	Season   int           `json:"season" example:"1"`
	Round    int           `json:"round" example:"3"`
	Members  []wire.Player `json:"members"` // Your app's own. Act as any of them to read the round.
}

// Type implements Data.
func (RoundStarted) Type() string { return "round.started" }

// Type implements Data.
func (RoundEnded) Type() string { return "round.ended" }

// Type implements Data.
func (TurnStarted) Type() string { return "turn.started" }

// Type implements Data.
func (TurnReminder) Type() string { return "turn.reminder" }

// Type implements Data.
func (InvitationCreated) Type() string { return "invitation.created" }

// Type implements Data.
func (InvitationDeclined) Type() string { return "invitation.declined" }

// Type implements Data.
func (TableWaiting) Type() string { return "table.waiting" }

// Type implements Data.
func (GameFinished) Type() string { return "game.finished" }

// Addressee is the player whom a webhook is about, and at which table.
type Addressee struct {
	ExternalID string    `json:"external_id" example:"user-17"`
	PlayerID   uuid.UUID `json:"player_id" format:"uuid"`
	TableID    uuid.UUID `json:"table_id" format:"uuid"`
	Kind       game.Kind `json:"kind"`
}

// Inviter is the other player in an invitation: who sent it, or who declined it.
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
		case n.Declined != nil:
			ids = append(ids, n.Declined.To)
		case n.Round != nil:
			ids = append(ids, n.Round.Players...)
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
	other := func(id uuid.UUID) Inviter { return Inviter{names.Player(id), wire.OrNull(names.Own(&id).ExternalID)} }
	switch {
	case n.Round != nil:
		data, ok = showRound(n, names)
	case n.Reminder:
		data = TurnReminder{to, n.Turn.GameID, n.Turn.Seat, n.Turn.Prompt, n.Turn.Deadline}
	case n.Turn != nil:
		data = TurnStarted{to, n.Turn.GameID, n.Turn.Seat, n.Turn.Prompt, wire.OrNull(n.Turn.Deadline)}
	case n.Invitation != nil:
		data = InvitationCreated{to, other(n.Invitation.From), n.Invitation.ExpiresAt}
	case n.Declined != nil:
		data = InvitationDeclined{to, other(n.Declined.To)}
	case n.Waiting != nil:
		data = TableWaiting{to, n.Waiting.For, n.Waiting.MemberID, wire.OrNull(n.Waiting.Deadline)}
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

func showRound(n table.Notice, names wire.Names) (_ Data, ok bool) {
	r := LeagueRound{LeagueID: n.Round.LeagueID, Kind: n.Kind, Season: n.Round.Season, Round: n.Round.Number}
	for _, id := range n.Round.Players {
		if member := names.Player(id); member.ExternalID != "" {
			r.Members = append(r.Members, member)
		}
	}
	if n.Round.Ended {
		return RoundEnded{r}, r.Members != nil
	}
	return RoundStarted{r, wire.OrNull(n.Round.Deadline)}, r.Members != nil
}
