package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"parlor/internal/stats"
)

const (
	// warmAfter is how long a node has been up when it must keep nobody waiting.
	warmAfter = 30 * time.Second
	// These loads are brief, so that they end before a new node's warm-up does.
	briefLead = time.Second
	briefLoad = 4 * time.Second
)

// waitsRun collects the rounds of the scenario.
type waitsRun struct {
	*harness
	db    *database
	scene *scene

	cold, warm map[string][]time.Duration // by request
	idle       []int                      // resident bytes
	loads      []*warmUpLoad
}

// warmUpLoad is one load, on a node that warms up and on one that has.
type warmUpLoad struct {
	load
	during, after contender
}

func newWarmUpLoad(name string, think time.Duration) *warmUpLoad {
	return &warmUpLoad{
		load:   load{tables: clients, seats: 4, streaming: true, think: think, warmup: briefLead, duration: briefLoad},
		during: contender{name: name + ", during the warm-up"}, after: contender{name: name + ", after it"},
	}
}

func (h *harness) waits(ctx context.Context) error {
	maker, db, err := h.serveNew(ctx, h.binary(), "waits")
	if err != nil {
		return err
	}
	w := &waitsRun{
		harness: h, db: db, cold: map[string][]time.Duration{}, warm: map[string][]time.Duration{},
		loads: []*warmUpLoad{newWarmUpLoad("Thinking for 250 ms", 250*time.Millisecond), newWarmUpLoad("Full speed", 0)},
	}
	if w.scene, err = newScene(ctx, maker.address, stats.ProgressCards); err != nil {
		return err
	}
	defer w.scene.close()
	for range h.rounds {
		if err := w.round(ctx); err != nil {
			return err
		}
	}
	w.report()
	return nil
}

// round gives each of its parts a new node.
func (w *waitsRun) round(ctx context.Context) error {
	var parts []func(*server) error
	for _, r := range firstRequests {
		parts = append(parts, func(s *server) error { return w.scene.time(ctx, r, s.address, w.cold) })
	}
	for _, l := range w.loads {
		parts = append(parts, func(s *server) error { return w.addRound(ctx, s, l.load, &l.during) })
	}
	for _, part := range append(parts, func(s *server) error { return w.onceWarm(ctx, s) }) {
		err := w.isolated(ctx, func() error {
			s, err := w.serve(ctx, w.binary(), w.db, noLimits, warmUp)
			if err != nil {
				return err
			}
			return part(s)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *waitsRun) onceWarm(ctx context.Context, s *server) error {
	if err := sleep(ctx, warmAfter); err != nil {
		return err
	}
	process, err := stat(s.pid)
	w.idle = append(w.idle, process.ResidentMemory())
	for _, r := range firstRequests {
		err = errors.Join(err, w.scene.time(ctx, r, s.address, w.warm))
	}
	for _, l := range w.loads {
		err = errors.Join(err, w.addRound(ctx, s, l.load, &l.after))
	}
	return err
}

func (w *waitsRun) addRound(ctx context.Context, s *server, ld load, c *contender) error {
	r, played, err := ld.run(ctx, []string{s.address}, &meter{servers: []int{s.pid}, postmaster: w.postmaster, driver: os.Getpid()})
	if err != nil {
		return err
	}
	if len(r.times) == 0 {
		return errors.New("no move was answered in the window")
	}
	c.results = append(c.results, r)
	return checkMoves(ctx, w.db, played)
}

func (w *waitsRun) report() {
	heading("First requests", "Each is the first of its kind that a node gets. A cold one has a new node to itself, and is sent as soon as that listens. "+
		"The warm ones share a node that has been idle for %s. Figures are medians of the rounds.", warmAfter)
	columns("", "Cold", "Warm")
	for _, r := range firstRequests {
		row(r.name, millis(median(w.cold[r.name])), millis(median(w.warm[r.name])))
	}
	fmt.Printf("\n%d tables of four play Yahtzee for %s after %s of load, on a new node and on the warm one.\n", clients, briefLoad, briefLead)
	thinking, fullSpeed := w.loads[0], w.loads[1]
	printResults(&thinking.during, &thinking.after, &fullSpeed.during, &fullSpeed.after)
	targets()
	for _, r := range firstRequests {
		atMost(r.name+", warm", ratio(median(w.warm[r.name]), time.Millisecond), ratio(r.target, time.Millisecond), "ms")
	}
	atMost("Memory of the idle node", ratio(median(w.idle), 1<<20), 120, "MB")
	atMost("Thinking tables' median during the warm-up", medianRatio(&thinking.during, &thinking.after, result.p50), 2, "×")
}
