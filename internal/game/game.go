package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
)

var errNoStart = errors.New("the game's events do not begin with game_started")

// Game is one game, folded from its records: the state of its own rules, and what all games
// share, such as resignations and the clock. A Game that others can reach is never changed:
// Clone it before Apply.
type Game struct {
	*Started
	Rules Rules
	State State

	FirstSeq, Seq int
	StartedAt     time.Time
	At            time.Time // of the latest record
	PromptAt      time.Time // when the open prompt opened
	Result        *Result   // nil until Finished is applied

	conduct []conduct
}

// conduct is what the rules common to all games remember about one seat.
type conduct struct {
	resigned bool
	turn     int  // the last turn in which the seat moved or timed out
	late     bool // it timed out in that turn
	lateRun  int  // turns in a row that it timed out
}

func open(rules Rules, started Started, first Record) (*Game, error) {
	options, err := rules.Options(started.Options)
	if err != nil {
		return nil, fmt.Errorf("options of game %d: %w", started.Number, err)
	}
	setup := Setup{Number: started.Number, Options: options, Teams: make([]Team, len(started.Seats))}
	for i, seat := range started.Seats {
		setup.Teams[i] = seat.Side()
	}
	return &Game{
		Started: &started, Rules: rules, State: rules.New(setup),
		FirstSeq: first.Seq, Seq: first.Seq, StartedAt: first.At, At: first.At, PromptAt: first.At,
		conduct: make([]conduct, len(started.Seats)),
	}, nil
}

// Clone returns a copy that may be changed.
func (g *Game) Clone() *Game {
	c := *g
	c.State = g.State.Clone()
	c.conduct = slices.Clone(g.conduct)
	return &c
}

// Apply folds the game's next record.
func (g *Game) Apply(r Record) {
	prompt := g.State.Prompt()
	switch e := r.Event.(type) {
	case BotSpoke:
	case Finished:
		g.Result = &e.Result
	case SeatTimedOut:
		c := g.takeTurn(r.Seat)
		c.late = true
		c.lateRun++
	case SeatResigned:
		g.conduct[r.Seat].resigned = true
		g.State.Apply(r.Seat, e)
	default:
		if g.State.MoveOf(e) != nil {
			g.takeTurn(r.Seat)
		}
		g.State.Apply(r.Seat, e)
	}
	g.Seq, g.At = r.Seq, r.At
	if g.State.Prompt() != prompt {
		g.PromptAt = r.At
	}
}

// takeTurn notes that a seat is in the current turn. A turn that it played in time ends its late run.
func (g *Game) takeTurn(seat int) *conduct {
	c := &g.conduct[seat]
	if turn := g.State.Turn(); c.turn != turn {
		if !c.late {
			c.lateRun = 0
		}
		c.turn, c.late = turn, false
	}
	return c
}

// Over reports whether the game is decided. Its last records may be still to come.
func (g *Game) Over() bool { return g.Result != nil || g.State.Result() != nil }

// Resigned reports whether a seat has resigned.
func (g *Game) Resigned(seat int) bool { return g.conduct[seat].resigned }

// Deadline is when the open prompt expires, or the zero time if there is no clock.
func (g *Game) Deadline() time.Time { return g.deadlineFrom(g.PromptAt) }

func (g *Game) deadlineFrom(opened time.Time) time.Time {
	if g.MoveSeconds == nil {
		return time.Time{}
	}
	return opened.Add(time.Duration(*g.MoveSeconds) * time.Second)
}

// Actions lists what the holder of those seats may do now.
func (g *Game) Actions(seats []int) []Action {
	actions := []Action{}
	if g.Over() {
		return actions
	}
	inPlay := false
	for _, seat := range seats {
		if g.State.InPlay(seat) {
			inPlay = true
			actions = append(actions, g.State.Actions(seat)...)
		}
	}
	if inPlay {
		actions = append(actions, Resign)
	}
	return actions
}

// BotMove is what a bot of that level does in a seat that is waited for.
func (g *Game) BotMove(seat int, level Level) Move {
	return g.State.Sight(seat).Choose(level, g.Seed.luck(g.State.Prompt(), seat))
}

// ViewerOf is how a player sees a game with those seats: as a spectator, if none is theirs.
func ViewerOf(seats []Seat, player uuid.UUID) Viewer {
	var v Viewer
	for i, seat := range seats {
		if seat.BelongsTo(player) {
			v.Seats, v.Team = append(v.Seats, i), seat.Side()
		}
	}
	return v
}

// ViewerAt is how one seat sees a game.
func ViewerAt(seats []Seat, seat int) Viewer {
	return Viewer{Seats: []int{seat}, Team: seats[seat].Side()}
}
