package api

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/host"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

type changeTableRequest struct {
	Name        input.Name      `json:"name,omitempty" example:"Friday night"`
	Options     json.RawMessage `json:"options,omitempty" swaggertype:"object"`              // The game's own. Those left out stay as they are.
	MoveSeconds *int            `json:"move_seconds,omitempty" minimum:"1" maximum:"604800"` // Defaults to 30 in Blackjack, else 120 at a public table, else no clock.
	Clock       *bool           `json:"clock,omitempty"`                                     // False takes the clock away, except in Blackjack.
	BotDelayMS  *int            `json:"bot_delay_ms,omitempty" minimum:"0" maximum:"10000"`  // Defaults to 800. With 0, a move's answer holds the bots' replies.
} //@name ChangeTableRequest

func (r changeTableRequest) edit() table.Edit {
	return table.Edit{Name: string(r.Name), Options: r.Options, MoveSeconds: r.MoveSeconds, Clock: r.Clock, BotDelayMS: r.BotDelayMS}
}

type createTableRequest struct {
	Kind game.Kind `json:"kind" input:"required"`
	changeTableRequest
	Visibility table.Visibility `json:"visibility,omitempty"` // Defaults to unlisted.
	Team       game.Team        `json:"team,omitempty"`       // Your own.
	Bots       []botRequest     `json:"bots,omitempty"`       // They join after you, in order.
	Practice   bool             `json:"practice,omitempty"`   // Allows hints and seeds. Its games count toward no stats.
} //@name CreateTableRequest

// @ID			createTable
// @Summary	Create a table
// @Description	You become its host and first member. Then start a game at it.
// @Tags		Tables
// @Security	token
// @Param		body	body		createTableRequest	true	" "
// @Success	201		{object}	Table
// @x-examples	[{"summary":"Yahtzee alone","value":{"kind":"yahtzee"}},{"summary":"Blackjack against a bot","value":{"kind":"blackjack","team":"red","bots":[{"team":"blue"}]}},{"summary":"99 against two bots","value":{"kind":"ninety_nine","bots":[{"level":"hard"},{"personality":"grumpy"}],"bot_delay_ms":0}}]
// @Router		/v1/tables [post]
func (s *Server) createTable(c *call) error {
	var body createTableRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	kind, err := input.OneOf(string(body.Kind), s.store.Catalog().Kinds())
	if err != nil {
		return refusal.Field("kind", "%v", err)
	}
	body.Kind = game.Kind(kind)
	key, err := c.retryKey(body)
	if err != nil {
		return err
	}
	plan := table.Plan{Edit: body.edit(), Visibility: body.Visibility, Practice: body.Practice, Team: body.Team}
	if plan.Rules, err = s.store.Catalog().Rules(body.Kind); err != nil {
		return err
	}
	for _, bot := range body.Bots {
		plan.Bots = append(plan.Bots, bot.plan())
	}
	outcome, err := s.host.Create(c.ctx(), c.Player, key, plan, func() error { return s.checkOpenTables(c.ctx(), c.Player) })
	view, err := s.viewAfter(c, outcome, err)
	if err != nil {
		return err
	}
	return c.created("/v1/tables/"+view.ID.String(), view)
}

// @ID			getTable
// @Summary	Read a table
// @Tags		Tables
// @Param		id	path		string	true	"The table's id."	format(uuid)
// @Success	200	{object}	Table
// @Router		/v1/tables/{id} [get]
func (s *Server) getTable(c *call) error {
	t, err := s.pathTable(c, nil)
	if err != nil {
		return err
	}
	view, err := s.viewTable(c.ctx(), t, c.Player)
	if err != nil {
		return err
	}
	return c.ok(view)
}

// @ID			changeTable
// @Summary	Change a table
// @Description	For the host, between games.
// @Tags		Tables
// @Security	token
// @Param		id		path		string				true	"The table's id."	format(uuid)
// @Param		body	body		changeTableRequest	true	" "
// @Success	200		{object}	Table
// @x-codes	["not_host","game_in_progress","table_closed"]
// @x-examples	[{"summary":"A name and a clock","value":{"name":"Friday night","move_seconds":60}}]
// @Router		/v1/tables/{id} [patch]
func (s *Server) changeTable(c *call) error {
	var body changeTableRequest
	if err := c.decode(&body); err != nil {
		return s.afterNotFound(c, err)
	}
	outcome, err := s.command(c, body, table.Change(c.Player, body.edit()))
	view, err := s.viewAfter(c, outcome, err)
	if err != nil {
		return err
	}
	return c.ok(view)
}

// @ID			closeTable
// @Summary	Close a table
// @Description	For the host, between games. A closed table stays readable.
// @Tags		Tables
// @Security	token
// @Param		id	path	string	true	"The table's id."	format(uuid)
// @Success	204
// @x-codes	["not_host","game_in_progress","table_closed"]
// @Router		/v1/tables/{id} [delete]
func (s *Server) closeTable(c *call) error {
	_, err := s.command(c, nil, table.Close(c.Player))
	return c.done(err)
}

// pathTable reads the table that the path names, if the caller may and the query was not at fault.
func (s *Server) pathTable(c *call, queryErr error) (*table.Table, error) {
	if queryErr != nil {
		return nil, queryErr
	}
	t, err := s.host.Table(c.ctx(), c.pathID("id"))
	if err == nil && !t.ReadableBy(c.Player) {
		return nil, table.ErrNotFound
	}
	return t, err
}

// afterNotFound ranks what is wrong with a body: a missing table comes after bad JSON, and before bad fields.
func (s *Server) afterNotFound(c *call, bodyErr error) error {
	if refusal.CodeOf(bodyErr) == refusal.InvalidRequest {
		if _, err := s.pathTable(c, nil); err != nil {
			return err
		}
	}
	return bodyErr
}

// command runs a command at the table that the path names.
func (s *Server) command(c *call, body any, command table.Command) (host.Outcome, error) {
	key, err := c.retryKey(body)
	if err != nil {
		return host.Outcome{}, err
	}
	return s.host.Do(c.ctx(), c.pathID("id"), key, command)
}

// viewAfter shows the table as a command left it, unless the command failed.
func (s *Server) viewAfter(c *call, outcome host.Outcome, failure error) (Table, error) {
	if failure != nil {
		return Table{}, failure
	}
	t, err := s.host.TableAfter(c.ctx(), outcome)
	if err != nil {
		return Table{}, err
	}
	return s.viewTable(c.ctx(), t, c.Player)
}
