package api

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/table"
	"parlor/internal/wire"
)

func bindInvitations(r router) {
	r.forPlayers("POST /v1/tables/:id/invitations", invite)
	r.forPlayers("DELETE /v1/tables/:id/invitations/:player_id", endInvitation)
}

// Invitation asks one player to a table.
type Invitation struct {
	TableID   uuid.UUID   `json:"table_id" format:"uuid"`
	Player    wire.Player `json:"player"`
	From      wire.Player `json:"from"`
	ExpiresAt time.Time   `json:"expires_at" format:"date-time"`
} //@name Invitation

func showInvitation(t *table.Table, i table.Invitation, names wire.Names) Invitation {
	return Invitation{TableID: t.ID, Player: names.Player(i.To), From: names.Player(i.From), ExpiresAt: i.ExpiresAt}
}

// showInvitations picks one sender's, since nobody else may know whom they invited.
func showInvitations(t *table.Table, all []table.Invitation, sender uuid.UUID, names wire.Names) []Invitation {
	shown := []Invitation{}
	for _, i := range all {
		if i.From == sender {
			shown = append(shown, showInvitation(t, i, names))
		}
	}
	return shown
}

type inviteRequest struct {
	PlayerID string `json:"player_id" input:"required" format:"uuid"`
} //@name InviteRequest

func (r inviteRequest) check() error {
	if uuid.Validate(r.PlayerID) != nil {
		return refusal.Field("player_id", "must be a player's id")
	}
	return nil
}

// @ID			invite
// @Summary	Invite a player
// @Description	For any member. The player finds it in their inbox while the table has a free seat, may read the Table, and accepts by joining, even if it is private. It lasts a week, and ends with the table or when you leave. Inviting them again renews it.
// @Tags		Between tables
// @Security	token
// @Param		id		path		string			true	"The table's id."	format(uuid)
// @Param		body	body		inviteRequest	true	" "
// @Success	201		{object}	Invitation
// @x-codes	["not_a_member","removed_by_host","seek_only","league_only","table_closed","already_joined","too_many_invitations"]
// @Router		/v1/tables/{id}/invitations [post]
func invite(c *call) error {
	var body inviteRequest
	if err := c.decodeAbout(&body, c.checkTable); err != nil {
		return err
	}
	to := uuid.MustParse(body.PlayerID)
	if err := slowDown(c.limits.invitation.Take([2]uuid.UUID{c.Player, to}), "invitations to that player"); err != nil {
		return err
	}
	outcome, err := c.pairing.Invite(c.ctx(), c.pathID("id"), c.retryKey(to), c.Player, to)
	if err != nil {
		return err
	}
	t, err := c.engine.TableAfter(c.ctx(), outcome)
	if err != nil {
		return err
	}
	names, err := c.names.OfTables(c.ctx(), t)
	if err != nil {
		return err
	}
	invitation, _ := t.Invitation(c.Player, to)
	return c.created("/v1/tables/"+t.ID.String()+"/invitations/"+to.String(), showInvitation(t, invitation, names))
}

// @ID			endInvitation
// @Summary	Decline or withdraw an invitation
// @Description	The invited player declines, and the sender then sees it in the Table's `declined`. A member withdraws their own, and the host anyone's.
// @Tags		Between tables
// @Security	token
// @Param		id			path	string	true	"The table's id."	format(uuid)
// @Param		player_id	path	string	true	"The invited player's id, or me."
// @Success	204
// @Router		/v1/tables/{id}/invitations/{player_id} [delete]
func endInvitation(c *call) error {
	_, err := c.command(nil, table.EndInvitation(c.Player, c.pathPlayerID("player_id")))
	return c.noContent(err)
}
