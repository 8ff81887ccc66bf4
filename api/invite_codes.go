package api

import (
	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

func bindInviteCodes(r router) {
	r.forAnyone("GET /v1/invites/:code", getInvite)
}

// Invite is what an invite code leads to.
type Invite struct {
	TableID   uuid.UUID    `json:"table_id" format:"uuid"`
	Kind      game.Kind    `json:"kind"`
	Name      string       `json:"name" example:"Friday night"`
	Status    table.Status `json:"status"`
	Size      int          `json:"size" example:"3"` // How many members it has.
	FreeSeats int          `json:"free_seats" example:"1"`
	Teams     []TeamScore  `json:"teams"`
} //@name Invite

// @ID			getInvite
// @Summary	Look up an invite code
// @Tags		Tables
// @Param		code	path		string	true	"Case, spaces and dashes are ignored."	example(K7QM-2XWD)
// @Success	200		{object}	Invite
// @Router		/v1/invites/{code} [get]
func getInvite(c *call) error {
	t, err := c.tableByCode(c.Param("code"))
	if err != nil {
		return err
	}
	names, err := c.names.Of(c.ctx(), t.Labels, nil)
	if err != nil {
		return err
	}
	return c.ok(Invite{
		TableID: t.ID, Kind: t.Kind, Name: names.Table(t), Status: t.Status(), Size: t.Size(), FreeSeats: t.FreeSeats(), Teams: showTeams(t),
	})
}

// tableByCode finds the table behind a code as it was typed, and counts the try.
func (c *call) tableByCode(typed string) (*table.Table, error) {
	if err := c.takeTry(c.limits.invite, "invite codes tried"); err != nil {
		return nil, err
	}
	code, ok := table.ParseInviteCode(typed)
	if !ok {
		return nil, table.ErrNoInvite
	}
	id, err := c.store.TableByCode(c.ctx(), code)
	if err != nil {
		return nil, err
	}
	return c.engine.Table(c.ctx(), id)
}
