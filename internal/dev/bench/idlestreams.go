package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const (
	streamsPerTable = 4
	// settleTime outlasts a heartbeat, and the 10 s for which PostgreSQL may hold back its counts.
	settleTime = 11 * time.Second
)

func (h *harness) streams(ctx context.Context) error {
	s, db, err := h.serveNew(ctx, h.binary(), "streams")
	if err != nil {
		return err
	}
	groups := make([]*group, h.sized(10_000/streamsPerTable))
	err = runJobs(ctx, s.address, len(groups), func(c *client, i int) (err error) {
		if groups[i], err = newTable(c, yahtzeeTable, streamsPerTable); err == nil {
			_, err = groups[i].startGame()
		}
		return err
	})
	if err != nil {
		return err
	}
	s.stop()
	// A new process has no spare heap for the streams to hide in.
	if s, err = h.serve(ctx, h.binary(), db, noLimits); err != nil {
		return err
	}
	empty, err := stat(s.pid)
	if err != nil {
		return err
	}
	streams := make([]*stream, len(groups)*streamsPerTable)
	defer closeAll(streams)
	err = concurrently(ctx, clients, func(ctx context.Context, first int) (err error) {
		for i := first; i < len(streams) && err == nil; i += clients {
			g := groups[i/streamsPerTable]
			streams[i], err = openStream(ctx, s.address, g.table, g.tokens[i%streamsPerTable], "")
		}
		return err
	})
	if err != nil {
		return err
	}
	used, queries, err := h.watchIdle(ctx, s, db)
	if err != nil {
		return err
	}
	if err := checkOpen(ctx, s, len(streams)); err != nil {
		return err
	}
	heading("Idle streams", "Players in a running game, %d at a table, each stream that table. "+
		"Memory includes the tables and players that the node caches, and not the kernel's sockets.", streamsPerTable)
	seconds := used.elapsed.Seconds()
	perSecond := func(cpu time.Duration) string { return millis(time.Duration(float64(cpu) / seconds)) }
	columns("Streams", "Memory before", "With the streams", "Queries/s", "Server CPU a second", "PostgreSQL CPU a second")
	row(len(streams), megabytes(empty.ResidentMemory()), megabytes(used.memory),
		fmt.Sprintf("%.1f", float64(queries)/seconds), perSecond(used.server), perSecond(used.postgres))
	targets()
	atMost("Memory for each stream", ratio(used.memory-empty.ResidentMemory(), len(streams))/1024, 40, "KB")
	atMost("Queries for each stream", 60*ratio(queries, len(streams))/seconds, 1, "a minute")
	return nil
}

// watchIdle measures a server that is left alone. Each of its queries is then a transaction.
func (h *harness) watchIdle(ctx context.Context, s *server, db *database) (used usage, queries int, err error) {
	transactionsAfter := func(wait time.Duration) (n int, err error) {
		if err = sleep(ctx, wait); err == nil {
			err = h.admin.QueryRow(ctx, `SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = $1`, db.name).Scan(&n)
		}
		return n, err
	}
	before, err := transactionsAfter(settleTime)
	if err != nil {
		return used, 0, err
	}
	m := meter{servers: []int{s.pid}, postmaster: h.postmaster}
	m.start()
	after, err := transactionsAfter(h.duration)
	if err != nil {
		return used, 0, err
	}
	used, err = m.stop()
	return used, after - before, err
}

// checkOpen can be called once for each server.
func checkOpen(ctx context.Context, s *server, want int) error {
	return runJobs(ctx, s.nextAddress(), 1, func(c *client, _ int) error {
		metrics, err := c.do(http.MethodGet, "/metrics", "")
		if open := numberAfter(metrics, "\nparlor_open_streams "); err == nil && open != want {
			return fmt.Errorf("%d of %d streams are still open", open, want)
		}
		return err
	})
}
