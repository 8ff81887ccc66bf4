package cli

import (
	"context"
	"encoding/json"
	"io"
	"text/tabwriter"

	"parlor/internal/admin"
	"parlor/internal/node"
)

type adminCommand struct {
	databaseFlags
	JSON bool `name:"json" help:"Print JSON, for a script."`

	App appCommand `cmd:"" help:"Apps: backends that bring their own users."`
}

// report is what an admin command found or did.
type report struct {
	value any             // for --json
	tell  func(io.Writer) // for a person; tabs make columns
}

// run does a command's work on the chosen database, and prints its report.
func (c *adminCommand) run(ctx context.Context, streams Streams, work func(context.Context, *admin.Admin) (report, error)) error {
	return c.withNode(ctx, node.Config{Log: c.logger(streams.Err)}, existing, func(ctx context.Context, n *node.Node) error {
		r, err := work(ctx, n.Admin)
		if err != nil {
			return err
		}
		if c.JSON {
			out := json.NewEncoder(streams.Out)
			out.SetEscapeHTML(false)
			out.SetIndent("", "  ")
			return out.Encode(r.value)
		}
		columns := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0)
		r.tell(columns)
		return columns.Flush()
	})
}
