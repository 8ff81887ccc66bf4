// Package nodetest runs nodes for tests, and plays at them over HTTP as a client would.
package nodetest

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

// Patience is how long a test waits for what must happen. Only a failure waits it out.
const Patience = time.Minute

// Node is a node that serves on loopback. Its Client has no token.
type Node struct {
	*node.Node
	Client
	// Stop shuts the node down as SIGTERM does. The end of the test calls it too.
	Stop func()
}

var migrated = pgtest.Template{Fill: func(t testing.TB, url string) {
	n, err := node.Open(t.Context(), node.Config{DatabaseURL: url, Log: slog.New(slog.DiscardHandler)})
	Check(t, err)
	n.Close()
}}

// NewDatabase is pgtest.NewDatabase with Parlor's schema in it, at half the cost of migrating an empty one.
func NewDatabase(t testing.TB) string {
	t.Helper()
	return migrated.NewDatabase(t)
}

// Open opens a node until the test ends. It does not serve, and runs nothing in the background.
// Its seeds are the test's Seeds, unless cfg has others.
func Open(t testing.TB, cfg node.Config) *node.Node {
	t.Helper()
	if cfg.Log == nil {
		cfg.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	}
	if cfg.NewSeed == nil {
		cfg.NewSeed = Seeds(t)
	}
	n, err := node.Open(t.Context(), cfg)
	Check(t, err)
	t.Cleanup(n.Close)
	Shard(t, n)
	return n
}

// Shard distributes a node's database, in a run on Citus.
func Shard(t testing.TB, n *node.Node) {
	t.Helper()
	if pgtest.OnCitus {
		_, err := n.Store.Distribute(context.Background(), pgtest.Shards, func(string) {})
		Check(t, err)
	}
}

// Start opens a node and serves it.
func Start(t testing.TB, cfg node.Config) *Node {
	t.Helper()
	n := Open(t, cfg)
	listener := Listen(t)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- n.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		transport.CloseIdleConnections() // a shutdown gives an unused connection seconds to speak
		cancel()
		if err := <-served; err != nil {
			t.Errorf("serve: %v", err)
		}
		n.Close()
	})
	t.Cleanup(stop)
	return &Node{Node: n, Client: Client{URL: "http://" + listener.Addr().String()}, Stop: stop}
}

// Background runs one of a node's loops until the test ends.
func Background(t testing.TB, run func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { run(t.Context()) })
	t.Cleanup(running.Wait)
}

// Listen opens a free port on loopback until the test ends.
func Listen(t testing.TB) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	Check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// Check ends the test if there was an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Await polls for a condition of which nothing sends a signal.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(Patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Session is a connection of the test's own to a database.
type Session struct {
	t    testing.TB
	conn *pgx.Conn
}

// Connect opens a session until the test ends.
func Connect(t testing.TB, url string) Session {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	Check(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return Session{t, conn}
}

// Exec runs statements.
func (s Session) Exec(sql string, args ...any) {
	s.t.Helper()
	_, err := s.conn.Exec(s.t.Context(), sql, append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...)
	Check(s.t, err)
}

// Column runs a query, and returns its one column as text.
func (s Session) Column(sql string, args ...any) []string {
	s.t.Helper()
	rows, _ := s.conn.Query(s.t.Context(), sql, append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...)
	column, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (string, error) { return string(row.RawValues()[0]), nil })
	Check(s.t, err)
	return column
}

// AwaitBlocked returns once another session of the database waits for a lock.
func (s Session) AwaitBlocked() {
	s.t.Helper()
	Await(s.t, "a session to wait for a lock", func() bool {
		return len(s.Column(`SELECT pid FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))`)) > 0
	})
}

// Derived lists, in order, every derived row that a rebuild must reproduce. It leaves out what
// depends on when a row was written: timers, a snapshot's position and the order of commits.
func (s Session) Derived() []string {
	s.t.Helper()
	return s.Column(`
		SELECT 'tables ' || (to_jsonb(r) #- '{snapshot,seq}' #- '{snapshot,at}')::text FROM tables r
		UNION ALL SELECT 'memberships ' || r::text FROM memberships r
		UNION ALL SELECT 'invitations ' || r::text FROM invitations r
		UNION ALL SELECT 'awaited ' || r::text FROM awaited r
		UNION ALL SELECT 'seeks ' || r::text FROM seeks r
		UNION ALL SELECT 'invite_codes ' || r::text FROM invite_codes r
		UNION ALL SELECT 'running_games ' || r::text FROM running_games r
		UNION ALL SELECT 'games ' || to_jsonb(r)::text FROM games r
		UNION ALL SELECT 'league_seats ' || r::text FROM league_seats r
		UNION ALL SELECT 'history ' || r::text FROM history r
		UNION ALL SELECT 'stats ' || (to_jsonb(r) - 'last_at' - 'recent')::text FROM stats r
		UNION ALL SELECT 'standings ' || r::text FROM standings r ORDER BY 1`)
}

// Gaps lists the tables whose logs do not count up from 1.
func (s Session) Gaps() []string {
	s.t.Helper()
	return s.Column(`SELECT table_id FROM events GROUP BY 1 HAVING count(*) <> max(seq)`)
}

// SameRows fails the test at the first row in which two lists differ.
func SameRows(t testing.TB, what string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s: row %d is\n%s\nwant\n%s", what, i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%s: %d rows, want %d", what, len(got), len(want))
	}
}
