package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"parlor/internal/dev/pgtest"
	"parlor/internal/platform/localpg"
)

const citusWorkers = 2

// citus compares one server with a cluster on the same cores, each holding the same games.
func (h *harness) citus(ctx context.Context) error {
	plainDB, err := h.newDatabase(ctx, "plain")
	if err != nil {
		return err
	}
	shardedDB, err := h.startCitus(ctx)
	if err != nil {
		return err
	}
	var datasets []*dataset
	for _, db := range []*database{plainDB, shardedDB} {
		d, err := h.fillDataset(ctx, db, h.copies())
		if err != nil {
			return err
		}
		datasets = append(datasets, d)
	}
	games := datasets[0].name
	datasets[0].name, datasets[1].name = "One server", "Citus"

	const bytesHere = `SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`
	var before, after int
	if err := shardedDB.QueryRow(ctx, bytesHere).Scan(&before); err != nil {
		return err
	}
	began := time.Now()
	if _, err := output(command(ctx, h.binary(), "distribute", "--database-url="+shardedDB.url)); err != nil {
		return err
	}
	took := time.Since(began)
	if err := shardedDB.QueryRow(ctx, bytesHere).Scan(&after); err != nil {
		return err
	}

	heading("On Citus", "A coordinator and %d workers share the same cores. Distributing %s, which take %s, took %s and left %s on the coordinator.",
		citusWorkers, games, megabytes(before), took.Round(100*time.Millisecond), megabytes(after))
	if err := h.compareEndpoints(ctx, datasets); err != nil {
		return err
	}
	for _, ld := range []load{h.soloLoad(clients, 1), h.soloLoad(1, 3)} {
		moves, err := h.compareMoves(ctx, datasets, ld)
		if err != nil {
			return err
		}
		coordinator := medianOf(moves[1], func(r result) time.Duration { return r.perMove(r.postgres - r.workers) })
		fmt.Printf("\nThat is solo games, %d at a time. The coordinator's part of PostgreSQL's CPU is %s a move.\n", ld.tables, micros(coordinator))
	}
	return nil
}

// startCitus starts a durable coordinator and its workers, which last until the harness is cleared.
func (h *harness) startCitus(ctx context.Context) (*database, error) {
	if err := os.Chmod(h.dir, 0o711); err != nil { //nolint:gosec // under root the servers are another user, who must reach each socket
		return nil, err
	}
	var coordinator *database
	for i := range 1 + citusWorkers {
		dir := filepath.Join(h.dir, h.unique("citus"))
		if err := os.Mkdir(dir, 0o711); err != nil { //nolint:gosec // as above
			return nil, err
		}
		server, err := localpg.Start(ctx, localpg.Config{Dir: dir, Settings: pgtest.WithCitus(map[string]string{})})
		if err != nil {
			return nil, fmt.Errorf("this scenario needs Citus: %w", err)
		}
		db := &database{name: "citus", url: server.URL()}
		if db.Pool, err = pgxpool.New(ctx, db.url); err != nil {
			return nil, err
		}
		h.cleanups = append(h.cleanups, func() error { db.Close(); return server.Crash() })
		var backend int
		if err := db.QueryRow(ctx, `SELECT pg_backend_pid()`).Scan(&backend); err != nil {
			return nil, err
		}
		process, err := stat(backend)
		if err != nil {
			return nil, err
		}
		introduction := "citus_add_node"
		if i == 0 {
			introduction = "citus_set_coordinator_host"
			coordinator = db
			coordinator.postmaster = process.PPID
		} else {
			coordinator.workers = append(coordinator.workers, process.PPID)
		}
		if err := db.execAll(ctx, `CREATE EXTENSION citus`); err != nil {
			return nil, err
		}
		if err := coordinator.execAll(ctx, pgtest.Introduce(introduction, db.url)); err != nil {
			return nil, err
		}
	}
	return coordinator, nil
}
