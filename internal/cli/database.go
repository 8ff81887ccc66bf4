package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	"parlor/internal/admin"
	"parlor/internal/node"
	"parlor/internal/platform/localpg"
	"parlor/internal/platform/wake"
)

// databaseFlags say which database a command uses, and how it logs.
type databaseFlags struct {
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"The PostgreSQL to use, as in postgres://user:password@host/parlor. Without it, Parlor runs a private one."`
	DataDir     string `env:"PARLOR_DATA_DIR" type:"file" placeholder:"DIR" help:"Where the private PostgreSQL keeps its data."`
	logFlags
}

// access is what a command asks of the private PostgreSQL.
type access int

const (
	lasting  access = iota // it runs the server, which other commands may share
	alone                  // it runs the server for a while
	shared                 // as alone, but a lasting server will do
	existing               // as shared, but a folder with no data is a mistake
)

// Validate is called by kong. It refuses --data-dir beside a URL, or a job meant for a copy would reach
// the real database. PARLOR_DATA_DIR may stay set, as the systemd unit has it.
func (f databaseFlags) Validate() error {
	if f.DatabaseURL != "" && f.DataDir != os.Getenv("PARLOR_DATA_DIR") {
		return errors.New("--data-dir is given, but so is --database-url or DATABASE_URL: give only one")
	}
	return nil
}

// withDatabase gives use the URL of the chosen database, and keeps a private one running meanwhile.
func (f databaseFlags) withDatabase(ctx context.Context, log *slog.Logger, how access, use func(ctx context.Context, url string) error) (err error) {
	if f.DatabaseURL != "" {
		return use(ctx, f.DatabaseURL)
	}
	dir := f.DataDir
	if dir == "" {
		if dir, err = localpg.DefaultDir(); err != nil {
			return err
		}
	}
	if how == existing && localpg.Empty(dir) {
		return fmt.Errorf("there is no database in %q: check --data-dir and --database-url, or make one with parlor migrate", dir)
	}
	// A brief server is waited out, and not shared, since it stops when its own command is done.
	sayWaiting := sync.OnceFunc(func() { log.Info("waiting for another parlor command", "data", dir) })
	for {
		url, serving := localpg.Running(ctx, dir)
		if serving && how >= shared {
			return use(ctx, url)
		}
		err := localpg.Run(ctx, localpg.Config{Dir: dir, Log: log, Brief: how != lasting}, use)
		if !errors.Is(err, localpg.ErrInUse) || serving {
			return err
		}
		sayWaiting()
		if !wake.Sleep(ctx, 100*time.Millisecond) {
			return err
		}
	}
}

// withNode opens a node on the chosen database for the length of use.
func (f databaseFlags) withNode(ctx context.Context, cfg node.Config, how access, use func(context.Context, *node.Node) error) error {
	return f.withDatabase(ctx, cfg.Log, how, func(ctx context.Context, url string) error {
		cfg.DatabaseURL = url
		n, err := node.Open(ctx, cfg)
		if err != nil {
			return err
		}
		defer n.Close()
		return use(ctx, n)
	})
}

type migrateCommand struct {
	databaseFlags
}

func (c migrateCommand) Run(ctx context.Context, streams Streams) error {
	return c.withNode(ctx, node.Config{Log: c.logger(streams.Err)}, shared, func(ctx context.Context, n *node.Node) error {
		if err := n.Store.Confirm(ctx); err != nil { // an earlier run may have done the work and been cut short
			return fmt.Errorf("cannot confirm that the schema is durable: %w", err)
		}
		_, err := fmt.Fprintln(streams.Out, "The database is up to date.")
		return err
	})
}

type rebuildCommand struct {
	databaseFlags
}

func (c rebuildCommand) Run(ctx context.Context, streams Streams) error {
	p := newProgress(streams.Err)
	return c.withNode(ctx, node.Config{Log: c.logger(p)}, shared, func(ctx context.Context, n *node.Node) error {
		var done admin.Progress
		err := n.Admin.Rebuild(ctx, func(now admin.Progress) {
			done = now
			p.show("Rebuilding: tables %d, events %d, players %d", done.Tables, done.Events, done.Players)
		})
		p.done()
		if err != nil {
			return orInterrupted(ctx, err, "the database is whole, and another rebuild starts afresh")
		}
		_, err = fmt.Fprintf(streams.Out, "Rebuilt: tables %d, events %d, players %d.\n", done.Tables, done.Events, done.Players)
		return err
	})
}
