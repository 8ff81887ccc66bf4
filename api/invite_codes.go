package api

import (
	"encoding/json"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/league"
	"parlor/internal/table"
	"parlor/internal/wire"
)

func bindInviteCodes(r router) {
	r.forAnyone("GET /v1/invites/:code", getInvite)
}

// Invite is the table or the league that an invite code leads to.
type Invite struct {
	TableID   *uuid.UUID   `json:"table_id" format:"uuid" extensions:"x-nullable"`  // Null for a league's code.
	LeagueID  *uuid.UUID   `json:"league_id" format:"uuid" extensions:"x-nullable"` // Null for a table's code.
	Kind      game.Kind    `json:"kind"`
	Name      string       `json:"name" example:"Friday night"`
	Status    table.Status `json:"status"`           // A league is always open.
	Size      int          `json:"size" example:"3"` // How many members it has.
	FreeSeats int          `json:"free_seats" example:"1"`
	Teams     []TeamScore  `json:"teams"`

	Options json.RawMessage `json:"options" swaggertype:"object"`
	Match   *table.Goal     `json:"match" extensions:"x-nullable"` // What decides a match. Null if none is played.
} //@name Invite

// @ID			getInvite
// @Summary	Look up an invite code
// @Tags		Tables
// @Param		code	path		string	true	"Case, spaces and dashes are ignored."	example(K7QM-2XWD)
// @Success	200		{object}	Invite
// @Router		/v1/invites/{code} [get]
func getInvite(c *call) error { return c.answer(c.inviteOf(c.Param("code"))) }

// inviteOf finds what is behind a code as it was typed, and counts the try.
func (c *call) inviteOf(typed string) (Invite, error) {
	if err := c.takeTry(c.limits.invite, "invite codes tried"); err != nil {
		return Invite{}, err
	}
	switch code, ok := table.ParseInviteCode(typed); {
	case !ok:
		return Invite{}, table.ErrNoInvite
	case code.OfLeague():
		return c.inviteToLeague(code)
	default:
		return c.inviteToTable(code)
	}
}

func (c *call) inviteToTable(code table.InviteCode) (Invite, error) {
	id, err := c.store.TableByCode(c.ctx(), code)
	if err != nil {
		return Invite{}, err
	}
	t, err := c.engine.Table(c.ctx(), id)
	if err != nil {
		return Invite{}, err
	}
	names, err := c.names.Of(c.ctx(), t.Labels, nil)
	return Invite{
		TableID: &t.ID, Kind: t.Kind, Name: names.Table(t), Status: t.Status(), Size: t.Size(), FreeSeats: t.FreeSeats(), Teams: showTeams(t),
		Options: t.Settings.Options, Match: wire.OrNull(t.Settings.Match),
	}, err
}

func (c *call) inviteToLeague(code table.InviteCode) (Invite, error) {
	l, err := c.store.LeagueByCode(c.ctx(), code)
	if err != nil {
		return Invite{}, err
	}
	names, err := c.names.Of(c.ctx(), l.Labels(), nil)
	return Invite{
		LeagueID: &l.ID, Kind: l.Kind, Name: names.League(l.NameID), Status: table.Open, Size: len(l.Members),
		FreeSeats: max(0, league.MaxSize-l.Size()), Teams: []TeamScore{},
		Options: l.Settings.Options, Match: wire.OrNull(l.Settings.Match),
	}, err
}
