package api

import (
	"encoding/json"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/share"
)

func bindHints(r router) {
	r.forAnyone("GET /v1/games/:id/hint", getHint)
}

// Suggestion is a move and its value. It can be sent back whole, as the body of that move.
type Suggestion struct {
	Action    game.Action `json:"action"`
	Prompt    int         `json:"prompt"`
	Value     float64     `json:"value"`
	Points    *int        `json:"points,omitempty"`     // With score: what goes in the box, without bonuses.
	WinChance *float64    `json:"win_chance,omitempty"` // With rivals: the chance of winning after this move.

	Cost   *float64        `json:"cost,omitempty"`   // In a past hint: the best move's value less this one's.
	Grade  game.Grade      `json:"grade,omitempty"`  // In a past hint.
	Reason *DecisionReason `json:"reason,omitempty"` // In a past hint, if the move costs something.

	move game.Move
} //@name Suggestion

func suggest(v game.Valued, prompt int) Suggestion {
	return Suggestion{Action: v.Move.Action(), Prompt: prompt, Value: v.Value, Points: v.Points, WinChance: showOdds(v.Odds).WinChance, move: v.Move}
}

// MarshalJSON puts the move's own fields beside the others.
func (s Suggestion) MarshalJSON() ([]byte, error) {
	type plain Suggestion
	fields := map[string]json.RawMessage{}
	for _, part := range []any{plain(s), s.move} {
		text, err := json.Marshal(part)
		if err == nil {
			err = json.Unmarshal(text, &fields)
		}
		if err != nil {
			return nil, err
		}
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

// Hint ranks what a seat can do, using the hard bot's judgement.
type Hint struct {
	Unit     game.Unit `json:"unit"`           // Points are the expected final total.
	Estimate bool      `json:"estimate"`       // The values are not exact.
	Seat     *int      `json:"seat,omitempty"` // In a past hint: whose moves these are.
	odds
	Moves []Suggestion `json:"moves"`
} //@name Hint

// @ID			getHint
// @Summary	Get a hint
// @Description	At a practice table, it ranks your moves now, and needs a token. Each can be sent back whole, as the body of its action. With real dice, add them to a roll.
// @Description	With `at`, it is a past hint: anyone who may replay a finished game gets the moves that a seat had there, valued on what that seat could see, each with its cost, grade and reason.
// @Tags		Games
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Param		at	query		int	false	"Once the game has ended: the position after the event with this seq. For a decision of the analysis, its seq minus 1."	minimum(1)
// @Param		as_seat	query		int	false	"With at: whose moves. Defaults to your own seat, or else to the only one that was waited for."	minimum(0)
// @Success	200	{object}	Hint
// @x-codes	["not_seated","practice_only","game_over","game_not_over","not_your_turn"]
// @Router		/v1/games/{id}/hint [get]
func getHint(c *call) error {
	if q := c.query(); q.text("at") != "" || q.text("as_seat") != "" {
		return getPastHint(c, q)
	}
	if c.Player == uuid.Nil {
		return c.errNoPlayer()
	}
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
	return c.ok(showHint(t.Game, moves))
}

func showHint(g *game.Game, moves []game.Valued) Hint {
	hint := Hint{Unit: g.Rules.Info().Unit, Estimate: g.Rules.Info().Estimate, odds: showOdds(game.BestOdds(moves))}
	for _, move := range moves {
		hint.Moves = append(hint.Moves, suggest(move, g.State.Prompt()))
	}
	return hint
}
