package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// soloLoad runs for a fraction of -warmup and -duration.
func (h *harness) soloLoad(tables int, divisor time.Duration) load {
	return load{tables: tables, seats: 1, warmup: h.warmup / divisor, duration: h.duration / divisor}
}

// onNewDatabase is a contender that starts each round with an empty database.
func (h *harness) onNewDatabase(name, program string, nodes int, ld load) *contender {
	return &contender{name: name, run: func(ctx context.Context) (result, error) {
		db, err := h.newDatabase(ctx, "moves")
		if err != nil {
			return result{}, err
		}
		return h.runLoad(ctx, program, db, nodes, ld)
	}}
}

func (h *harness) moves(ctx context.Context) error {
	ld := h.soloLoad(clients, 1)
	peers, err := h.peer(ctx, ld)
	if err != nil {
		return err
	}
	return h.compareSolo(ctx, "Moves", ld, peers)
}

func (h *harness) alone(ctx context.Context) error {
	return h.compareSolo(ctx, "One client alone", h.soloLoad(1, 3), nil)
}

func (h *harness) compareSolo(ctx context.Context, title string, ld load, peers []*contender) error {
	var builds []*contender
	for _, b := range h.builds() {
		builds = append(builds, h.onNewDatabase(b.name, b.program, 1, ld))
	}
	parlor, all := builds[0], slices.Concat(builds, peers)
	if err := h.alternate(ctx, h.clear, all...); err != nil {
		return err
	}
	heading(title, "Solo Yahtzee, each game at a new table and %d at a time, for %s after %s of warm-up. "+
		"Figures are medians of the rounds. Parlor's log held every move that was answered.",
		ld.tables, ld.duration.Round(time.Millisecond), ld.warmup.Round(time.Millisecond))
	printResults(all...)
	if len(all) > 1 {
		targets()
	}
	for _, other := range builds[1:] {
		atLeast("Moves/s against "+other.name, medianRatio(parlor, other, result.rate), 0.95)
		atMost("Server CPU a move against "+other.name, medianRatio(parlor, other, result.serverPerMove), 1.1, "×")
	}
	for _, peer := range peers {
		atLeast("Moves/s against the peer", medianRatio(parlor, peer, result.rate), 2)
		atMost("p99 against the peer", medianRatio(parlor, peer, result.p99), 1, "×")
		atMost("Memory against the peer", medianRatio(parlor, peer, result.resident), 1, "×")
	}
	return nil
}

func (h *harness) tables(ctx context.Context) error {
	if err := h.compareTables(ctx, 0); err != nil {
		return err
	}
	return h.compareTables(ctx, 250*time.Millisecond)
}

func (h *harness) compareTables(ctx context.Context, think time.Duration) error {
	plain := load{tables: clients, seats: 4, think: think, warmup: h.warmup * 2 / 3, duration: h.duration * 2 / 5}
	ld := plain
	ld.streaming = true
	peers, err := h.peer(ctx, ld)
	if err != nil {
		return err
	}
	parlor := h.onNewDatabase("Parlor", h.binary(), 1, ld)
	noStreams := h.onNewDatabase("With no streams", h.binary(), 1, plain)
	asking := func(name, query string) *contender {
		ld := ld
		ld.query = query
		return h.onNewDatabase(name, h.binary(), 1, ld)
	}
	steps, words := asking("With steps", "?steps=true"), asking("With steps and words", "?steps=true&words=true")
	var others []*contender
	for _, b := range h.builds()[1:] {
		others = append(others, h.onNewDatabase(b.name, b.program, 1, ld))
	}
	all := slices.Concat([]*contender{parlor}, others, []*contender{steps, words, noStreams, h.onNewDatabase("Two nodes", h.binary(), 2, ld)}, peers)
	if err := h.alternate(ctx, h.clear, all...); err != nil {
		return err
	}
	delivery := (medianOf(parlor, result.serverPerMove) - medianOf(noStreams, result.serverPerMove)) / time.Duration(ld.seats)
	heading(fmt.Sprint("Tables of four that think for ", think), "%d tables play Yahtzee for %s after %s of warm-up. "+
		"A move is timed until the other three streams show it, or with no streams until its answer. Each delivery took %s of CPU. "+
		"Every stream had every event once and in order, and the log held exactly the moves that were answered.",
		ld.tables, ld.duration, ld.warmup, micros(delivery))
	printResults(all...)
	targets()
	atMost("Server CPU a move with words, against steps alone", medianRatio(words, steps, result.serverPerMove), 1.15, "×")
	for _, other := range others {
		atMost("Server CPU a move against "+other.name, medianRatio(parlor, other, result.serverPerMove), 1, "×")
	}
	for _, peer := range peers {
		if think == 0 {
			atLeast("Moves/s against the peer", medianRatio(parlor, peer, result.rate), 2.5)
		}
		atMost("p99 against the peer", medianRatio(parlor, peer, result.p99), 0.5, "×")
	}
	atMost("Memory", ratio(medianOf(parlor, result.resident), 1<<20), 120, "MB")
	return nil
}
