package api

import (
	"github.com/google/uuid"

	"parlor/internal/boards"
	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/stats"
	"parlor/internal/wire"
)

func bindLeaderboards(r router) {
	r.forAnyone("GET /v1/leaderboards/:kind", getLeaderboard)
	r.forAnyone("GET /v1/leaderboards/:kind/players/:id", getStanding)
}

// Standing is one player's row on a leaderboard.
type Standing struct {
	Rank   int         `json:"rank" example:"1"` // Equal values share a rank.
	Player wire.Player `json:"player"`
	Value  int         `json:"value" example:"7"` // Of the measure that the board is sorted by.
	Games  int         `json:"games" example:"12"`
	Wins   int         `json:"wins" example:"7"`
	Points int         `json:"points" example:"2716"`
	Best   *int        `json:"best" extensions:"x-nullable" example:"307"`
} //@name Standing

// Leaderboard is a page of standings, highest first.
type Leaderboard struct {
	Items      []Standing `json:"items"`
	NextCursor *string    `json:"next_cursor" extensions:"x-nullable"`
} //@name Leaderboard

// @ID			getLeaderboard
// @Summary	Read a leaderboard
// @Description	Ranked games of players who have a login or an app and are not automated, without wins that were gifts. These are friendly boards: nothing detects outside help.
// @Tags		History
// @Param		kind	path		string	true	"The kind of game."
// @x-ranked	true
// @Success	200		{object}	Leaderboard
// @x-paged	true
// @Router		/v1/leaderboards/{kind} [get]
func getLeaderboard(c *call) error {
	var position stats.Position
	q := c.query()
	limit := q.page(&position)
	ranking, err := c.pathRanking(q)
	if err != nil {
		return err
	}
	rows, err := c.store.Leaderboard(c.ctx(), ranking, position, limit+1)
	if err != nil {
		return err
	}
	rows, more := rows[:min(limit, len(rows))], len(rows) > limit
	ids := make([]uuid.UUID, len(rows))
	for i, row := range rows {
		ids[i] = row.Player
	}
	names, err := c.names.Of(c.ctx(), nil, nil, ids...)
	if err != nil {
		return err
	}
	board := Leaderboard{Items: make([]Standing, len(rows))}
	for i, row := range rows {
		position = position.Next(row, ranking.By)
		board.Items[i] = showStanding(row, ranking.By, position.Rank, names.Player(row.Player))
	}
	if more {
		board.NextCursor = cursorAt(position)
	}
	return c.ok(board)
}

// @ID			getStanding
// @Summary	Find one player on a leaderboard
// @Description	It is not found if they are not on that board. Below the first thousand, the rank may lag up to a minute behind other players' games.
// @Tags		History
// @Param		kind	path		string	true	"The kind of game."
// @Param		id	path		string	true	"A player's id, or me."
// @Success	200		{object}	Standing
// @x-ranked	true
// @Router		/v1/leaderboards/{kind}/players/{id} [get]
func getStanding(c *call) error {
	q := c.query()
	ranking, rankingErr := c.pathRanking(q)
	p, err := c.pathPlayer(q)
	if err = refusal.First(rankingErr, err); err != nil {
		return err
	}
	if ranking.App != uuid.Nil && ranking.App != p.App {
		return boards.ErrNoStanding
	}
	standing, rank, err := c.boards.Rank(c.ctx(), ranking, p.ID)
	if err != nil {
		return err
	}
	return c.ok(showStanding(standing, ranking.By, rank, c.names.Player(p)))
}

// pathRanking is the ranking that the path and the query name. It reads the query last, and reports its fault.
func (c *call) pathRanking(q *query) (stats.Ranking, error) {
	by, period := choice(q, "by", stats.Measures), choice(q, "period", stats.Periods)
	app, err := c.queryApp(q)
	if err = refusal.First(q.err, err); err != nil {
		return stats.Ranking{}, err
	}
	kind, err := input.OneOf(c.Param("kind"), c.catalog.Kinds())
	if err != nil {
		return stats.Ranking{}, refusal.New(refusal.NotFound, "There is no such leaderboard: the kind %v.", err)
	}
	ranking := stats.RankingAt(game.Kind(kind), period, by, c.engine.Now())
	ranking.App = app
	return ranking, nil
}

// queryApp reads an app's id, for which me stands when the caller is an app, or a player of one.
func (c *call) queryApp(q *query) (uuid.UUID, error) {
	switch text := q.text("app"); {
	case text == "":
		return uuid.Nil, nil
	case text != "me":
		id, err := uuid.Parse(text)
		if err != nil {
			q.refuse("app", "must be an app's id, or me")
			return id, nil
		}
		return id, c.accounts.CheckApp(c.ctx(), id)
	case c.app.ID != uuid.Nil:
		return c.app.ID, nil
	case c.Player == uuid.Nil:
		return uuid.Nil, errNoToken
	}
	p, err := c.accounts.Player(c.ctx(), c.Player)
	if err != nil {
		return uuid.Nil, err
	}
	if p.App == uuid.Nil {
		return uuid.Nil, refusal.New(refusal.NotFound, "You are no app's player, so app=me names no leaderboard.")
	}
	return p.App, nil
}

func showStanding(s stats.Standing, by stats.Measure, rank int, p wire.Player) Standing {
	return Standing{Rank: rank, Player: p, Value: *s.Value(by), Games: s.Games, Wins: s.Wins, Points: s.Points, Best: s.Best}
}
