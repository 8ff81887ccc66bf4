package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/localpg"
)

// Server is a durable cluster of one test's own, which the test may stop,
// crash and start again. Its addresses stay the same throughout. Any goroutine
// may call its methods; a failure marks the test as failed.
type Server struct {
	t        testing.TB
	config   localpg.Config
	password string

	mu      sync.Mutex
	running *localpg.Server // nil while stopped
}

// NewServer starts a cluster with an empty database, and removes it when the
// test ends. It does not need Main.
func NewServer(t testing.TB) *Server {
	t.Helper()
	return NewServerOf(t, 0)
}

// NewServerOf is NewServer in a major version that is installed.
func NewServerOf(t testing.TB, version int) *Server {
	t.Helper()
	s := newServer(t, rand.Text())
	s.config.Version = version
	s.create()
	return s
}

func (s *Server) create() {
	s.t.Helper()
	var err error
	if s.running, err = localpg.Start(s.t.Context(), s.config); err != nil {
		s.t.Fatalf("pgtest: %v", explainStart(err))
	}
	execute(s.t, s.running.URL(), "ALTER ROLE parlor PASSWORD '"+s.password+"'")
}

func newServer(t testing.TB, password string) *Server {
	s := &Server{t: t, password: password, config: localpg.Config{
		Dir:       t.TempDir(),
		Port:      ReservePort(t),
		Throwaway: true, // which spares initdb a thousand flushes; the settings make the server itself durable
		Settings:  map[string]string{"fsync": "on", "full_page_writes": "on", "max_connections": "200", "wal_retrieve_retry_interval": "50ms"},
	}}
	t.Cleanup(s.Crash)
	return s
}

// Addr is the server's host and port, on loopback.
func (s *Server) Addr() string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(s.config.Port)) }

// URL reaches the database over TCP, with its password.
func (s *Server) URL() string { return s.URLVia(s.Addr()) }

// URLVia reaches the database at the first of addrs that will do, such as a proxy or a standby.
func (s *Server) URLVia(addrs ...string) string {
	return "postgres://parlor:" + s.password + "@" + strings.Join(addrs, ",") + "/parlor?sslmode=disable"
}

// Dir is the data directory, as localpg.Program takes it.
func (s *Server) Dir() string { return s.config.Dir }

// Stop shuts the server down cleanly, if it is running.
func (s *Server) Stop() { s.end((*localpg.Server).Stop) }

// Crash ends the server at once, if it is running. What was not committed is
// lost, and the next Start recovers from the write-ahead log.
func (s *Server) Crash() { s.end((*localpg.Server).Crash) }

func (s *Server) end(how func(*localpg.Server) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running == nil {
		return
	}
	if err := how(s.running); err != nil {
		s.t.Errorf("pgtest: %v", err)
	}
	s.running = nil
}

// Start brings a stopped server back, and returns once it takes connections.
func (s *Server) Start() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running != nil {
		return
	}
	var err error
	if s.running, err = localpg.Start(context.Background(), s.config); err != nil {
		s.t.Errorf("pgtest: %v", err)
	}
}

// Restart is Stop and then Start.
func (s *Server) Restart() {
	s.Stop()
	s.Start()
}

// Set changes a setting as an operator would, and returns once the server has reloaded it.
func (s *Server) Set(name, value string) {
	s.t.Helper()
	execute(s.t, s.URL(), fmt.Sprintf(`ALTER SYSTEM SET %s = '%s'`, name, value))
	execute(s.t, s.URL(), `SELECT pg_reload_conf()`)
	s.await(fmt.Sprintf(`SELECT current_setting('%s') = '%s'`, name, value))
}

// await returns once a query gives true in a new session.
func (s *Server) await(sql string) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	defer cancel()
	for holds := false; !holds; time.Sleep(10 * time.Millisecond) {
		conn, err := pgx.Connect(ctx, s.URL())
		if err == nil {
			err = errors.Join(conn.QueryRow(ctx, sql).Scan(&holds), conn.Close(ctx))
		}
		if err != nil {
			s.t.Fatalf("pgtest: %s: %v", sql, err)
		}
	}
}
