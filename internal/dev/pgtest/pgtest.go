// Package pgtest gives tests a real PostgreSQL. A test that cannot have one
// fails; it never skips.
package pgtest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strconv"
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
	strategy  string // how to copy a database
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
	overlap()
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

// overlap runs more tests at once than a small machine has cores, since they wait for the database and
// for timers. It leaves a run on Citus alone, and -parallel overrides it.
func overlap() {
	if !flag.Parsed() && !OnCitus {
		_ = flag.Set("test.parallel", strconv.Itoa(max(4, runtime.GOMAXPROCS(0))))
	}
}

// NewDatabase returns the URL of an empty database, which is dropped when the
// test ends. It is safe in parallel tests. The cluster has fsync off and only
// a Unix socket; for durability or TCP, use NewServer.
func NewDatabase(t testing.TB) string {
	t.Helper()
	needShared(t)
	return newCopy(t, shared.template)
}

// Template is a database that is filled once, and then copied for each test.
type Template struct {
	// Fill must leave no session open. Its test is the first that asks for a copy.
	Fill func(t testing.TB, url string)

	once sync.Once
	name string // empty if Fill failed
}

// NewDatabase is the function of that name, for a database that is filled already.
func (tp *Template) NewDatabase(t testing.TB) string {
	t.Helper()
	if needShared(t); OnCitus { // the template would have to be kept free of Citus's own sessions
		url := NewDatabase(t)
		tp.Fill(t, url)
		return url
	}
	tp.once.Do(func() {
		server, name := shared.servers[0].URL(), nextName()
		execute(t, server, copySQL(name, shared.template))
		tp.Fill(t, inDatabase(server, name))
		tp.name = name
	})
	if tp.name == "" {
		t.Fatal("pgtest: an earlier test could not fill the template")
	}
	return newCopy(t, tp.name)
}

func needShared(t testing.TB) {
	t.Helper()
	if !shared.inMain {
		t.Fatal("pgtest: NewDatabase needs func TestMain(m *testing.M) { pgtest.Main(m) }")
	}
	if shared.once.Do(func() { shared.err = startShared(t) }); shared.template == "" {
		t.Fatalf("pgtest: %v", shared.err)
	}
}

func nextName() string { return fmt.Sprintf("test_%d", shared.databases.Add(1)) }

func copySQL(name, template string) string {
	return "CREATE DATABASE " + name + " TEMPLATE " + template + " ENCODING 'UTF8'" + shared.strategy
}

func newCopy(t testing.TB, template string) string {
	t.Helper()
	name := nextName()
	for _, server := range slices.Backward(shared.servers) {
		execute(t, server.URL(), copySQL(name, template))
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
		return nil
	}
	// Since version 15 the default is to copy through the write-ahead log, at twice the cost.
	version, err := majorVersion(urls[0])
	if err != nil {
		return err
	}
	if version >= 15 {
		shared.strategy = " STRATEGY FILE_COPY"
	}
	shared.template = "template0"
	return nil
}

func majorVersion(url string) (version int, err error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return 0, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `SELECT current_setting('server_version_num')::int / 10000`).Scan(&version)
	return version, err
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
