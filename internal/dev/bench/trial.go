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
	greed
	plot
	from                  string // the greedy client's address
	warmup, quiet, window time.Duration
	grace                 time.Duration // for the bystanders' last requests

	// The rest is its result.
	calm, began time.Time // the quiet time ends as the greed begins
	greedy      *caller
	others      []*caller // the bystanders, and then whoever sends the probe
	weighings   []weighing
	peak        int
}

// newTrial gives each case an address of its own. All addresses are of the ranges kept for documentation.
func newTrial(o options, number int, g greed) *trial {
	t := &trial{
		greed: g, from: fmt.Sprint("203.0.113.", number+1),
		warmup: o.warmup / 3, quiet: o.duration / 5, window: o.duration, grace: lastWait,
	}
	if g.writes {
		t.window *= writersWindows
	}
	return t
}

// writersWindows is how much longer a case that writes runs: its steady rate shows only once its burst is spent.
const writersWindows = 6

func (t *trial) hold(ctx context.Context, server string, db *database) error {
	if t.cached != "" {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		reader := &line{caller: &caller{server: server, from: "192.0.2.1"}}
		_, err := reader.insist(ctx, get(t.cached))
		reader.hangUp()
		if err != nil {
			return fmt.Errorf("the first reading of %s: %w", t.cached, err)
		}
	}
	t.greedy = &caller{server: server, from: t.from, expected: t.expected}
	var parts []func(context.Context) error
	join := func(play func(context.Context, *line) error) {
		c := &caller{server: server, from: fmt.Sprint("198.51.100.", len(t.others)+1), grace: t.grace}
		t.others = append(t.others, c)
		parts = append(parts, func(ctx context.Context) error {
			return c.lines(ctx, 1, func(ctx context.Context, l *line, _ int) error { return play(ctx, l) })
		})
	}
	for number := range bystanders {
		join(func(ctx context.Context, l *line) error { return playBeside(ctx, l, number) })
	}
	if t.probe != nil {
		join(t.sendProbes)
	}
	parts = append(parts, func(ctx context.Context) error { return t.keepTime(ctx, db) })
	err := together(ctx, len(parts), func(ctx context.Context, i int) error { return parts[i](ctx) })
	if !errors.Is(err, errTimeUp) {
		return err
	}
	return nil
}

// errTimeUp ends a trial, as the first failure of its parts.
var errTimeUp = errors.New("the time is up")

func (t *trial) sendProbes(ctx context.Context, l *line) (err error) {
	const most = 64 // however long the case runs: one username has 100 attempts at once
	l.pace = time.Tick(max(movePace, (t.warmup+t.quiet+t.window)/most))
	for err == nil {
		_, err = l.insist(ctx, *t.probe)
	}
	return err
}

// keepTime lets the quiet time pass, and then runs the greedy client for the window.
func (t *trial) keepTime(ctx context.Context, db *database) error {
	if err := sleep(ctx, t.warmup); err != nil {
		return err
	}
	t.calm = time.Now()
	if err := t.weighFor(ctx, db, t.quiet); err != nil {
		return err
	}
	t.began = time.Now()
	return together(ctx, 2, func(ctx context.Context, i int) error {
		if i == 0 {
			return t.run(ctx, t.greedy)
		}
		// The window outlasts a greedy client that is done, since the work that it caused may not be.
		return cmp.Or(t.weighFor(ctx, db, t.window), errTimeUp)
	})
}

// weighFor lets a time pass. In a case that writes, it weighs the database from the start of it to the end.
func (t *trial) weighFor(ctx context.Context, db *database, d time.Duration) error {
	if !t.writes {
		return sleep(ctx, d)
	}
	const step = 200 * time.Millisecond
	for end, taken := time.Now().Add(d), 1; ; taken++ {
		w, err := weigh(ctx, db, t.greedy)
		if err != nil {
			return err
		}
		t.weighings = append(t.weighings, w)
		if taken > 1 && w.at.After(end) {
			return nil
		}
		if err := sleep(ctx, min(step, time.Until(end))); err != nil {
			return err
		}
	}
}

// experience is what some callers had before the greed, and beside it.
type experience struct{ quiet, beside outcomes }

func (e experience) slowdown() float64 { return ratio(e.beside.took(0.5), e.quiet.took(0.5)) }

func (t *trial) experienceOf(callers []*caller) (e experience) {
	for _, c := range callers {
		e.quiet = append(e.quiet, c.all.where(func(o outcome) bool { return o.sent.After(t.calm) && o.ended().Before(t.began) })...)
		e.beside = append(e.beside, c.all.where(func(o outcome) bool { return !o.ended().Before(t.began) })...)
	}
	return e
}

func (t *trial) players() experience { return t.experienceOf(t.others[:bystanders]) }
func (t *trial) probes() experience  { return t.experienceOf(t.others[bystanders:]) }

// check fails a trial that has nothing to compare with.
func (t *trial) check() error {
	experiences := []experience{t.players()}
	if t.probe != nil {
		experiences = append(experiences, t.probes())
	}
	for _, e := range experiences {
		if len(e.quiet) == 0 || len(e.quiet.refused()) > 0 {
			return fmt.Errorf("with no greedy client, the bystanders' answers were: %s", e.quiet)
		}
	}
	return nil
}

// growth leaves out the bystanders' part, taking each of their moves to add what one did in the quiet time.
func (t *trial) growth() growth {
	e := t.players()
	moves := func(from, to time.Time) int {
		return len(slices.Concat(e.quiet, e.beside).where(func(o outcome) bool {
			return served(o.status) && o.ended().After(from) && !o.ended().After(to)
		}))
	}
	start := slices.IndexFunc(t.weighings, func(w weighing) bool { return w.at.After(t.began) })
	first, last := t.weighings[0], t.weighings[start-1]
	perMove := ratio(last.bytes-first.bytes, max(1, moves(first.at, last.at)))
	// The last quiet weighing is the first of the window, as the next may come after the first writes.
	return growthOf(t.weighings[start-1:], func(from, to time.Time) float64 { return perMove * float64(moves(from, to)) })
}
