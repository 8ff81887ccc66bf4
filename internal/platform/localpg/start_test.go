//go:build unix

package localpg

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/platform/wake"
)

func TestASocketThatCannotBeReachedEndsTheStart(t *testing.T) {
	t.Parallel()
	dir, elsewhere := newCluster.CopyTo(t, shortDir(t)), shortDir(t)
	must(t, os.Chmod(elsewhere, 0o777))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err := Start(ctx, Config{Dir: dir, Throwaway: true, Settings: map[string]string{"unix_socket_directories": elsewhere}})
	expectLine(t, err, "cannot be reached", filepath.Join(dir, homeDir, ".s.PGSQL.5432"), "no such file", "--data-dir")
}

func TestALongRecoveryIsAwaitedAndSaid(t *testing.T) {
	t.Parallel()
	dir := newCluster.CopyTo(t, shortDir(t))
	s := start(t, Config{Dir: dir, Throwaway: true})
	expect(t, s.URL(), writeDice, "1")
	must(t, s.Crash())

	// Recovery asks this command for the log, and goes on with its own copy when that fails.
	slow := fmt.Sprintf("test -e slept || sleep %.0f; touch slept; false", (2 * patience).Seconds())
	must(t, os.WriteFile(filepath.Join(dir, homeDir, dataDir, "recovery.signal"), nil, 0o644))
	var log bytes.Buffer
	joined := joinAtOnce(t, dir)
	s = start(t, Config{
		Dir: dir, Throwaway: true, Log: slog.New(slog.NewTextHandler(&log, nil)),
		Settings: map[string]string{"restore_command": slow, "hot_standby": "off"},
	})
	must(t, <-joined)
	expect(t, s.URL(), readDice, "⚅")
	if strings.Count(log.String(), "still starting") != 1 {
		t.Errorf("the log is %q", &log)
	}
}

func TestANewServerIsNotRunningUntilItHasItsDatabase(t *testing.T) {
	t.Parallel()
	dir := shortDir(t)
	joined := joinAtOnce(t, dir)
	start(t, Config{Dir: dir, Throwaway: true})
	must(t, <-joined)
}

// joinAtOnce connects to the server in dir as soon as Running shows it, as a waiting command does.
func joinAtOnce(t *testing.T, dir string) <-chan error {
	t.Helper()
	ctx, joined := t.Context(), make(chan error, 1)
	go func() {
		url, ok := "", false
		for !ok && wake.Sleep(ctx, pollEvery) {
			url, ok = Running(ctx, dir)
		}
		if !ok {
			return // the test has ended
		}
		conn, err := pgconn.Connect(ctx, url)
		if err == nil {
			err = conn.Close(ctx)
		}
		joined <- err
	}()
	return joined
}

func TestPgxTakesEveryUsableDirectoryForASocket(t *testing.T) {
	t.Parallel()
	for dir, want := range map[string]string{
		`c:\Users\ada`: `C:\Users\ada`, `D:\my games`: `D:\my games`, "/c:/games": "/c:/games", `\\server\share`: "", `\\?\C:\games`: "",
	} {
		at := state{SocketDir: dir, Port: defaultPort}
		config, err := pgconn.ParseConfig(at.url(database))
		must(t, err)
		network, _ := pgconn.NetworkAddress(config.Host, config.Port)
		if usable := want != ""; at.usable() != usable || (usable && (network != "unix" || config.Host != want)) {
			t.Errorf("%s is usable: %v, and pgx dials %s over %s", dir, at.usable(), config.Host, network)
		}
	}
}
