package api

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// moveRequest is what the body of every move may hold.
type moveRequest struct {
	Prompt *int `json:"prompt,omitempty" example:"1"` // The Game's prompt. If it is no longer open, the move is refused and not misapplied.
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

func (r suggested) names() string { return r.Action }

// moveBody is the body of a request that makes a game's own move.
type moveBody interface {
	prompt() int
	// move checks the fields, and returns the move that they ask for.
	move() (game.Move, error)
}

// move makes the move that a body asks for, in the game that the path names.
func (s *Server) move(c *call, body moveBody) error {
	var move game.Move
	err := c.decode(body)
	if err == nil {
		move, err = body.move()
	}
	if hint, ok := body.(interface{ names() string }); ok && err == nil && hint.names() != "" {
		if _, err = input.OneOf(hint.names(), []string{string(move.Action())}); err != nil {
			err = refusal.Field("action", "must be %s at this address", move.Action())
		}
	}
	return s.play(c, body, err, func(g *table.GameSummary) table.Command { return table.Move(c.Player, g, move, body.prompt()) })
}

// play runs a command on the game that the path names, unless its body was at fault, and answers with the Game.
func (s *Server) play(c *call, body any, bodyErr error, command func(g *table.GameSummary) table.Command) error {
	if refusal.CodeOf(bodyErr) == refusal.InvalidRequest { // which a missing game outranks
		_, _, err := s.pathGame(c)
		return cmp.Or(err, bodyErr)
	}
	key, err := c.retryKey(body)
	if err = cmp.Or(bodyErr, err); err != nil {
		return err
	}
	g, err := s.host.Locate(c.ctx(), c.pathID("id"))
	if err != nil {
		return err
	}
	outcome, err := s.host.Do(c.ctx(), g.TableID, key, command(g))
	if err != nil {
		return err
	}
	view, err := s.gameAfter(c, outcome, g)
	if err != nil {
		return err
	}
	return c.ok(view)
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
func (s *Server) resign(c *call) error {
	var body resignRequest
	err := c.decode(&body)
	return s.play(c, body, err, func(g *table.GameSummary) table.Command { return table.Resign(c.Player, g, body.Seat, body.prompt()) })
}
