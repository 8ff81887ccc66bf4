package api

import (
	"bufio"
	"fmt"
	"net/http"

	"parlor/internal/engine"
	"parlor/internal/export"
	"parlor/internal/table"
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
	p, err := c.pathFinished()
	if err != nil {
		return err
	}
	names := make([]string, len(p.game.Seats))
	for i, seat := range p.game.Seats {
		names[i] = p.names.seat(seat)
	}
	last, err := c.engine.Records(c.ctx(), p.table.ID, table.Span{After: p.game.LastSeq - 1, Through: p.game.LastSeq, Limit: 1})
	if err != nil {
		return err
	}
	if len(last) == 0 {
		return engine.ErrRewound
	}
	c.Header("Content-Disposition", fmt.Sprintf(`attachment; filename="parlor-%s-%s.json"`, p.game.Kind, p.game.ID))
	file := bufio.NewWriterSize(sender{c.Context, c.job, http.StatusOK, jsonType, 0}, maxBody)
	if err := export.Write(file, p.table.ID, names, c.engine.RecordsOf(c.ctx(), p.game), last[0]); err != nil {
		c.Header("Content-Disposition", "")
		return err
	}
	return file.Flush()
}
