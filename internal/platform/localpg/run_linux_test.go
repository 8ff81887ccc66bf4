package localpg

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/wake"
)

// awaitRunAfter returns the state of the next run, once it takes connections or ctx ends.
func awaitRunAfter(ctx context.Context, dir string, last state) state {
	for wake.Sleep(ctx, pollEvery) {
		if run, err := readState(dir); err == nil && run.PID != last.PID {
			if conn, err := pgx.Connect(ctx, run.url(database)); err == nil {
				_ = conn.Close(ctx)
				return run
			}
		}
	}
	return state{}
}

func TestAServerThatKeepsDyingIsGivenUp(t *testing.T) {
	t.Parallel()
	dir, deaths := newCluster.CopyTo(t, shortDir(t)), 0
	err := Run(t.Context(), Config{Dir: dir, Throwaway: true}, func(ctx context.Context, _ string) error {
		for run := awaitRunAfter(ctx, dir, state{}); run.PID != 0; run = awaitRunAfter(ctx, dir, run) {
			must(t, syscall.Kill(run.PID, syscall.SIGKILL))
			deaths++
		}
		return ctx.Err()
	})
	expectLine(t, err, "gave up after 5 restarts", logFile)
	log, _ := os.ReadFile(filepath.Join(dir, logFile))
	if runs := strings.Count(string(log), "starting PostgreSQL"); deaths != 1+maxRestarts || runs != deaths {
		t.Errorf("it died %d times, and the log has %d runs; want %d", deaths, runs, 1+maxRestarts)
	}
	expect(t, start(t, Config{Dir: dir, Throwaway: true}).URL(), "SELECT 1", "1")
}

// A backend can outlive its server, and two servers must never share the data.
func TestARestartWaitsForTheLastBackend(t *testing.T) {
	t.Parallel()
	dir := newCluster.CopyTo(t, shortDir(t))
	must(t, Run(t.Context(), Config{Dir: dir, Throwaway: true}, func(ctx context.Context, url string) error {
		expect(t, url, writeDice, "1")
		conn, err := pgx.Connect(ctx, url)
		must(t, err)
		defer conn.Close(ctx)
		first, backend := awaitRunAfter(ctx, dir, state{}), int(conn.PgConn().PID())
		must(t, syscall.Kill(backend, syscall.SIGSTOP))
		must(t, syscall.Kill(first.PID, syscall.SIGKILL))

		briefly, cancel := context.WithTimeout(ctx, 2*restartPause)
		defer cancel()
		if second := awaitRunAfter(briefly, dir, first); second.PID != 0 {
			t.Error("a second server started beside the backend")
		}
		if _, err := Start(ctx, Config{Dir: dir, Throwaway: true}); !errors.Is(err, ErrInUse) {
			t.Errorf("between two runs, a second copy got %v", err)
		}
		must(t, syscall.Kill(backend, syscall.SIGKILL))
		awaitRunAfter(ctx, dir, first)
		expect(t, url, readDice, "⚅")
		return nil
	}))
}
