package api

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"parlor/internal/league"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// roundsPerPage bounds the seats that one page reads.
const roundsPerPage = 10

type beginRoundRequest struct {
	Seconds  *int   `json:"seconds,omitempty" minimum:"1" maximum:"7776000"` // The round ends by itself after this long.
	Deadline string `json:"deadline,omitempty" format:"date-time"`           // Or at this time, within 90 days. With neither, it has no deadline.
} //@name BeginRoundRequest

// deadline is zero for none.
func (r beginRoundRequest) deadline(now time.Time) (time.Time, error) {
	switch {
	case r.Seconds != nil && r.Deadline != "":
		return time.Time{}, refusal.Field("deadline", "must be left out when seconds is given")
	case r.Seconds != nil && (*r.Seconds < 1 || *r.Seconds > league.MaxRoundSeconds):
		return time.Time{}, refusal.Field("seconds", "must be 1 to %d", league.MaxRoundSeconds)
	case r.Seconds != nil:
		return now.Add(time.Duration(*r.Seconds) * time.Second), nil
	case r.Deadline == "":
		return time.Time{}, nil
	}
	at, err := time.Parse(time.RFC3339, r.Deadline)
	if err != nil || !at.After(now) || at.Sub(now) > league.MaxRoundSeconds*time.Second {
		return time.Time{}, refusal.Field("deadline", "must be a time within the next 90 days, written like %s", now.Add(time.Hour).Format(time.RFC3339))
	}
	return at.UTC().Truncate(time.Millisecond), nil
}

// @ID			beginRound
// @Summary	Begin a round
// @Description	For the organizer. It seats every member who is not sitting out, with others of like standing. Each table is in its players' inboxes, starts when they are all ready, and closes after one game or one match. The round ends when its last table closes.
// @Tags		Leagues
// @Security	token
// @Param		id		path		string				true	"The league's id."	format(uuid)
// @Param		body	body		beginRoundRequest	false	" "
// @Success	201		{object}	Round
// @x-codes	["not_organizer","round_in_progress","not_enough_players","too_many_rounds"]
// @x-examples	[{"summary":"With no deadline","value":{}},{"summary":"For a week","value":{"seconds":604800}}]
// @Router		/v1/leagues/{id}/rounds [post]
func beginRound(c *call) error {
	var body beginRoundRequest
	if err := c.decodeAbout(&body, c.checkLeague); err != nil {
		return err
	}
	view, err := c.viewRound(c.leagues.BeginRound(c.ctx(), c.pathID("id"), c.Player, body.deadline, c.retryKey(body)))
	if err != nil {
		return err
	}
	return c.created(fmt.Sprintf("/v1/leagues/%s/rounds/%d?season=%d", c.pathID("id"), view.Number, view.Season), view)
}

// @ID			listRounds
// @Summary	List a season's rounds
// @Description	The latest comes first, and a page has at most ten.
// @Tags		Leagues
// @Security	token
// @Param		id		path		string	true	"The league's id."					format(uuid)
// @Param		season	query		int		false	"Defaults to the current one."	minimum(1)
// @Success	200		{object}	RoundPage
// @x-paged	true
// @Router		/v1/leagues/{id}/rounds [get]
func listRounds(c *call) error {
	q, before := c.query(), int16(league.MaxRounds+1)
	limit := min(q.page(&before), roundsPerPage)
	l, season, err := c.pathSeason(q)
	if err == nil {
		err = share.Step(c.ctx())
	}
	if err != nil {
		return err
	}
	from := league.Position{Season: season, Round: min(int(before)-1, l.Seasons[season-1].Rounds)}
	rounds, err := c.store.Rounds(c.ctx(), l.ID, from, limit)
	if err != nil {
		return err
	}
	var players []uuid.UUID
	for _, r := range rounds {
		players = append(players, r.Players()...)
	}
	names, err := c.names.Of(c.ctx(), nil, nil, players...)
	if err != nil {
		return err
	}
	return answerPage(c, rounds, from.Round > limit,
		func(r *league.Round) any { return showRound(r, names, c.Player) }, func(r *league.Round) any { return r.Number })
}

