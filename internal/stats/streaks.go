package stats

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"
)

// A game commits within seconds of finishing, so few others can overtake it. Each result kept is
// written again at every game's end.
const (
	recentTime  = 15 * time.Second
	recentGames = 32
)

// Streaks are wins in a row, in the order that games finished. A solo game is passed over.
type Streaks struct {
	CurrentStreak int `json:"current"`
	BestStreak    int `json:"best"`
}

func (s Streaks) after(results ...Result) Streaks {
	for _, r := range results {
		s.CurrentStreak++
		if !r.Won {
			s.CurrentStreak = 0
		}
		s.BestStreak = max(s.BestStreak, s.CurrentStreak)
	}
	return s
}

// Result is what streaks need of a game that was won, drawn or lost.
type Result struct {
	FinishedAt time.Time `json:"at"`
	GameID     uuid.UUID `json:"id"`
	Won        bool      `json:"won,omitempty"`
}

func (r Result) compare(other Result) int {
	return cmp.Or(r.FinishedAt.Compare(other.FinishedAt), bytes.Compare(r.GameID[:], other.GameID[:]))
}

// Recent holds the latest results in order. Games at different tables may arrive after one that
// finished later, and are sorted in here without the history being read. It is stored as JSON.
type Recent struct {
	Games   int       `json:"games,omitzero"`   // how many results it has seen
	Settled Streaks   `json:"settled,omitzero"` // after those that it no longer holds
	Through time.Time `json:"through,omitzero"` // when the last of those finished
	Results []Result  `json:"results,omitzero"`
}

// with adds a result. It reports false if it may belong among the settled ones.
func (r Recent) with(result Result) (_ Recent, inOrder bool) {
	result.FinishedAt = result.FinishedAt.UTC()
	at, _ := slices.BinarySearchFunc(r.Results, result, Result.compare)
	inOrder = result.FinishedAt.After(r.Through)
	r.Games, r.Results = r.Games+1, slices.Insert(slices.Clip(r.Results), at, result)
	latest := r.Results[len(r.Results)-1].FinishedAt
	for len(r.Results) > recentGames || latest.Sub(r.Results[0].FinishedAt) > recentTime {
		r.Settled, r.Through, r.Results = r.Settled.after(r.Results[0]), r.Results[0].FinishedAt, r.Results[1:]
	}
	return r, inOrder
}

func (r Recent) streaks() Streaks { return r.Settled.after(r.Results...) }
