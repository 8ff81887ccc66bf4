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
	Wait          Wait      // for the open prompt
	Result        *Result   // nil until Finished is applied
	Verdicts      []Verdict // by seat; nil until then
	CalledOff     bool      // by the operator, or by the end of a league's round

	conduct    []conduct
	called     bool // the clock, on the open prompt
	clockMoved bool // it was ever called or restarted
}

func open(rules Rules, started Started, first Record) (*Game, error) {
	options, err := rules.Options(started.Options)
	if err != nil {
		return nil, fmt.Errorf("options of game %d: %w", started.Number, err)
	}
	setup := Setup{Opener: OpenerOf(started.Opener, started.Number, len(started.Seats)), Options: options, Teams: make([]Team, len(started.Seats))}
	for i, seat := range started.Seats {
		setup.Teams[i] = seat.Side()
	}
	return &Game{
		Started: &started, Rules: rules, State: rules.New(setup),
		FirstSeq: first.Seq, Seq: first.Seq, StartedAt: first.At, At: first.At, PromptAt: first.At, Wait: Wait{Since: first.At},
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
	prompt, turn := g.State.Prompt(), g.State.Turn()
	switch e := r.Event.(type) {
	case BotSpoke:
	case Finished:
		g.applyFinished(e)
	case ClockCalled:
		g.Wait, g.called, g.clockMoved, g.conduct[r.Seat].away = Wait{Since: r.At}, true, true, false
	case ClockRestarted:
		g.Wait, g.clockMoved = g.Wait.Restarted(r.At), true
	case SeatReturned:
		g.conduct[r.Seat].away = false
	case SeatTimedOut:
		g.noteTimeOut(r.Seat)
	case SeatResigned:
		g.CalledOff = g.CalledOff || e.CalledOff
		g.noteResignation(r.Seat, e.Cause)
		g.State.Apply(r.Seat, e)
	default:
		if g.State.MoveOf(e) != nil {
			g.noteMove(r.Seat)
		}
		g.State.Apply(r.Seat, e)
	}
	if r.Seat != NoSeat {
		g.noteProgress(r.Seat, r.Seq)
	}
	g.Seq, g.At = r.Seq, r.At
	if g.State.Prompt() != prompt {
		g.PromptAt, g.called = r.At, false
		if g.ClockPer != PerTurn || g.State.Turn() != turn {
			g.Wait = Wait{Since: r.At}
		}
	}
}

func (g *Game) applyFinished(e Finished) {
	if e.Result.CalledOff {
		g.CalledOff = true
		g.State.Stop()
	}
	g.Result, g.Verdicts = &e.Result, e.Ruling.Verdicts(g.Seats, &e.Result)
	if e.Ruling.Seats == nil && e.Ruling.Places == nil && !g.CalledOff { // an old game that was not rated
		for seat, place := range g.places(g.Result) {
			g.Verdicts[seat].Place = place
		}
	}
}

// Over reports whether the game is decided. Its last records may be still to come.
func (g *Game) Over() bool { return g.Result != nil || g.State.Result() != nil }

// Actions lists what the holder of those seats may do at a time.
func (g *Game) Actions(seats []int, now time.Time) []Action {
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
	if g.mayCallClock(seats, now) {
		actions = append(actions, CallClock)
	}
	if slices.ContainsFunc(seats, g.StoodInFor) {
		actions = append(actions, Return)
	}
	return actions
}

// BotMove is what a bot does in a seat that is waited for.
func (g *Game) BotMove(seat int, bot Bot) Move {
	return g.State.Sight(seat).Choose(bot, g.Seed.luck(g.State.Prompt(), seat))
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
