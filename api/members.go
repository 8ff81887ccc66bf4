package api

import (
	"cmp"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func bindMembers(r router) {
	r.forPlayers("POST /v1/tables/:id/members", addMember)
	r.forAnyone("GET /v1/tables/:id/members/:member_id", getMember)
	r.forPlayers("PATCH /v1/tables/:id/members/:member_id", changeMember)
	r.forPlayers("DELETE /v1/tables/:id/members/:member_id", removeMember)
}

type botRequest struct {
	Level       game.Level       `json:"level,omitempty"`       // Defaults to normal.
	Personality game.Personality `json:"personality,omitempty"` // Defaults to smug.
	Name        input.Name       `json:"name,omitempty"`        // Defaults to one that suits its personality.
	Team        game.Team        `json:"team,omitempty"`        // Defaults to the smaller team.
} //@name BotRequest

func (r botRequest) plan() table.BotPlan {
	return table.BotPlan{Bot: game.Bot{Level: r.Level, Personality: r.Personality}, Name: string(r.Name), Team: r.Team}
}

type addMemberRequest struct {
	Team       game.Team   `json:"team,omitempty"`        // Defaults to the smaller team, red when they are equal.
	InviteCode string      `json:"invite_code,omitempty"` // Needed to join a private table.
	Bot        *botRequest `json:"bot,omitempty"`         // Add this bot, as the host, instead of joining.
	LocalName  input.Name  `json:"local_name,omitempty"`  // Add someone who shares your device, instead of joining.
} //@name AddMemberRequest

func (r addMemberRequest) check() error {
	switch {
	case r.LocalName != "" && (r.Bot != nil || r.Team != game.NoTeam):
		return refusal.Field("local_name", "cannot be sent with bot or team")
	case r.Bot != nil && r.Team != game.NoTeam && r.Bot.Team != game.NoTeam && r.Team != r.Bot.Team:
		return refusal.Field("team", "differs from bot.team")
	}
	return nil
}

type changeMemberRequest struct {
	Team game.Team `json:"team" input:"required"`
} //@name ChangeMemberRequest

// @ID			addMember
// @Summary	Join a table, or add a bot or a local member
// @Description	Between games only. Whoever comes back has their running score again.
// @Tags		Tables
// @Security	token
// @Param		id		path		string				true	"The table's id."	format(uuid)
// @Param		body	body		addMemberRequest	false	" "
// @Success	201		{object}	Table
// @x-codes	["not_host","not_a_member","removed_by_host","game_in_progress","table_full","table_closed","already_joined"]
// @x-examples	[{"summary":"Join","value":{}},{"summary":"Join a private table","value":{"invite_code":"K7QM-2XWD"}},{"summary":"Add a bot","value":{"bot":{"level":"hard"}}},{"summary":"Share your device","value":{"local_name":"Grace"}}]
// @Router		/v1/tables/{id}/members [post]
func addMember(c *call) error {
	var body addMemberRequest
	if err := c.decodeAbout(&body, func() error { return c.checkInvited(body.InviteCode) }); err != nil {
		return err
	}
	command := table.Join(c.Player, body.Team, body.InviteCode)
	if body.LocalName != "" {
		command = table.AddLocal(c.Player, string(body.LocalName))
	} else if body.Bot != nil {
		plan := body.Bot.plan()
		plan.Team = cmp.Or(plan.Team, body.Team)
		command = table.AddBot(c.Player, plan)
	}
	view, err := c.commandAndView(body, command)
	if err != nil {
		return err
	}
	newest := view.Members[len(view.Members)-1]
	return c.created("/v1/tables/"+view.ID.String()+"/members/"+newest.ID.String(), view)
}

// checkInvited is checkTable, but whoever holds the code of a private table may know of it too.
func (c *call) checkInvited(code string) error {
	t, err := c.engine.Table(c.ctx(), c.pathID("id"))
	if err == nil && !t.Admits(c.Player, code) {
		return table.ErrNotFound
	}
	return err
}

// @ID			getMember
// @Summary	Read a member
// @Tags		Tables
// @Param		id			path		string	true	"The table's id."	format(uuid)
// @Param		member_id	path		string	true	"The member's id."	format(uuid)
// @Success	200			{object}	Member
// @Router		/v1/tables/{id}/members/{member_id} [get]
func getMember(c *call) error {
	m, err := c.pathMember()
	if err != nil {
		return err
	}
	return c.ok(m)
}

// pathMember finds the member whom the path names, even one who has left.
func (c *call) pathMember() (Member, error) {
	t, err := c.pathTable()
	if err != nil {
		return Member{}, err
	}
	view, err := c.viewTable(c.ctx(), t, c.Player)
	if err != nil {
		return Member{}, err
	}
	for _, m := range view.Members {
		if m.ID == c.pathID("member_id") {
			return m, nil
		}
	}
	return Member{}, table.ErrNoMember
}

// checkMember refuses a member who is not at the table now.
func (c *call) checkMember() error {
	m, err := c.pathMember()
	if m.Left {
		return table.ErrNoMember
	}
	return err
}

// @ID			changeMember
// @Summary	Change a member's team
// @Description	Between games. You move yourself; the host moves anyone.
// @Tags		Tables
// @Security	token
// @Param		id			path		string				true	"The table's id."	format(uuid)
// @Param		member_id	path		string				true	"The member's id."	format(uuid)
// @Param		body		body		changeMemberRequest	true	" "
// @Success	200			{object}	Table
// @x-codes	["not_host","game_in_progress","table_full","table_closed"]
// @x-examples	[{"summary":"Go over to blue","value":{"team":"blue"}}]
// @Router		/v1/tables/{id}/members/{member_id} [patch]
func changeMember(c *call) error {
	var body changeMemberRequest
	if err := c.decodeAbout(&body, c.checkMember); err != nil {
		return err
	}
	view, err := c.commandAndView(body, table.ChangeTeam(c.Player, c.pathID("member_id"), body.Team))
	if err != nil {
		return err
	}
	return c.ok(view)
}

// @ID			removeMember
// @Summary	Leave a table, or remove a member
// @Description	You may leave at any time, with your local members, which resigns a running game. The next person becomes host, and a table with no person left closes. The host removes others between games, which bars a player and changes the invite code.
// @Tags		Tables
// @Security	token
// @Param		id			path	string	true	"The table's id."	format(uuid)
// @Param		member_id	path	string	true	"The member's id."	format(uuid)
// @Success	204
// @x-codes	["not_host","game_in_progress","table_closed"]
// @Router		/v1/tables/{id}/members/{member_id} [delete]
func removeMember(c *call) error {
	if _, err := c.command(nil, table.Unseat(c.Player, c.pathID("member_id"))); err != nil {
		return err
	}
	return c.noContent()
}
