// Package pgtest gives tests a real PostgreSQL. A test that cannot have one
// fails; it never skips.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/localpg"
)

// shared is the one cluster of a test binary.
var shared struct {
	inMain    bool
	once      sync.Once
	dir       string
	server    *localpg.Server
	err       error
	databases atomic.Int64
}

// Main runs a package's tests and then removes the cluster that NewDatabase
// started, if it did. Call it from TestMain:
//
//	func TestMain(m *testing.M) { pgtest.Main(m) }
//
// It returns, so TestMain may clean up after it; the exit status is still that
// of the tests.
func Main(m *testing.M) {
	shared.inMain = true
	m.Run()

	var err error
	if shared.server != nil {
		err = shared.server.Crash() // nothing is worth a checkpoint
	}
	if err := errors.Join(err, os.RemoveAll(shared.dir)); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		os.Exit(1)
	}
}

// NewDatabase returns the URL of an empty database, which is dropped when the
// test ends. It is safe in parallel tests. The cluster has fsync off and only
// a Unix socket; for durability or TCP, use NewServer.
func NewDatabase(t testing.TB) string {
	t.Helper()
	if !shared.inMain {
		t.Fatal("pgtest: NewDatabase needs func TestMain(m *testing.M) { pgtest.Main(m) }")
	}
	shared.once.Do(startShared)
	if shared.err != nil {
		t.Fatalf("pgtest: %v", shared.err)
	}

	admin := shared.server.URL()
	name := fmt.Sprintf("test_%d", shared.databases.Add(1))
	execute(t, admin, "CREATE DATABASE "+name)
	t.Cleanup(func() { execute(t, admin, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)") })

	address, err := url.Parse(admin)
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	address.Path = "/" + name
	return address.String()
}

func startShared() {
	if shared.dir, shared.err = os.MkdirTemp("", "pgtest-"); shared.err != nil {
		return
	}
	shared.server, shared.err = localpg.Start(context.Background(), localpg.Config{
		Dir:       shared.dir,
		Throwaway: true,
		Settings:  map[string]string{"max_connections": "500"},
	})
}

// execute runs one statement. It also serves clean-ups, which run after the
// test's own context has ended.
func execute(t testing.TB, url, sql string) {
	t.Helper()
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, sql); err != nil {
		t.Fatalf("pgtest: %s: %v", sql, err)
	}
}
