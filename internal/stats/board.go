package stats

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Period is the stretch of the calendar, in UTC, that a leaderboard covers.
type Period string

// The periods.
const (
	AllTime Period = "all"
	Month   Period = "month"
	Week    Period = "week" // from Monday
)

// Periods lists them.
var Periods = []Period{AllTime, Month, Week}

// Board is one leaderboard.
type Board struct {
	Kind   game.Kind
	Period Period
	Since  time.Time // the period's first day
}

// BoardAt is the leaderboard whose period holds a time.
func BoardAt(kind game.Kind, period Period, at time.Time) Board {
	year, month, day := at.UTC().Date()
	switch period {
	case AllTime:
		year, month, day = 1970, time.January, 1
	case Month:
		day = 1
	case Week:
		day -= int(at.UTC().Weekday()+6) % 7
	}
	return Board{Kind: kind, Period: period, Since: time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

// StandingKey names one player's standing on one leaderboard.
type StandingKey struct {
	Player uuid.UUID
	Board
}

// StandingKeys lists the standings that an entry adds to. A Conceded win is left out. Only an old one can have a full score card, which counts.
func (e Entry) StandingKeys() []StandingKey {
	if !e.Counts() || !e.Ranked || (e.Conceded && e.Score == nil) {
		return nil
	}
	var keys []StandingKey
	for _, period := range Periods {
		keys = append(keys, StandingKey{e.Player, BoardAt(e.Kind, period, e.FinishedAt)})
	}
	return keys
}

// Standing is a player's games on one leaderboard, added up.
type Standing struct {
	StandingKey
	Games, Wins, Points int
	Best                *int
	Rating              *int // its Value, on the board for all time, once it is established
}

func (s Standing) with(e Entry, key StandingKey, rating Rating) Standing {
	if key.Period == AllTime && !rating.Provisional() {
		s.Rating = new(rating.Value())
	}
	s.StandingKey = key
	s.Games++
	if !e.Quit {
		s.Points, s.Best = s.Points+*e.Points, higher(s.Best, e.Score)
	}
	if e.Outcome == game.Win && !e.Conceded {
		s.Wins++
	}
	return s
}
