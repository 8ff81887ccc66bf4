package stats

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Measure is what a leaderboard is sorted by.
type Measure string //@name Measure

// The measures. A standing without a best or a rating is on no list by it.
const (
	Wins     Measure = "wins"
	Points   Measure = "points"
	Best     Measure = "best"
	ByRating Measure = "rating"
)

// Measures lists them.
var Measures = []Measure{Wins, Points, Best, ByRating}

// MeasuresOf lists those that a kind of game has.
func MeasuresOf(info game.Info) []Measure {
	return slices.DeleteFunc(slices.Clone(Measures), func(by Measure) bool { return by == Best && !info.Scored })
}

// Value is nil if the standing has none by that measure.
func (s Standing) Value(by Measure) *int {
	switch by {
	case Wins:
		return &s.Wins
	case Points:
		return &s.Points
	case Best:
		return s.Best
	case ByRating:
		return s.Rating
	}
	return nil
}

// Ranking is a leaderboard in one order, highest first.
type Ranking struct {
	Board
	By  Measure
	App uuid.UUID // if given, only that app's players are on it
}

// RankingAt is the ranking whose period holds a time. A rating knows no periods.
func RankingAt(kind game.Kind, period Period, by Measure, at time.Time) Ranking {
	if by == ByRating {
		period = AllTime
	}
	return Ranking{Board: BoardAt(kind, period, at), By: by}
}

// Position is how far down a leaderboard has been read. The zero Position is above its first row.
type Position struct {
	Player uuid.UUID
	Value  int // of the measure
	Rank   int // which equal values share
	Rows   int // read so far
}

// Next is the position of the standing that follows.
func (p Position) Next(s Standing, by Measure) Position {
	next := Position{Player: s.Player, Value: *s.Value(by), Rank: p.Rank, Rows: p.Rows + 1}
	if p.Rank == 0 || next.Value != p.Value {
		next.Rank = next.Rows
	}
	return next
}

// Milestone says how many standings of a ranking have at least some value.
type Milestone struct{ Value, Rows int }