// @ID			getRound
// @Summary	Read a round
// @Tags		Leagues
// @Security	token
// @Param		id		path		string	true	"The league's id."	format(uuid)
// @Param		number	path		int		true	"From 1 in each season."
// @Param		season	query		int		false	"Defaults to the current one."	minimum(1)
// @Success	200		{object}	Round
// @Router		/v1/leagues/{id}/rounds/{number} [get]
func getRound(c *call) error {
	l, season, err := c.pathSeason(c.query())
	if err != nil {
		return err
	}
	return c.answer(c.viewRound(c.leagues.Round(c.ctx(), l.ID, league.Position{Season: season, Round: c.pathRound()})))
}

// pathRound is 0, which no round has, for what is no round's number.
func (c *call) pathRound() int {
	number, err := strconv.ParseUint(c.Param("number"), 10, 8)
	if err != nil {
		return 0
	}
	return int(number)
}

// @ID			endRound
// @Summary	End a round
// @Description	For the organizer. Its tables close, and whoever came wins over whoever did not. A running game is called off, and those still in it draw. A match goes by its score so far.
// @Tags		Leagues
// @Security	token
// @Param		id		path		string	true	"The league's id."	format(uuid)
// @Param		number	path		int		true	"From 1 in each season."
// @Param		season	query		int		false	"Defaults to the current one."	minimum(1)
// @Success	200		{object}	Round
// @x-codes	["invalid_request","not_organizer"]
// @Router		/v1/leagues/{id}/rounds/{number}/end [post]
func endRound(c *call) error {
	q := c.query()
	round := league.Position{Season: q.season(), Round: c.pathRound()}
	if err := refusal.First(q.err, c.decodeAbout(&struct{}{}, c.checkLeague)); err != nil {
		return err
	}
	return c.answer(c.viewRound(c.leagues.EndRound(c.ctx(), c.pathID("id"), c.Player, round, c.retryKey(round))))
}

// @ID			getStandings
// @Summary	Read a season's standings
// @Description	A player gets 2 points for each player or team at their table who finishes below them, and 1 for each who finishes level. An empty seat counts as level, so a bye scores as a draw. Whoever did not come gets nothing. A table's result is here as soon as it closes.
// @Tags		Leagues
// @Security	token
// @Param		id		path		string	true	"The league's id."					format(uuid)
// @Param		season	query		int		false	"Defaults to the current one."	minimum(1)
// @Param		by		query		string	false	"With skill, in Yahtzee, the player whose decisions gave away least for each card comes first."	Enums(points, skill)	default(points)
// @Success	200		{object}	LeagueStandings
// @Router		/v1/leagues/{id}/standings [get]
func getStandings(c *call) error {
	q := c.query()
	by := choice(q, "by", league.Measures)
	l, season, err := c.pathSeason(q)
	if err != nil {
		return err
	}
	standings, err := c.leagues.Standings(c.ctx(), l, season, by)
	if err != nil {
		return err
	}
	players := make([]uuid.UUID, len(standings))
	for i, s := range standings {
		players[i] = s.Player
	}
	names, err := c.names.Of(c.ctx(), nil, nil, players...)
	return c.answer(showStandings(l, season, by, standings, names), err)
}

// @ID			beginSeason
// @Summary	Begin a season
// @Description	For the organizer, between rounds. The standings start at nothing, and past seasons stay readable. If the current season has had no round, you get that one.
// @Tags		Leagues
// @Security	token
// @Param		id	path		string	true	"The league's id."	format(uuid)
// @Success	201	{object}	Season
// @x-codes	["invalid_request","not_organizer","round_in_progress","too_many_rounds"]
// @Router		/v1/leagues/{id}/seasons [post]
func beginSeason(c *call) error {
	if err := c.decodeAbout(&struct{}{}, c.checkLeague); err != nil {
		return err
	}
	l, number, err := c.leagues.BeginSeason(c.ctx(), c.pathID("id"), c.Player, c.retryKey(nil))
	if err != nil {
		return err
	}
	return c.created(fmt.Sprintf("/v1/leagues/%s/standings?season=%d", l.ID, number), showSeason(l, number))
}

// @ID			listSeasons
// @Summary	List a league's seasons
// @Description	All of them, the current one first. Read one's standings or rounds with `season`.
// @Tags		Leagues
// @Security	token
// @Param		id	path		string	true	"The league's id."	format(uuid)
// @Success	200	{object}	SeasonPage
// @Router		/v1/leagues/{id}/seasons [get]
func listSeasons(c *call) error {
	l, err := c.pathLeague()
	if err != nil {
		return err
	}
	var page SeasonPage
	for i := range slices.Backward(l.Seasons) {
		page.Items = append(page.Items, showSeason(l, i+1))
	}
	return c.ok(page)
}
