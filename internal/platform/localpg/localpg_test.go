package localpg

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/dev/datadir"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // most of these tests wait for PostgreSQL or for a timer
	m.Run()
	newCluster.Remove()
}

// newCluster is for a test that is not about making one.
var newCluster = datadir.Template{Fill: func(t *testing.T, dir string) {
	must(t, start(t, Config{Dir: dir, Throwaway: true}).Stop())
}}

func start(t *testing.T, cfg Config) *Server {
	t.Helper()
	s, err := Start(t.Context(), cfg)
	must(t, err)
	t.Cleanup(func() { _ = s.Stop() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expect runs statements on a new connection, and checks the last value.
func expect(t *testing.T, url, sql, want string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	must(t, err)
	if got := string(results[len(results)-1].Rows[0][0]); got != want {
		t.Errorf("%s = %q, want %q", sql, got, want)
	}
}

// expectLine checks that err is one line, with all the given parts.
func expectLine(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil || strings.Contains(err.Error(), "\n") {
		t.Fatalf("want an error of one line, got %v", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q does not say %q", err, part)
		}
	}
}

// shortDir is a private directory whose path has room for a socket.
func shortDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp(shortTempDir(), "localpg-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

const (
	writeDice = "CREATE TABLE dice AS SELECT '⚅' AS face; SELECT length(face) FROM dice"
	readDice  = "SELECT face FROM dice"
)

func TestLifeOfAServer(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(shortDir(t), "new", "data")
	s := start(t, Config{Dir: dir})
	for setting, want := range map[string]string{
		"fsync": "on", "synchronous_commit": "on", "full_page_writes": "on",
		"data_checksums": "on", "server_encoding": "UTF8", "listen_addresses": "",
	} {
		expect(t, s.URL(), "SHOW "+setting, want)
	}
	if runtime.GOOS == "darwin" {
		expect(t, s.URL(), "SHOW wal_sync_method", "fsync_writethrough")
	}
	expect(t, s.URL(), writeDice, "1")

	_, err := Start(t.Context(), Config{Dir: dir})
	expectLine(t, err, dir, "stop it", "--data-dir")
	if !errors.Is(err, ErrInUse) {
		t.Errorf("a second copy got %v", err)
	}
	if url, ok := Running(t.Context(), dir); !ok || url != s.URL() {
		t.Errorf("Running = %q, %v; want %q", url, ok, s.URL())
	}

	must(t, s.Stop())
	must(t, s.Stop())
	<-s.process.done
	if _, ok := Running(t.Context(), dir); ok {
		t.Error("a stopped server counts as running")
	}

	_, err = Start(t.Context(), Config{Dir: dir, Settings: map[string]string{"max_dice": "5"}})
	expectLine(t, err, "unrecognized configuration parameter", logFile)

	expect(t, start(t, Config{Dir: dir}).URL(), readDice, "⚅")
}

// PostgreSQL does not start if a setting names a zone that the system lacks,
// even a setting that another overrides.
func TestNoSettingNeedsTheSystemsTimeZones(t *testing.T) {
	t.Parallel()
	s := start(t, Config{Dir: newCluster.CopyTo(t, shortDir(t)), Throwaway: true})
	expect(t, s.URL(), `SELECT coalesce(string_agg(name || '=' || setting, ' '), '')
		FROM (SELECT name, setting FROM pg_settings UNION SELECT name, setting FROM pg_file_settings) s
		WHERE name ILIKE '%timezone' AND setting IN (SELECT name FROM pg_timezone_names)`, "")
	expect(t, s.URL(), "SELECT to_timestamp(0)", "1970-01-01 00:00:00+00")
}

func TestAwkwardPaths(t *testing.T) {
	t.Parallel()
	for name, leaf := range map[string]string{
		"punctuation": "Zoë's games & 100% +more?",
		"comma":       "dice,cards",
		"long":        strings.Repeat("long ", 30) + "way",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(shortDir(t), leaf)
			s := start(t, Config{Dir: dir, Throwaway: true})
			expect(t, s.URL(), writeDice, "1")

			url, _ := Running(t.Context(), dir)
			pgDump, err := Program(t.Context(), dir, "pg_dump")
			must(t, err)
			if out, err := exec.CommandContext(t.Context(), pgDump, url).CombinedOutput(); !strings.Contains(string(out), "⚅") {
				t.Errorf("pg_dump %s: %v\n%s", url, err, out)
			}

			must(t, s.Stop())
			if _, err := os.Stat(s.state.SocketDir); s.state.Temporary && err == nil {
				t.Errorf("%s was left behind", s.state.SocketDir)
			}
		})
	}
}

func TestInterruptedFirstStartLeavesNothingToRepair(t *testing.T) {
	t.Parallel()
	dir := shortDir(t)
	staging := filepath.Join(dir, homeDir, stagingDir)
	must(t, os.MkdirAll(staging, 0o700))
	must(t, os.WriteFile(filepath.Join(staging, "PG_VERSION"), []byte("15\n"), 0o600))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Start(ctx, Config{Dir: dir}); !errors.Is(err, context.Canceled) {
		t.Fatalf("a canceled start gave %v", err)
	}
	expect(t, start(t, Config{Dir: dir, Throwaway: true}).URL(), "SELECT current_database()", "parlor")
}

func TestUnusableDirectories(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, dir := range []string{"", file, filepath.Join(file, "two\nlines")} {
		_, err := Start(t.Context(), Config{Dir: dir})
		expectLine(t, err, "--data-dir")
	}
}

func TestDefaultDirFollowsXDG(t *testing.T) {
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	if dir, err := DefaultDir(); dir != filepath.Join(base, "parlor") {
		t.Errorf("DefaultDir = %q, %v", dir, err)
	}
}
