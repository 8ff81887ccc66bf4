package api

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"time"

	"parlor/internal/engine"
	"parlor/internal/export"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
	"parlor/internal/wire"
)

func bindExports(r router) {
	r.forAnyone("GET /v1/games/:id/export", exportGame)
	r.forPlayersEvenBanned("GET /v1/players/me/export", exportMyGames)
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
	p, err := c.pathFinished(&query{})
	if err != nil {
		return err
	}
	return c.download(fmt.Sprintf("parlor-%s-%s.json", p.game.Kind, p.game.ID), jsonType, func(file io.Writer) error {
		return c.writeGame(file, p.game, p.names)
	})
}

// @ID			exportMyGames
// @Summary	Export all your games
// @Description	The export of each finished game in your history, one to a line, the latest to start first. It takes the filters of the list of your games, but refuses status=playing. `parlor verify` checks the whole file. If it cannot be sent to its end, the connection breaks. A banned player may call it too.
// @Tags		History
// @Security	token
// @Produce	application/x-ndjson
// @Success	200	{string}	string	"Exports, one to a line."
// @x-history	true
// @Router		/v1/players/me/export [get]
func exportMyGames(c *call) error {
	q := c.query()
	filter := q.historyFilter(c)
	if filter.Playing {
		q.refuse("status", "must be finished, since a running game has no export")
	}
	if q.err != nil {
		return q.err
	}
	filter.Player, filter.Finished, filter.Limit = c.Player, true, defaultPage
	if err := share.Admit(c.ctx(), share.Work); err != nil {
		return err
	}
	// A file of any length is slowed down to its client's shares, and not cut off.
	share.Rest(c.ctx())
	c.job = c.shares.Begin(c.Request.Context(), c.client(), share.Terms{Wait: func(d time.Duration) error {
		if !wake.Sleep(c.Request.Context(), d) {
			return share.ErrGone
		}
		return c.renewDeadline()
	}})
	return c.download("parlor-games.ndjson", "application/x-ndjson", func(file io.Writer) error {
		for {
			if err := share.Step(c.ctx()); err != nil {
				return err
			}
			games, more, err := c.store.History(c.ctx(), filter)
			if err == nil {
				err = c.writeGames(file, games)
			}
			if err != nil || !more {
				return err
			}
			filter.Before = games[len(games)-1].ID
		}
	})
}

// renewDeadline gives what is sent next the time of a whole answer.
func (c *call) renewDeadline() error {
	if http.NewResponseController(c.Writer).SetWriteDeadline(time.Now().Add(answerTimeout)) != nil {
		return share.ErrGone
	}
	return nil
}

func (c *call) writeGames(file io.Writer, games []*table.GameSummary) error {
	list, err := c.gameList(games)
	if err != nil {
		return err
	}
	for _, g := range games {
		if !list.readable(g) {
			continue
		}
		if err := c.renewDeadline(); err != nil {
			return err
		}
		if err := c.writeGame(file, g, list.names); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) writeGame(file io.Writer, g *table.GameSummary, names wire.Names) error {
	players := make([]export.Who, len(g.Seats))
	for i, seat := range g.Seats {
		players[i] = export.Who{Name: names.Seat(seat), Automated: names.Automated(seat)}
	}
	last, err := c.engine.Records(c.ctx(), g.TableID, table.Span{After: g.LastSeq - 1, Through: g.LastSeq, Limit: 1})
	if err != nil {
		return err
	}
	if len(last) == 0 {
		return engine.ErrRewound
	}
	return export.Write(file, g.TableID, players, c.engine.RecordsOf(c.ctx(), g), last[0])
}

// download answers with a file, which is sent as it is written.
func (c *call) download(name, contentType string, write func(file io.Writer) error) error {
	c.Header("Content-Disposition", `attachment; filename="`+name+`"`)
	out := sender{c, http.StatusOK, contentType, 0}
	file := bufio.NewWriterSize(out, maxBody)
	if err := write(file); err != nil {
		c.Header("Content-Disposition", "")
		return err
	}
	if err := file.Flush(); err != nil || c.Writer.Written() {
		return err
	}
	_, err := out.Write(nil) // an empty file still has a head
	return err
}
