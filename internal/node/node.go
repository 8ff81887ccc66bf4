// Package node wires the parts of one running server together.
package node

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	"parlor/api"
	"parlor/internal/account"
	"parlor/internal/admin"
	"parlor/internal/boards"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/league"
	"parlor/internal/live"
	"parlor/internal/pairing"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/share"
	"parlor/internal/postgres"
	"parlor/internal/push"
	"parlor/internal/table"
	"parlor/internal/webhook"
	"parlor/internal/wire"
)

// drainTime is how long the requests in flight have to finish at shutdown.
const drainTime = 12 * time.Second

// Migration says when a node may change the schema. One that serves nobody must not do so beneath older nodes.
type Migration int

// A node refuses a database that it would have to migrate, and may not.
const (
	Always Migration = iota
	IfEmpty
	Never
)

// Config describes a node. Only DatabaseURL and Log are required.
type Config struct {
	DatabaseURL    string
	Connections    int
	Log            *slog.Logger
	RateLimit      float64
	TrustedProxies []string
	CORSOrigins    []string
	SignUps        account.SignUps
	PushHosts      push.Hosts     // the only ones to which pushes go
	PushRoots      *x509.CertPool // for tests with a push service of their own; nil for the system's
	Metrics        net.Listener   // where to serve them, if at all
	Migrate        Migration
	WarmUp         bool             // build the bots' tables once it serves, and not on first use
	Now            func() time.Time // the games' clock; nil for the system's
	NewSeed        func() game.Seed // for tests that need known dice; nil for the system's randomness
}

// Node is a server that is ready to serve.
type Node struct {
	Store    *postgres.Store
	Shares   *share.Ledger
	Engine   *engine.Engine
	Feeds    *live.Feeds
	Accounts *account.Accounts
	Pairing  *pairing.Desk
	Leagues  *league.Office
	Admin    *admin.Admin
	API      *api.Server
	Webhooks *webhook.Sender
	Alerts   *push.Alerts

	log       *slog.Logger
	metricsAt net.Listener
	catalog   *game.Catalog
	warmsUp   bool
}

// Open connects to the database and migrates it. The caller must Close the node.
func Open(ctx context.Context, cfg Config) (*Node, error) {
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	catalog, instruments := games.Catalog().With(table.Events()...), metrics.New()
	store, err := postgres.Open(ctx, postgres.Config{
		URL: cfg.DatabaseURL, Connections: cfg.Connections, Decode: catalog.Decode, Metrics: instruments, Log: cfg.Log, Now: cfg.Now,
	})
	if err != nil {
		return nil, err
	}
	n := &Node{
		Store: store, Shares: share.NewLedger(heavyJobs(cfg), api.Scale(cfg.RateLimit)),
		log: cfg.Log, metricsAt: cfg.Metrics, catalog: catalog, warmsUp: cfg.WarmUp,
	}
	n.Engine = engine.New(engine.Config{Store: store, Catalog: catalog, Shares: n.Shares, Metrics: instruments, Log: cfg.Log, Now: cfg.Now, NewSeed: cfg.NewSeed})
	n.Feeds = live.New(n.Engine, store, cfg.Log)
	n.Leagues = &league.Office{Engine: n.Engine, Store: store, Catalog: catalog, Shares: n.Shares, Log: cfg.Log}
	n.Accounts = account.New(store, league.Exits{Engine: n.Engine, Leagues: n.Leagues}, n.Feeds.Renamed, cfg.Log)
	n.Pairing = &pairing.Desk{Store: store, Engine: n.Engine, Accounts: n.Accounts, Feeds: n.Feeds, Shares: n.Shares, Log: cfg.Log, LimitTables: cfg.RateLimit != 0}
	n.Admin = &admin.Admin{Store: store, Engine: n.Engine, Accounts: n.Accounts, Catalog: catalog, Log: cfg.Log, Now: cfg.Now}
	n.Webhooks = &webhook.Sender{
		Store: store, Engine: n.Engine, Accounts: n.Accounts, Names: wire.Directory{Accounts: n.Accounts, Store: store}, Metrics: instruments, Log: cfg.Log,
	}
	n.Alerts = &push.Alerts{
		Store: store, Engine: n.Engine, Accounts: n.Accounts, Names: n.Webhooks.Names, Webhooks: n.Webhooks,
		Hosts: cfg.PushHosts, Roots: cfg.PushRoots, Metrics: instruments, Log: cfg.Log,
	}
	instruments.CountWith(n.Admin.Census)
	n.API, err = api.New(api.Config{
		Engine: n.Engine, Feeds: n.Feeds, Accounts: n.Accounts, Pairing: n.Pairing, Leagues: n.Leagues, Alerts: n.Alerts, Boards: boards.New(store, cfg.Now),
		Store: store, Catalog: catalog, Metrics: instruments, Log: cfg.Log,
		Shares: n.Shares, RateLimit: cfg.RateLimit, TrustedProxies: cfg.TrustedProxies, CORSOrigins: cfg.CORSOrigins,
		SignUps: cfg.SignUps,
	})
	if err == nil && cfg.Migrate != Always {
		err = store.RefuseOutdated(ctx, cfg.Migrate == IfEmpty)
	}
	if err == nil {
		err = n.migrate(ctx)
	}
	if err != nil {
		store.Close()
		return nil, err
	}
	return n, nil
}

// heavyJobs is how many heavy jobs run at once. It leaves moves a core, and connections for two commits and a query.
func heavyJobs(cfg Config) int {
	return max(1, min(runtime.GOMAXPROCS(0)-1, cmp.Or(cfg.Connections, postgres.DefaultConnections)-3))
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
	for _, run := range []func(context.Context){n.Feeds.Run, n.Accounts.Run, n.Pairing.Run, n.Leagues.Run, n.Admin.Run, n.Webhooks.Run, n.Alerts.Run} {
		work.Go(func() { run(background) })
	}
	// The clock stops as the listener does, or deadlines would pass while nobody could move.
	serving, stopClock := context.WithCancel(ctx)
	defer stopClock()
	work.Go(func() { n.Engine.Run(serving) })
	if n.warmsUp {
		work.Go(func() { n.warmUp(serving) })
	}

	server, failed := n.API.HTTPServer(), make(chan error, 1)
	work.Go(func() { failed <- server.Serve(listener) })
	if n.metricsAt != nil {
		scrapes := n.API.MetricsServer()
		defer scrapes.Close()
		work.Go(func() {
			if err := scrapes.Serve(n.metricsAt); !errors.Is(err, http.ErrServerClosed) {
				n.log.Error("metrics are no longer served", "error", err)
			}
		})
	}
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

// Beside does work on a node that does not serve. Those that do hear of its commits.
func (n *Node) Beside(ctx context.Context, work func() error) error {
	telling, stop := context.WithCancel(context.WithoutCancel(ctx))
	var told sync.WaitGroup
	defer told.Wait()
	defer stop()
	told.Go(func() { n.Feeds.Tell(telling) })
	return work()
}

// Close lets go of the database.
func (n *Node) Close() { n.Store.Close() }
