package api

import (
	"runtime"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"parlor/internal/game"
	"parlor/internal/platform/limit"
)

func bindAnalysis(r router) {
	// Half of the cores are left to the games being played.
	a := analyst{gate: limit.NewGate(max(1, runtime.GOMAXPROCS(0)/2), maxAwaitingAnalysis)}
	a.done, _ = lru.New[uuid.UUID, *game.Analysis](cachedAnalyses) // only a size below 1 fails
	r.forAnyone("GET /v1/games/:id/analysis", a.getAnalysis)
}

const (
	cachedAnalyses      = 256
	maxAwaitingAnalysis = 64
)

// analyst analyses a few games at a time, and keeps the latest.
type analyst struct {
	gate *limit.Gate
	done *lru.Cache[uuid.UUID, *game.Analysis]
}

// Analysis says what each decision of a game cost, judged on what its seat could see then.
type Analysis struct {
	Unit      game.Unit           `json:"unit"`
	Estimate  bool                `json:"estimate"` // The values are not exact.
	Decisions []Decision          `json:"decisions"`
	Seats     []game.SeatAnalysis `json:"seats"`
} //@name Analysis

// Decision is one choice between two or more moves.
type Decision struct {
	Seq    int        `json:"seq" example:"9"` // Of the event that records it.
	Prompt int        `json:"prompt" example:"3"`
	Seat   int        `json:"seat" example:"0"`
	Move   Suggestion `json:"move"`
	Best   Suggestion `json:"best"`
	Cost   float64    `json:"cost" example:"1.7"` // The best move's value less that of the move made.
} //@name Decision

// @ID			getAnalysis
// @Summary	Analyse a finished game
// @Description	In Yahtzee each seat's total splits exactly: total = par + luck − cost − unplayed.
// @Tags		Replay
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	Analysis
// @x-codes	["game_not_over"]
// @Router		/v1/games/{id}/analysis [get]
func (a analyst) getAnalysis(c *call) error {
	p, records, err := c.pathFinished()
	if err != nil {
		return err
	}
	analysis, ok := a.done.Get(p.game.ID)
	if !ok {
		if analysis, err = a.analyse(c, records); err != nil {
			return err
		}
		a.done.Add(p.game.ID, analysis)
	}
	answer := Analysis{Unit: analysis.Unit, Estimate: analysis.Estimate, Decisions: []Decision{}, Seats: analysis.Seats}
	for _, d := range analysis.Decisions {
		answer.Decisions = append(answer.Decisions, Decision{
			Seq: d.Seq, Prompt: d.Prompt, Seat: d.Seat, Move: suggest(d.Made, d.Prompt), Best: suggest(d.Best, d.Prompt), Cost: d.Cost,
		})
	}
	return c.ok(answer)
}

func (a analyst) analyse(c *call, records []game.Record) (*game.Analysis, error) {
	if !a.gate.Enter(c.ctx()) {
		return nil, errOverloaded
	}
	defer a.gate.Leave()
	analysis, err := c.catalog.Analyse(c.ctx(), records)
	if err != nil && c.ctx().Err() != nil {
		return nil, errOverloaded // nobody is left to read it
	}
	return analysis, err
}
