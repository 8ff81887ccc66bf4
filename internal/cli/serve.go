package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"runtime"
	"slices"

	"parlor/internal/account"
	"parlor/internal/node"
	"parlor/internal/postgres"
	"parlor/internal/push"
)

const heapFloor = 32 << 20

type serveCommand struct {
	Listen string `env:"PARLOR_LISTEN" default:"127.0.0.1:8080" help:"The address to listen on."`
	databaseFlags
	DatabaseConnections int             `env:"PARLOR_DATABASE_CONNECTIONS" default:"10" help:"The size of the connection pool."`
	RateLimit           float64         `env:"PARLOR_RATE_LIMIT" default:"100" help:"Requests a second for each player. Above 100, the shares of work and bytes grow with it. 0 turns off every limit that answers 429."`
	TrustedProxies      []string        `env:"PARLOR_TRUSTED_PROXIES" placeholder:"CIDR" help:"The proxies whose X-Forwarded-For is believed."`
	CORSOrigins         []string        `name:"cors-origins" env:"PARLOR_CORS_ORIGINS" placeholder:"URL" help:"The sites whose pages may call the API. Without it, any may."`
	SignUps             account.SignUps `env:"PARLOR_SIGN_UPS" enum:"open,invite,closed" default:"open" help:"Who may become a player: anyone (open), whoever has the invite code of a table or a league (invite), or nobody (closed). Logins, sign-in links and apps go on."`
	PushHosts           []string        `env:"PARLOR_PUSH_HOSTS" placeholder:"HOST" help:"Push services to send alerts to, beside the browsers' own."`
	MetricsListen       string          `env:"PARLOR_METRICS_LISTEN" placeholder:"ADDRESS" help:"Serve /metrics at this address, to whoever can reach it. Without it, they are not served."`
	WarmUp              bool            `env:"PARLOR_WARM_UP" default:"true" negatable:"" help:"Build Yahtzee's tables in the background after the start. Without it, the first request that needs one waits for some seconds."`
}

// Validate is called by kong.
func (c serveCommand) Validate() error {
	if c.RateLimit < 0 || c.RateLimit > 1e6 || math.IsNaN(c.RateLimit) {
		return errors.New("--rate-limit must be from 0 to 1000000")
	}
	if c.DatabaseConnections < postgres.MinConnections || c.DatabaseConnections > postgres.MaxConnections {
		return fmt.Errorf("--database-connections must be at least %d, and at most %d", postgres.MinConnections, postgres.MaxConnections)
	}
	if err := push.Hosts(c.PushHosts).Check(); err != nil {
		return fmt.Errorf("--push-hosts: %w", err)
	}
	return c.databaseFlags.Validate()
}

func (c serveCommand) Run(ctx context.Context, streams Streams) error {
	log := &lineBuffer{out: streams.Err}
	defer log.flush()
	cfg := node.Config{
		Connections: c.DatabaseConnections, Log: c.logger(log), PushHosts: slices.Concat(push.Services, c.PushHosts),
		RateLimit: c.RateLimit, TrustedProxies: c.TrustedProxies, CORSOrigins: c.CORSOrigins, SignUps: c.SignUps, WarmUp: c.WarmUp,
	}

	// The ports come first: they fail faster than a database starts.
	listener, err := listen(ctx, "--listen", c.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	if c.MetricsListen != "" {
		if cfg.Metrics, err = listen(ctx, "--metrics-listen", c.MetricsListen); err != nil {
			return err
		}
		defer cfg.Metrics.Close()
	}

	// The collector runs each time the heap doubles, which for a small one is many times a second.
	// These bytes count as heap, but are never touched and so take no memory. Yahtzee's tables
	// are nearly as large, so a node that builds them needs no other floor.
	if !c.WarmUp {
		defer runtime.KeepAlive(make([]byte, heapFloor))
	}

	return c.withNode(ctx, cfg, lasting, func(ctx context.Context, n *node.Node) error {
		address := openable(listener.Addr())
		log.flush()
		fmt.Fprintf(streams.Out, "Parlor is running. Play at %s and read the API at %s/docs\n", address, address)
		if cfg.Metrics != nil {
			fmt.Fprintf(streams.Out, "Its metrics are at %s/metrics\n", openable(cfg.Metrics.Addr()))
		}
		defer cfg.Log.Info("stopped")
		return n.Serve(ctx, listener)
	})
}

func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w: give %s a free address, such as 127.0.0.1:8081", err, flag)
	}
	return listener, nil
}

// openable is an address that a browser on this machine can open.
func openable(address net.Addr) string {
	host, port, _ := net.SplitHostPort(address.String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port)
}
