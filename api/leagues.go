package api

import (
	"encoding/json"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/league"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func bindLeagues(r router) {
	r.forPlayers("POST /v1/leagues", createLeague)
	r.forPlayers("GET /v1/leagues", listLeagues)
	r.forPlayers("GET /v1/leagues/:id", getLeague)
	r.forPlayers("PATCH /v1/leagues/:id", changeLeague)
	r.forPlayers("POST /v1/leagues/:id/members", joinLeague)
	r.forPlayers("PATCH /v1/leagues/:id/members/:player_id", changeLeagueMember)
	r.forPlayers("DELETE /v1/leagues/:id/members/:player_id", removeLeagueMember)
	r.forPlayers("POST /v1/leagues/:id/rounds", beginRound)
	r.forPlayers("GET /v1/leagues/:id/rounds", listRounds)
	r.forPlayers("GET /v1/leagues/:id/rounds/:number", getRound)
	r.forPlayers("POST /v1/leagues/:id/rounds/:number/end", endRound)
	r.forPlayers("GET /v1/leagues/:id/standings", getStandings)
	r.forPlayers("POST /v1/leagues/:id/seasons", beginSeason)
	r.forPlayers("GET /v1/leagues/:id/seasons", listSeasons)
}

// leagueTablesRequest is the part of a settingsRequest that a league's tables have a use for.
type leagueTablesRequest struct {
	MaxSeats    *int            `json:"max_seats,omitempty" minimum:"2" maximum:"100"`       // The most at one table. Defaults to the game's most.
	Options     json.RawMessage `json:"options,omitempty" swaggertype:"object"`              // The game's own. Those left out stay as they are.
	MoveSeconds *int            `json:"move_seconds,omitempty" minimum:"1" maximum:"604800"` // Defaults to 30 in Blackjack, else no clock.
	Clock       *bool           `json:"clock,omitempty"`                                     // False takes the clock away, except in Blackjack.
	ClockPer    game.ClockPer   `json:"clock_per,omitempty"`                                 // Defaults to move. With turn, a whole turn has one deadline.
	Match       *goalRequest    `json:"match,omitempty"`                                     // The match that each table plays. By default, or with {}, it plays one game.
}

func (r leagueTablesRequest) check() error { return r.Match.check() }

func (r leagueTablesRequest) named(name input.Name) settingsRequest {
	return settingsRequest{Name: name, MaxSeats: r.MaxSeats, Options: r.Options, MoveSeconds: r.MoveSeconds, Clock: r.Clock, ClockPer: r.ClockPer, Match: r.Match}
}

type createLeagueRequest struct {
	Name input.Name `json:"name" input:"required" example:"Friday league"`
	Kind game.Kind  `json:"kind" input:"required"`
	leagueTablesRequest
} //@name CreateLeagueRequest

// @ID			createLeague
// @Summary	Create a league
// @Description	You become its organizer, and sit out until you join it. Share its `invite_code`.
// @Tags		Leagues
// @Security	token
// @Param		body	body		createLeagueRequest	true	" "
// @Success	201		{object}	League
// @x-codes	["too_many_leagues"]
// @x-examples	[{"summary":"Yahtzee duels","value":{"name":"Friday league","kind":"yahtzee","max_seats":2}},{"summary":"99 for four, first to two wins","value":{"name":"Family cup","kind":"ninety_nine","max_seats":4,"move_seconds":60,"match":{"wins":2}}}]
// @Router		/v1/leagues [post]
func createLeague(c *call) error {
	var body createLeagueRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	rules, err := c.rulesOf(&body.Kind)
	if err != nil {
		return err
	}
	view, err := c.viewLeague(c.leagues.Found(c.ctx(), c.Player, rules, body.named(body.Name).edit(), c.retryKey(body)))
	if err != nil {
		return err
	}
	return c.created("/v1/leagues/"+view.ID.String(), view)
}

// @ID			listLeagues
// @Summary	List your leagues
// @Description	All of them, the latest to change first.
// @Tags		Leagues
// @Security	token
// @Success	200	{object}	LeaguePage
// @Router		/v1/leagues [get]
func listLeagues(c *call) error {
	leagues, err := c.store.LeaguesOf(c.ctx(), c.Player)
	if err != nil {
		return err
	}
	labels := table.Labels{}
	for _, l := range leagues {
		labels[l.NameID] = l.Name
	}
	names, err := c.names.Of(c.ctx(), labels, nil)
	page := LeaguePage{Items: []LeagueSummary{}}
	for _, l := range leagues {
		page.Items = append(page.Items, showLeagueSummary(l, names))
	}
	return c.answer(page, err)
}

// @ID			getLeague
// @Summary	Read a league
// @Description	With its members and its latest round. To anyone but a member it is not found.
// @Tags		Leagues
// @Security	token
// @Param		id	path		string	true	"The league's id."	format(uuid)
// @Success	200	{object}	League
// @Router		/v1/leagues/{id} [get]
func getLeague(c *call) error { return c.answer(c.viewLeague(c.pathLeague())) }

func (c *call) pathLeague() (*league.League, error) {
	return c.leagues.Read(c.ctx(), c.pathID("id"), c.Player)
}

func (c *call) checkLeague() error {
	_, err := c.pathLeague()
	return err
}

