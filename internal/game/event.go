package game

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"
)

// Event is something that happened at a table. Events are immutable struct values that hold
// outcomes, so that a later change to a rule cannot change a stored game. Their JSON is what
// the API shows, once redacted, and what the log stores, unless they are Terse.
type Event interface {
	Type() string
	// Redact returns the event as a viewer may see it, with null for each secret.
	// seat is the seat of the event's record.
	Redact(seat int, v Viewer) Event
}

// Record is an event at its position in a table's log.
type Record struct {
	Seq   int
	At    time.Time
	Game  int // the game's number; 0 for an event of the table itself
	Seat  int // NoSeat if it is no seat's
	Event Event
}

// Log collects the records that one command adds to a table's log.
type Log struct {
	Seq     int // of the last record, here or before
	Now     time.Time
	Records []Record
}

// Add appends an event and returns its record.
func (l *Log) Add(game, seat int, e Event) Record {
	l.Seq++
	r := Record{Seq: l.Seq, At: l.Now, Game: game, Seat: seat, Event: e}
	l.Records = append(l.Records, r)
	return r
}

// Started opens a game, and holds all that is needed to fold the rest of it.
type Started struct {
	GameID         uuid.UUID       `json:"game_id" format:"uuid"`
	Kind           Kind            `json:"kind"`
	Number         int             `json:"number" example:"1"`
	Seats          []Seat          `json:"seats"`
	Options        json.RawMessage `json:"options" swaggertype:"object"`
	MoveSeconds    *int            `json:"move_seconds" extensions:"x-nullable" example:"30"`
	Ranked         bool            `json:"ranked"`
	Seeded         bool            `json:"seeded"`
	Commitment     string          `json:"commitment"`
	ClientSeed     string          `json:"client_seed"`
	NextCommitment string          `json:"next_commitment"`

	ClockPer    ClockPer `json:"clock_per,omitempty"`    // Left out for move.
	Opener      *int     `json:"opener,omitempty"`       // The seat that moves first. Left out if it is (number - 1) modulo the seats.
	ClientSeeds []string `json:"client_seeds,omitempty"` // What client_seed was made of, if several were given.
	RealDice    bool     `json:"real_dice,omitempty"`    // The dice are the players' word, and do not follow from the seeds.

	// These are stored, and left out of what is shown.
	Seed     Seed  `json:"seed,omitzero" swaggerignore:"true"`
	NextSeed Seed  `json:"next_seed,omitzero" swaggerignore:"true"`
	Unready  []int `json:"unready,omitempty" swaggerignore:"true"` // the seats that had not agreed to the game
	Stakes   `swaggerignore:"true"`
} //@name GameStarted

// Stakes are what a game's start settles from what its players have done elsewhere.
type Stakes struct {
	Rated   bool      `json:"rated,omitempty"`
	Unrated Exclusion `json:"unrated,omitempty"` // why a ranked game is not; the oldest games do not say
	Duel    bool      `json:"duel,omitempty"`    // it counts toward its two players' limit of rated duels
	Engaged []int     `json:"engaged,omitempty"` // the seats whose other offers of a quick game it ends
}

// Type implements Event.
func (Started) Type() string { return "game_started" }

// Redact implements Event. Even a viewer who sees all learns the seed only from Finished.
func (e Started) Redact(int, Viewer) Event {
	e.Seed, e.NextSeed, e.Unready, e.Stakes = Seed{}, Seed{}, nil, Stakes{}
	return e
}

// GivenSeeds lists the client seeds that were given for the game.
func (e *Started) GivenSeeds() []string {
	switch {
	case len(e.ClientSeeds) > 0:
		return e.ClientSeeds
	case e.ClientSeed != "":
		return []string{e.ClientSeed}
	}
	return []string{}
}

// WasReady reports whether a seat had agreed to the game.
func (e *Started) WasReady(seat int) bool { return !slices.Contains(e.Unready, seat) }

// OpenerOf is the seat that moves first in a table's game of that number: the one recorded, if any.
func OpenerOf(recorded *int, number, seats int) int {
	if recorded != nil {
		return *recorded
	}
	return (number - 1) % seats
}

// SeatTimedOut says that a seat let the deadline pass.
type SeatTimedOut struct {
	Prompt int `json:"prompt" example:"3"`
} //@name SeatTimedOut

// Type implements Event.
func (SeatTimedOut) Type() string { return "seat_timed_out" }

// Redact implements Event.
func (e SeatTimedOut) Redact(int, Viewer) Event { return e }

// SeatResigned says that a seat is out of the game.
type SeatResigned struct {
	Cause     Cause `json:"cause"`
	CalledOff bool  `json:"called_off,omitempty"` // Not by its own doing: whoever runs the server ended the game. Only old games have it, since such a game now just finishes.
} //@name SeatResigned

// Cause is why a seat resigned.
type Cause string //@name Cause

// The causes of resigning.
const (
	GaveUp    Cause = "gave_up"
	LeftTable Cause = "left_table"
	TimedOut  Cause = "timed_out"
	Abandoned Cause = "abandoned"
)

// Type implements Event.
func (SeatResigned) Type() string { return "seat_resigned" }

// Redact implements Event.
func (e SeatResigned) Redact(int, Viewer) Event { return e }

// BotSpoke is a bot's remark.
type BotSpoke struct {
	Occasion Occasion `json:"occasion"`
	Text     string   `json:"text" example:"I would say that was close, but I was raised not to fib."`
} //@name BotSpoke

// Occasion is what made a bot speak.
type Occasion string //@name Occasion

// The occasions for talk.
const (
	Won         Occasion = "won"
	Lost        Occasion = "lost"
	Drew        Occasion = "drew"
	MockLoser   Occasion = "mock_loser"
	MockQuitter Occasion = "mock_quitter"
)

// Type implements Event.
func (BotSpoke) Type() string { return "bot_spoke" }

// Redact implements Event.
func (e BotSpoke) Redact(int, Viewer) Event { return e }

// Finished is a game's last event. It publishes the seed.
type Finished struct {
	Result     Result `json:"result"`
	ServerSeed Seed   `json:"server_seed" swaggertype:"string"`

	// These are stored, and left out of what is shown.
	Ruling     Ruling `json:"ruling,omitzero" swaggerignore:"true"`
	ClockMoved bool   `json:"clock_moved,omitempty" swaggerignore:"true"` // the game has a ClockCalled or a ClockRestarted
} //@name GameFinished

// Type implements Event.
func (Finished) Type() string { return "game_finished" }

// Redact implements Event.
func (e Finished) Redact(int, Viewer) Event {
	return Finished{Result: e.Result, ServerSeed: e.ServerSeed}
}
