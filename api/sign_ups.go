package api

import (
	"errors"

	"parlor/internal/account"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func bindSignUps(r router) {
	r.forAnyone("GET /v1/server", getServer)
}

// ServerInfo is how this server is set up.
type ServerInfo struct {
	SignUps account.SignUps `json:"sign_ups" example:"invite"` // Who may become a player: anyone, whoever has the invite code of a table or a league, or nobody.
} //@name ServerInfo

// @ID			getServer
// @Summary	Ask whether this server takes new players
// @Description	Ask before you offer a visitor a seat. Logins, sign-in codes and apps work in every mode.
// @Tags		Players
// @Success	200	{object}	ServerInfo
// @x-no-token	true
// @Router		/v1/server [get]
func getServer(c *call) error { return c.ok(ServerInfo{SignUps: c.signUps}) }

// checkSignUp refuses a newcomer whom the server's mode keeps out.
func (c *call) checkSignUp(inviteCode string) error {
	switch {
	case c.signUps == account.SignUpsOpen:
		return nil
	case c.signUps == account.SignUpsClosed:
		return refusal.New(refusal.SignUpsClosed, "This server takes no new players. Sign in, or ask whoever runs it.")
	case inviteCode == "":
		return refusal.New(refusal.SignUpsClosed, "This server takes new players only by invitation. Ask a member for the code of a table or a league, and send it as invite_code.")
	}
	switch invite, err := c.inviteOf(inviteCode); {
	case errors.Is(err, table.ErrNoInvite):
		return refusal.New(refusal.SignUpsClosed, "%v", err)
	case err != nil:
		return err
	case invite.Status == table.Closed:
		return refusal.New(refusal.SignUpsClosed, "The table with that code is closed. Ask a member for the code of another.")
	}
	return nil
}
