package main

import (
	"context"
	"fmt"
	"log"
	"time"
)

// dataset is a database of games, nearly all finished.
type dataset struct {
	sample
	name    string
	db      *database
	players []player // of the sample
	league  society
	reads   [][]time.Duration // by endpoint
}

func (h *harness) scale(ctx context.Context) error {
	const slack = 0.2 // how much more the large database may cost than the small one
	var datasets []*dataset
	for _, copies := range []int{h.copies(), 10 * h.copies()} {
		db, err := h.newDatabase(ctx, "scale")
		if err != nil {
			return err
		}
		d, err := h.fillDataset(ctx, db, copies)
		if err != nil {
			return err
		}
		datasets = append(datasets, d)
	}
	heading("Ten times the games", "Two databases hold copies of %d whole games and their players. "+
		"They take turns to answer each request, and then to take the load of solo moves.", fullSample.games())
	if err := h.compareEndpoints(ctx, datasets); err != nil {
		return err
	}
	moves, err := h.compareMoves(ctx, datasets, h.soloLoad(clients, 3))
	if err != nil {
		return err
	}
	targets()
	atLeast("Moves/s, large against small", medianRatio(moves[1], moves[0], result.rate), 1-slack)
	for i, e := range endpoints {
		atMost(e.name+", large against small", ratio(median(datasets[1].reads[i]), median(datasets[0].reads[i])), 1+slack, "×")
	}
	return nil
}

// copies is how many times the sample makes 10,000 games.
func (h *harness) copies() int { return h.sized(10_000 / fullSample.games()) }

// fillDataset plays the sample in an empty database, and multiplies it.
func (h *harness) fillDataset(ctx context.Context, db *database, copies int) (*dataset, error) {
	began := time.Now()
	d := &dataset{sample: fullSample, name: fmt.Sprint(copies*fullSample.games(), " games"), db: db}
	s, err := h.serve(ctx, h.binary(), db, noLimits)
	if err != nil {
		return nil, err
	}
	err = d.playSample(ctx, s.address)
	s.stop()
	if err != nil {
		return nil, err
	}
	if err := d.multiply(ctx, copies); err != nil {
		return nil, err
	}
	log.Printf("seeded %s in %s", d.name, time.Since(began).Round(time.Second))
	return d, h.checkpoint(ctx)
}

// compareEndpoints times each endpoint on two datasets in turn, and prints the medians.
func (h *harness) compareEndpoints(ctx context.Context, datasets []*dataset) error {
	var readers []*reader
	for _, d := range datasets {
		s, err := h.serve(ctx, h.binary(), d.db, noLimits)
		if err != nil {
			return err
		}
		defer s.stop()
		c, err := dial(ctx, s.address)
		if err != nil {
			return err
		}
		defer c.close()
		d.reads = make([][]time.Duration, len(endpoints))
		readers = append(readers, &reader{c, d})
	}
	columns("Median", datasets[0].name, datasets[1].name)
	for i, e := range endpoints {
		for turn := range 100 * h.rounds * len(readers) {
			r := readers[turn%len(readers)]
			took, err := e.time(r)
			if err != nil {
				return fmt.Errorf("%s, with %s: %w", e.name, r.name, err)
			}
			r.reads[i] = append(r.reads[i], took)
		}
		row(e.name, millis(median(datasets[0].reads[i])), millis(median(datasets[1].reads[i])))
	}
	return nil
}

// compareMoves loads the datasets in turn, and prints the results.
func (h *harness) compareMoves(ctx context.Context, datasets []*dataset, ld load) (all []*contender, err error) {
	for _, d := range datasets {
		run := func(ctx context.Context) (result, error) { return h.runLoad(ctx, h.binary(), d.db, 1, ld) }
		all = append(all, &contender{name: d.name, run: run})
	}
	if err := h.alternate(ctx, h.checkpoint, all...); err != nil {
		return nil, err
	}
	printResults(all...)
	return all, nil
}
