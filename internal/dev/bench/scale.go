package main

import (
	"context"
	"fmt"
	"log"
	"time"
)

// archive is a database of games, nearly all finished.
type archive struct {
	sample
	name    string
	db      *database
	players []player          // of the sample
	reads   [][]time.Duration // by page
}

func (l *lab) scale(ctx context.Context) error {
	const slack = 0.2 // how much more the large database may cost than the small one
	var archives []*archive
	for _, copies := range []int{l.copies(), 10 * l.copies()} {
		db, err := l.newDatabase(ctx, "scale")
		if err != nil {
			return err
		}
		a, err := l.fillArchive(ctx, db, copies)
		if err != nil {
			return err
		}
		archives = append(archives, a)
	}
	heading("Ten times the games", "Two databases hold copies of %d whole games and their players. "+
		"They take turns to answer each request, and then to take the load of solo moves.", fullSample.games())
	if err := l.comparePages(ctx, archives); err != nil {
		return err
	}
	moves, err := l.compareMoves(ctx, archives, l.soloLoad(clients, 3))
	if err != nil {
		return err
	}
	targets()
	atLeast("Moves/s, large against small", against(moves[1], moves[0], result.rate), 1-slack)
	for i, p := range pages {
		atMost(p.name+", large against small", ratio(median(archives[1].reads[i]), median(archives[0].reads[i])), 1+slack, "×")
	}
	return nil
}

// copies is how many times the sample makes 10,000 games.
func (l *lab) copies() int { return l.sized(10_000 / fullSample.games()) }

// fillArchive plays the sample in an empty database, and multiplies it.
func (l *lab) fillArchive(ctx context.Context, db *database, copies int) (*archive, error) {
	began := time.Now()
	a := &archive{sample: fullSample, name: fmt.Sprint(copies*fullSample.games(), " games"), db: db}
	s, err := l.serve(ctx, l.binary(), db, noLimits)
	if err != nil {
		return nil, err
	}
	err = a.playSample(ctx, s.address)
	s.stop()
	if err != nil {
		return nil, err
	}
	if err := a.multiply(ctx, copies); err != nil {
		return nil, err
	}
	log.Printf("seeded %s in %s", a.name, time.Since(began).Round(time.Second))
	return a, l.checkpoint(ctx)
}

// comparePages times each page on two archives in turn, and prints the medians.
func (l *lab) comparePages(ctx context.Context, archives []*archive) error {
	var visitors []*visitor
	for _, a := range archives {
		s, err := l.serve(ctx, l.binary(), a.db, noLimits)
		if err != nil {
			return err
		}
		defer s.stop()
		c, err := dial(ctx, s.address)
		if err != nil {
			return err
		}
		defer c.close()
		a.reads = make([][]time.Duration, len(pages))
		visitors = append(visitors, &visitor{c, a})
	}
	columns("Median", archives[0].name, archives[1].name)
	for i, p := range pages {
		for turn := range 100 * l.rounds * len(visitors) {
			v := visitors[turn%len(visitors)]
			took, err := p.time(v)
			if err != nil {
				return fmt.Errorf("%s, with %s: %w", p.name, v.name, err)
			}
			v.reads[i] = append(v.reads[i], took)
		}
		row(p.name, millis(median(archives[0].reads[i])), millis(median(archives[1].reads[i])))
	}
	return nil
}

// compareMoves loads the archives in turn, and prints the results.
func (l *lab) compareMoves(ctx context.Context, archives []*archive, ld load) (all []*contender, err error) {
	for _, a := range archives {
		run := func(ctx context.Context) (result, error) { return l.runLoad(ctx, l.binary(), a.db, 1, ld) }
		all = append(all, &contender{name: a.name, run: run})
	}
	if err := l.alternate(ctx, l.checkpoint, all...); err != nil {
		return nil, err
	}
	printResults(all...)
	return all, nil
}
