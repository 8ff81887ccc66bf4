package api

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/wire"
)

// Game is one game as the caller sees it. It says what is legal, what that would score and how long is left.
type Game struct {
	ID       uuid.UUID  `json:"id" format:"uuid"`
	TableID  uuid.UUID  `json:"table_id" format:"uuid"`
	Kind     game.Kind  `json:"kind"`
	Number   int        `json:"number" example:"1"` // Of the game at its table.
	Status   GameStatus `json:"status"`
	FirstSeq int        `json:"first_seq" example:"3"`
	Seq      int        `json:"seq" example:"9"` // Of the game's latest event.
	wire.Counting
	Practice        bool            `json:"practice"`
	Options         json.RawMessage `json:"options" swaggertype:"object"`
	Seats           []GameSeat      `json:"seats"`
	YourSeats       []int           `json:"your_seats" example:"0"`
	Prompt          *int            `json:"prompt" extensions:"x-nullable" example:"3"` // The open decision. Send it with your move.
	WaitingFor      []int           `json:"waiting_for" example:"0"`
	Deadline        *time.Time      `json:"deadline" format:"date-time" extensions:"x-nullable"`
	TimeLeftMS      *int64          `json:"time_left_ms" extensions:"x-nullable" example:"28400"`         // Count down from this; a device's clock may be wrong.
	IdleDeadline    *time.Time      `json:"idle_deadline" format:"date-time" extensions:"x-nullable"`     // While there is no deadline: when the awaited seat resigns, after 30 days.
	ClockCallableAt *time.Time      `json:"clock_callable_at" format:"date-time" extensions:"x-nullable"` // While there is no deadline: from when the others may call the clock.
	Actions         []game.Action   `json:"actions" example:"roll,freeze,score,resign"`                   // What you may do now.
	State           any             `json:"state"`
	Result          *game.Result    `json:"result" extensions:"x-nullable"`
	Fairness        Fairness        `json:"fairness"`
} //@name Game

// GameStatus says whether a game has ended.
type GameStatus string //@name GameStatus

const (
	playing  GameStatus = "playing"
	finished GameStatus = "finished"
)

// GameSeat is a seat in a game as it stands.
type GameSeat struct {
	wire.SeatName
	Resigned    bool        `json:"resigned"`
	ResignCause *game.Cause `json:"resign_cause" extensions:"x-nullable"`
	TimeOuts    int         `json:"timeouts_in_a_row" example:"0"` // Turns. With move_seconds, the third resigns the seat, except in Blackjack.
	Away        bool        `json:"away"`                          // It let a called clock run out, and a bot plays its turns until it returns.
	NoShow      bool        `json:"no_show"`                       // It has left or let a deadline pass, and has neither moved nor resigned by its own hand.
	wire.SeatCounting
	SeatRating
} //@name Seat

// Fairness is what anyone needs to check a game's chance.
type Fairness struct {
	Commitment  string     `json:"commitment"` // The SHA-256 of the server's seed, published before the start.
	ClientSeed  string     `json:"client_seed"`
	ClientSeeds []string   `json:"client_seeds"`                                             // All that were given, of which client_seed is made.
	Seeded      bool       `json:"seeded"`                                                   // Whoever started the game chose its seed.
	ServerSeed  *game.Seed `json:"server_seed" swaggertype:"string" extensions:"x-nullable"` // Null until the game ends.
} //@name Fairness

// perspective is all that it takes to show one viewer any moment of one game.
type perspective struct {
	table   *table.Table
	game    *table.GameSummary
	viewer  game.Viewer
	names   wire.Names
	ratings ratings // as the game's end left them
}

func (r presenter) perspective(ctx context.Context, t *table.Table, g *table.GameSummary, viewer game.Viewer) (perspective, error) {
	labels, err := r.engine.LabelsOf(ctx, t, g)
	if err != nil {
		return perspective{}, err
	}
	p := perspective{table: t, game: g, viewer: viewer}
	if p.names, err = r.names.Of(ctx, labels, g.Seats); err == nil {
		p.ratings, err = r.store.RatingsAfterOne(ctx, g)
	}
	return p, err
}

// reader is whom the game is told to, when that player looks.
func (p perspective) reader(player uuid.UUID) game.Reader {
	seats, names := p.game.Seats, p.names
	return game.NewReader(seats, player, p.viewer, func(seat int) string { return names.Seat(seats[seat]) })
}

// past shows a moment that cannot be acted on.
func (p perspective) past(g *game.Game) Game {
	verdicts, changed := g.Verdicts, p.ratings
	if g.Result == nil {
		verdicts, changed = make([]game.Verdict, len(g.Seats)), nil
	}
	view := Game{
		ID: g.GameID, TableID: p.table.ID, Kind: g.Kind, Number: g.Number, Status: playing,
		FirstSeq: g.FirstSeq, Seq: g.Seq, Counting: wire.ShowCounting(p.game, verdicts), Practice: p.table.Practice, Options: g.Options,
		Seats: make([]GameSeat, len(g.Seats)), YourSeats: orEmpty(p.viewer.Seats),
		WaitingFor: orEmpty(g.State.Waiting()), Actions: []game.Action{}, State: g.State.View(p.viewer), Result: g.Result,
		Fairness: Fairness{Commitment: g.Commitment, ClientSeed: g.ClientSeed, ClientSeeds: g.GivenSeeds(), Seeded: g.Seeded},
	}
	for i, seat := range g.Seats {
		view.Seats[i] = GameSeat{
			SeatName: p.names.SeatName(i, seat), SeatCounting: p.names.SeatCounting(p.game, i, verdicts[i]), SeatRating: changed.of(g.GameID, seat),
			Resigned: g.Resigned(i), ResignCause: wire.OrNull(g.Cause(i)), TimeOuts: g.TimeOuts(i), Away: g.StoodInFor(i), NoShow: g.NoShow(i),
		}
	}
	if g.Result != nil {
		view.Status, view.Fairness.ServerSeed = finished, &g.Seed
	} else if prompt := g.State.Prompt(); prompt > 0 {
		view.Prompt = &prompt
	}
	if len(view.WaitingFor) > 0 {
		view.Deadline = wire.OrNull(g.Deadline())
		if view.Deadline == nil {
			view.IdleDeadline, view.ClockCallableAt = new(g.Expiry()), wire.OrNull(g.CallableAt())
		}
	}
	return view
}

// present shows a moment with what the viewer may do in it, and how long they have.
func (p perspective) present(g *game.Game, now time.Time) Game { return p.presentAsOf(g, now, now) }

// presentAsOf lists the actions of an earlier time, so that a retry gets those of its first answer.
func (p perspective) presentAsOf(g *game.Game, asked, now time.Time) Game {
	view := p.past(g)
	view.Actions, view.TimeLeftMS = g.Actions(p.viewer.Seats, asked), timeLeft(view.Deadline, now)
	return view
}

func timeLeft(deadline *time.Time, now time.Time) *int64 {
	if deadline == nil {
		return nil
	}
	return new(max(0, deadline.Sub(now).Milliseconds()))
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
