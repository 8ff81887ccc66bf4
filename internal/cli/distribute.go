package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"parlor/internal/node"
)

// slowRecovery is how long a table may be stuck after a server's crash before that is worth a word.
const slowRecovery = 5 * time.Second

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
	defer p.done()
	log := c.logger(p)
	n, err := node.Open(ctx, node.Config{DatabaseURL: c.DatabaseURL, Log: log, Migrate: node.Never})
	if err != nil {
		return err
	}
	defer n.Close()
	cluster, err := n.Store.Distribute(ctx, c.Shards, func(table string) { p.show("Distributing: %s", table) })
	p.done()
	if err != nil {
		return orInterrupted(ctx, err, "the database is whole, and another distribute starts afresh")
	}
	if cluster.Recovery <= 0 || cluster.Recovery > slowRecovery {
		log.Warn("after a server's crash, some tables may be stuck for long: set citus.recover_2pc_interval to 1s on the coordinator", "now", cluster.Recovery)
	}
	_, err = fmt.Fprintf(streams.Out, "The database is distributed: shards %d, workers %d.\n", cluster.Shards, cluster.Workers)
	return err
}
