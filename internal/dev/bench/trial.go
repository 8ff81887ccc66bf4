package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// trial is one greedy client beside the bystanders, who first have the node to themselves.
type trial struct {
	greedyCase
	workload
	warmup, quiet, window time.Duration
	grace                 time.Duration // for the bystanders' last requests

	// The rest is its result.
	quietFrom, greedyFrom time.Time
	greedy                *caller
	players, probes       impact
	quietSizes, sizes     []databaseSize
	peak                  int
}

func (t *trial) label() string { return t.name + ", " + t.size }

// errTimeUp ends a trial, as the first failure of its parts.
var errTimeUp = errors.New("the time is up")

// measure claims only addresses of the ranges kept for documentation.
func (t *trial) measure(ctx context.Context, server string, db *database) error {
	if t.cached != "" {
		ctx, cancel := context.WithTimeout(ctx, hangTimeout)
		defer cancel()
		reader := newCaller(server, "192.0.2.1")
		_, err := reader.do(ctx, get(t.cached))
		reader.hangUp()
		if err != nil {
			return fmt.Errorf("the first reading of %s: %w", t.cached, err)
		}
	}
	t.greedy = newCaller(server, "203.0.113.1")
	t.greedy.expected = t.expected
	var moves, probes requestLog
	err := concurrently(ctx, bystanders+2, func(ctx context.Context, i int) error {
		c := &caller{server: server, from: fmt.Sprint("198.51.100.", i+1), grace: t.grace, log: &moves}
		defer c.hangUp()
		switch {
		case i < bystanders:
			return playBystander(ctx, c, i)
		case i == bystanders:
			return t.runPhases(ctx, db, &moves)
		case t.probe != nil:
			const most = 64 // however long the case runs: one username has 100 attempts at once
			c.log, c.pace = &probes, time.Tick(max(movePace, (t.warmup+t.quiet+t.window)/most))
			return repeating(1, *t.probe)(ctx, c)
		}
		return nil
	})
	if !errors.Is(err, errTimeUp) {
		return err
	}
	t.players, t.probes = t.impactOn(&moves), t.impactOn(&probes)
	if t.probe != nil {
		return errors.Join(t.players.check(), t.probes.check())
	}
	return t.players.check()
}

// runPhases lets the quiet time pass, and then runs the greedy client for the window.
func (t *trial) runPhases(ctx context.Context, db *database, moves *requestLog) (err error) {
	if err := sleep(ctx, t.warmup); err != nil {
		return err
	}
	t.quietFrom = time.Now()
	if t.quietSizes, err = t.watchSize(ctx, db, moves, t.quiet); err != nil {
		return err
	}
	t.greedyFrom = time.Now()
	return concurrently(ctx, 2, func(ctx context.Context, i int) (err error) {
		if i == 0 {
			return t.run(ctx, t.greedy)
		}
		t.sizes, err = t.watchSize(ctx, db, moves, t.window)
		return cmp.Or(err, errTimeUp)
	})
}

// databaseSize is a sample, with how far the trial had come.
type databaseSize struct {
	at           time.Time
	bytes, moves int // the moves are the bystanders'
	got429       bool
}

// watchSize lets a time pass. In a case that writes, it samples the database's size from the start of it to the end.
func (t *trial) watchSize(ctx context.Context, db *database, moves *requestLog, d time.Duration) (sizes []databaseSize, err error) {
	if !t.writes {
		return nil, sleep(ctx, d)
	}
	end := time.Now().Add(d)
	for {
		s := databaseSize{got429: t.greedy.log.got429.Load()}
		if err := db.QueryRow(ctx, `SELECT pg_database_size(current_database())`).Scan(&s.bytes); err != nil {
			return nil, err
		}
		s.at, s.moves = time.Now(), int(moves.served.Load())
		sizes = append(sizes, s)
		if len(sizes) > 1 && s.at.After(end) {
			return sizes, nil
		}
		if err := sleep(ctx, min(200*time.Millisecond, time.Until(end))); err != nil {
			return nil, err
		}
	}
}

// growth is the bytes that the greedy client added until its first 429, and each second from then on.
// It leaves out the bystanders' part, taking each of their moves to add what one did in the quiet time.
func growth(quiet, window []databaseSize) (burst, steady float64) {
	// The window starts at the last quiet sample, as the next may come after the first writes.
	start, end := quiet[len(quiet)-1], window[len(window)-1]
	perMove := ratio(start.bytes-quiet[0].bytes, max(1, start.moves-quiet[0].moves))
	added := func(from, to databaseSize) float64 {
		return max(0, float64(to.bytes-from.bytes)-perMove*float64(to.moves-from.moves))
	}
	// A 429 in the last tenth leaves too little to measure, and counts as none.
	limited := start
	if i := slices.IndexFunc(window[:len(window)*9/10], func(s databaseSize) bool { return s.got429 }); i >= 0 {
		limited = window[i]
	}
	return added(start, limited), added(limited, end) / end.at.Sub(limited.at).Seconds()
}

// impact is what other callers' requests got in the quiet time, and beside the greedy client.
type impact struct{ quiet, beside outcomes }

func (t *trial) impactOn(l *requestLog) impact {
	return impact{
		quiet:  l.where(func(o outcome) bool { return o.sent.After(t.quietFrom) && o.ended.Before(t.greedyFrom) }),
		beside: l.where(func(o outcome) bool { return !o.ended.Before(t.greedyFrom) }),
	}
}

func (i impact) slowdown() float64 { return ratio(i.beside.took(0.5), i.quiet.took(0.5)) }

// check fails if there is nothing to compare with.
func (i impact) check() error {
	if len(i.quiet) == 0 || len(i.quiet.refused()) > 0 {
		return fmt.Errorf("with no greedy client, the bystanders' answers were: %s", i.quiet)
	}
	return nil
}

func (i impact) print(label string, peak int) {
	row(label, len(i.beside), millis(i.quiet.took(0.5)), millis(i.beside.took(0.5)), fmt.Sprintf("%.1f ×", i.slowdown()),
		millis(i.beside.took(0.99)), i.beside.refused(), megabytes(peak))
}
