package stats

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Totals are a player's games of one kind, added up.
type Totals struct {
	Player                             uuid.UUID
	Kind                               game.Kind
	Games, Wins, Draws, Losses, Points int
	Best                               *int
	ScoredGames, ScoreSum              int
	Streaks
	LastAt time.Time // when the latest of these games finished
}

// Streaks are wins in a row, in the order that games finished. A solo game is passed over.
type Streaks struct{ CurrentStreak, BestStreak int }

func (s Streaks) after(outcome game.Outcome) Streaks {
	switch outcome {
	case game.Win:
		s.CurrentStreak++
	case game.Draw, game.Loss:
		s.CurrentStreak = 0
	case game.Solo:
	}
	s.BestStreak = max(s.BestStreak, s.CurrentStreak)
	return s
}

// Average is the mean of the scores, or nil without one.
func (t Totals) Average() *float64 {
	if t.ScoredGames == 0 {
		return nil
	}
	return new(float64(t.ScoreSum) / float64(t.ScoredGames))
}

func (t Totals) with(e Entry) Totals {
	t.Player, t.Kind, t.Streaks = e.Player, e.Kind, t.after(e.Outcome)
	t.Games++
	t.Points += *e.Points
	switch e.Outcome {
	case game.Win:
		t.Wins++
	case game.Draw:
		t.Draws++
	case game.Loss:
		t.Losses++
	case game.Solo:
	}
	if e.Score != nil {
		t.ScoredGames++
		t.ScoreSum += *e.Score
		t.Best = higher(t.Best, e.Score)
	}
	if e.FinishedAt.After(t.LastAt) {
		t.LastAt = e.FinishedAt
	}
	return t
}

// higher is the higher of two scores, either of which may be missing.
func higher(a, b *int) *int {
	if a == nil || (b != nil && *b > *a) {
		return b
	}
	return a
}
