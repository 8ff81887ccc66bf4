package api

import "parlor/internal/table"

func bindClock(r router) {
	r.forPlayers("POST /v1/games/:id/clock-calls", callClock)
	r.forPlayers("DELETE /v1/games/:id/clock-calls", returnToGame)
}

type clockCallRequest struct {
	moveRequest
} //@name ClockCallRequest

// @ID			callClock
// @Summary	Call the clock on whoever keeps you waiting
// @Description	In a game with no clock, from its `clock_callable_at`. The awaited seat gets 60 s. Then the normal bot plays its turns, each after 5 s, until the person moves or returns. It resigns nobody.
// @Tags		Games
// @Security	token
// @Param		id		path		string				true	"The game's id."	format(uuid)
// @Param		body	body		clockCallRequest	false	" "
// @Success	200		{object}	Game
// @x-codes	["not_seated","game_over","stale_prompt","your_turn","clock_running","too_early","real_dice"]
// @x-examples	[{"summary":"Call the clock","value":{}}]
// @Router		/v1/games/{id}/clock-calls [post]
func callClock(c *call) error {
	var body clockCallRequest
	if err := c.decodeAbout(&body, c.checkGame); err != nil {
		return err
	}
	return c.play(body, func(g *table.GameSummary) table.Command { return table.CallClock(c.Player, g, body.prompt()) })
}

// @ID			returnToGame
// @Summary	Take your seats back from the bot
// @Description	After a called clock has run out on you. Making a move does the same for its seat.
// @Tags		Games
// @Security	token
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	Game
// @x-codes	["not_seated","game_over","not_away"]
// @Router		/v1/games/{id}/clock-calls [delete]
func returnToGame(c *call) error {
	return c.play(nil, func(g *table.GameSummary) table.Command { return table.Return(c.Player, g) })
}
