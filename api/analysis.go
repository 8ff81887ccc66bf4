package api

import "parlor/internal/game"

func bindAnalysis(r router) {
	r.forAnyone("GET /v1/games/:id/analysis", getAnalysis)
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
func getAnalysis(c *call) error {
	p, err := c.pathFinished()
	if err != nil {
		return err
	}
	analysis, err := c.engine.Analysis(c.ctx(), p.game)
	if err != nil {
		return err
	}
	if err := c.job.Step(); err != nil {
		return err
	}
	answer := Analysis{Unit: analysis.Unit, Estimate: analysis.Estimate, Decisions: []Decision{}, Seats: analysis.Seats}
	for _, d := range analysis.Decisions {
		answer.Decisions = append(answer.Decisions, Decision{
			Seq: d.Seq, Prompt: d.Prompt, Seat: d.Seat, Move: suggest(d.Made, d.Prompt), Best: suggest(d.Best, d.Prompt), Cost: d.Cost,
		})
	}
	return c.ok(answer)
}
