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
	changes  int // freezes or votes in the prompt changeIn
	changeIn int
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
func (m *Game) Clone() *Game {
	c := *m
	c.State = m.State.Clone()
	c.conduct = slices.Clone(m.conduct)
	return &c
}

// Apply folds the game's next record.
func (m *Game) Apply(r Record) {
	prompt := m.State.Prompt()
	switch e := r.Event.(type) {
	case BotSpoke:
	case Finished:
		m.Result = &e.Result
	case SeatTimedOut:
		c := m.takeTurn(r.Seat)
		c.late = true
		c.lateRun++
	case SeatResigned:
		m.conduct[r.Seat].resigned = true
		m.State.Apply(r.Seat, e)
	default:
		if move := m.State.MoveOf(e); move != nil {
			m.noteMove(r.Seat, move)
		}
		m.State.Apply(r.Seat, e)
	}
	m.Seq, m.At = r.Seq, r.At
	if m.State.Prompt() != prompt {
		m.PromptAt = r.At
	}
}

func (m *Game) noteMove(seat int, move Move) {
	c := m.takeTurn(seat)
	if _, ok := move.(Change); ok {
		c.changes, c.changeIn = m.changes(seat)+1, m.State.Prompt()
	}
}

// takeTurn notes that a seat is in the current turn. A turn that it played in time ends its late run.
func (m *Game) takeTurn(seat int) *conduct {
	c := &m.conduct[seat]
	if turn := m.State.Turn(); c.turn != turn {
		if !c.late {
			c.lateRun = 0
		}
		c.turn, c.late = turn, false
	}
	return c
}

func (m *Game) changes(seat int) int {
	if c := m.conduct[seat]; c.changeIn == m.State.Prompt() {
		return c.changes
	}
	return 0
}

// Over reports whether the game is decided. Its last records may be still to come.
func (m *Game) Over() bool { return m.Result != nil || m.State.Result() != nil }

// Resigned reports whether a seat has resigned.
func (m *Game) Resigned(seat int) bool { return m.conduct[seat].resigned }

// Deadline is when the open prompt expires, or the zero time if there is no clock.
func (m *Game) Deadline() time.Time { return m.deadlineFrom(m.PromptAt) }

func (m *Game) deadlineFrom(opened time.Time) time.Time {
	if m.MoveSeconds == nil {
		return time.Time{}
	}
	return opened.Add(time.Duration(*m.MoveSeconds) * time.Second)
}

// Actions lists what the holder of those seats may do now.
func (m *Game) Actions(seats []int) []Action {
	actions := []Action{}
	if m.Over() {
		return actions
	}
	inPlay := false
	for _, seat := range seats {
		if m.State.InPlay(seat) {
			inPlay = true
			actions = append(actions, m.State.Actions(seat)...)
		}
	}
	if inPlay {
		actions = append(actions, Resign)
	}
	return actions
}

// BotMove is what a bot of that level does in a seat that is waited for.
func (m *Game) BotMove(seat int, level Level) Move {
	return m.State.Sight(seat).Choose(level, m.Seed.luck(m.State.Prompt(), seat))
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