type changeLeagueRequest struct {
	Name input.Name `json:"name,omitempty" example:"Friday league"`
	leagueTablesRequest
	OrganizerID *string `json:"organizer_id,omitempty" format:"uuid"` // The member to whom you hand the league.
} //@name ChangeLeagueRequest

// @ID			changeLeague
// @Summary	Change a league, or hand it over
// @Description	For the organizer. The tables' settings apply from the next round.
// @Tags		Leagues
// @Security	token
// @Param		id		path		string				true	"The league's id."	format(uuid)
// @Param		body	body		changeLeagueRequest	true	" "
// @Success	200		{object}	League
// @x-codes	["not_organizer"]
// @x-examples	[{"summary":"Tables of three, with a clock","value":{"max_seats":3,"move_seconds":60}}]
// @Router		/v1/leagues/{id} [patch]
func changeLeague(c *call) error {
	var body changeLeagueRequest
	if err := c.decodeAbout(&body, c.checkLeague); err != nil {
		return err
	}
	var organizer *uuid.UUID
	if body.OrganizerID != nil {
		id, _ := uuid.Parse(*body.OrganizerID) // what is no id is no member's either
		organizer = &id
	}
	return c.answer(c.viewLeague(c.leagues.Edit(c.ctx(), c.pathID("id"), c.Player, body.named(body.Name).edit(), organizer, c.retryKey(body))))
}

type joinLeagueRequest struct {
	InviteCode string `json:"invite_code,omitempty" example:"K7Q-M2X-WD9"` // Case, spaces and dashes are ignored. A member needs none.
} //@name JoinLeagueRequest

// @ID			joinLeague
// @Summary	Join a league
// @Description	You play from the next round. If you are a member already, such as its organizer, you stop sitting out. `GET /v1/invites/{code}` finds the league's id.
// @Tags		Leagues
// @Security	token
// @Param		id		path		string				true	"The league's id."	format(uuid)
// @Param		body	body		joinLeagueRequest	false	" "
// @Success	201		{object}	League
// @x-codes	["league_full","too_many_leagues"]
// @x-examples	[{"summary":"With its code","value":{"invite_code":"K7Q-M2X-WD9"}}]
// @Router		/v1/leagues/{id}/members [post]
func joinLeague(c *call) error {
	var body joinLeagueRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	view, err := c.viewLeague(c.leagues.Join(c.ctx(), c.pathID("id"), c.Player, body.InviteCode, c.retryKey(body)))
	if err != nil {
		return err
	}
	return c.created("/v1/leagues/"+view.ID.String(), view)
}

type changeLeagueMemberRequest struct {
	SittingOut *bool `json:"sitting_out" input:"required"`
} //@name ChangeLeagueMemberRequest

// @ID			changeLeagueMember
// @Summary	Sit out, or play again
// @Description	For the member or the organizer. Whoever sits out has no seat in the rounds to come. Unless a game is running at their table, they also give that up, so that the others there can go on.
// @Tags		Leagues
// @Security	token
// @Param		id			path		string						true	"The league's id."	format(uuid)
// @Param		player_id	path		string						true	"A player's id, or me."
// @Param		body		body		changeLeagueMemberRequest	true	" "
// @Success	200			{object}	League
// @x-codes	["not_organizer","league_full"]
// @x-examples	[{"summary":"Sit out","value":{"sitting_out":true}}]
// @Router		/v1/leagues/{id}/members/{player_id} [patch]
func changeLeagueMember(c *call) error {
	var body changeLeagueMemberRequest
	if err := c.decodeAbout(&body, c.checkLeague); err != nil {
		return err
	}
	return c.answer(c.viewLeague(c.leagues.SitOut(c.ctx(), c.pathID("id"), c.Player, c.pathLeagueMember(), *body.SittingOut, c.retryKey(body))))
}

// @ID			removeLeagueMember
// @Summary	Leave a league, or remove a member
// @Description	They leave their table too, once its running game has ended. Their results stay. A removal changes the invite code. If the organizer leaves, the member who joined first organizes.
// @Tags		Leagues
// @Security	token
// @Param		id			path	string	true	"The league's id."	format(uuid)
// @Param		player_id	path	string	true	"A player's id, or me."
// @Success	204
// @x-codes	["not_organizer"]
// @Router		/v1/leagues/{id}/members/{player_id} [delete]
func removeLeagueMember(c *call) error {
	return c.noContent(c.leagues.Remove(c.ctx(), c.pathID("id"), c.Player, c.pathLeagueMember(), c.retryKey(nil)))
}

func (c *call) pathLeagueMember() uuid.UUID {
	if c.Param("player_id") == "me" {
		return c.Player
	}
	return c.pathID("player_id")
}

// season is 0 for the current one.
func (q *query) season() int { return q.number("season", 0, 1, league.MaxSeasons) }

// pathSeason reads the league, and the season that the query names, which defaults to the current one. It reports the query's fault.
func (c *call) pathSeason(q *query) (*league.League, int, error) {
	season := q.season()
	if q.err != nil {
		return nil, 0, q.err
	}
	l, err := c.pathLeague()
	switch {
	case err != nil:
		return nil, 0, err
	case season > len(l.Seasons):
		return nil, 0, refusal.New(refusal.NotFound, "There is no season %d. This league is in season %d.", season, len(l.Seasons))
	case season == 0:
		season = len(l.Seasons)
	}
	return l, season, nil
}
