package cli

import (
	"context"
	"errors"
	"fmt"

	"parlor/internal/node"
)

type distributeCommand struct {
	DatabaseURL string `env:"DATABASE_URL" required:"" placeholder:"URL" help:"The coordinator, as in postgres://user:password@host/parlor."`
	Shards      int    `default:"32" help:"How many pieces each table is cut into, and so the most workers that can share them. Only the first run decides."`
	logFlags
}

func (c distributeCommand) Validate() error {
	if c.Shards < 1 || c.Shards > 1024 {
		return errors.New("--shards must be from 1 to 1024")
	}
	return nil
}

func (c distributeCommand) Run(ctx context.Context, streams Streams) error {
	p := newProgress(streams.Err)
	n, err := node.Open(ctx, node.Config{DatabaseURL: c.DatabaseURL, Log: c.logger(p), Migrate: node.Never})
	if err != nil {
		return err
	}
	defer n.Close()
	cluster, err := n.Store.Distribute(ctx, c.Shards, func(table string) { p.show("Distributing: %s", table) })
	p.done()
	if err != nil {
		return orInterrupted(ctx, err, "the database is whole, and another distribute starts afresh")
	}
	_, err = fmt.Fprintf(streams.Out, "The database is distributed: shards %d, workers %d.\n", cluster.Shards, cluster.Workers)
	return err
}
