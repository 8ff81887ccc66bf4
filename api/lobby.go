package api

import (
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

func bindLobby(r router) {
	r.forAnyone("GET /v1/tables", listTables)
}

// TablePage is a page of tables, newest first.
type TablePage struct {
	Items      []Table `json:"items"`
	NextCursor *string `json:"next_cursor" extensions:"x-nullable"`
} //@name TablePage

// @ID			listTables
// @Summary	List the lobby, or your own tables
// @Tags		Tables
// @Param		kind	query		string	false	"Only tables of this kind."
// @Param		status	query		string	false	"Only tables that stand so. Without it, closed tables are left out."	Enums(open, playing, closed)
// @Param		mine	query		bool	false	"The tables that you are a member of, instead of the public ones."
// @Param		joinable	query	bool	false	"Only tables with a free seat and no running game, where something happened in the last 30 minutes, or within their clock if that is longer."
// @Success	200		{object}	TablePage
// @x-paged	true
// @Router		/v1/tables [get]
func listTables(c *call) error {
	q := c.query()
	filter := table.Filter{Kinds: c.catalog.Kinds(), Statuses: []string{string(table.Open), string(table.Playing)}}
	if kind := q.kind(c.catalog); kind != "" {
		filter.Kinds = []string{string(kind)}
	}
	if status := q.oneOf("status", table.Open.Values()...); status != "" {
		filter.Statuses = []string{status}
	}
	filter.Joinable, filter.Now = q.flag("joinable"), c.engine.Now()
	filter.Limit = q.page(&filter.Before)
	if q.flag("mine") {
		filter.Member = q.caller(c)
	}
	if q.err != nil {
		return q.err
	}
	if err := share.Step(c.ctx()); err != nil {
		return err
	}
	tables, more, err := c.engine.Tables(c.ctx(), filter)
	if err != nil {
		return err
	}
	names, err := c.names.OfTables(c.ctx(), tables...)
	if err != nil {
		return err
	}
	return answerPage(c, tables, more,
		func(t *table.Table) any { return showTable(t, names, c.Player, filter.Now) }, func(t *table.Table) any { return t.ID })
}
