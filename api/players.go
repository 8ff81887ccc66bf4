package api

import (
	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/wire"
)

func bindPlayers(r router) {
	r.forAnyone("POST /v1/players", createPlayer)
	r.forPlayers("GET /v1/players/me", getMe)
	r.forPlayers("PATCH /v1/players/me", renameMe)
	r.forPlayersEvenBanned("DELETE /v1/players/me", eraseMe)
	r.forPlayers("PUT /v1/players/me/login", setLogin)
	r.forAnyone("GET /v1/players/:id", getPlayer)
}

// Me is the caller's own player.
type Me struct {
	wire.Player
	Username         *string `json:"username" extensions:"x-nullable" example:"ada"` // Null for a guest.
	MayResetPassword bool    `json:"may_reset_password"`                             // You may change your login without `current_password`: for an hour after the operator's code signed you in, or as an app.
} //@name Me

// Session is a player and a new token.
type Session struct {
	Player wire.Player `json:"player"`
	Token  string      `json:"token" example:"prl_AZn0…"` // Shown only this once. Send it as Authorization: Bearer TOKEN.
} //@name Session

type nameRequest struct {
	Name input.Name `json:"name" input:"required" minLength:"1" example:"Ada"` // 1 to 40 printable characters.
} //@name NameRequest

type createPlayerRequest struct {
	nameRequest
	Automated  bool   `json:"automated,omitempty" example:"false"`       // For good: a program plays. It is on no leaderboard, and is paired only with those who agree.
	InviteCode string `json:"invite_code,omitempty" example:"K7QM-2XWD"` // That of any table that is not closed. Needed if the server's sign_ups is `invite`, and otherwise ignored. It does not seat you.
} //@name CreatePlayerRequest

type loginRequest struct {
	Username        input.Name `json:"username" input:"required" example:"ada"`                                       // 1 to 40 printable characters. Case is ignored.
	Password        string     `json:"password" input:"required" format:"password" example:"five dice and a teacup"`  // 8 to 256 characters, counted once they are composed (NFC).
	CurrentPassword string     `json:"current_password,omitempty" format:"password" example:"four dice and a saucer"` // Required once you have a login, unless `password` is the current one or you `may_reset_password`.
} //@name LoginRequest

// @ID			createPlayer
// @Summary	Become a player
// @Description	Makes a guest and their token. Start here. `GET /v1/server` says whether that takes an invite code, or is refused.
// @Tags		Players
// @Param		body	body		createPlayerRequest	true	" "
// @Success	201		{object}	Session
// @x-no-token	true
// @x-codes	["sign_ups_closed"]
// @Router		/v1/players [post]
func createPlayer(c *call) error {
	var body createPlayerRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	if err := c.checkSignUp(body.InviteCode); err != nil {
		return err
	}
	if err := c.takeTry(c.limits.signUp, "new players"); err != nil {
		return err
	}
	p, token, err := c.accounts.CreateGuest(c.ctx(), string(body.Name), body.Automated)
	if err != nil {
		return err
	}
	return c.created("/v1/players/"+p.ID.String(), Session{Player: wire.ShowPlayer(p), Token: token})
}

// @ID			getMe
// @Summary	Read your own player
// @Tags		Players
// @Security	token
// @Success	200	{object}	Me
// @Router		/v1/players/me [get]
func getMe(c *call) error {
	p, err := c.accounts.Player(c.ctx(), c.Player)
	if err != nil { // they may have been erased or banned a moment ago, on another node
		return refusal.First(c.accounts.Confirm(c.ctx(), c.Credential), err)
	}
	me := Me{Player: c.names.Player(p)}
	if p.Username != "" {
		me.Username, me.MayResetPassword = &p.Username, c.accounts.MayResetPassword(c.Credential, p)
	}
	return c.ok(me)
}

// @ID			renameMe
// @Summary	Change your name
// @Description	Past games show the new name too.
// @Tags		Players
// @Security	token
// @Param		body	body		nameRequest	true	" "
// @Success	200		{object}	Me
// @x-codes	["name_locked"]
// @Router		/v1/players/me [patch]
func renameMe(c *call) error {
	var body nameRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	if err := c.accounts.Rename(c.ctx(), c.Player, string(body.Name)); err != nil {
		return err
	}
	return getMe(c)
}

// @ID			eraseMe
// @Summary	Erase yourself
// @Description	Leaves every table, resigning running games, and removes your name, login, tokens and every name that you typed. Past games stay replayable under "Former player". A client_seed that you sent stays in them. A banned player may call it too, and the ban then goes on against hashes of their username and external id.
// @Tags		Players
// @Security	token
// @Success	204
// @Router		/v1/players/me [delete]
func eraseMe(c *call) error {
	return c.noContent(c.accounts.EraseSelf(c.ctx(), c.Credential))
}

// @ID			setLogin
// @Summary	Add or change your login
// @Description	A login keeps your history on other devices and puts you on the leaderboards. Changing the password signs your other devices out. Tries at the current password count as attempts to sign in.
// @Tags		Players
// @Security	token
// @Param		body	body		loginRequest	true	" "
// @Success	200		{object}	Me
// @x-codes	["username_taken", "wrong_password"]
// @Router		/v1/players/me/login [put]
func setLogin(c *call) error {
	var body loginRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	if err := c.takeTry(c.limits.password, "passwords"); err != nil {
		return err
	}
	err := c.accounts.SetLogin(c.ctx(), c.Credential, account.LoginChange{
		Username: string(body.Username), Password: body.Password, CurrentPassword: body.CurrentPassword, Guess: c.takeGuess,
	})
	if err != nil {
		return err
	}
	return getMe(c)
}

// @ID			getPlayer
// @Summary	Read a player
// @Tags		Players
// @Param		id	path		string	true	"A player's id, or me."
// @Success	200	{object}	wire.Player
// @Router		/v1/players/{id} [get]
func getPlayer(c *call) error {
	p, err := c.pathPlayer(&query{})
	if err != nil {
		return err
	}
	return c.ok(c.names.Player(p))
}

// pathPlayer finds the player whom the path names. It reads the query last, and reports its fault.
func (c *call) pathPlayer(q *query) (*account.Player, error) {
	if c.Param("id") == "me" {
		q.caller(c)
	}
	if q.err != nil {
		return nil, q.err
	}
	return c.accounts.Player(c.ctx(), c.pathPlayerID("id"))
}

// pathPlayerID is pathID, where me stands for the caller.
func (c *call) pathPlayerID(name string) uuid.UUID {
	if c.Param(name) == "me" {
		return c.Player
	}
	return c.pathID(name)
}

// toThemselves is a player whose names no ban hides.
func toThemselves(p *account.Player) *account.Player {
	own := *p
	own.Banned = false
	return &own
}
