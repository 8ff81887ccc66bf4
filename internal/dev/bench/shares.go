package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"
)

func (l *lab) shares(ctx context.Context) (err error) {
	for i, b := range l.programs() {
		title := "Fair shares"
		if i > 0 {
			title += " of " + b.name
		}
		trials, failure := l.holdTrials(ctx, b.program)
		if len(trials) > 0 {
			printTrials(title, l.duration, trials)
		}
		err = errors.Join(err, failure, l.clear(ctx))
	}
	return err
}

// holdTrials returns the trials that came to an end. One that fails does not stop the rest.
func (l *lab) holdTrials(ctx context.Context, program string) (held []*trial, err error) {
	var trials []*trial
	for i, g := range greeds {
		if slices.Contains(l.cases, g.name) {
			trials = append(trials, newTrial(l.options, i, g))
		}
	}
	fixtures, err := l.prepareTrials(ctx, program, trials)
	if err != nil {
		return nil, err
	}
	for _, t := range trials {
		failure := l.apart(ctx, func() error { return l.holdTrial(ctx, program, fixtures, t) })
		if ctx.Err() != nil {
			return held, ctx.Err()
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", t.label(), failure))
			continue
		}
		log.Printf("%s: the bystanders' median is %.1f times the quiet one, and the peak %s", t.label(), t.players().slowdown(), megabytes(t.peak))
		held = append(held, t)
	}
	return held, err
}

// prepareTrials returns a template with every fixture. Each build makes its own, since schemas may differ.
func (l *lab) prepareTrials(ctx context.Context, program string, trials []*trial) (*database, error) {
	began := time.Now()
	s, db, err := l.serveNew(ctx, program, "fixtures")
	if err != nil {
		return nil, err
	}
	defer db.Close() // a template may have no connection
	err = prepareAll(ctx, l.options, s.address, trials)
	s.stop()
	if err != nil {
		return nil, err
	}
	log.Printf("made the fixtures in %s", time.Since(began).Round(time.Second))
	return db, db.execAll(ctx, `VACUUM ANALYZE`)
}

// prepareAll makes the fixtures at once, because each of the slow ones waits on a single table.
func prepareAll(ctx context.Context, o options, address string, trials []*trial) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	w := newWorkshop(ctx, o, address)
	_ = together(ctx, len(trials), func(ctx context.Context, i int) (err error) {
		if trials[i].plot, err = trials[i].prepare(ctx, w); err != nil {
			cancel(fmt.Errorf("prepare %s: %w", trials[i].name, err)) // stops the shared fixture too
		}
		return nil
	})
	return context.Cause(ctx)
}

// holdTrial uses a new node and a copy of the fixtures, so that no case meets another's caches, memory or leftover work.
func (l *lab) holdTrial(ctx context.Context, program string, fixtures *database, t *trial) error {
	db, err := l.copyDatabase(ctx, "shares", fixtures.name)
	if err != nil {
		return err
	}
	if err := l.checkpoint(ctx); err != nil {
		return err
	}
	s, err := l.serve(ctx, program, db, "--trusted-proxies=127.0.0.1")
	if err != nil {
		return err
	}
	if err := t.hold(ctx, s.address, db); err != nil {
		return err
	}
	t.peak, err = peakMemory(s.pid)
	return errors.Join(err, t.check())
}
