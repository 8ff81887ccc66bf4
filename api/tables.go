package api

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func bindTables(r router) {
	r.forPlayers("POST /v1/tables", createTable)
	r.forAnyone("GET /v1/tables/:id", getTable)
	r.forPlayers("PATCH /v1/tables/:id", changeTable)
	r.forPlayers("DELETE /v1/tables/:id", closeTable)
}

type settingsRequest struct {
	Name        input.Name      `json:"name,omitempty" example:"Friday night"`
	Options     json.RawMessage `json:"options,omitempty" swaggertype:"object"`              // The game's own. Those left out stay as they are.
	MoveSeconds *int            `json:"move_seconds,omitempty" minimum:"1" maximum:"604800"` // Defaults to 30 in Blackjack, else 120 at a public table, else no clock.
	Clock       *bool           `json:"clock,omitempty"`                                     // False takes the clock away, except in Blackjack.
	BotDelayMS  *int            `json:"bot_delay_ms,omitempty" minimum:"0" maximum:"10000"`  // Defaults to 800. With 0, a move's answer holds the bots' replies.
	ClockPer    game.ClockPer   `json:"clock_per,omitempty"`                                 // Defaults to move. With turn, a whole turn has one deadline.
	MaxSeats    *int            `json:"max_seats,omitempty" minimum:"1" maximum:"100"`       // Bots included. Defaults to the game's most.
	AutoStart   *bool           `json:"auto_start,omitempty"`                                // Start each game once every seat is taken and everyone is ready.
	Match       *goalRequest    `json:"match,omitempty"`                                     // What decides a match. By default, or with {}, the score is endless.
}

func (r settingsRequest) check() error { return r.Match.check() }

func (r settingsRequest) edit() table.Edit {
	return table.Edit{
		Name: string(r.Name), Options: r.Options, MoveSeconds: r.MoveSeconds, Clock: r.Clock, ClockPer: r.ClockPer,
		BotDelayMS: r.BotDelayMS, MaxSeats: r.MaxSeats, AutoStart: r.AutoStart, Match: r.Match.goal(),
	}
}

type changeTableRequest struct {
	settingsRequest
	HostID *string `json:"host_id,omitempty" format:"uuid"` // The player to whom you hand the table. By itself, it works during a game too.
} //@name ChangeTableRequest

func (r changeTableRequest) command(player uuid.UUID) table.Command {
	change := table.Change(player, r.edit())
	if r.HostID == nil {
		return change
	}
	host, _ := uuid.Parse(*r.HostID) // what is no id is no member's either
	handOver := table.HandOver(player, host)
	if reflect.ValueOf(r.settingsRequest).IsZero() {
		return handOver
	}
	return func(d *table.Draft) error { return refusal.First(change(d), handOver(d)) }
}

type createTableRequest struct {
	Kind game.Kind `json:"kind" input:"required"`
	settingsRequest
	Visibility table.Visibility `json:"visibility,omitempty"`  // Defaults to unlisted.
	Team       game.Team        `json:"team,omitempty"`        // Your own.
	Bots       []botRequest     `json:"bots,omitempty"`        // They join after you, in order.
	Practice   bool             `json:"practice,omitempty"`    // Allows hints and seeds. Its games count toward no stats.
	SittingOut bool             `json:"sitting_out,omitempty"` // Host it without playing.
} //@name CreateTableRequest

// @ID			createTable
// @Summary	Create a table
// @Description	You become its host and first member. Then start a game at it, unless it starts by itself.
// @Tags		Tables
// @Security	token
// @Param		body	body		createTableRequest	true	" "
// @Success	201		{object}	Table
// @x-examples	[{"summary":"Yahtzee alone","value":{"kind":"yahtzee"}},{"summary":"Blackjack against a bot","value":{"kind":"blackjack","team":"red","bots":[{"team":"blue"}]}},{"summary":"99 against two bots","value":{"kind":"ninety_nine","bots":[{"level":"hard"},{"personality":"grumpy"}],"bot_delay_ms":0}},{"summary":"A duel with a stranger","value":{"kind":"yahtzee","visibility":"public","max_seats":2,"auto_start":true}},{"summary":"First to three wins","value":{"kind":"ninety_nine","bots":[{}],"match":{"wins":3}}},{"summary":"A practice table, for hints and repeatable games","value":{"kind":"yahtzee","practice":true,"options":{"rules":"basic"}}},{"summary":"A private table","value":{"kind":"yahtzee","visibility":"private"}}]
// @Router		/v1/tables [post]
func createTable(c *call) error {
	var body createTableRequest
	if err := c.decode(&body); err != nil {
		return err
	}
	rules, err := c.rulesOf(&body.Kind)
	if err != nil {
		return err
	}
	plan := table.Plan{
		Rules: rules, Edit: body.edit(), Visibility: body.Visibility, Practice: body.Practice,
		Seating: table.Seating{Team: body.Team, SittingOut: body.SittingOut},
	}
	for _, bot := range body.Bots {
		plan.Bots = append(plan.Bots, bot.plan())
	}
	outcome, err := c.engine.Create(c.ctx(), c.Player, c.retryKey(body), plan, func() error { return c.pairing.CheckOpenTables(c.ctx(), c.Player) })
	if err != nil {
		return err
	}
	return c.answerNewTable(outcome)
}

