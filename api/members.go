package api

import (
	"cmp"

	"github.com/google/uuid"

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
	Level       game.Level       `json:"level,omitempty"`        // Defaults to normal.
	Personality game.Personality `json:"personality,omitempty"`  // Defaults to smug.
	PlaysToWin  bool             `json:"plays_to_win,omitempty"` // Matters only for hard in Yahtzee, which then heeds the other cards, and takes risks when behind.
	Name        input.Name       `json:"name,omitempty"`         // Defaults to one that suits its personality.
	Team        game.Team        `json:"team,omitempty"`         // Defaults to the smaller team.
} //@name BotRequest

func (r botRequest) plan() table.BotPlan {
	bot := game.Bot{Level: r.Level, Personality: r.Personality, PlaysToWin: r.PlaysToWin}
	return table.BotPlan{Bot: bot, Name: string(r.Name), Seating: table.Seating{Team: r.Team}}
}

type addMemberRequest struct {
	Team       game.Team   `json:"team,omitempty"`                                // Defaults to the smaller team, red when they are equal.
	InviteCode string      `json:"invite_code,omitempty" extensions:"x-nullable"` // Needed to join a private table, unless you are invited.
	Bot        *botRequest `json:"bot,omitempty"`                                 // Add this bot, as the host, instead of joining.
	LocalName  input.Name  `json:"local_name,omitempty"`                          // Add someone who shares your device, instead of joining.
	SittingOut bool        `json:"sitting_out,omitempty"`                         // Take no seat.
	NextGame   bool        `json:"next_game,omitempty"`                           // If a game is running, join for the next one.
	seedRequest
} //@name AddMemberRequest

func (r addMemberRequest) check() error {
	switch {
	case r.LocalName != "" && (r.Bot != nil || r.Team != game.NoTeam):
		return refusal.Field("local_name", "cannot be sent with bot or team")
	case r.Bot != nil && r.Team != game.NoTeam && r.Bot.Team != game.NoTeam && r.Team != r.Bot.Team:
		return refusal.Field("team", "differs from bot.team")
	case r.Bot != nil && r.SittingOut:
		return refusal.Field("sitting_out", "cannot be sent with bot")
	case r.ClientSeed != "" && (r.Bot != nil || r.LocalName != ""):
		return refusal.Field("client_seed", "cannot be sent with bot or local_name")
	}
	return r.seedRequest.check()
}

func (r addMemberRequest) command(player uuid.UUID) table.Command {
	seating := table.Seating{Team: r.Team, SittingOut: r.SittingOut, NextGame: r.NextGame}
	switch {
	case r.LocalName != "":
		return table.AddLocal(player, string(r.LocalName), seating)
	case r.Bot != nil:
		plan := r.Bot.plan()
		plan.Team, plan.NextGame = cmp.Or(plan.Team, r.Team), r.NextGame
		return table.AddBot(player, plan)
	}
	return table.Join(player, seating, r.InviteCode, r.ClientSeed)
}

type changeMemberRequest struct {
	Team       game.Team  `json:"team,omitempty"`        // Between games. You move yourself; the host moves anyone.
	Ready      *bool      `json:"ready,omitempty"`       // Your word on the next game, for your local members too. On a clock under an hour it lapses if you go away. After a time-out, true also seats you again if there is room.
	SittingOut *bool      `json:"sitting_out,omitempty"` // From the next game on. The host may set it too, but only you can end it.
	Name       input.Name `json:"name,omitempty"`        // A new one for a local member of yours.
	seedRequest
} //@name ChangeMemberRequest

func (r changeMemberRequest) check() error {
	switch {
	case r == changeMemberRequest{}:
		return refusal.Field("team", "is required, unless ready, sitting_out or name is sent")
	case r.ClientSeed != "" && (r.Ready == nil || !*r.Ready):
		return refusal.Field("client_seed", "may be sent only with ready: true")
	}
	return r.seedRequest.check()
}

