package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"parlor/internal/admin"
	"parlor/internal/platform/input"
)

type tableCommand struct {
	List   listTablesCommand  `cmd:"" readonly:"" help:"List the tables, private and closed ones too, newest first."`
	Show   showTableCommand   `cmd:"" readonly:"" help:"Show a table and its members, and who typed each name."`
	Rename renameTableCommand `cmd:"" help:"Give a table a name that its host cannot change."`
	Close  closeTableCommand  `cmd:"" help:"Close a table for good. A running game ends, and counts for nobody."`
}

// oneTable is a subject.
type oneTable struct {
	Table string `arg:"" help:"The table's id."`
	id    uuid.UUID
}

func (o *oneTable) find(ctx context.Context, a *admin.Admin) (_ uuid.UUID, err error) {
	o.id, err = a.FindTable(ctx, o.Table)
	return o.id, err
}

type listTablesCommand struct{ paging }

func (c listTablesCommand) do(ctx context.Context, env adminEnv) (report, error) {
	tables, err := env.TablesBefore(ctx, c.before(), c.Limit)
	return report{tables, func(out printer) {
		if len(tables) == 0 {
			out.line("There are no tables to list.")
			return
		}
		out.row("ID", "LAST EVENT", "KIND", "VISIBILITY", "STATUS", "GAMES", "NAME AND MEMBERS")
		for _, t := range tables {
			out.row(t.ID, t.LastEventAt, t.Kind, t.Visibility, t.Status, t.GamesPlayed, describeTable(t))
		}
		c.noteNext(out, len(tables), tables[len(tables)-1].ID)
	}}, err
}

// describeTable gives a table's name, if it has one, and those of its first few members.
func describeTable(t admin.Table) string {
	const most = 4
	var names []string
	for _, m := range t.Members {
		if !m.Left {
			names = append(names, cmp.Or(*cmp.Or(m.Name, new("")), "("+m.Role+")"))
		}
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	members := strings.Join(names, ", ")
	if t.Name == nil {
		return members
	}
	return *t.Name + ": " + members
}

type showTableCommand struct{ oneTable }

func (c showTableCommand) do(ctx context.Context, env adminEnv) (report, error) {
	t, err := env.Table(ctx, c.id)
	return report{t, func(out printer) {
		out.fields(t)
		out.heading("ROLE", "LEFT", "PLAYER, OR WHO NAMED IT", "NAME")
		for _, m := range t.Members {
			out.row(m.Role, m.Left, m.PlayerID, m.Name)
		}
	}}, err
}

type renameTableCommand struct {
	oneTable
	Name input.Name `arg:"" help:"Its new name."`
}

func (c renameTableCommand) do(ctx context.Context, env adminEnv) (report, error) {
	env.entry.Note = string(c.Name)
	t, err := env.RenameTable(ctx, c.id, c.Name)
	return message(t, "Table %s is now called %s, and its host cannot change that.", c.id, c.Name), err
}

type closeTableCommand struct{ oneTable }

func (c closeTableCommand) do(ctx context.Context, env adminEnv) (report, error) {
	t, err := env.CloseTable(ctx, c.id)
	return message(t, "Table %s is closed.", c.id), err
}
