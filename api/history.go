package api

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/table"
)

func bindHistory(r router) {
	r.forAnyone("GET /v1/players/:id/games", listPlayerGames)
	r.forAnyone("GET /v1/tables/:id/games", listTableGames)
}

// GameSummary is a game in a list.
type GameSummary struct {
	ID      uuid.UUID  `json:"id" format:"uuid"`
	TableID uuid.UUID  `json:"table_id" format:"uuid"`
	Kind    game.Kind  `json:"kind"`
	Number  int        `json:"number" example:"1"`
	Status  GameStatus `json:"status"`
	Counting
	StartedAt  time.Time    `json:"started_at" format:"date-time"`
	FinishedAt *time.Time   `json:"finished_at" format:"date-time" extensions:"x-nullable"`
	Seats      []SeatName   `json:"seats"`
	Result     *game.Result `json:"result" extensions:"x-nullable"`
} //@name GameSummary

// GamePage is a page of games, newest first.
type GamePage struct {
	Items      []GameSummary `json:"items"`
	NextCursor *string       `json:"next_cursor" extensions:"x-nullable"`
} //@name GamePage

// @ID			listPlayerGames
// @Summary	List a player's games
// @Description	The latest to start comes first. Others see only the games at public tables.
// @Tags		History
// @Param		id			path		string	true	"A player's id, or me."
// @Param		kind		query		string	false	"Only games of this kind."
// @Param		status		query		string	false	"Only games that stand so."	Enums(playing, finished)
// @Param		opponent	query		string	false	"Only games against this player: an id, or me."
// @Success	200			{object}	GamePage
// @x-paged	true
// @Router		/v1/players/{id}/games [get]
func listPlayerGames(c *call) error {
	q := c.query()
	status := GameStatus(q.oneOf("status", string(playing), string(finished)))
	filter := stats.HistoryFilter{
		Kind: q.kind(c.catalog), Playing: status == playing, Finished: status == finished, Opponent: q.player("opponent", c.Player),
	}
	filter.Limit = q.page(&filter.Before)
	p, err := c.pathPlayer(q)
	if err != nil {
		return err
	}
	filter.Player, filter.PublicOnly = p.ID, p.ID != c.Player
	return c.answerGames(
		func() ([]*table.GameSummary, bool, error) { return c.store.History(c.ctx(), filter) },
		func(g *table.GameSummary) any { return g.ID })
}

// @ID			listTableGames
// @Summary	List a table's games
// @Tags		History
// @Param		id	path		string	true	"The table's id."	format(uuid)
// @Success	200	{object}	GamePage
// @x-paged	true
// @Router		/v1/tables/{id}/games [get]
func listTableGames(c *call) error {
	var before int32
	q := c.query()
	limit := q.page(&before)
	if q.err != nil {
		return q.err
	}
	t, err := c.pathTable()
	if err != nil {
		return err
	}
	return c.answerGames(
		func() ([]*table.GameSummary, bool, error) { return c.store.GamesAt(c.ctx(), t.ID, int(before), limit) },
		func(g *table.GameSummary) any { return g.Number })
}

func (c *call) answerGames(read func() (games []*table.GameSummary, more bool, err error), position func(*table.GameSummary) any) error {
	if err := c.job.Step(); err != nil {
		return err
	}
	games, more, err := read()
	if err != nil {
		return err
	}
	names, err := c.rosterOfGames(c.ctx(), games)
	if err != nil {
		return err
	}
	return answerPage(c, games, more, func(g *table.GameSummary) any { return showSummary(g, names) }, position)
}

func showSummary(g *table.GameSummary, names roster) GameSummary {
	summary := GameSummary{
		ID: g.ID, TableID: g.TableID, Kind: g.Kind, Number: g.Number, Status: playing, Counting: showCounting(g, g.Ruling),
		StartedAt: g.StartedAt, Result: g.Result,
	}
	if g.Result != nil {
		summary.Status, summary.FinishedAt = finished, &g.FinishedAt
	}
	for n, seat := range g.Seats {
		summary.Seats = append(summary.Seats, SeatName{Number: n, Name: names.seat(seat), Seat: seat})
	}
	return summary
}