// @ID			addMember
// @Summary	Join a table, or add a bot or a local member
// @Description	Between games, unless you send next_game. Joining says that you are ready, and seats you again after a time-out. Whoever comes back has their running score again.
// @Tags		Tables
// @Security	token
// @Param		id		path		string				true	"The table's id."	format(uuid)
// @Param		body	body		addMemberRequest	false	" "
// @Success	201		{object}	Table
// @x-codes	["not_host","not_a_member","removed_by_host","seek_only","league_only","game_in_progress","table_full","table_closed","already_joined","real_dice"]
// @x-examples	[{"summary":"Join","value":{}},{"summary":"Join a private table","value":{"invite_code":"K7QM-2XWD"}},{"summary":"Join even if a game is running","value":{"next_game":true,"client_seed":"type anything here"}},{"summary":"Add a bot","value":{"bot":{"level":"hard"}}},{"summary":"Share your device","value":{"local_name":"Grace"}}]
// @Router		/v1/tables/{id}/members [post]
func addMember(c *call) error {
	var body addMemberRequest
	if err := c.decodeAbout(&body, func() error { return c.checkAdmitted(body.InviteCode) }); err != nil {
		return err
	}
	view, err := c.commandAndView(body, body.command(c.Player))
	if err != nil {
		return err
	}
	added := view.Members[len(view.Members)-1].ID
	if body.Bot == nil && body.LocalName == "" {
		added = view.YourMemberIDs[0]
	}
	return c.created("/v1/tables/"+view.ID.String()+"/members/"+added.String(), view)
}

// checkAdmitted is checkTable, but whoever holds an invitation or the code of a private table may know of it too.
func (c *call) checkAdmitted(code string) error {
	_, err := c.pathTableIf(func(t *table.Table, player uuid.UUID) bool { return t.Admits(player, code) })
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
	return c.answer(c.pathMember())
}

// pathMember finds the member whom the path names, even one who has left.
func (c *call) pathMember() (Member, error) {
	t, err := c.pathTable()
	if err != nil {
		return Member{}, err
	}
	view, err := c.viewTable(c.ctx(), t, c.Player, c.engine.Now())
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
// @Summary	Be ready, sit out, change team or rename
// @Description	All that you send happens, or none of it. At a table that starts by itself, the answer may show a new game.
// @Tags		Tables
// @Security	token
// @Param		id			path		string				true	"The table's id."	format(uuid)
// @Param		member_id	path		string				true	"The member's id."	format(uuid)
// @Param		body		body		changeMemberRequest	true	" "
// @Success	200			{object}	Table
// @x-codes	["not_host","not_yours","seek_only","league_only","game_in_progress","table_full","table_closed"]
// @x-examples	[{"summary":"Go over to blue","value":{"team":"blue"}},{"summary":"Agree to the next game","value":{"ready":true,"client_seed":"type anything here"}},{"summary":"Sit out","value":{"sitting_out":true}}]
// @Router		/v1/tables/{id}/members/{member_id} [patch]
func changeMember(c *call) error {
	var body changeMemberRequest
	if err := c.decodeAbout(&body, c.checkMember); err != nil {
		return err
	}
	edit := table.MemberEdit{Team: body.Team, SittingOut: body.SittingOut, Ready: body.Ready, ClientSeed: body.ClientSeed, Name: string(body.Name)}
	return c.answer(c.commandAndView(body, table.ChangeMember(c.Player, c.pathID("member_id"), edit)))
}

// @ID			removeMember
// @Summary	Leave a table, or remove a member
// @Description	You may leave at any time, with your local members, which resigns a running game unless you have no decision left in it. The next person becomes host, and a table with no person left closes. The host removes others, even one who has left, which bars a player and changes the invite code, but leaves them the games that they sat in. Whoever sits in a running game is `leaving` until it ends, or with real dice resigns at once.
// @Tags		Tables
// @Security	token
// @Param		id			path	string	true	"The table's id."	format(uuid)
// @Param		member_id	path	string	true	"The member's id."	format(uuid)
// @Param		bar			query	bool	false	"False lets a removed player come back, and keeps the code."	default(true)
// @Success	204
// @x-codes	["not_host","table_closed"]
// @Router		/v1/tables/{id}/members/{member_id} [delete]
func removeMember(c *call) error {
	q := c.query()
	bar := q.text("bar") == "" || q.flag("bar")
	if q.err != nil {
		return q.err
	}
	var asked any // to which a retry key is bound
	if !bar {
		asked = "bar=false"
	}
	_, err := c.command(asked, table.Unseat(c.Player, c.pathID("member_id"), bar))
	return c.noContent(err)
}
