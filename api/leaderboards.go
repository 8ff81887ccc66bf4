package api

import (
	"cmp"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/stats"
)

func bindLeaderboards(r router) {
	r.forAnyone("GET /v1/leaderboards/:kind", getLeaderboard)
}

// Standing is one player's place on a leaderboard.
type Standing struct {
	Rank   int    `json:"rank" example:"1"` // Equal values share a rank.
	Player Player `json:"player"`
	Value  int    `json:"value" example:"7"` // Of the measure that the board is sorted by.
	Games  int    `json:"games" example:"12"`
	Wins   int    `json:"wins" example:"7"`
	Points int    `json:"points" example:"2716"`
	Best   *int   `json:"best" extensions:"x-nullable" example:"307"`
} //@name Standing

// Leaderboard is a page of standings, highest first.
type Leaderboard struct {
	Items      []Standing `json:"items"`
	NextCursor *string    `json:"next_cursor" extensions:"x-nullable"`
} //@name Leaderboard

// @ID			getLeaderboard
// @Summary	Read a leaderboard
// @Description	Ranked games of players who have a login, without wins by resignation. These are friendly boards: nothing detects outside help.
// @Tags		History
// @Param		kind	path		string	true	"The kind of game."
// @Param		by		query		string	false	"What to sort by. Only Yahtzee has a best."			Enums(wins, points, best)	default(wins)
// @Param		period	query		string	false	"This calendar month or week (from Monday), in UTC."	Enums(all, month, week)		default(all)
// @Success	200		{object}	Leaderboard
// @x-paged	true
// @Router		/v1/leaderboards/{kind} [get]
func getLeaderboard(c *call) error {
	var position stats.Position
	q := c.query()
	limit := q.page(&position)
	by, period := choice(q, "by", stats.Measures), choice(q, "period", stats.Periods)
	if q.err != nil {
		return q.err
	}
	kind, err := input.OneOf(c.Param("kind"), c.catalog.Kinds())
	if err != nil {
		return refusal.New(refusal.NotFound, "There is no such leaderboard: the kind %v.", err)
	}
	rows, err := c.store.Leaderboard(c.ctx(), stats.BoardFilter{
		Board: stats.BoardAt(game.Kind(kind), period, c.engine.Now()), By: by, After: position, Limit: limit + 1,
	})
	if err != nil {
		return err
	}
	board := Leaderboard{Items: []Standing{}}
	var ids []uuid.UUID
	for _, row := range rows[:min(limit, len(rows))] {
		position, ids = position.Next(row, by), append(ids, row.Player)
		board.Items = append(board.Items, Standing{
			Rank: position.Rank, Value: position.Value, Games: row.Games, Wins: row.Wins, Points: row.Points, Best: row.Best,
		})
	}
	if len(rows) > limit {
		board.NextCursor = cursorAt(position)
	}
	names, err := c.accounts.Names(c.ctx(), ids)
	if err != nil {
		return err
	}
	for i, id := range ids {
		board.Items[i].Player = Player{ID: id, Name: cmp.Or(names[id], formerPlayer)}
	}
	return c.ok(board)
}
