package api

import (
	"cmp"
	"net/http"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func bindMoves(r router) {
	r.forPlayers("POST /v1/games/:id/resignations", resign)
}

// moveRequest is what the body of every move may hold.
type moveRequest struct {
	Prompt *int `json:"prompt,omitempty" extensions:"x-nullable" example:"1"` // The Game's prompt. If it is no longer open, the move is refused and not misapplied.
}

// prompt is 0 if none was sent. A prompt of 0 that was sent is as stale as any other wrong one.
func (r moveRequest) prompt() int {
	if r.Prompt == nil {
		return 0
	}
	return cmp.Or(*r.Prompt, -1)
}

// suggested lets an item of a hint be sent back whole, as the move.
type suggested struct {
	Action string        `json:"action,omitempty"`                                        // If given, it must be this move's own.
	Value  ignoredNumber `json:"value,omitzero" validate:"optional" swaggertype:"number"` // Ignored.
}

// ignoredNumber is never written back, so it is no part of what a retry key is bound to.
type ignoredNumber float64

// IsZero implements the test behind omitzero.
func (ignoredNumber) IsZero() bool { return true }

func (r suggested) checkAction(move game.Move) error {
	if r.Action == "" {
		return nil
	}
	if _, err := input.OneOf(r.Action, []string{string(move.Action())}); err != nil {
		return refusal.Field("action", "must be %s at this address", move.Action())
	}
	return nil
}

// moveBody is the body of a request that makes a game's own move.
type moveBody interface {
	checked
	prompt() int
	move() game.Move
}

// move makes the move that a body asks for, in the game that the path names.
func (c *call) move(body moveBody) error {
	if err := c.decodeAbout(body, c.checkGame); err != nil {
		return err
	}
	return c.play(body, func(g *table.GameSummary) table.Command { return table.Move(c.Player, g, body.move(), body.prompt()) })
}

// play runs a command on the game that the path names, and answers with the Game.
func (c *call) play(body any, command func(g *table.GameSummary) table.Command) error {
	g, err := c.engine.Locate(c.ctx(), c.pathID("id"))
	if err != nil {
		return err
	}
	outcome, err := c.commandAt(g.TableID, body, command(g))
	if err != nil {
		return err
	}
	return c.answerGame(outcome, g, http.StatusOK)
}

type resignRequest struct {
	Seat *int `json:"seat,omitempty" example:"0"` // One of your_seats. Defaults to the first that is still in.
	moveRequest
} //@name ResignRequest

// @ID			resign
// @Summary	Give up
// @Description	At any time, in or out of turn. You stay at the table.
// @Tags		Games
// @Security	token
// @Param		id		path		string			true	"The game's id."	format(uuid)
// @Param		body	body		resignRequest	false	" "
// @Success	200		{object}	Game
// @x-codes	["not_seated","game_over","stale_prompt","not_your_turn"]
// @x-examples	[{"summary":"Give up","value":{}},{"summary":"For a local member","value":{"seat":1}}]
// @Router		/v1/games/{id}/resignations [post]
func resign(c *call) error {
	var body resignRequest
	if err := c.decodeAbout(&body, c.checkGame); err != nil {
		return err
	}
	return c.play(body, func(g *table.GameSummary) table.Command { return table.Resign(c.Player, g, body.Seat, body.prompt()) })
}
