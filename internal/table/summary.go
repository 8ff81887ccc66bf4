package table

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// GameSummary says where a game lies in the log, who sat in it and how it ended.
// It is never changed; finishing makes a new one.
type GameSummary struct {
	ID       uuid.UUID   `json:"id"`
	TableID  uuid.UUID   `json:"table_id"`
	Kind     game.Kind   `json:"kind"`
	Number   int         `json:"number"`
	Seats    []game.Seat `json:"seats"`
	Ranked   bool        `json:"ranked,omitempty"`
	FirstSeq int         `json:"first_seq"`
	LastSeq  int         `json:"last_seq,omitempty"` // 0 while it runs

	StartedAt  time.Time    `json:"started_at"`
	FinishedAt time.Time    `json:"finished_at,omitzero"`
	Result     *game.Result `json:"result,omitempty"`
}

// Report is what history and stats learn when a game starts or ends.
type Report struct {
	*GameSummary
	Scores map[int]int // by seat: the scores that count toward a best and an average
}

// Report tells of the latest game.
func (t *Table) Report() Report {
	r := Report{GameSummary: t.Latest, Scores: map[int]int{}}
	if scored, ok := t.Game.State.(game.Scored); ok && t.Latest.Result != nil {
		for seat := range t.Latest.Seats {
			if score, ok := scored.FinalScore(seat); ok {
				r.Scores[seat] = score
			}
		}
	}
	return r
}
