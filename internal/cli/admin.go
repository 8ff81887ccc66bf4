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

	Player playerCommand `cmd:"" help:"List, add, rename, ban, recover and erase players."`
	Table  tableCommand  `cmd:"" help:"List, look at, rename and close tables."`
	App    appCommand    `cmd:"" help:"Apps: backends that bring their own users."`
	Status statusCommand `cmd:"" readonly:"" help:"Count the players, tables and games, and see whether timers are overdue."`
	Prune  pruneCommand  `cmd:"" help:"Delete idle guests who never played, and idle tables that never had a game."`
	Reseed reseedCommand `cmd:"" help:"Give every table a new seed, after the database went back in time. Running games then count for nothing."`
	Log    logCommand    `cmd:"" readonly:"" help:"Show the audit list of admin commands, the latest first."`
}

// subcommand is one of parlor admin's. Its field is tagged readonly if it changes nothing, and creates
// if it may create the database.
type subcommand interface {
	do(ctx context.Context, env adminEnv) (report, error)
}

// subject is the first argument of a subcommand that is about one thing. find keeps it for do.
type subject interface {
	find(ctx context.Context, a *admin.Admin) (uuid.UUID, error)
}

// adminEnv is what a subcommand works with.
type adminEnv struct {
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

// Run is called by kong for each subcommand. It runs it on the chosen database, audits it, and prints its report.
func (c *adminCommand) Run(ctx context.Context, streams Streams, line *kong.Context) error {
	chosen := line.Selected()
	env := adminEnv{
		entry:    &admin.Entry{Operator: operator(), Command: strings.TrimPrefix(chosen.Path(), "admin "), Changes: !chosen.Tag.Has("readonly"), Reason: c.Reason},
		progress: newProgress(streams.Err),
	}
	how, cfg := existing, node.Config{Log: c.logger(env.progress), Migrate: node.Never}
	if chosen.Tag.Has("creates") {
		how, cfg.Migrate = shared, node.IfEmpty
	}
	return c.withNode(ctx, cfg, how, func(ctx context.Context, n *node.Node) error {
		env.Admin = n.Admin
		return n.Beside(ctx, func() error {
			r, err := env.audited(ctx, chosen.Target.Addr().Interface().(subcommand))
			env.progress.done()
			if err != nil {
				return err
			}
			return r.print(streams.Out, c.JSON)
		})
	})
}

func (env adminEnv) audited(ctx context.Context, cmd subcommand) (r report, err error) {
	if s, ok := cmd.(subject); ok {
		id, err := s.find(ctx, env.Admin)
		if err != nil {
			return r, err
		}
		env.entry.Subject = &id
	}
	err = env.Audit(ctx, env.entry, func() error {
		r, err = cmd.do(ctx, env)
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
