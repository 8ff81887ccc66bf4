package api

import "parlor/internal/wire"

func bindTokens(r router) {
	r.forAnyone("POST /v1/tokens", signIn)
	r.forPlayersEvenBanned("DELETE /v1/tokens/current", signOut)
}

type signInRequest struct {
	Username    string `json:"username" input:"required" example:"ada"`
	Password    string `json:"password" input:"required" format:"password" example:"five dice and a teacup"`
	AllowBanned bool   `json:"allow_banned,omitempty" example:"false"` // A banned player gets a token too. While the ban lasts, it can only export their games, erase them and sign out.
} //@name SignInRequest

// @ID			signIn
// @Summary	Sign in
// @Description	A wrong username and a wrong password get the same answer.
// @Tags		Players
// @Param		body	body		signInRequest	true	" "
// @Success	201		{object}	Session
// @x-no-token	true
// @Router		/v1/tokens [post]
func signIn(c *call) error {
	var body signInRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	right, err := c.takeGuess(body.Username)
	if err != nil {
		return err
	}
	p, token, err := c.accounts.SignIn(c.ctx(), body.Username, body.Password, body.AllowBanned)
	if err != nil {
		return err
	}
	right()
	return c.created("/v1/tokens/current", Session{Player: wire.ShowPlayer(toThemselves(p)), Token: token})
}

// @ID			signOut
// @Summary	Sign out
// @Description	Ends this token, its stream tickets and its open streams. A guest who signs out cannot come back, and so leaves each table, once its running game has ended. With an app's key, it ends all the player's own tokens instead, and the tickets that were made for them with a key.
// @Tags		Players
// @Security	token
// @Success	204
// @Router		/v1/tokens/current [delete]
func signOut(c *call) error {
	return c.noContent(c.accounts.SignOut(c.ctx(), c.Credential))
}
