package api

import (
	"time"

	"parlor/internal/account"
	"parlor/internal/platform/refusal"
	"parlor/internal/wire"
)

func bindTokens(r router) {
	r.forAnyone("POST /v1/tokens", signIn)
	r.forPlayersEvenBanned("DELETE /v1/tokens/current", signOut)
	r.forPlayers("POST /v1/players/me/sign-in-codes", createSignInCode)
}

// SignInCode signs its player in once.
type SignInCode struct {
	Code      string    `json:"code" example:"QK7MD-2XWDA-PL4NE-T6RVB"` // Send it to POST /v1/tokens, or open the web client at /sign-in#CODE.
	ExpiresAt time.Time `json:"expires_at" format:"date-time"`
} //@name SignInCode

// signInRequest is a username and a password, or a code.
type signInRequest struct {
	Username    *string `json:"username,omitempty" example:"ada"`
	Password    *string `json:"password,omitempty" format:"password" example:"five dice and a teacup"`
	Code        *string `json:"code,omitempty" example:"QK7MD-2XWDA-PL4NE-T6RVB"` // A sign-in code, in place of both. Case, spaces and dashes are ignored.
	AllowBanned bool    `json:"allow_banned,omitempty" example:"false"`           // A banned player gets a token for their password too. While the ban lasts, it can only export their games, erase them and sign out.
} //@name SignInRequest

func (r signInRequest) check() error {
	var faults []refusal.FieldError
	need := func(field string, value *string) {
		if value == nil && r.Code == nil {
			faults = append(faults, refusal.FieldError{Field: field, Message: "is required, unless you send a code"})
		} else if value != nil && r.Code != nil {
			faults = append(faults, refusal.FieldError{Field: field, Message: "cannot be sent with a code"})
		}
	}
	need("username", r.Username)
	need("password", r.Password)
	return refusal.Fields(faults)
}

// @ID			signIn
// @Summary	Sign in
// @Description	With a username and a password, or with a sign-in code, which is then used up. A wrong username and a wrong password get the same answer.
// @Tags		Players
// @Param		body	body		signInRequest	true	" "
// @Success	201		{object}	Session
// @x-no-token	true
// @x-examples	[{"summary":"With a login","value":{"username":"ada","password":"five dice and a teacup"}},{"summary":"With a sign-in code","value":{"code":"QK7MD-2XWDA-PL4NE-T6RVB"}}]
// @Router		/v1/tokens [post]
func signIn(c *call) error {
	var body signInRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	by := c.signInByLogin
	if body.Code != nil {
		by = c.signInByCode
	}
	p, token, err := by(body)
	if err != nil {
		return err
	}
	return c.created("/v1/tokens/current", Session{Player: wire.ShowPlayer(toThemselves(p)), Token: token})
}

func (c *call) signInByLogin(body signInRequest) (p *account.Player, token string, err error) {
	right, err := c.takeGuess(*body.Username)
	if err != nil {
		return nil, "", err
	}
	if p, token, err = c.accounts.SignIn(c.ctx(), *body.Username, *body.Password, body.AllowBanned); err == nil {
		right()
	}
	return p, token, err
}

func (c *call) signInByCode(body signInRequest) (p *account.Player, token string, err error) {
	if err := c.takeTry(c.limits.password, "attempts to sign in"); err != nil {
		return nil, "", err
	}
	return c.accounts.SignInByCode(c.ctx(), *body.Code)
}

// @ID			createSignInCode
// @Summary	Get a code that signs you in on another device
// @Description	It works once, within ten minutes, at `POST /v1/tokens`. A player has one code at a time, so this ends any other. So does a sign-out, a new password or a ban. Retry with the same token or app key.
// @Tags		Players
// @Security	token
// @Success	201	{object}	SignInCode
// @x-codes	["invalid_request"]
// @Router		/v1/players/me/sign-in-codes [post]
func createSignInCode(c *call) error {
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	bearer, _, _ := c.bearer() // the caller was known by it
	code, err := c.accounts.OwnCode(c.ctx(), c.Credential, bearer, c.retryKey(nil))
	if err != nil {
		return err
	}
	return c.created("", SignInCode{Code: code.Text, ExpiresAt: code.Expires})
}

// @ID			signOut
// @Summary	Sign out
// @Description	Ends this token, its stream tickets and its open streams. A guest who signs out on their last device cannot come back without the operator, and so leaves each table, once its running game has ended. With an app's key, it ends all the player's own tokens instead, and the tickets that were made for them with a key.
// @Tags		Players
// @Security	token
// @Param		resign	query	bool	false	"A guest on their last device gives up their running games too, and so leaves each table at once."
// @Success	204
// @Router		/v1/tokens/current [delete]
func signOut(c *call) error {
	q := c.query()
	resign := q.flag("resign")
	if q.err != nil {
		return q.err
	}
	return c.noContent(c.accounts.SignOut(c.ctx(), c.Credential, resign))
}
