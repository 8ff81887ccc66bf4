package api

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/stats"
	"parlor/internal/table"
	"parlor/internal/wire"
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
	wire.Counting
	StartedAt  time.Time     `json:"started_at" format:"date-time"`
	FinishedAt *time.Time    `json:"finished_at" format:"date-time" extensions:"x-nullable"`
	Seats      []SummarySeat `json:"seats"`
	YourSeats  []int         `json:"your_seats" example:"0"`
	WaitingFor []int         `json:"waiting_for" example:"0"`
	Deadline   *time.Time    `json:"deadline" format:"date-time" extensions:"x-nullable"`
	Result     *game.Result  `json:"result" extensions:"x-nullable"`
} //@name GameSummary

// SummarySeat is a seat in a listed game.
type SummarySeat struct {
	wire.SeatName
	wire.SeatCounting
	SeatRating
} //@name SummarySeat

// GamePage is a page of games, newest first.
type GamePage struct {
	Items      []GameSummary `json:"items"`
	NextCursor *string       `json:"next_cursor" extensions:"x-nullable"`
} //@name GamePage

// @ID			listPlayerGames
// @Summary	List a player's games
// @Description	The latest to start comes first. Others see only the games at public tables, and with opponent=me all that they played against this player. A game that you may not open is left out.
// @Tags		History
// @Param		id			path		string	true	"A player's id, or me."
// @Success	200			{object}	GamePage
// @x-history	true
// @x-paged	true
// @Router		/v1/players/{id}/games [get]
func listPlayerGames(c *call) error {
	q := c.query()
	filter := q.historyFilter(c)
	filter.Limit = q.page(&filter.Before)
	p, err := c.pathPlayer(q)
	if err != nil {
		return err
	}
	filter.Player, filter.PublicOnly = p.ID, c.isThirdParty(p.ID, filter.Opponent)
	return c.answerGames(
		func() ([]*table.GameSummary, bool, error) { return c.store.History(c.ctx(), filter) },
		func(g *table.GameSummary) any { return g.ID })
}

// historyFilter reads the parameters that x-history documents.
func (q *query) historyFilter(c *call) stats.HistoryFilter {
	status := GameStatus(q.oneOf("status", string(playing), string(finished)))
	return stats.HistoryFilter{
		Kind: q.kind(c.catalog), Playing: status == playing, Finished: status == finished,
		Opponent: q.player("opponent", c), Since: q.moment("since"),
	}
}

// isThirdParty reports whether the caller is neither of two players, and so may know only of their public games.
func (c *call) isThirdParty(player, opponent uuid.UUID) bool {
	return c.Player == uuid.Nil || (c.Player != player && c.Player != opponent)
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
	if err := share.Step(c.ctx()); err != nil {
		return err
	}
	games, more, err := read()
	if err != nil {
		return err
	}
	list, err := c.gameList(games)
	if err != nil {
		return err
	}
	if list.ratings, err = c.store.RatingsAfter(c.ctx(), games); err != nil {
		return err
	}
	return answerPage(c, games, more, list.show, position)
}

// gameAccess is what it takes to tell which of some games a player may read.
type gameAccess struct {
	player uuid.UUID
	tables map[uuid.UUID]*table.Table // of the games that run or may be private
}

func (c *call) gameAccess(games []*table.GameSummary) (gameAccess, error) {
	var ids []uuid.UUID
	for _, g := range games {
		if (g.Result == nil || g.MayBePrivate()) && !slices.Contains(ids, g.TableID) {
			ids = append(ids, g.TableID)
		}
	}
	tables, err := c.engine.TablesByID(c.ctx(), ids)
	for id, t := range tables {
		if err == nil {
			tables[id], err = c.openToLeague(c.ctx(), t, c.Player)
		}
	}
	return gameAccess{c.Player, tables}, err
}

func (a gameAccess) readable(g *table.GameSummary) bool {
	t := a.tables[g.TableID]
	return !g.MayBePrivate() || (t != nil && t.GameReadableBy(g, a.player))
}

// gameList is what it takes to show them.
type gameList struct {
	gameAccess
	names   wire.Names
	ratings ratings
}

func (c *call) gameList(games []*table.GameSummary) (list gameList, err error) {
	if list.gameAccess, err = c.gameAccess(games); err == nil {
		list.names, err = c.namesInGames(c.ctx(), games)
	}
	return list, err
}

// show returns nil for a game that the player may not read.
func (l gameList) show(g *table.GameSummary) any {
	if !l.readable(g) {
		return nil
	}
	verdicts := g.Verdicts()
	summary := GameSummary{
		ID: g.ID, TableID: g.TableID, Kind: g.Kind, Number: g.Number, Status: playing, Counting: wire.ShowCounting(g, verdicts),
		StartedAt: g.StartedAt, Result: g.Result, YourSeats: orEmpty(game.ViewerOf(g.Seats, l.player).Seats), WaitingFor: []int{},
	}
	if t := l.tables[g.TableID]; g.Result != nil {
		summary.Status, summary.FinishedAt = finished, &g.FinishedAt
	} else if t != nil && t.Running(g) {
		summary.YourSeats, summary.WaitingFor = orEmpty(t.ViewerIn(g, l.player).Seats), orEmpty(t.Game.State.Waiting())
		summary.Deadline = wire.OrNull(t.Game.Deadline())
	}
	for n, seat := range g.Seats {
		summary.Seats = append(summary.Seats, SummarySeat{l.names.SeatName(n, seat), l.names.SeatCounting(g, n, verdicts[n]), l.ratings.of(g.ID, seat)})
	}
	return summary
}

// namesInGames hides nothing of a banned caller's own from them.
func (c *call) namesInGames(ctx context.Context, games []*table.GameSummary) (wire.Names, error) {
	r, err := c.names.OfGames(ctx, games)
	if me := r.Players[c.Player]; me != nil {
		r.Players[c.Player] = toThemselves(me)
	}
	return r, err
}
