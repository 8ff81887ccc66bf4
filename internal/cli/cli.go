// Package cli is the parlor command.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"reflect"
	"regexp"
	"runtime/debug"
	"strings"
	"syscall"
	"unicode"

	"github.com/alecthomas/kong"
)

// version is set when the program is linked.
var version string

// Streams are a command's standard input and outputs.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

type commands struct {
	Serve      serveCommand      `cmd:"" help:"Run the server."`
	Migrate    migrateCommand    `cmd:"" help:"Bring the database's schema up to date, and exit."`
	Rebuild    rebuildCommand    `cmd:"" help:"Recompute every derived table from the log. Safe to interrupt, and beside a running server."`
	Distribute distributeCommand `cmd:"" help:"Spread the database over the workers of a Citus cluster, wholly or not at all. Play pauses meanwhile."`
	Backup     backupCommand     `cmd:"" help:"Write the database to a file, as it stands at one moment. Safe beside a running server."`
	Restore    restoreCommand    `cmd:"" help:"Fill an empty database or data folder from a backup, wholly or not at all."`
	Admin      adminCommand      `cmd:"" help:"Look after a database, beside any servers that run on it."`
	Verify     verifyCommand     `cmd:"" help:"Check that exported games follow from their seeds and the rules."`
	Replay     replayCommand     `cmd:"" help:"Print exported games as transcripts."`
	Version    versionCommand    `cmd:"" help:"Print the version."`
}

// Main runs the process's command line, and returns its exit status. A first interrupt or SIGTERM
// asks the command to stop, and a second kills it.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return Run(ctx, os.Args[1:], Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
}

// afterScheme is the part of a stray URL that may hold a password or a token.
var afterScheme = regexp.MustCompile(`://\S+`)

// Run runs a command line. Its status is 0 for success, 1 for failure and 2 for wrong usage.
func Run(ctx context.Context, args []string, streams Streams) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("parlor"), kong.Description("Yahtzee, team Blackjack and 99 over HTTP, on an event log in PostgreSQL."),
		kong.Writers(streams.Out, streams.Err), kong.Exit(func(int) { helped = true }),
		kong.NamedMapper("file", kong.MapperFunc(readPath)), kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(streams))
	command, err := parser.Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		complain(streams, afterScheme.ReplaceAllString(err.Error(), "://…")+"; see parlor --help")
		return 2
	}
	if err := command.Run(); err != nil {
		complain(streams, err.Error())
		return 1
	}
	return 0
}

// readPath keeps a path's bytes, where kong would replace those that are not UTF-8.
func readPath(ctx *kong.DecodeContext, into reflect.Value) error {
	token, err := ctx.Scan.PopValue("path")
	into.SetString(token.String())
	return err
}

// complain writes one line, in which nothing that came from a file or a server can steer the terminal.
func complain(streams Streams, message string) {
	fmt.Fprintln(streams.Err, "parlor:", strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, message))
}

// orInterrupted is err, unless an interrupt caused it. Then it says how things are left.
func orInterrupted(ctx context.Context, err error, left string) error {
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("interrupted: %s", left)
	}
	return err
}

type versionCommand struct{}

func (versionCommand) Run(streams Streams) error {
	_, err := fmt.Fprintln(streams.Out, "parlor", currentVersion())
	return err
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
