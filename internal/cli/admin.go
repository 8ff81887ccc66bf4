package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"
	"github.com/google/uuid"

	"parlor/internal/admin"
	"parlor/internal/node"
	"parlor/internal/platform/input"
)

const maxReason = 500

type adminCommand struct {
	databaseFlags
	JSON   bool   `name:"json" help:"Print JSON, for a script."`
	Reason string `placeholder:"TEXT" help:"Why, for the audit list."`

	Player playerCommand `cmd:"" help:"Find, rename, ban, recover and erase players."`
	Table  tableCommand  `cmd:"" help:"Look at, rename and close tables."`
	App    appCommand    `cmd:"" help:"Apps: backends that bring their own users."`
	Status statusCommand `cmd:"" looks:"" help:"Count the players, tables and games, and see whether timers are overdue."`
	Prune  pruneCommand  `cmd:"" help:"Delete idle guests who never played, and idle tables that never had a game."`
	Reseed reseedCommand `cmd:"" help:"Give every table a new seed, after the database went back in time. Running games then count for nothing."`
	Log    logCommand    `cmd:"" looks:"" help:"Show the audit list of admin commands, the latest first."`
}

// errand is an admin command. One that changes nothing has the tag looks, and one that makes sense with no database yet has founds.
type errand interface {
	do(ctx context.Context, d desk) (report, error)
}

// subject is the first argument of an errand that is about one thing. find keeps it for do.
type subject interface {
	find(ctx context.Context, a *admin.Admin) (uuid.UUID, error)
}

// desk is what an errand works with.
type desk struct {
	*admin.Admin
	entry    *admin.Entry // in the audit list
	progress *progress
}

// Validate is called by kong.
func (c *adminCommand) Validate() error {
	if err := input.Printable(c.Reason); err != nil {
		return fmt.Errorf("--reason %w", err)
	}
	if utf8.RuneCountInString(c.Reason) > maxReason {
		return fmt.Errorf("--reason must be at most %d characters", maxReason)
	}
	return c.databaseFlags.Validate()
}

// Run is called by kong for each errand. It does that on the chosen database, records it, and prints its report.
func (c *adminCommand) Run(ctx context.Context, streams Streams, line *kong.Context) error {
	chosen := line.Selected()
	d := desk{
		entry:    &admin.Entry{Operator: operator(), Command: strings.TrimPrefix(chosen.Path(), "admin "), Changes: !chosen.Tag.Has("looks"), Reason: c.Reason},
		progress: newProgress(streams.Err),
	}
	how, cfg := existing, node.Config{Log: c.logger(d.progress), Migrate: node.Never}
	if chosen.Tag.Has("founds") {
		how, cfg.Migrate = shared, node.IfEmpty
	}
	return c.withNode(ctx, cfg, how, func(ctx context.Context, n *node.Node) error {
		d.Admin = n.Admin
		return n.Beside(ctx, func() error {
			r, err := d.carryOut(ctx, chosen.Target.Addr().Interface().(errand))
			d.progress.done()
			if err != nil {
				return err
			}
			return r.print(streams.Out, c.JSON)
		})
	})
}

func (d desk) carryOut(ctx context.Context, e errand) (r report, err error) {
	if s, ok := e.(subject); ok {
		id, err := s.find(ctx, d.Admin)
		if err != nil {
			return r, err
		}
		d.entry.Subject = &id
	}
	err = d.Audit(ctx, d.entry, func() error {
		r, err = e.do(ctx, d)
		return err
	})
	return r, err
}

// operator is who runs the command, by their own machine's word.
func operator() string {
	name := strconv.Itoa(os.Getuid())
	if u, err := user.Current(); err == nil {
		name = u.Username
	}
	host, _ := os.Hostname()
	return strings.ToValidUTF8(cmp.Or(os.Getenv("SUDO_USER"), name)+"@"+host, "?")
}
