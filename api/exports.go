package api

import (
	"fmt"

	"parlor/internal/export"
)

func bindExports(r router) {
	r.forAnyone("GET /v1/games/:id/export", exportGame)
}

// @ID			exportGame
// @Summary	Export a finished game
// @Description	The whole game in one file, with every card open. `parlor verify` checks it and `parlor replay` prints it, with no server.
// @Tags		Replay
// @Param		id	path		string	true	"The game's id."	format(uuid)
// @Success	200	{object}	export.File
// @x-codes	["game_not_over"]
// @Router		/v1/games/{id}/export [get]
func exportGame(c *call) error {
	p, records, err := c.pathFinished()
	if err != nil {
		return err
	}
	names := make([]string, len(p.game.Seats))
	for i, seat := range p.game.Seats {
		names[i] = p.names.seat(seat)
	}
	file, err := export.New(p.table.ID, names, records)
	if err != nil {
		return err
	}
	c.Header("Content-Disposition", fmt.Sprintf(`attachment; filename="parlor-%s-%s.json"`, p.game.Kind, p.game.ID))
	return c.ok(file)
}
