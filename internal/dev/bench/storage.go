package main

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"parlor/internal/node"
)

// footprint is a database's bytes on disk, and the WAL that its server has written.
type footprint struct{ all, events, eventsIndex, wal float64 }

func footprintOf(ctx context.Context, db *database) (f footprint, err error) {
	err = db.QueryRow(ctx, `
		SELECT sum(pg_table_size(oid)), pg_table_size('events'), pg_indexes_size('events'), pg_current_wal_insert_lsn() - '0/0'
		FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i')`,
	).Scan(&f.all, &f.events, &f.eventsIndex, &f.wal)
	return f, err
}

// storage plays two batches of games, and reports what the second added. The first also makes the
// pages that expired keys and replaced rows leave free, which do not grow with the games.
func (h *harness) storage(ctx context.Context) error {
	games := h.sized(1000)
	s, db, err := h.serveNew(ctx, h.binary(), "storage")
	if err != nil {
		return err
	}
	var before, played, after footprint
	for range 2 {
		// After a checkpoint, the WAL holds the first image of each page too.
		if err := h.checkpoint(ctx); err != nil {
			return err
		}
		if before, err = footprintOf(ctx, db); err != nil {
			return err
		}
		if err := playGames(ctx, s.address, db, games); err != nil {
			return err
		}
		if played, err = footprintOf(ctx, db); err != nil {
			return err
		}
		if err := expireRetryKeys(ctx, db); err != nil {
			return err
		}
		if after, err = footprintOf(ctx, db); err != nil {
			return err
		}
	}
	n := float64(games)
	disk, events, index := (after.all-before.all)/n, (after.events-before.events)/n, (after.eventsIndex-before.eventsIndex)/n
	heading("Storage", "What a game adds, in the second of two batches of %d whole games, each at a table of its own. "+
		"After each batch every retry key expired, and a plain VACUUM ran twice.", games)
	columns("Events", "Their index", "Derived rows")
	row(kilobytes(events), kilobytes(index), kilobytes(disk-events-index))
	targets()
	atMost("Disk that a game adds", disk/1024, 16, "KB")
	atMost("WAL a game, in play", (played.wal-before.wal)/n/1024, 60, "KB")
	atMost("WAL a game, with expiry and VACUUM", (after.wal-before.wal)/n/1024, 60, "KB")
	return nil
}

// playGames plays n whole solo games, and checks the log.
func playGames(ctx context.Context, address string, db *database, n int) error {
	played := map[string]int{}
	var mu sync.Mutex
	err := runJobs(ctx, address, n, func(c *client, _ int) error {
		if c.token == "" {
			// Inserts that queue to extend a table make PostgreSQL add up to 512 spare pages, which no game caused.
			mu.Lock()
			err := c.signUp()
			mu.Unlock()
			if err != nil {
				return err
			}
		}
		g := newGroup(c, c.token)
		err := g.playNew(ctx, yahtzeeTable)
		mu.Lock()
		defer mu.Unlock()
		maps.Copy(played, g.played)
		return err
	})
	if err != nil {
		return err
	}
	return checkMoves(ctx, db, played)
}

// openNode opens a node in this process, for its store. It does not serve.
func openNode(ctx context.Context, db *database) (*node.Node, error) {
	return node.Open(ctx, node.Config{DatabaseURL: db.url, Log: slog.New(slog.DiscardHandler)})
}

// expireRetryKeys does now what a node and autovacuum would do a day later.
func expireRetryKeys(ctx context.Context, db *database) error {
	n, err := openNode(ctx, db)
	if err != nil {
		return err
	}
	err = n.Store.Expire(ctx, time.Now())
	n.Close()
	if err != nil {
		return err
	}
	// One VACUUM empties an index's pages, and only a later one offers them for reuse.
	return db.execAll(ctx, `VACUUM ANALYZE`, `SELECT pg_current_xact_id()`, `VACUUM (INDEX_CLEANUP ON)`)
}
