package stats

import "github.com/google/uuid"

// Measure is what a leaderboard is sorted by.
type Measure string

// The measures. A standing without a best is on no list by Best.
const (
	Wins   Measure = "wins"
	Points Measure = "points"
	Best   Measure = "best"
)

// Measures lists them.
var Measures = []Measure{Wins, Points, Best}

// Position is how far down a leaderboard has been read. The zero Position is above its first row.
type Position struct {
	Player uuid.UUID
	Value  int // of the measure
	Rank   int // which equal values share
	Rows   int // read so far
}

// Next is the position of the standing that follows.
func (p Position) Next(s Standing, by Measure) Position {
	next := Position{Player: s.Player, Rank: p.Rank, Rows: p.Rows + 1}
	switch by {
	case Wins:
		next.Value = s.Wins
	case Points:
		next.Value = s.Points
	case Best:
		next.Value = *s.Best
	}
	if p.Rank == 0 || next.Value != p.Value {
		next.Rank = next.Rows
	}
	return next
}

// BoardFilter selects a page of a leaderboard, highest first.
type BoardFilter struct {
	Board
	By    Measure
	After Position
	Limit int
}
