// Package pgtest gives tests a real PostgreSQL. A test that cannot have one
// fails; it never skips.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/localpg"
)

// shared is the one server of a test binary, or its coordinator and workers.
var shared struct {
	inMain    bool
	once      sync.Once
	dirs      []string
	servers   []*localpg.Server
	template  string // empty if they did not start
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
	for _, server := range shared.servers {
		err = errors.Join(err, server.Crash()) // nothing is worth a checkpoint
	}
	for _, dir := range shared.dirs {
		err = errors.Join(err, os.RemoveAll(dir))
	}
	if err != nil {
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
	if shared.once.Do(func() { shared.err = startShared(t) }); shared.template == "" {
		t.Fatalf("pgtest: %v", shared.err)
	}
	name := fmt.Sprintf("test_%d", shared.databases.Add(1))
	for _, server := range slices.Backward(shared.servers) {
		execute(t, server.URL(), "CREATE DATABASE "+name+" TEMPLATE "+shared.template+" ENCODING 'UTF8'")
		t.Cleanup(func() { execute(t, server.URL(), "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)") })
	}
	if OnCitus {
		t.Cleanup(func() { awaitCommits(t, name) })
	}
	return inDatabase(shared.servers[0].URL(), name)
}

func inDatabase(serverURL, name string) string {
	address, _ := url.Parse(serverURL) // localpg made it
	address.Path = "/" + name
	return address.String()
}

func startShared(t testing.TB) error {
	settings, servers := map[string]string{"max_connections": "500"}, 1
	if OnCitus {
		settings, servers = WithCitus(settings), 3
	}
	var urls []string
	for range servers {
		dir, err := os.MkdirTemp("", "pgtest-")
		if err != nil {
			return err
		}
		shared.dirs = append(shared.dirs, dir)
		letThrough(t, dir)
		server, err := localpg.Start(context.Background(), localpg.Config{Dir: dir, Throwaway: true, Settings: settings})
		if err != nil {
			return explainStart(err)
		}
		shared.servers, urls = append(shared.servers, server), append(urls, server.URL())
	}
	if OnCitus {
		shared.template = citusTemplate(t, urls)
	} else {
		shared.template = "template0"
	}
	return nil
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
