package stats

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// ProgressCards is how many cards a player's progress covers.
const ProgressCards = 50

// Progress tells a player's skill from their luck. For each card, total = par + luck - cost.
type Progress struct {
	Kind     game.Kind      `json:"kind"`
	Games    []ProgressGame `json:"games"`                         // The latest to start comes first.
	Means    *ProgressMeans `json:"means" extensions:"x-nullable"` // Null with no games.
	Mistakes game.Mistakes  `json:"mistakes"`                      // Over all those games, the dearest kind first.
} //@name Progress

// ProgressGame is one full card.
type ProgressGame struct {
	GameID     uuid.UUID `json:"game_id" format:"uuid"`
	Seat       int       `json:"seat" example:"0"`
	FinishedAt time.Time `json:"finished_at" format:"date-time"`
	Total      int       `json:"total" example:"231"`
	Par        float64   `json:"par" example:"254.5877"` // The mean total under best play.
	Luck       float64   `json:"luck" example:"-4.3"`    // What the dice gave beyond their mean.
	Cost       float64   `json:"cost" example:"19.2877"` // What the player's choices cost. The less, the more skill.
} //@name ProgressGame

// ProgressMeans are the means over the games.
type ProgressMeans struct {
	Total float64 `json:"total" example:"238.4"`
	Par   float64 `json:"par" example:"254.6"`
	Luck  float64 `json:"luck" example:"1.6"`
	Cost  float64 `json:"cost" example:"17.8"`
} //@name ProgressMeans

// NewProgress has no games yet.
func NewProgress(kind game.Kind) *Progress {
	return &Progress{Kind: kind, Games: []ProgressGame{}, Mistakes: game.Mistakes{}}
}

// Add counts the player's full card in one more game.
func (p *Progress) Add(g *table.GameSummary, card game.SeatAnalysis) {
	p.Games = append(p.Games, ProgressGame{
		GameID: g.ID, Seat: card.Seat, FinishedAt: g.FinishedAt, Total: *card.Total, Par: *card.Par, Luck: *card.Luck, Cost: card.Cost,
	})
	for _, mistake := range card.Mistakes {
		p.Mistakes.Add(mistake)
	}
	var sum ProgressMeans
	for _, g := range p.Games {
		sum = ProgressMeans{sum.Total + float64(g.Total), sum.Par + g.Par, sum.Luck + g.Luck, sum.Cost + g.Cost}
	}
	n := float64(len(p.Games))
	p.Means = &ProgressMeans{sum.Total / n, sum.Par / n, sum.Luck / n, sum.Cost / n}
}
