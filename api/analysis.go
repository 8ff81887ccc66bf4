package api

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/platform/share"
)

func bindAnalysis(r router) {
	r.forAnyone("GET /v1/games/:id/analysis", getAnalysis)
}

// Analysis says what each decision of a game cost, judged on what its seat could see then.
type Analysis struct {
	Unit         game.Unit           `json:"unit"`
	Estimate     bool                `json:"estimate"` // The values are not exact.
	Decisions    []Decision          `json:"decisions"`
	Seats        []game.SeatAnalysis `json:"seats"`
	WinChances   []game.WinChances   `json:"win_chances"`                           // At the start, after each move that changed them, and the result. They are estimates that use every card. Empty in a game for one.
	TurningPoint *game.TurningPoint  `json:"turning_point" extensions:"x-nullable"` // Null if no winner's chance ever rose.
} //@name Analysis

// Decision is one choice between two or more moves.
type Decision struct {
	Seq       int             `json:"seq" example:"9"` // Of the event that records it.
	Prompt    int             `json:"prompt" example:"3"`
	Seat      int             `json:"seat" example:"0"`
	Position  json.RawMessage `json:"position" swaggertype:"object"` // The Game's state, as the seat saw it.
	TimedOut  bool            `json:"timed_out"`                     // The seat's time had run out, and the move was made for it.
	Move      Suggestion      `json:"move"`
	Best      Suggestion      `json:"best"`
	BestToWin *Suggestion     `json:"best_to_win,omitempty"`      // In Yahtzee, a move with a better chance of winning than both, if there was one. It has no effect on the cost.
	Exact     *bool           `json:"win_chance_exact,omitempty"` // Whether the moves' win_chance is exact, if they have one.
	Cost      float64         `json:"cost" example:"1.7"`         // The best move's value less that of the move made. In 99, a move within the sampling error counts as the best.
	Grade     game.Grade      `json:"grade"`
	Reason    *DecisionReason `json:"reason,omitempty"` // Left out if it cost nothing.
} //@name Decision

// DecisionReason says why a decision cost something.
type DecisionReason struct {
	Code    game.LessonCode `json:"code"`
	Figures game.Lesson     `json:"figures" swaggertype:"object"`
	Text    string          `json:"text" example:"You hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%."` // The figures in plain words, for the seat's player, or with words for you.
} //@name DecisionReason

// @ID			getAnalysis
// @Summary	Analyse a finished game
// @Description	In Yahtzee each seat's total splits exactly: total = par + luck − cost − unplayed.
// @Tags		Replay
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Param		words	query		bool	false	"Word each reason for you, and not for whoever moved."
// @Success	200	{object}	Analysis
// @x-codes	["game_not_over"]
// @Router		/v1/games/{id}/analysis [get]
func getAnalysis(c *call) error {
	q := c.query()
	words := q.flag("words")
	p, err := c.pathFinished(q)
	if err != nil {
		return err
	}
	analysis, err := c.engine.Analysis(c.ctx(), p.game)
	if err != nil {
		return err
	}
	if err := share.Step(c.ctx()); err != nil {
		return err
	}
	person := toMover
	if words {
		person = p.reader(c.Player).Person
	}
	return c.ok(showAnalysis(analysis, person))
}

func toMover(int) game.Person { return game.You }

func showAnalysis(a *game.Analysis, person func(seat int) game.Person) Analysis {
	view := Analysis{
		Unit: a.Unit, Estimate: a.Estimate, Decisions: make([]Decision, len(a.Decisions)), Seats: a.Seats,
		WinChances: a.WinChances, TurningPoint: a.TurningPoint,
	}
	for i, d := range a.Decisions {
		view.Decisions[i] = Decision{
			Seq: d.Seq, Prompt: d.Prompt, Seat: d.Seat, Position: d.Position, TimedOut: d.TimedOut,
			Move: suggest(d.Made, d.Prompt), Best: suggest(d.Best, d.Prompt), Cost: d.Cost, Grade: d.Grade, Exact: showOdds(d.Made.Odds).Exact,
			Reason: showReason(d, person(d.Seat)),
		}
		if d.ToWin != nil {
			view.Decisions[i].BestToWin = new(suggest(*d.ToWin, d.Prompt))
		}
	}
	return view
}

func showReason(d game.Decision, who game.Person) *DecisionReason {
	if d.Lesson == nil {
		return nil
	}
	return &DecisionReason{Code: d.Lesson.Code(), Figures: d.Lesson, Text: d.Sentence(who)}
}
