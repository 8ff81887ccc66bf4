package api

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

func bindHints(r router) {
	r.forPlayers("GET /v1/games/:id/hint", getHint)
}

// Suggestion is a move and its value. It can be sent back whole, as the body of that move.
type Suggestion struct {
	Action    game.Action `json:"action"`
	Prompt    int         `json:"prompt"`
	Value     float64     `json:"value"`
	Points    *int        `json:"points,omitempty"`     // With score: what goes in the box, without bonuses.
	WinChance *float64    `json:"win_chance,omitempty"` // With rivals: the chance of winning after this move.

	move game.Move
} //@name Suggestion

func suggest(v game.Valued, prompt int) Suggestion {
	return Suggestion{Action: v.Move.Action(), Prompt: prompt, Value: v.Value, Points: v.Points, WinChance: showOdds(v.Odds).WinChance, move: v.Move}
}

// MarshalJSON puts the move's own fields beside the others.
func (s Suggestion) MarshalJSON() ([]byte, error) {
	move, err := json.Marshal(s.move)
	if err != nil {
		return nil, err
	}
	fields := map[string]any{"action": s.Action, "prompt": s.Prompt, "value": s.Value}
	if s.Points != nil {
		fields["points"] = s.Points
	}
	if s.WinChance != nil {
		fields["win_chance"] = s.WinChance
	}
	if err := json.Unmarshal(move, &fields); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

// odds are given in a game for points that has rivals, and otherwise left out.
type odds struct {
	WinChance *float64 `json:"win_chance,omitempty" example:"0.62"` // In Yahtzee with rivals: the best of the moves' chances of winning. A shared first place is split evenly.
	Exact     *bool    `json:"win_chance_exact,omitempty"`          // With win_chance: whether it and those of the moves are exact, as in a game's last two turns.
}

func showOdds(o *game.Odds) odds {
	if o == nil {
		return odds{}
	}
	return odds{WinChance: &o.Chance, Exact: &o.Exact}
}

// Hint ranks what the caller could do now, using the hard bot's judgement.
type Hint struct {
	Unit     game.Unit `json:"unit"`     // Points are the expected final total.
	Estimate bool      `json:"estimate"` // The values are not exact.
	odds
	Moves []Suggestion `json:"moves"`
} //@name Hint

// @ID			getHint
// @Summary	Get a hint
// @Description	At practice tables. Each of the moves can be sent back whole, as the body of its action.
// @Tags		Games
// @Security	token
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	Hint
// @x-codes	["not_seated","practice_only","game_over","not_your_turn"]
// @Router		/v1/games/{id}/hint [get]
func getHint(c *call) error {
	t, g, err := c.pathGame()
	if err != nil {
		return err
	}
	if err := share.Step(c.ctx()); err != nil {
		return err
	}
	moves, err := t.Hint(c.Player, g)
	if err != nil {
		return err
	}
	return c.ok(showHint(t, moves))
}

func showHint(t *table.Table, moves []game.Valued) Hint {
	hint := Hint{Unit: t.Rules.Info().Unit, Estimate: t.Rules.Info().Estimate, odds: showOdds(game.BestOdds(moves))}
	for _, move := range moves {
		hint.Moves = append(hint.Moves, suggest(move, t.Game.State.Prompt()))
	}
	return hint
}
