package localpg

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// programsDir is where this machine has PostgreSQL.
func programsDir(t *testing.T) string {
	t.Helper()
	home, err := openCluster(shortDir(t))
	must(t, err)
	defer home.close()
	bin, err := machineSource(t.Context()).provide(t.Context(), slog.Default(), anyVersion, home.account)
	must(t, err)
	return bin
}

// mirror is a machine with no PostgreSQL, whose downloads go to handler.
func mirror(t *testing.T, handler http.HandlerFunc) *source {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	cache := t.TempDir()
	return &source{cache: cache, download: embedded.DownloadProvider{CacheDir: cache, BaseURL: server.URL}}
}

func TestFailedDownloadSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	for cause, handler := range map[string]http.HandlerFunc{
		"HTTP 404":         http.NotFound,
		"SHA-256 mismatch": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "not PostgreSQL") },
	} {
		_, err := Start(t.Context(), Config{Dir: t.TempDir(), source: mirror(t, handler)})
		expectLine(t, err, cause, "install PostgreSQL 15 or later", "DATABASE_URL")
	}
}

// standIn is an installation whose programs are the given script.
func standIn(t *testing.T, script string) (dir string) {
	t.Helper()
	dir = shortDir(t)
	must(t, os.Chmod(dir, 0o755))
	must(t, os.Mkdir(filepath.Join(dir, "bin"), 0o755))
	for _, name := range []string{"initdb", "postgres"} {
		must(t, os.WriteFile(filepath.Join(dir, "bin", name), []byte("#!/bin/sh\n"+script), 0o755))
	}
	return dir
}

// Ubuntu 22.04 has PostgreSQL 14 and glibc 2.35. This test is not parallel,
// because a script cannot be run while another test's fork holds it open.
func TestASystemTooOldForTheDownloadIsToldWhatToInstall(t *testing.T) {
	old := standIn(t, "echo 'postgres (PostgreSQL) 14.20'")
	downloaded := standIn(t, `for n in 1 2; do echo "$0: libc.so.6: version GLIBC_2.36 not found"; done >&2; exit 1`)
	download := func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
		return &embedded.Installation{Dir: downloaded}, nil
	}
	src := &source{dirs: []string{filepath.Join(old, "bin")}, cache: downloaded, download: embedded.ProviderFunc(download)}
	_, err := Start(t.Context(), Config{Dir: t.TempDir(), source: src})
	expectLine(t, err, "GLIBC_2.36 not found", "install PostgreSQL 15 or later", "DATABASE_URL")
}

// A machine whose database is elsewhere may have only the clients. This test is not parallel either.
func TestTheNewestProgramIsFoundWithNoServerBesideIt(t *testing.T) {
	want := filepath.Join(t.TempDir(), "pg_restore")
	must(t, os.WriteFile(want, []byte("#!/bin/sh\necho 'pg_restore (PostgreSQL) 99.1'"), 0o755))
	t.Setenv("PATH", os.Getenv("PATH")+string(filepath.ListSeparator)+filepath.Dir(want))
	if got, err := Program(t.Context(), "", "pg_restore"); got != want {
		t.Errorf("found %q (%v), want %q", got, err, want)
	}
}

func TestDataOfAnotherVersionIsKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	version := filepath.Join(dir, homeDir, dataDir, "PG_VERSION")
	must(t, os.MkdirAll(filepath.Dir(version), 0o700))
	must(t, os.WriteFile(version, []byte("99\n"), 0o600))

	src := mirror(t, func(http.ResponseWriter, *http.Request) { t.Error("asked for a release that does not exist") })
	src.dirs = machineSource(t.Context()).dirs
	_, err := Start(t.Context(), Config{Dir: dir, source: src})
	expectLine(t, err, "install PostgreSQL 99")
	_, err = Program(t.Context(), dir, "pg_dump")
	expectLine(t, err, "pg_dump", "install PostgreSQL 99")
	if got := dataVersion(dir); got != 99 {
		t.Errorf("the data is now of version %d", got)
	}
}

// The checksums are pinned, so no local server can serve a release. This
// download unpacks the machine's own programs, as privately as a real one.
func TestDownloadedProgramsRun(t *testing.T) {
	t.Parallel()
	bin := programsDir(t)
	cache := shortDir(t)
	download := func(_ context.Context, r embedded.BinaryRequest) (*embedded.Installation, error) {
		dir := filepath.Join(cache, string(r.Version))
		must(t, os.Mkdir(dir, 0o700))
		return &embedded.Installation{Dir: dir}, os.Symlink(bin, filepath.Join(dir, "bin"))
	}
	s := start(t, Config{Dir: shortDir(t), Throwaway: true, source: &source{cache: cache, download: embedded.ProviderFunc(download)}})
	expect(t, s.URL(), writeDice, "1")
	if want := filepath.Join(cache, string(embedded.V18), "bin"); s.cluster.bin != want {
		t.Errorf("ran the programs in %s, want %s", s.cluster.bin, want)
	}
}
