package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
)

// shares runs the greedy cases on each build. A case that fails does not stop the rest.
func (h *harness) shares(ctx context.Context) (err error) {
	for _, b := range h.builds() {
		trials, failure := h.runTrials(ctx, b.program)
		if len(trials) > 0 {
			printTrials(b.name+" beside a greedy client", trials)
		}
		err = errors.Join(err, failure, h.clear(ctx))
	}
	return err
}

func (h *harness) runTrials(ctx context.Context, program string) (finished []*trial, err error) {
	// Each build makes its own fixtures, since schemas may differ.
	s, template, err := h.serveNew(ctx, program, "fixtures")
	if err != nil {
		return nil, err
	}
	trials, err := prepareTrials(ctx, h.options, s.address)
	s.stop()
	if err := errors.Join(err, template.execAll(ctx, `VACUUM ANALYZE`)); err != nil {
		return nil, err
	}
	template.Close() // a template may have no connection
	for _, t := range trials {
		failure := h.isolated(ctx, func() error { return h.runTrial(ctx, program, template, t) })
		if ctx.Err() != nil {
			return finished, ctx.Err()
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", t.label(), failure))
			continue
		}
		log.Printf("%s: the bystanders' median is %.1f times the quiet one, and the peak %s", t.label(), t.players.slowdown(), megabytes(t.peak))
		finished = append(finished, t)
	}
	return finished, err
}

func prepareTrials(ctx context.Context, o options, address string) (trials []*trial, err error) {
	f := &fixtures{options: o}
	for _, c := range greedyCases {
		if !slices.Contains(o.cases, c.name) {
			continue
		}
		t := &trial{greedyCase: c, warmup: o.warmup / 3, quiet: o.duration / 5, window: o.duration, grace: gracePeriod}
		if c.writes {
			t.window *= 6 // the steady rate shows only once the burst is spent
		}
		// The last connection may have been idle for longer than the node allows.
		if f.client, err = dial(ctx, address); err != nil {
			return nil, err
		}
		t.workload, err = c.prepare(f, ctx)
		f.close()
		if err != nil {
			return nil, fmt.Errorf("prepare %s: %w", c.name, err)
		}
		trials = append(trials, t)
	}
	return trials, nil
}

// runTrial uses a new node and a copy of the fixtures, so that no case meets another's caches, memory or leftover work.
func (h *harness) runTrial(ctx context.Context, program string, template *database, t *trial) error {
	db, err := h.copyDatabase(ctx, "shares", template.name)
	if err != nil {
		return err
	}
	if err := h.checkpoint(ctx); err != nil {
		return err
	}
	s, err := h.serve(ctx, program, db, "--trusted-proxies=127.0.0.1")
	if err != nil {
		return err
	}
	if err := t.measure(ctx, s.address, db); err != nil {
		return err
	}
	t.peak, err = peakMemory(s.pid)
	return err
}

func printTrials(title string, trials []*trial) {
	heading(title, "Each case is one address that ignores Retry-After, on a new node with the default limits. "+
		"%d bystanders, each at an address of their own, play Yahtzee with a move every %s: half against a bot, "+
		"and every third waits until its stream shows the move. They first have the node to themselves for %s. "+
		"Their times include refusals, and one who waits sends fewer requests.", bystanders, movePace, trials[0].quiet)
	columns("Case", "Greedy client", "For", "Its answers")
	for _, t := range trials {
		row(t.label(), t.what, t.window, t.greedy.log.all)
	}
	columns("Bystanders beside", "Requests", "Quiet median", "Median", "Against quiet", "p99", "Refusals", "Node's peak memory")
	for _, t := range trials {
		t.players.print(t.label(), t.peak)
		if t.probe != nil {
			t.probes.print(t.name+": another address's "+t.probe.method+" "+t.probe.path, t.peak)
		}
	}
	targets()
	worst(trials, "Bystanders' median against the quiet one", 5, "×", func(t *trial) float64 { return t.players.slowdown() })
	worst(trials, "Bystanders' 503s and other refusals", 0, "answers", func(t *trial) float64 {
		return float64(len(t.players.beside.refused()) + len(t.probes.beside.refused()))
	})
	worst(trials, "Peak memory", 300, "MB", func(t *trial) float64 { return ratio(t.peak, 1<<20) })
	for _, t := range trials {
		if t.writes {
			burst, steady := growth(t.quietSizes, t.sizes)
			atMost(fmt.Sprintf("Growth an hour: %s, with a burst of %s and then %s a second", t.name, kilobytes(burst), kilobytes(steady)),
				(burst+3600*steady)/(1<<30), 1, "GB")
		}
	}
}

// worst judges the case with the highest figure.
func worst(trials []*trial, measure string, most float64, unit string, figure func(*trial) float64) {
	t := slices.MaxFunc(trials, func(a, b *trial) int { return cmp.Compare(figure(a), figure(b)) })
	if figure(t) > 0 {
		measure += ", at worst: " + t.name
	}
	atMost(measure, figure(t), most, unit)
}
