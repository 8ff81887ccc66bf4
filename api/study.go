package api

import (
	"encoding/json"
	"fmt"

	"parlor/internal/export"
	"parlor/internal/game"
	"parlor/internal/table"
)

// cachedAnalyses is how many finished games' analyses a node keeps.
const cachedAnalyses = 256

// Suggestion is a move and its value. It can be sent back whole, as the body of that move.
type Suggestion struct {
	Action game.Action `json:"action" swaggertype:"string"`
	Prompt int         `json:"prompt"`
	Value  float64     `json:"value"`

	move game.Move
} //@name Suggestion

func suggest(v game.Valued, prompt int) Suggestion {
	return Suggestion{Action: v.Move.Action(), Prompt: prompt, Value: v.Value, move: v.Move}
}

// MarshalJSON puts the move's own fields beside the others.
func (s Suggestion) MarshalJSON() ([]byte, error) {
	move, err := json.Marshal(s.move)
	if err != nil {
		return nil, err
	}
	fields := map[string]any{"action": s.Action, "prompt": s.Prompt, "value": s.Value}
	if err := json.Unmarshal(move, &fields); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

// Hint ranks what the caller could do now, using the hard bot's judgement.
type Hint struct {
	Unit     game.Unit    `json:"unit"`     // Points are the expected final total.
	Estimate bool         `json:"estimate"` // The values are not exact.
	Moves    []Suggestion `json:"moves"`
} //@name Hint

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

// @ID			getHint
// @Summary	Get a hint
// @Description	At practice tables. Each of the moves can be sent back whole, as the body of its action.
// @Tags		Games
// @Security	token
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	Hint
// @x-codes	["not_seated","practice_only","game_over","not_your_turn"]
// @Router		/v1/games/{id}/hint [get]
func (s *Server) getHint(c *call) error {
	t, g, err := s.pathGame(c)
	if err != nil {
		return err
	}
	moves, err := t.Hint(c.Player, g)
	if err != nil {
		return err
	}
	return c.ok(showHint(t, moves))
}

func showHint(t *table.Table, moves []game.Valued) Hint {
	hint := Hint{Unit: t.Rules.Info().Unit, Estimate: t.Rules.Info().Estimate}
	for _, move := range moves {
		hint.Moves = append(hint.Moves, suggest(move, t.Game.State.Prompt()))
	}
	return hint
}

// @ID			getAnalysis
// @Summary	Analyse a finished game
// @Description	In Yahtzee each seat's total splits exactly: total = par + luck − cost − unplayed.
// @Tags		Replay
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	Analysis
// @x-codes	["game_not_over"]
// @Router		/v1/games/{id}/analysis [get]
func (s *Server) getAnalysis(c *call) error {
	sc, records, err := s.pathFinished(c)
	if err != nil {
		return err
	}
	analysis, ok := s.analyses.Get(sc.game.ID)
	if !ok {
		if analysis, err = s.analyse(c, records); err != nil {
			return err
		}
		s.analyses.Add(sc.game.ID, analysis)
	}
	answer := Analysis{Unit: analysis.Unit, Estimate: analysis.Estimate, Decisions: []Decision{}, Seats: analysis.Seats}
	for _, d := range analysis.Decisions {
		answer.Decisions = append(answer.Decisions, Decision{
			Seq: d.Seq, Prompt: d.Prompt, Seat: d.Seat, Move: suggest(d.Made, d.Prompt), Best: suggest(d.Best, d.Prompt), Cost: d.Cost,
		})
	}
	return c.ok(answer)
}

// analyse leaves half of the cores to the games being played.
func (s *Server) analyse(c *call, records []game.Record) (*game.Analysis, error) {
	if !s.limits.analysing.Enter(c.ctx()) {
		return nil, errOverloaded
	}
	defer s.limits.analysing.Leave()
	analysis, err := s.store.Catalog().Analyse(c.ctx(), records)
	if err != nil && c.ctx().Err() != nil {
		return nil, errOverloaded // nobody is left to read it
	}
	return analysis, err
}

// @ID			exportGame
// @Summary	Export a finished game
// @Description	The whole game in one file, with every card open. `parlor verify` checks it and `parlor replay` prints it, with no server.
// @Tags		Replay
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	export.File
// @x-codes	["game_not_over"]
// @Router		/v1/games/{id}/export [get]
func (s *Server) exportGame(c *call) error {
	sc, records, err := s.pathFinished(c)
	if err != nil {
		return err
	}
	names := make([]string, len(sc.game.Seats))
	for i, seat := range sc.game.Seats {
		names[i] = sc.names.seat(seat)
	}
	record, err := export.New(sc.table.ID, names, records)
	if err != nil {
		return err
	}
	c.Header("Content-Disposition", fmt.Sprintf(`attachment; filename="parlor-%s-%s.json"`, sc.game.Kind, sc.game.ID))
	return c.ok(record)
}

// pathFinished reads the finished game that the path names, and all its records.
func (s *Server) pathFinished(c *call) (scene, []game.Record, error) {
	sc, err := s.pathScene(c, &query{})
	if err != nil {
		return scene{}, nil, err
	}
	if sc.game.Result == nil {
		return scene{}, nil, errGameNotOver
	}
	records, err := s.host.Records(c.ctx(), sc.game, sc.game.LastSeq)
	return sc, records, err
}
