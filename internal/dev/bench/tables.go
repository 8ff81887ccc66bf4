package main

import (
	"context"
	"fmt"
	"os"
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

func (l *lab) tables(ctx context.Context) error {
	ld := load{clients: clients, warmup: l.warmup * 2 / 3, duration: l.duration * 2 / 5}
	for _, ld.think = range []time.Duration{0, 250 * time.Millisecond} {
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
	peers, err := l.peer(ctx, fourSeats)
	if err != nil {
		return err
	}
	all = append(all, peers...)
	if err := l.alternate(ctx, ld, l.clear, all...); err != nil {
		return err
	}
	heading(fmt.Sprint("Tables of four that think for ", ld.think), "%d tables play Yahtzee for %s after %s of warm-up. Each player has a stream, and a table's next move comes that long, "+
		"on average, after all four show the last. A move's time runs until the other three screens show it, or with no streams until its answer. "+
		"Every stream had every event once and in order, and the log held exactly the moves that were answered.", ld.clients, ld.duration, ld.warmup)
	printResults(all...)
	columns("", "Server CPU a delivery")
	for _, t := range trios {
		row(t.oneNode.name, micros(t.delivery()))
	}
	parlor := trios[0].oneNode
	targets()
	for _, peer := range peers {
		if ld.think == 0 {
			atLeast("Moves/s against the peer", against(parlor, peer, result.rate), 2.5)
		}
		atMost("p99 against the peer", against(parlor, peer, result.p99), 0.5, "×")
	}
	atMost("Memory", ratio(typical(parlor, result.resident), 1<<20), 120, "MB")
	return nil
}

// runFours loads one or two nodes of a build.
func (l *lab) runFours(ctx context.Context, program string, nodes int, f fours) (r result, err error) {
	db, err := l.newDatabase(ctx, "tables")
	if err != nil {
		return r, err
	}
	m := &meter{postmaster: l.postmaster, driver: os.Getpid()}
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