func (c *call) answerNewTable(outcome engine.Outcome) error {
	view, err := c.tableAfter(outcome)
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
func getTable(c *call) error {
	t, err := c.pathTableIf((*table.Table).ShownTo)
	if err != nil {
		return err
	}
	return c.answer(c.viewTable(c.ctx(), t, c.Player, c.engine.Now()))
}

// @ID			changeTable
// @Summary	Change a table, or hand it over
// @Description	For the host, between games. After a change of clock, options or match, the others are no longer ready. A change of match also puts the scores back to nothing.
// @Tags		Tables
// @Security	token
// @Param		id		path		string				true	"The table's id."	format(uuid)
// @Param		body	body		changeTableRequest	true	" "
// @Success	200		{object}	Table
// @x-codes	["not_host","name_locked","game_in_progress","table_closed"]
// @x-examples	[{"summary":"A name and a clock","value":{"name":"Friday night","move_seconds":60}}]
// @Router		/v1/tables/{id} [patch]
func changeTable(c *call) error {
	var body changeTableRequest
	if err := c.decodeAbout(&body, c.checkTable); err != nil {
		return err
	}
	return c.answer(c.commandAndView(body, body.command(c.Player)))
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
func closeTable(c *call) error {
	_, err := c.command(nil, table.Close(c.Player))
	return c.noContent(err)
}

// pathTable reads the table that the path names, if the caller may.
func (c *call) pathTable() (*table.Table, error) { return c.pathTableIf((*table.Table).ReadableBy) }

func (c *call) pathTableIf(may func(t *table.Table, player uuid.UUID) bool) (*table.Table, error) {
	t, err := c.readTable(c.pathID("id"))
	if err == nil && !may(t, c.Player) {
		return nil, table.ErrNotFound
	}
	return t, err
}

// readTable reads a table so that it can say whether the caller may.
func (c *call) readTable(id uuid.UUID) (*table.Table, error) {
	t, err := c.engine.Table(c.ctx(), id)
	if err != nil {
		return nil, err
	}
	return c.openToLeague(c.ctx(), t, c.Player)
}

// openToLeague makes a league's table readable by a player who is in that league.
func (r presenter) openToLeague(ctx context.Context, t *table.Table, player uuid.UUID) (*table.Table, error) {
	if t.Round == nil || player == uuid.Nil || t.ReadableBy(player) {
		return t, nil
	}
	member, err := r.store.InLeague(ctx, t.Round.LeagueID, player)
	if member {
		t = t.OpenTo(player)
	}
	return t, err
}

func (c *call) checkTable() error {
	_, err := c.pathTable()
	return err
}

// command runs a command at the table that the path names.
func (c *call) command(body any, command table.Command) (engine.Outcome, error) {
	return c.commandAt(c.pathID("id"), body, command)
}

func (c *call) commandAt(id uuid.UUID, body any, command table.Command) (engine.Outcome, error) {
	outcome, err := c.engine.Do(c.ctx(), id, c.retryKey(body), command)
	if errors.Is(err, table.ErrNotFound) || errors.Is(err, table.ErrNoGame) { // which is untrue to a member of its league
		if t, readErr := c.readTable(id); readErr == nil && t.Round != nil && t.ReadableBy(c.Player) {
			return c.engine.Do(c.ctx(), id, c.retryKey(body), table.Watching(c.Player, command))
		}
	}
	return outcome, err
}

func (c *call) commandAndView(body any, command table.Command) (Table, error) {
	outcome, err := c.command(body, command)
	if err != nil {
		return Table{}, err
	}
	return c.tableAfter(outcome)
}

// tableAfter shows a table as the caller's command left it.
func (c *call) tableAfter(outcome engine.Outcome) (Table, error) {
	t, err := c.engine.TableAfter(c.ctx(), outcome)
	if err != nil {
		return Table{}, err
	}
	return c.viewTable(c.ctx(), t, c.Player, t.At)
}
