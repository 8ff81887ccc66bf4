// Package node wires the parts of one running server together.
package node

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"parlor/api"
	"parlor/internal/account"
	"parlor/internal/games"
	"parlor/internal/host"
	"parlor/internal/platform/metrics"
	"parlor/internal/postgres"
)

// drainTime is how long the requests in flight have to finish at shutdown.
const drainTime = 12 * time.Second

// Config describes a node. Only DatabaseURL and Log are required.
type Config struct {
	DatabaseURL    string
	Connections    int
	Log            *slog.Logger
	RateLimit      float64
	TrustedProxies []string
	CORSOrigins    []string
	Now            func() time.Time // the games' clock; nil for the system's
}

// Node is a server that is ready to serve.
type Node struct {
	Store *postgres.Store
	Host  *host.Host
	API   *api.Server

	accounts *account.Accounts
	log      *slog.Logger
}

// Open connects to the database and migrates it. The caller must Close the node.
func Open(ctx context.Context, cfg Config) (*Node, error) {
	instruments := metrics.New()
	store, err := postgres.Open(ctx, postgres.Config{
		URL: cfg.DatabaseURL, Connections: cfg.Connections, Catalog: games.Catalog(), Metrics: instruments, Log: cfg.Log,
	})
	if err != nil {
		return nil, err
	}
	n := &Node{
		Store: store, accounts: account.New(store, cfg.Log), log: cfg.Log,
		Host: host.New(host.Config{Store: store, Metrics: instruments, Log: cfg.Log, Now: cfg.Now}),
	}
	n.API, err = api.New(api.Config{
		Store: store, Host: n.Host, Accounts: n.accounts, Metrics: instruments, Log: cfg.Log,
		RateLimit: cfg.RateLimit, TrustedProxies: cfg.TrustedProxies, CORSOrigins: cfg.CORSOrigins,
	})
	if err == nil {
		err = n.migrate(ctx)
	}
	if err != nil {
		store.Close()
		return nil, err
	}
	return n, nil
}

func (n *Node) migrate(ctx context.Context) error {
	applied, err := n.Store.Migrate(ctx)
	if applied > 0 {
		n.log.Info("migrated the database", "migrations", applied)
	}
	return err
}

// Serve answers requests and runs the clock until ctx ends. It then ends the open streams, and
// returns once the requests in flight are answered.
func (n *Node) Serve(ctx context.Context, listener net.Listener) error {
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	var work sync.WaitGroup
	defer work.Wait()
	defer stop()
	work.Go(func() { n.Host.Run(background) })
	work.Go(func() { n.accounts.Run(background) })

	server, failed := n.API.HTTPServer(), make(chan error, 1)
	work.Go(func() { failed <- server.Serve(listener) })
	select {
	case err := <-failed:
		return fmt.Errorf("serve: %w", err)
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(background, drainTime)
	defer cancel()
	if err := server.Shutdown(draining); errors.Is(err, context.DeadlineExceeded) {
		n.log.Warn("cutting off the connections that did not finish in time")
		return server.Close()
	} else if err != nil && !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	n.API.AwaitStreams(draining)
	return nil
}

// Close lets go of the database.
func (n *Node) Close() { n.Store.Close() }
