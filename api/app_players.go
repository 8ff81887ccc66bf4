package api

import (
	"net/url"

	"parlor/internal/account"
	"parlor/internal/platform/input"
	"parlor/internal/wire"
)

const appPlayers = "/v1/app/players/"

func bindAppPlayers(r router) {
	r.forApps("GET /v1/app/players", listAppPlayers)
	r.forApps("PUT /v1/app/players/:external_id", putAppPlayer)
	r.forApps("GET /v1/app/players/:external_id", getAppPlayer)
	r.forApps("DELETE /v1/app/players/:external_id", eraseAppPlayer)
	r.forApps("POST /v1/app/players/:external_id/tokens", signInAppPlayer)
}

// AppPlayer is a player as their own app knows them.
type AppPlayer struct {
	wire.Player
	ExternalID string `json:"external_id" example:"user-17"`
	Banned     bool   `json:"banned"` // Whoever runs the server has banned them, so their name is hidden, and calls as them are refused, except to export and to erase.
} //@name AppPlayer

// AppPlayerPage is a page of an app's players.
type AppPlayerPage struct {
	Items      []AppPlayer `json:"items"`
	NextCursor *string     `json:"next_cursor" extensions:"x-nullable"`
} //@name AppPlayerPage

type appPlayerRequest struct {
	nameRequest
	Automated *bool `json:"automated,omitempty" example:"false"` // A program plays. It is settled when the player is made.
} //@name AppPlayerRequest

func showAppPlayer(p *account.Player) AppPlayer {
	return AppPlayer{wire.ShowPlayer(p), p.ExternalID, p.Banned}
}

func (c *call) pathExternal() account.External {
	id, _ := url.PathUnescape(c.Param("external_id")) // ServeHTTP escaped it
	return account.External{App: c.app.ID, ExternalID: id}
}

// @ID			listAppPlayers
// @Summary	List your app's players
// @Description	In the database's order of their external ids. Those who are erased are left out.
// @Tags		Apps
// @Security	token
// @Success	200	{object}	AppPlayerPage
// @x-paged	true
// @Router		/v1/app/players [get]
func listAppPlayers(c *call) error {
	var after externalCursor
	q := c.query()
	limit := q.page(&after)
	if q.err != nil {
		return q.err
	}
	found, more, err := c.store.AppPlayers(c.ctx(), account.External{App: c.app.ID, ExternalID: string(after)}, limit)
	if err != nil {
		return err
	}
	return answerPage(c, found, more, func(p *account.Player) any { return showAppPlayer(p) }, func(p *account.Player) any { return p.ExternalID })
}

// externalCursor is the external id that a page follows.
type externalCursor string

// UnmarshalText refuses what no external id holds, since PostgreSQL would fail on some of that.
func (x *externalCursor) UnmarshalText(text []byte) error {
	*x = externalCursor(text)
	return input.Printable(string(text))
}

// @ID			putAppPlayer
// @Summary	Make or rename one of your app's players
// @Description	Calls that race make one player. A call for an external id that has just been erased takes 1.5 s, so that every node then acts as the new player. A name that the operator has chosen stays. They count as having a login, for leaderboards and ratings. To act as them on any other route, send your key with `Parlor-Player: EXTERNAL_ID`. The callbacks here are the webhooks that you then get about them.
// @Tags		Apps
// @Security	token
// @Param		external_id	path		string				true	"Your own id for the user: 1 to 255 bytes of printable text. Nobody else sees it."
// @Param		body		body		appPlayerRequest	true	" "
// @Success	200			{object}	AppPlayer
// @Success	201			{object}	AppPlayer
// @Router		/v1/app/players/{external_id} [put]
func putAppPlayer(c *call) error {
	var body appPlayerRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	p, made, err := c.accounts.PutAppPlayer(c.ctx(), c.pathExternal(), string(body.Name), body.Automated, c.retryKey(body))
	switch {
	case err != nil:
		return err
	case made:
		return c.created(appPlayers+url.PathEscape(p.ExternalID), showAppPlayer(p))
	}
	return c.ok(showAppPlayer(p))
}

// @ID			getAppPlayer
// @Summary	Read one of your app's players
// @Tags		Apps
// @Security	token
// @Param		external_id	path		string	true	"Your own id for the user."
// @Success	200			{object}	AppPlayer
// @Router		/v1/app/players/{external_id} [get]
func getAppPlayer(c *call) error {
	p, err := c.accounts.AppPlayer(c.ctx(), c.pathExternal())
	if err != nil {
		return err
	}
	return c.ok(showAppPlayer(p))
}

// @ID			eraseAppPlayer
// @Summary	Erase one of your app's players
// @Description	As if they had erased themselves. The external id is forgotten too, so putting it again makes a new player. If they are banned, a hash of it is kept, and putting it again is refused with `banned`.
// @Tags		Apps
// @Security	token
// @Param		external_id	path	string	true	"Your own id for the user."
// @Success	204
// @Router		/v1/app/players/{external_id} [delete]
func eraseAppPlayer(c *call) error {
	return c.noContent(c.accounts.EraseAppPlayer(c.ctx(), c.pathExternal(), c.retryKey(nil)))
}

// @ID			signInAppPlayer
// @Summary	Sign one of your app's players in on a device
// @Description	The token is that player's own, and can do nothing of your app's. It lasts until it is signed out.
// @Tags		Apps
// @Security	token
// @Param		external_id	path		string	true	"Your own id for the user."
// @Success	201			{object}	Session
// @x-codes	["invalid_request"]
// @Router		/v1/app/players/{external_id}/tokens [post]
func signInAppPlayer(c *call) error {
	err := c.decodeAbout(&struct{}{}, func() error {
		_, err := c.accounts.AppPlayer(c.ctx(), c.pathExternal())
		return err
	})
	if err != nil {
		return err
	}
	p, token, err := c.accounts.SignInAppPlayer(c.ctx(), c.app, c.pathExternal().ExternalID, c.retryKey(nil))
	if err != nil {
		return err
	}
	return c.created("/v1/tokens/current", Session{Player: wire.ShowPlayer(p), Token: token})
}
