package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"strconv"
	"sync"
	"testing"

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
	s := &Server{t: t, password: rand.Text(), config: localpg.Config{
		Dir:      t.TempDir(),
		Port:     freePort(t),
		Settings: map[string]string{"max_connections": "200"},
	}}
	var err error
	if s.running, err = localpg.Start(t.Context(), s.config); err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	t.Cleanup(s.Crash)
	execute(t, s.running.URL(), "ALTER ROLE parlor PASSWORD '"+s.password+"'")
	return s
}

func freePort(t testing.TB) int {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// Addr is the server's host and port, on loopback.
func (s *Server) Addr() string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(s.config.Port)) }

// URL reaches the database over TCP, with its password.
func (s *Server) URL() string { return s.URLVia(s.Addr()) }

// URLVia reaches the database through a proxy that listens at addr.
func (s *Server) URLVia(addr string) string {
	return fmt.Sprintf("postgres://parlor:%s@%s/parlor?sslmode=disable", s.password, addr)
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
