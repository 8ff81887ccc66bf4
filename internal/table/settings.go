package table

import (
	"bytes"
	"cmp"
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// The ranges and defaults of a table's settings.
const (
	MaxMoveSeconds    = 7 * 24 * 60 * 60
	PublicMoveSeconds = 120
	MaxBotDelayMS     = 10_000
	DefaultBotDelayMS = 800
)

// Settings are what the host may change between games.
type Settings struct {
	Options     json.RawMessage `json:"options" swaggertype:"object"`
	MoveSeconds *int            `json:"move_seconds" extensions:"x-nullable" example:"30"`
	BotDelayMS  int             `json:"bot_delay_ms" example:"800"`
	ClockPer    game.ClockPer   `json:"clock_per,omitempty"`             // Left out for move.
	MaxSeats    int             `json:"max_seats,omitempty" example:"2"` // Left out for the game's most.
	AutoStart   bool            `json:"auto_start,omitempty"`
	Match       Goal            `json:"match,omitzero" validate:"optional"` // Left out for an endless score.
} //@name Settings

// Edit changes a table's name and settings. A zero field keeps what is there.
type Edit struct {
	Name        string
	Options     json.RawMessage // the options given replace those of the same name
	MoveSeconds *int
	Clock       *bool
	ClockPer    game.ClockPer
	BotDelayMS  *int
	MaxSeats    *int
	AutoStart   *bool
	Match       *Goal // the zero Goal takes it away
}

// MaxSeats is how many may be seated, bots included.
func (t *Table) MaxSeats() int { return t.Settings.Seats(t.Rules) }

// Seats is MaxSeats for a table with those settings.
func (s Settings) Seats(rules game.Rules) int { return cmp.Or(s.MaxSeats, rules.Info().MaxSeats) }

func (t *Table) edited(edit Edit) (Settings, error) {
	var optionsErr, clockErr, seatsErr, delayErr error
	s := t.Settings
	s.Options, optionsErr = t.editedOptions(edit.Options)
	s.MoveSeconds, clockErr = t.editedClock(edit)
	if t.realDice(s.Options) {
		s.MoveSeconds, clockErr = nil, t.checkRealDice(edit)
	}
	s.MaxSeats, seatsErr = t.editedSeats(edit.MaxSeats)
	s.AutoStart = *cmp.Or(edit.AutoStart, &s.AutoStart)
	s.Match = *cmp.Or(edit.Match, &s.Match)
	s.ClockPer = cmp.Or(edit.ClockPer, s.ClockPer)
	if s.ClockPer == game.PerMove {
		s.ClockPer = ""
	}
	s.BotDelayMS = *cmp.Or(edit.BotDelayMS, &s.BotDelayMS)
	if s.BotDelayMS < 0 || s.BotDelayMS > MaxBotDelayMS {
		delayErr = refusal.Field("bot_delay_ms", "must be 0 to %d", MaxBotDelayMS)
	}
	return s, refusal.First(delayErr, optionsErr, clockErr, seatsErr, s.Match.check())
}

// changesTerms reports whether those settings differ from the table's in what members agree to: the clock, the options and the match.
func (t *Table) changesTerms(s Settings) bool {
	options, _ := t.editedOptions(nil) // spelled as s has them
	return !bytes.Equal(s.Options, options) || seconds(s.MoveSeconds) != seconds(t.Settings.MoveSeconds) || s.ClockPer != t.Settings.ClockPer ||
		s.Match != t.Settings.Match
}

func (t *Table) editedSeats(seats *int) (int, error) {
	switch info := t.Rules.Info(); {
	case seats == nil:
		return t.Settings.MaxSeats, nil
	case *seats < info.MinSeats || *seats > info.MaxSeats:
		return 0, refusal.Field("max_seats", "must be %d to %d in %s", info.MinSeats, info.MaxSeats, info.Name)
	case *seats < t.seatsTaken():
		return 0, refusal.Field("max_seats", "must be at least the %d that are taken", t.seatsTaken())
	}
	return *seats, nil
}

func (t *Table) editedOptions(changes json.RawMessage) (json.RawMessage, error) {
	merged := map[string]json.RawMessage{}
	for _, data := range []json.RawMessage{t.Settings.Options, changes} {
		var options map[string]json.RawMessage
		if len(data) > 0 && json.Unmarshal(data, &options) != nil {
			return nil, refusal.Field("options", "must be an object")
		}
		for name, value := range options {
			if string(value) != "null" {
				merged[name] = value
			}
		}
	}
	data, err := json.Marshal(merged)
	if err != nil {
		return nil, err
	}
	options, err := t.Rules.Options(data)
	if err != nil {
		return nil, refusal.Under("options", err)
	}
	return json.Marshal(options)
}

func (t *Table) editedClock(edit Edit) (*int, error) {
	info, seconds := t.Rules.Info(), edit.MoveSeconds
	switch {
	case seconds != nil && (*seconds < 1 || *seconds > MaxMoveSeconds):
		return nil, refusal.Field("move_seconds", "must be 1 to %d", MaxMoveSeconds)
	case edit.Clock == nil:
		return cmp.Or(seconds, t.Settings.MoveSeconds), nil
	case *edit.Clock:
		return cmp.Or(seconds, t.Settings.MoveSeconds, new(PublicMoveSeconds)), nil
	case seconds != nil:
		return nil, refusal.Field("clock", "cannot be false when move_seconds is given")
	case info.MoveSeconds != 0:
		return nil, refusal.Field("clock", "cannot be false, since %s always has one", info.Name)
	}
	return nil, nil // no clock
}
