package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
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
	run     func(context.Context) (result, error)
	results []result
}

// alternate runs the contenders in turn, because a disk's speed drifts. It calls between after each run.
func (h *harness) alternate(ctx context.Context, between func(context.Context) error, contenders ...*contender) error {
	for round := range h.rounds {
		for _, c := range contenders {
			r, err := c.run(ctx)
			if err == nil && len(r.times) == 0 {
				err = errors.New("no move was answered in the window")
			}
			if err := errors.Join(err, between(ctx)); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			log.Printf("round %d, %s: %.0f moves/s, median %s, p99 %s", round+1, c.name, r.rate(), millis(r.p50()), millis(r.p99()))
			c.results = append(c.results, r)
		}
	}
	return nil
}

// medianOf is the median of a figure over the rounds.
func medianOf[T int | float64 | time.Duration](c *contender, figure func(result) T) T {
	var values []T
	for _, r := range c.results {
		values = append(values, figure(r))
	}
	return median(values)
}

// medianRatio divides two medians, so that a reader can check it from the rows that are printed.
func medianRatio[T int | float64 | time.Duration](a, b *contender, figure func(result) T) float64 {
	return ratio(medianOf(a, figure), medianOf(b, figure))
}

func printResults(contenders ...*contender) {
	columns("", "Moves/s", "Each round", "Median", "p99", "Memory", "Server CPU a move", "PostgreSQL CPU", "Driver CPU")
	for _, c := range contenders {
		var rounds []string
		for _, r := range c.results {
			rounds = append(rounds, fmt.Sprintf("%.0f", r.rate()))
		}
		row(c.name, int(medianOf(c, result.rate)), strings.Join(rounds, ", "),
			millis(medianOf(c, result.p50)), millis(medianOf(c, result.p99)),
			megabytes(medianOf(c, result.resident)), micros(medianOf(c, result.serverPerMove)),
			micros(medianOf(c, func(r result) time.Duration { return r.perMove(r.postgres) })),
			micros(medianOf(c, func(r result) time.Duration { return r.perMove(r.driver) })))
	}
}

// build is a parlor binary.
type build struct{ name, program string }

// builds are Parlor as this source makes it, and then the others that it is to be compared with.
func (h *harness) builds() []build {
	builds := []build{{"Parlor", h.binary()}}
	for _, program := range h.others {
		builds = append(builds, build{filepath.Base(program), program})
	}
	return builds
}

// runLoad starts some nodes of a build on a database, loads them, and checks the log.
func (h *harness) runLoad(ctx context.Context, program string, db *database, nodes int, ld load) (result, error) {
	m := &meter{postmaster: cmp.Or(db.postmaster, h.postmaster), workers: db.workers, driver: os.Getpid()}
	var addresses []string
	for range nodes {
		s, err := h.serve(ctx, program, db, noLimits)
		if err != nil {
			return result{}, err
		}
		defer s.stop()
		addresses, m.servers = append(addresses, s.address), append(m.servers, s.pid)
	}
	r, played, err := ld.run(ctx, addresses, m)
	if err != nil {
		return r, err
	}
	return r, checkMoves(ctx, db, played)
}
