package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

// trio is one build's runs of the four-seat load.
type trio struct{ oneNode, unwatched, twoNodes *contender }

func (l *lab) trioOf(b build) trio {
	run := func(name string, nodes int, streams bool) *contender {
		return &contender{name: b.name + name, run: func(ctx context.Context, ld load) (result, error) {
			return l.runFours(ctx, b.program, nodes, fours{load: ld, streams: streams})
		}}
	}
	return trio{run("", 1, true), run(", no streams", 1, false), run(", two nodes", 2, true)}
}

// delivery is what a move costs the server for each stream that shows it.
func (t trio) delivery() time.Duration {
	return (typical(t.oneNode, result.serverPerMove) - typical(t.unwatched, result.serverPerMove)) / fourSeats
}

// overheard is what a move costs a node that does not watch its table, in percent of making it.
func (t trio) overheard() float64 {
	return 100 * ratio(typical(t.oneNode, func(r result) time.Duration { return r.perMove(r.onlooker) }), typical(t.unwatched, result.serverPerMove))
}

func (l *lab) tables(ctx context.Context) error {
	ld := load{clients: clients, warmup: l.warmup * 2 / 3, duration: l.duration * 2 / 5}
	for _, ld.think = range l.thinks {
		if err := l.compareFours(ctx, ld); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) compareFours(ctx context.Context, ld load) error {
	var (
		trios []trio
		all   []*contender
	)
	for _, b := range l.programs() {
		t := l.trioOf(b)
		trios, all = append(trios, t), append(all, t.oneNode, t.unwatched, t.twoNodes)
	}
	parlor, peer := trios[0], &contender{name: "boardgame.io in memory", run: l.runPeerFours}
	if !slices.Contains(l.skip, "peer") {
		if err := l.installPeer(ctx); err != nil {
			return err
		}
		all = append(all, peer)
	}
	if err := l.alternate(ctx, ld, l.clear, all...); err != nil {
		return err
	}
	heading(fmt.Sprint("Tables of four that think for ", ld.think), "%d tables play Yahtzee for %s after %s of warm-up. Each player has a stream, and a table's next move comes that long, "+
		"on average, after all four show the last. A move's time runs until the other three screens show it, or with no streams until its answer. "+
		"Every stream had every event once and in order, and the log held exactly the moves that were answered.", ld.clients, ld.duration, ld.warmup)
	printResults(all...)
	columns("", "Server CPU a delivery", "A move's CPU on a node that does not watch it", "On that node's PostgreSQL connection")
	for _, t := range trios {
		row(t.oneNode.name, micros(t.delivery()), fmt.Sprintf("%.1f%% of making it", t.overheard()),
			micros(typical(t.oneNode, func(r result) time.Duration { return r.perMove(r.listener) })))
	}
	targets()
	below("A move's CPU on a node that does not watch it", parlor.overheard(), 2, "%")
	for _, other := range trios[1:] {
		atMost("CPU a delivery against "+other.oneNode.name, ratio(parlor.delivery(), other.delivery()), 0.5, "×")
	}
	if peer.results != nil && ld.think == 0 {
		atLeast("Moves/s against the peer in memory", against(parlor.oneNode, peer, result.rate), 2.5)
	}
	if peer.results != nil {
		atMost("p99 against the peer in memory", against(parlor.oneNode, peer, result.p99), 0.5, "×")
	}
	below("Memory", ratio(typical(parlor.oneNode, result.resident), 1<<20), 120, "MB")
	return nil
}

// runFours loads one or two nodes of a build. A single one has an onlooker.
func (l *lab) runFours(ctx context.Context, program string, nodes int, f fours) (r result, err error) {
	db, err := l.newDatabase(ctx, "tables")
	if err != nil {
		return r, err
	}
	m := &meter{postmaster: l.postmaster, driver: os.Getpid()}
	if nodes == 1 {
		if err := l.addOnlooker(ctx, program, db, m); err != nil {
			return r, err
		}
	}
	for range nodes {
		s, err := l.serveBuild(ctx, program, db)
		if err != nil {
			return r, err
		}
		f.addresses, m.servers = append(f.addresses, s.address), append(m.servers, s.pid)
	}
	r, played, err := f.play(ctx, m)
	if err != nil {
		return r, err
	}
	return r, checkMoves(ctx, db, played)
}

// addOnlooker starts the database's first node, whose streams are all at tables where nothing
// happens. Its twin on an idle database shows what such a node costs anyway.
func (l *lab) addOnlooker(ctx context.Context, program string, db *database, m *meter) error {
	idle, err := l.newDatabase(ctx, "idle")
	if err != nil {
		return err
	}
	var onlookerErr, twinErr error
	m.onlooker, onlookerErr = l.serveIdleStreams(ctx, program, db)
	m.twin, twinErr = l.serveIdleStreams(ctx, program, idle)
	return errors.Join(onlookerErr, twinErr, db.QueryRow(ctx,
		`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN %'`).Scan(&m.listener))
}

func (l *lab) serveIdleStreams(ctx context.Context, program string, db *database) (pid int, err error) {
	s, err := l.serveBuild(ctx, program, db)
	if err != nil {
		return 0, err
	}
	streams := make([]*stream, clients)
	l.cleanups = append(l.cleanups, func() error {
		closeAll(streams)
		return nil
	})
	return s.pid, share(ctx, s.address, len(streams), func(c *client, i int) error {
		p, err := c.gather(soloTable, 1)
		if err == nil {
			_, err = c.startGame(p.table)
		}
		if err == nil {
			streams[i], err = openStream(ctx, s.address, p, 0)
		}
		return err
	})
}
