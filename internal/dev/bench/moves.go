package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// result is one measured window.
type result struct {
	usage
	times []time.Duration // of each move
}

func (r result) rate() float64      { return float64(len(r.times)) / r.elapsed.Seconds() }
func (r result) p50() time.Duration { return median(r.times) }
func (r result) p99() time.Duration { return quantile(r.times, 0.99) }
func (r result) resident() int      { return r.memory }

func (r result) serverPerMove() time.Duration { return r.perMove(r.server) }

func (r result) perMove(total time.Duration) time.Duration {
	return total / time.Duration(len(r.times))
}

// contender is one thing that takes the load, with its result in each round.
type contender struct {
	name    string
	run     func(context.Context, load) (result, error)
	results []result
}

// alternate runs the contenders in turn, because a disk's speed drifts. It calls between after each run.
func (l *lab) alternate(ctx context.Context, ld load, between func(context.Context) error, contenders ...*contender) error {
	for round := range l.rounds {
		for _, c := range contenders {
			r, err := c.run(ctx, ld)
			if err == nil && len(r.times) == 0 {
				err = errors.New("no move was answered in the window")
			}
			if err := errors.Join(err, between(ctx)); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			log.Printf("round %d, %s: %.0f moves/s, median %s, p99 %s, %.0f%% of the CPU stolen",
				round+1, c.name, r.rate(), millis(r.p50()), millis(r.p99()), r.stolenPercent())
			c.results = append(c.results, r)
		}
	}
	return nil
}

// typical is the median of a figure over the rounds.
func typical[T int | float64 | time.Duration](c *contender, figure func(result) T) T {
	var values []T
	for _, r := range c.results {
		values = append(values, figure(r))
	}
	return median(values)
}

// against divides two typical figures, so that a reader can check it from the rows that are printed.
func against[T int | float64 | time.Duration](a, b *contender, figure func(result) T) float64 {
	return ratio(typical(a, figure), typical(b, figure))
}

func printResults(contenders ...*contender) {
	columns("", "Moves/s", "Each round", "Median", "p99", "Memory", "Server CPU a move", "PostgreSQL CPU", "Driver CPU", "CPU stolen")
	for _, c := range contenders {
		var rounds []string
		for _, r := range c.results {
			rounds = append(rounds, fmt.Sprintf("%.0f", r.rate()))
		}
		memory, serverCPU := "", ""
		if resident := typical(c, result.resident); resident > 0 {
			memory, serverCPU = megabytes(resident), micros(typical(c, result.serverPerMove))
		}
		row(c.name, int(typical(c, result.rate)), strings.Join(rounds, ", "),
			millis(typical(c, result.p50)), millis(typical(c, result.p99)), memory, serverCPU,
			micros(typical(c, func(r result) time.Duration { return r.perMove(r.postgres) })),
			micros(typical(c, func(r result) time.Duration { return r.perMove(r.driver) })),
			fmt.Sprintf("%.0f%%", typical(c, result.stolenPercent)))
	}
}

// build is a parlor binary.
type build struct{ name, program string }

// programs are Parlor as this source makes it, and then the others that it is to be compared with.
func (l *lab) programs() []build {
	builds := []build{{"Parlor", l.binary()}}
	for _, program := range l.others {
		builds = append(builds, build{filepath.Base(program), program})
	}
	return builds
}

// builds has each of the programs play solo games on a new database.
func (l *lab) builds() []*contender {
	var builds []*contender
	for _, b := range l.programs() {
		builds = append(builds, &contender{name: b.name, run: func(ctx context.Context, ld load) (result, error) {
			db, err := l.newDatabase(ctx, "moves")
			if err != nil {
				return result{}, err
			}
			return l.runBuild(ctx, b.program, db, ld)
		}})
	}
	return builds
}

// noSlowerThan compares the first build with each of the others.
func noSlowerThan(builds []*contender) {
	for _, other := range builds[1:] {
		atLeast("Moves/s against "+other.name, against(builds[0], other, result.rate), 0.95)
		atMost("Server CPU a move against "+other.name, against(builds[0], other, result.serverPerMove), 1.1, "×")
	}
}

func (l *lab) runBuild(ctx context.Context, program string, db *database, ld load) (result, error) {
	s, err := l.serveBuild(ctx, program, db)
	if err != nil {
		return result{}, err
	}
	r, tables, err := ld.play(ctx, s.address, &meter{servers: []int{s.pid}, postmaster: cmp.Or(db.postmaster, l.postmaster), workers: db.workers, driver: os.Getpid()})
	s.stop()
	if err != nil {
		return r, err
	}
	return r, checkLog(ctx, db, tables)
}

func (l *lab) moves(ctx context.Context) error {
	builds := l.builds()
	peers, err := l.peer(ctx, 1)
	if err != nil {
		return err
	}
	all := slices.Concat(builds, peers)
	if err := l.alternate(ctx, l.full(), l.clear, all...); err != nil {
		return err
	}
	heading("Moves", "%d clients play solo Yahtzee, each game at a new table, for %s after %s of warm-up. "+
		"Figures are medians of the rounds. Parlor's log held every move that was answered.", clients, l.duration, l.warmup)
	printResults(all...)
	if len(all) > 1 {
		targets()
	}
	noSlowerThan(builds)
	for _, peer := range peers {
		atLeast("Moves/s against the peer", against(builds[0], peer, result.rate), 2)
		atMost("p99 against the peer", against(builds[0], peer, result.p99), 1, "×")
		atMost("Memory against the peer", against(builds[0], peer, result.resident), 1, "×")
	}
	return nil
}

// full is the usual load.
func (l *lab) full() load { return load{clients: clients, warmup: l.warmup, duration: l.duration} }

// brief is a load for a third of the usual time.
func (l *lab) brief(clients int) load {
	return load{clients: clients, warmup: l.warmup / 3, duration: l.duration / 3}
}

func (l *lab) alone(ctx context.Context) error {
	builds := l.builds()
	if err := l.alternate(ctx, l.brief(1), l.clear, builds...); err != nil {
		return err
	}
	heading("One client alone", "The same moves, one at a time.")
	printResults(builds...)
	if len(builds) > 1 {
		targets()
	}
	noSlowerThan(builds)
	return nil
}
