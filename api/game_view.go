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
	gameLineup
	gameMoment
	gameYours
} //@name Game

// gameLineup is the part of a Game that few moves change.
type gameLineup struct {
	ID       uuid.UUID  `json:"id" format:"uuid"`
	TableID  uuid.UUID  `json:"table_id" format:"uuid"`
	Kind     game.Kind  `json:"kind"`
	Number   int        `json:"number" example:"1"` // Of the game at its table.
	Status   GameStatus `json:"status"`
	FirstSeq int        `json:"first_seq" example:"3"`
	wire.Counting
	Practice bool            `json:"practice"`
	Options  json.RawMessage `json:"options" swaggertype:"object"`
	Seats    []GameSeat      `json:"seats"`
	Result   *game.Result    `json:"result" extensions:"x-nullable"`
	Fairness Fairness        `json:"fairness"`
}

// gameMoment is the part that every move changes.
type gameMoment struct {
	Seq             int        `json:"seq" example:"9"`                            // Of the game's latest event.
	Prompt          *int       `json:"prompt" extensions:"x-nullable" example:"3"` // The open decision. Send it with your move.
	WaitingFor      []int      `json:"waiting_for" example:"0"`
	Deadline        *time.Time `json:"deadline" format:"date-time" extensions:"x-nullable"`
	IdleDeadline    *time.Time `json:"idle_deadline" format:"date-time" extensions:"x-nullable"`     // While there is no deadline: when the awaited seat resigns, after 30 days.
	ClockCallableAt *time.Time `json:"clock_callable_at" format:"date-time" extensions:"x-nullable"` // While there is no deadline: from when the others may call the clock.
	State           any        `json:"state"`
}

// gameYours is the part that differs between readers even where there are no secrets.
type gameYours struct {
	YourSeats  []int         `json:"your_seats" example:"0"`
	TimeLeftMS *int64        `json:"time_left_ms" extensions:"x-nullable" example:"28400"` // Count down from this; a device's clock may be wrong.
	Actions    []game.Action `json:"actions" example:"roll,freeze,score,resign"`           // What you may do now.
}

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
	RealDice    bool       `json:"real_dice,omitempty"`                                      // The dice are the players' word, and do not follow from the seeds. Left out when false.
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
	return Game{p.lineup(g), showMoment(g, p.viewer), p.yoursThen()}
}

// present shows a moment with what the viewer may do in it, and how long they have.
func (p perspective) present(g *game.Game, now time.Time) Game {
	return Game{p.lineup(g), showMoment(g, p.viewer), p.yours(g, now, now)}
}

func (p perspective) lineup(g *game.Game) gameLineup {
	verdicts, changed := g.Verdicts, p.ratings
	if g.Result == nil {
		verdicts, changed = make([]game.Verdict, len(g.Seats)), nil
	}
	view := gameLineup{
		ID: g.GameID, TableID: p.table.ID, Kind: g.Kind, Number: g.Number, Status: playing, FirstSeq: g.FirstSeq,
		Counting: wire.ShowCounting(p.game, verdicts), Practice: p.table.WasPractice(p.game), Options: g.Options,
		Seats: make([]GameSeat, len(g.Seats)), Result: g.Result,
		Fairness: Fairness{Commitment: g.Commitment, ClientSeed: g.ClientSeed, ClientSeeds: g.GivenSeeds(), Seeded: g.Seeded, RealDice: g.RealDice},
	}
	for i, c := range conductOf(g) {
		seat := g.Seats[i]
		view.Seats[i] = GameSeat{
			SeatName: p.names.SeatName(i, seat), SeatCounting: p.names.SeatCounting(p.game, i, verdicts[i]), SeatRating: changed.of(g.GameID, seat),
			Resigned: c.cause != "", ResignCause: wire.OrNull(c.cause), TimeOuts: c.timeOuts, Away: c.away, NoShow: c.noShow,
		}
	}
	if g.Result != nil {
		view.Status, view.Fairness.ServerSeed = finished, &g.Seed
	}
	return view
}

// seatConduct is all that the events of a running game change in its lineup.
type seatConduct struct {
	cause        game.Cause
	timeOuts     int
	away, noShow bool
}

func conductOf(g *game.Game) []seatConduct {
	conduct := make([]seatConduct, len(g.Seats))
	for i := range conduct {
		conduct[i] = seatConduct{g.Cause(i), g.TimeOuts(i), g.StoodInFor(i), g.NoShow(i)}
	}
	return conduct
}

func showMoment(g *game.Game, viewer game.Viewer) gameMoment {
	view := gameMoment{Seq: g.Seq, WaitingFor: orEmpty(g.State.Waiting()), Deadline: deadlineOf(g), State: g.State.View(viewer)}
	if g.Result == nil {
		view.Prompt = wire.OrNull(g.State.Prompt())
	}
	if len(view.WaitingFor) > 0 && view.Deadline == nil {
		view.IdleDeadline, view.ClockCallableAt = new(g.Expiry()), wire.OrNull(g.CallableAt())
	}
	return view
}

// deadlineOf is nil unless someone is waited for on a clock.
func deadlineOf(g *game.Game) *time.Time {
	if deadline := g.Deadline(); !deadline.IsZero() && len(g.State.Waiting()) > 0 {
		return &deadline
	}
	return nil
}

// yours may list the actions of an earlier time, so that a retry gets those of its first answer.
func (p perspective) yours(g *game.Game, asked, now time.Time) gameYours {
	return gameYours{orEmpty(p.viewer.Seats), timeLeft(deadlineOf(g), now), g.Actions(p.viewer.Seats, asked)}
}

func (p perspective) yoursThen() gameYours {
	return gameYours{YourSeats: orEmpty(p.viewer.Seats), Actions: []game.Action{}}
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
