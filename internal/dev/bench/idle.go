package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const (
	streamsPerTable = 4
	// settling outlasts a heartbeat, and the 10 s for which PostgreSQL may hold back its counts.
	settling = 11 * time.Second
)

func (l *lab) streams(ctx context.Context) error {
	s, db, err := l.serveNew(ctx, l.binary(), "streams")
	if err != nil {
		return err
	}
	parties := make([]party, l.sized(10_000/streamsPerTable))
	err = share(ctx, s.address, len(parties), func(c *client, i int) (err error) {
		if parties[i], err = c.gather(soloTable, streamsPerTable); err == nil {
			_, err = c.startGame(parties[i].table)
		}
		return err
	})
	if err != nil {
		return err
	}
	s.stop()
	crowds := []*crowd{
		{name: "table", parties: parties, open: openStream},
		{name: "inbox", parties: parties, open: openInbox},
	}
	for _, c := range crowds {
		if err := l.holdIdle(ctx, db, c); err != nil {
			return err
		}
	}
	heading("Idle streams", "Players in a running game, %d at a table, each stream that table or else their inbox, on a new process. "+
		"Memory includes the tables and players that it caches, and not the kernel's sockets.", streamsPerTable)
	columns("", "Memory before", "With the streams", "Queries/s", "Server CPU a second", "PostgreSQL CPU a second")
	for _, c := range crowds {
		perSecond := func(cpu time.Duration) string { return millis(time.Duration(float64(cpu) / c.elapsed.Seconds())) }
		row(fmt.Sprintf("%d %s streams", c.size(), c.name), megabytes(c.empty), megabytes(c.memory),
			fmt.Sprintf("%.1f", c.rate()), perSecond(c.server), perSecond(c.postgres))
	}
	targets()
	for _, c := range crowds {
		atMost("Memory for each "+c.name+" stream", ratio(c.memory-c.empty, c.size())/1024, 40, "KB")
		below("Queries for each "+c.name+" stream", 60*c.rate()/float64(c.size()), 1, "a minute")
	}
	return nil
}

// crowd is one sort of stream, opened by every member of some parties, and what they cost while idle.
type crowd struct {
	name    string
	parties []party
	open    func(ctx context.Context, address string, p party, member int) (*stream, error)

	usage
	empty   int // the server's resident bytes before the streams
	queries int
}

func (c *crowd) size() int     { return len(c.parties) * streamsPerTable }
func (c *crowd) rate() float64 { return float64(c.queries) / c.elapsed.Seconds() }

// holdIdle measures a crowd on a new process, which has no spare heap for the streams to hide in.
func (l *lab) holdIdle(ctx context.Context, db *database, c *crowd) error {
	s, err := l.serve(ctx, db)
	if err != nil {
		return err
	}
	defer s.stop()
	empty, err := stat(s.pid)
	if err != nil {
		return err
	}
	c.empty = empty.ResidentMemory()
	streams := make([]*stream, c.size())
	defer closeAll(streams)
	err = together(ctx, clients, func(ctx context.Context, first int) (err error) {
		for i := first; i < len(streams) && err == nil; i += clients {
			streams[i], err = c.open(ctx, s.address, c.parties[i/streamsPerTable], i%streamsPerTable)
		}
		return err
	})
	if err != nil {
		return err
	}
	if c.usage, c.queries, err = l.watchIdle(ctx, s, db); err != nil {
		return err
	}
	return checkOpen(ctx, s, len(streams))
}

// watchIdle measures a server that is left alone. Each of its queries is then a transaction.
func (l *lab) watchIdle(ctx context.Context, s *server, db *database) (used usage, queries int, err error) {
	transactionsAfter := func(wait time.Duration) (n int, err error) {
		if err = sleep(ctx, wait); err == nil {
			err = l.admin.QueryRow(ctx, `SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = $1`, db.name).Scan(&n)
		}
		return n, err
	}
	before, err := transactionsAfter(settling)
	if err != nil {
		return used, 0, err
	}
	m := meter{servers: []int{s.pid}, postmaster: l.postmaster}
	m.start()
	after, err := transactionsAfter(l.duration)
	if err != nil {
		return used, 0, err
	}
	used, err = m.stop()
	return used, after - before, err
}

// checkOpen can be called once for each server.
func checkOpen(ctx context.Context, s *server, want int) error {
	return share(ctx, s.nextAddress(), 1, func(c *client, _ int) error {
		metrics, err := c.do(http.MethodGet, "/metrics", "")
		if open := numberAfter(metrics, "\nparlor_open_streams "); err == nil && open != want {
			return fmt.Errorf("%d of %d streams are still open", open, want)
		}
		return err
	})
}
