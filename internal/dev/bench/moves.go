package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// soloLoad runs for a fraction of -warmup and -duration.
func (l *lab) soloLoad(tables int, divisor time.Duration) load {
	return load{tables: tables, seats: 1, warmup: l.warmup / divisor, duration: l.duration / divisor}
}

// onNewDatabase is a contender that starts each round with an empty database.
func (l *lab) onNewDatabase(name, program string, nodes int, ld load) *contender {
	return &contender{name: name, run: func(ctx context.Context) (result, error) {
		db, err := l.newDatabase(ctx, "moves")
		if err != nil {
			return result{}, err
		}
		return l.runLoad(ctx, program, db, nodes, ld)
	}}
}

func (l *lab) moves(ctx context.Context) error {
	ld := l.soloLoad(clients, 1)
	peers, err := l.peer(ctx, ld)
	if err != nil {
		return err
	}
	return l.compareSolo(ctx, "Moves", ld, peers)
}

func (l *lab) alone(ctx context.Context) error {
	return l.compareSolo(ctx, "One client alone", l.soloLoad(1, 3), nil)
}

func (l *lab) compareSolo(ctx context.Context, title string, ld load, peers []*contender) error {
	var builds []*contender
	for _, b := range l.programs() {
		builds = append(builds, l.onNewDatabase(b.name, b.program, 1, ld))
	}
	parlor, all := builds[0], slices.Concat(builds, peers)
	if err := l.alternate(ctx, l.clear, all...); err != nil {
		return err
	}
	heading(title, "Solo Yahtzee, %d games at a time and each at a new table, for %s after %s of warm-up. "+
		"Figures are medians of the rounds. Parlor's log held every move that was answered.", ld.tables, ld.duration, ld.warmup)
	printResults(all...)
	if len(all) > 1 {
		targets()
	}
	for _, other := range builds[1:] {
		atLeast("Moves/s against "+other.name, against(parlor, other, result.rate), 0.95)
		atMost("Server CPU a move against "+other.name, against(parlor, other, result.serverPerMove), 1.1, "×")
	}
	for _, peer := range peers {
		atLeast("Moves/s against the peer", against(parlor, peer, result.rate), 2)
		atMost("p99 against the peer", against(parlor, peer, result.p99), 1, "×")
		atMost("Memory against the peer", against(parlor, peer, result.resident), 1, "×")
	}
	return nil
}

func (l *lab) tables(ctx context.Context) error {
	if err := l.compareTables(ctx, 0); err != nil {
		return err
	}
	return l.compareTables(ctx, 250*time.Millisecond)
}

func (l *lab) compareTables(ctx context.Context, think time.Duration) error {
	quiet := load{tables: clients, seats: 4, think: think, warmup: l.warmup * 2 / 3, duration: l.duration * 2 / 5}
	ld := quiet
	ld.streams = true
	peers, err := l.peer(ctx, ld)
	if err != nil {
		return err
	}
	parlor := l.onNewDatabase("Parlor", l.binary(), 1, ld)
	noStreams := l.onNewDatabase("With no streams", l.binary(), 1, quiet)
	all := []*contender{parlor, noStreams, l.onNewDatabase("Two nodes", l.binary(), 2, ld)}
	for _, b := range l.programs()[1:] {
		all = append(all, l.onNewDatabase(b.name, b.program, 1, ld))
	}
	all = append(all, peers...)
	if err := l.alternate(ctx, l.clear, all...); err != nil {
		return err
	}
	delivery := (typical(parlor, result.serverPerMove) - typical(noStreams, result.serverPerMove)) / time.Duration(ld.seats)
	heading(fmt.Sprint("Tables of four that think for ", think), "%d tables play Yahtzee for %s after %s of warm-up. "+
		"A move is timed until the other three streams show it, or with no streams until its answer. Each delivery took %s of CPU. "+
		"Every stream had every event once and in order, and the log held exactly the moves that were answered.",
		ld.tables, ld.duration, ld.warmup, micros(delivery))
	printResults(all...)
	targets()
	for _, peer := range peers {
		if think == 0 {
			atLeast("Moves/s against the peer", against(parlor, peer, result.rate), 2.5)
		}
		atMost("p99 against the peer", against(parlor, peer, result.p99), 0.5, "×")
	}
	atMost("Memory", ratio(typical(parlor, result.resident), 1<<20), 120, "MB")
	return nil
}
