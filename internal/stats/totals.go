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
	Recent Recent
	Rating Rating // which no entry changes
}

// Average is the mean of the scores, or nil without one.
func (t Totals) Average() *float64 {
	if t.ScoredGames == 0 {
		return nil
	}
	return new(float64(t.ScoreSum) / float64(t.ScoredGames))
}

// with adds an entry. It reports false if the streaks may be wrong, because the entry came too late.
func (t Totals) with(e Entry) (_ Totals, inOrder bool) {
	if contested := t.Wins + t.Draws + t.Losses; t.Recent.Games != contested { // stored by a release that kept none
		t.Recent = Recent{Games: contested, Settled: t.Streaks, Through: t.LastAt}
	}
	inOrder = true
	if e.Outcome != game.Solo {
		t.Recent, inOrder = t.Recent.with(e.result())
	}
	t.Player, t.Kind, t.Streaks = e.Player, e.Kind, t.Recent.streaks()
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
	return t, inOrder
}

// higher is the higher of two scores, either of which may be missing.
func higher(a, b *int) *int {
	if a == nil || (b != nil && *b > *a) {
		return b
	}
	return a
}
