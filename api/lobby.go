package api

import (
	"errors"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

// TablePage is a page of tables, newest first.
type TablePage struct {
	Items      []Table `json:"items"`
	NextCursor *string `json:"next_cursor" extensions:"x-nullable"`
} //@name TablePage

// Invite is what an invite code leads to.
type Invite struct {
	TableID uuid.UUID    `json:"table_id" format:"uuid"`
	Kind    game.Kind    `json:"kind"`
	Name    string       `json:"name" example:"Friday night"`
	Status  table.Status `json:"status"`
	Size    int          `json:"size" example:"3"` // How many members it has.
	Teams   []TeamScore  `json:"teams"`
} //@name Invite

// @ID			listTables
// @Summary	List the lobby, or your own tables
// @Tags		Tables
// @Param		kind	query		string	false	"Only tables of this kind."
// @Param		status	query		string	false	"Only tables that stand so. Without it, closed tables are left out."	Enums(open, playing, closed)
// @Param		mine	query		bool	false	"The tables that you are a member of, instead of the public ones."
// @Success	200		{object}	TablePage
// @x-paged	true
// @Router		/v1/tables [get]
func (s *Server) listTables(c *call) error {
	q := c.query()
	filter := postgres.TableFilter{Kind: s.queryKind(q), Status: table.Status(q.oneOf("status", table.Open.Values()...))}
	limit := q.page(&filter.Before)
	if q.flag("mine") {
		if filter.Member = c.Player; c.Player == uuid.Nil {
			return errNoToken
		}
	}
	if q.err != nil {
		return q.err
	}
	filter.Limit = limit + 1
	tables, labels, err := s.store.Tables(c.ctx(), filter)
	if err != nil {
		return err
	}
	names, err := s.roster(c.ctx(), labels, seatsAt(tables...))
	if err != nil {
		return err
	}
	tables, cursor := cut(tables, limit, func(last *table.Table) any { return last.ID })
	page := TablePage{Items: make([]Table, len(tables)), NextCursor: cursor}
	for i, t := range tables {
		page.Items[i] = showTable(t, names, c.Player)
	}
	return c.ok(page)
}

var errNoInvite = refusal.New(refusal.NotFound, "No table has that code. It looks like K7QM-2XWD; ask a member for it again.")

// @ID			getInvite
// @Summary	Look up an invite code
// @Tags		Tables
// @Param		code	path		string	true	"Case, spaces and dashes are ignored."	example(K7QM-2XWD)
// @Success	200		{object}	Invite
// @Router		/v1/invites/{code} [get]
func (s *Server) getInvite(c *call) error {
	if err := slowDown(s.limits.invite.Take(c.address()), "invite codes tried from your address"); err != nil {
		return err
	}
	code, ok := table.ParseInviteCode(c.Param("code"))
	if !ok {
		return errNoInvite
	}
	id, err := s.store.TableByCode(c.ctx(), code)
	if errors.Is(err, postgres.ErrNotFound) {
		return errNoInvite
	} else if err != nil {
		return err
	}
	t, err := s.host.Table(c.ctx(), id)
	if err != nil {
		return err
	}
	names, err := s.roster(c.ctx(), t.Labels, nil)
	if err != nil {
		return err
	}
	return c.ok(Invite{TableID: t.ID, Kind: t.Kind, Name: names.table(t), Status: t.Status(), Size: t.Size(), Teams: showTeams(t)})
}
