// Package export turns a finished game into a file that stands alone, and reads, checks and
// retells one with no server. docs/export.md describes the format.
//
// A file comes from a stranger. No error or transcript holds a control character of it.
package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

const (
	// Format tells an export from other JSON.
	Format = "parlor-game"
	// FormatVersion rises when the shape of a file or of an event changes. A file has the lowest that holds its game.
	FormatVersion = 3
	// RulesVersion rises when the same seed and moves would give other events.
	RulesVersion = 1
)

// File is a finished game with every card open. Only the table's id and who played add to what its events say.
type File struct {
	Summary
	Events   []Event `json:"events"`   // From game_started to game_finished.
	Checksum string  `json:"checksum"` // SHA-256 of the events, against edits. It is no signature.
} //@name Export

// Summary is what a file says before its events.
type Summary struct {
	Format        string          `json:"format" example:"parlor-game"`
	FormatVersion int             `json:"format_version" example:"1"`
	RulesVersion  int             `json:"rules_version" example:"1"`
	GameID        uuid.UUID       `json:"game_id" format:"uuid"`
	TableID       uuid.UUID       `json:"table_id" format:"uuid"`
	Kind          game.Kind       `json:"kind"`
	Number        int             `json:"number" example:"1"` // Of the game at its table.
	Options       json.RawMessage `json:"options" swaggertype:"object"`
	StartedAt     time.Time       `json:"started_at" format:"date-time"`
	FinishedAt    time.Time       `json:"finished_at" format:"date-time"`
	Seats         []Seat          `json:"seats"`
	Fairness      Fairness        `json:"fairness"`
	Result        game.Result     `json:"result"`
}

// Seat is who played in one place.
type Seat struct {
	Seat int        `json:"seat" example:"0"`
	Name string     `json:"name" example:"Ada"` // At the time of the export.
	Bot  *game.Bot  `json:"bot" extensions:"x-nullable"`
	Team *game.Team `json:"team" extensions:"x-nullable"`

	Automated bool `json:"automated,omitempty"` // The player has declared itself a program. Left out when false.
} //@name ExportSeat

// Who is what the events do not say of a seat.
type Who struct {
	Name      string
	Automated bool
}

// Fairness is what every die and card follows from.
type Fairness struct {
	Commitment string    `json:"commitment"`
	ClientSeed string    `json:"client_seed"`
	Seeded     bool      `json:"seeded"`
	ServerSeed game.Seed `json:"server_seed" swaggertype:"string"`

	ClientSeeds []string `json:"client_seeds,omitempty"` // What client_seed was made of, if several were given.
	RealDice    bool     `json:"real_dice,omitempty"`    // The dice are the players' word, and do not follow from the seeds.
} //@name ExportFairness

// Event is one event of the game, with nothing hidden.
type Event struct {
	Seq    int             `json:"seq" example:"9"` // In the table's log, so numbers may be left out.
	Type   string          `json:"type" example:"dice_rolled"`
	At     time.Time       `json:"at" format:"date-time"`
	GameID uuid.UUID       `json:"game_id" format:"uuid"`
	Seat   *int            `json:"seat" extensions:"x-nullable" example:"0"`
	Data   json.RawMessage `json:"data" swaggertype:"object"`
} //@name ExportEvent

func (e Event) seat() int {
	if e.Seat == nil {
		return game.NoSeat
	}
	return *e.Seat
}

var errUnfinished = errors.New("the events do not run from game_started to game_finished")

// summarize reads a game's first and last records.
func summarize(tableID uuid.UUID, players []Who, first, last game.Record) (*Summary, error) {
	started, isStart := first.Event.(game.Started)
	finished, isEnd := last.Event.(game.Finished)
	if !isStart || !isEnd {
		return nil, errUnfinished
	}
	if len(players) != len(started.Seats) {
		return nil, fmt.Errorf("%d seats are named, but the game has %d", len(players), len(started.Seats))
	}
	seats := make([]Seat, len(players))
	for i, s := range started.Seats {
		seats[i] = Seat{Seat: i, Name: players[i].Name, Bot: s.Bot, Team: s.Team, Automated: players[i].Automated}
	}
	return &Summary{
		Format: Format, FormatVersion: formatFor(started, finished), RulesVersion: RulesVersion,
		GameID: started.GameID, TableID: tableID, Kind: started.Kind, Number: started.Number, Options: started.Options,
		StartedAt: first.At.UTC(), FinishedAt: last.At.UTC(), Seats: seats, Result: finished.Result,
		Fairness: Fairness{
			Commitment: started.Commitment, ClientSeed: started.ClientSeed, Seeded: started.Seeded, ServerSeed: finished.ServerSeed,
			ClientSeeds: started.ClientSeeds, RealDice: started.RealDice,
		},
	}, nil
}

// formatFor is the lowest format that holds a game, so that a checker of an earlier one reads all that it can.
func formatFor(started game.Started, finished game.Finished) int {
	if finished.Result.CalledOff || started.RealDice {
		return 3
	}
	toWin := slices.ContainsFunc(started.Seats, func(s game.Seat) bool { return s.Bot != nil && s.Bot.PlaysToWin })
	if started.ClockPer != "" || started.Opener != nil || len(started.ClientSeeds) > 0 || finished.ClockMoved || toWin {
		return 2
	}
	return 1
}

// openData is an event's JSON with every card open. It is still redacted, or it would hold the next game's seed.
func openData(r game.Record) (json.RawMessage, error) {
	data, err := json.Marshal(r.Event.Redact(r.Seat, game.Viewer{All: true}))
	if err != nil {
		return nil, fmt.Errorf("write event %d: %w", r.Seq, err)
	}
	return data, nil
}

func (f *File) players() []Who {
	players := make([]Who, len(f.Seats))
	for i, s := range f.Seats {
		players[i] = Who{Name: s.Name, Automated: s.Automated}
	}
	return players
}
