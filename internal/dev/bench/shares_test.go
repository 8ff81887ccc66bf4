package main

import (
	"context"
	"errors"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

var tiny = options{size: 0.002}

// until ends a context once a condition holds, so that no test depends on speed.
func until(t *testing.T, done func() bool) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	go func() {
		defer cancel()
		for !done() && ctx.Err() == nil {
			time.Sleep(5 * time.Millisecond)
		}
	}()
	return ctx
}

func mustBeCancelled(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, context.Canceled) {
		must(t, err)
	}
}

func TestEveryGreedIsServed(t *testing.T) {
	s, _ := startNode(t)
	var trials []*trial
	for i, g := range greeds {
		trials = append(trials, newTrial(tiny, i, g))
	}
	must(t, prepareAll(t.Context(), tiny, s.address, trials))
	for _, trial := range trials {
		t.Run(trial.label(), func(t *testing.T) {
			c := &caller{server: s.address, expected: trial.expected}
			worked := func() bool {
				all, _ := c.soFar()
				// A wrong password has cost the server its hash.
				return len(all.refused()) < len(all) || len(all.withStatus(http.StatusUnauthorized)) > 0
			}
			mustBeCancelled(t, trial.run(until(t, worked), c))
			if !worked() {
				t.Errorf("the greedy client got only %s", c.all)
			}
		})
	}
}

func TestFilibusterHasEnoughBallots(t *testing.T) {
	s, db := startNode(t)
	p, err := newWorkshop(t.Context(), tiny, s.address).voters(t.Context())
	must(t, err)
	_, err = filibuster(t.Context(), &caller{server: s.address}, p, 1, math.MaxInt)
	must(t, err)
	// Each team of one stands for a team of 50, who would vote 100 times each but for the last.
	var votes int
	must(t, db.QueryRow(t.Context(), `
		SELECT sum(json_array_length(data->'teams') * 5000 - 99) FROM events WHERE table_id = $1 AND type = 'ballot_closed'`, p.table).Scan(&votes))
	if votes < 173_000 {
		t.Errorf("its ballots hold %d votes of a full table", votes)
	}
}

func TestBystandersPlayOnIntoARematch(t *testing.T) {
	s, db := startNode(t)
	c := &caller{server: s.address}
	must(t, c.lines(t.Context(), 4, func(ctx context.Context, l *line, number int) error {
		b, err := seatBystander(ctx, l, number)
		defer b.stopWatching()
		for game := 0; game < 2 && err == nil; game++ {
			err = b.playGame(ctx)
		}
		return err
	}))
	var finished int
	must(t, db.QueryRow(t.Context(), `SELECT count(*) FROM events WHERE type = 'game_finished'`).Scan(&finished))
	if finished != 8 || len(c.all.refused()) > 0 {
		t.Errorf("%d of 8 games ended, with the answers %s", finished, c.all)
	}
}

func TestCallerRetriesWithOneKeyAndCounts(t *testing.T) {
	statuses := []int{429, 503, 200, 404}
	var seen atomic.Int64
	r := write("", http.MethodPost, "/", "{}")
	fickle := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, got *http.Request) {
		if got.Header.Get("Idempotency-Key") != r.key || got.Header.Get("X-Forwarded-For") != "192.0.2.7" {
			t.Errorf("got the headers %v", got.Header)
		}
		w.WriteHeader(statuses[seen.Add(1)-1])
	}))
	defer fickle.Close()
	c := &caller{server: fickle.Listener.Addr().String(), from: "192.0.2.7"}
	wantError(t, repeating(1, r)(t.Context(), c), "answered 404")
	if got, want := c.all.String(), "1 × 200, 1 × 404, 1 × 429, 1 × 503"; got != want || !c.limited {
		t.Errorf("counted %s, want %s", got, want)
	}
}

func TestTrialEndsThoughNothingIsAnswered(t *testing.T) {
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-t.Context().Done() }))
	t.Cleanup(silent.Close)
	trial := &trial{plot: plot{run: repeating(3, get("/"))}, quiet: 10 * time.Millisecond, window: 50 * time.Millisecond}
	must(t, trial.hold(t.Context(), silent.Listener.Addr().String(), nil))
	wantError(t, trial.check(), "with no greedy client")
}

func TestGrowthIsTheBurstAndThenTheSteadyRate(t *testing.T) {
	// Others add 10 bytes a second. The greedy client adds 1,000 in each of two seconds, and then 100.
	var weighings []weighing
	for second := range 11 {
		added := 1000*min(second, 2) + 100*max(0, second-2)
		weighings = append(weighings, weighing{at: time.Unix(int64(second), 0), bytes: 5000 + 10*second + added})
	}
	others := func(from, to time.Time) float64 { return 10 * to.Sub(from).Seconds() }
	for limitedAt, want := range map[int]float64{2: 2000 + 100*3600, 10: 280 * 3600, 11: 280 * 3600} {
		weighings := slices.Clone(weighings)
		for i := range weighings {
			weighings[i].limited = i >= limitedAt
		}
		if got := growthOf(weighings, others).hour(); got != want {
			t.Errorf("with a 429 at second %d an hour is %g bytes, want %g", limitedAt, got, want)
		}
	}
}
