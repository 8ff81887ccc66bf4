package main

import (
	"context"
	"errors"
	"math"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

var tiny = options{size: 0.002}

// until ends a context once a condition holds, so that no test depends on speed.
func until(t *testing.T, done func() bool) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), hangTimeout)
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

func TestEveryGreedyCaseIsServed(t *testing.T) {
	s, _ := startNode(t)
	o := tiny
	for _, c := range greedyCases {
		o.cases = append(o.cases, c.name)
	}
	trials, err := prepareTrials(t.Context(), o, s.address)
	must(t, err)
	for _, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			c := newCaller(s.address, "")
			c.expected = trial.expected
			enough := 1
			if trial.name == "bots" {
				enough = 2 // a start, and then a resignation
			}
			worked := func() bool { // a wrong password has cost the server its hash
				return len(c.log.where(func(o outcome) bool { return served(o.status) || o.status == http.StatusUnauthorized })) >= enough
			}
			mustBeCancelled(t, trial.run(until(t, worked), c))
			if !worked() {
				t.Errorf("the greedy client got only %s", c.log.all)
			}
		})
	}
}

func TestLongGameHasEnoughBallots(t *testing.T) {
	s, db := startNode(t)
	p, err := (&fixtures{options: tiny, client: connect(t, s.address)}).twoTeams()
	must(t, err)
	_, err = playLongGame(t.Context(), newCaller(s.address, ""), p, 1, math.MaxInt)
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
	c := newCaller(s.address, "")
	must(t, c.parallel(t.Context(), 4, func(ctx context.Context, c *caller, number int) error {
		b, err := seatBystander(ctx, c, number)
		defer b.stopWatching()
		for game := 0; game < 2 && err == nil; game++ {
			err = b.playGame(ctx)
		}
		return err
	}))
	var finished int
	must(t, db.QueryRow(t.Context(), `SELECT count(*) FROM events WHERE type = 'game_finished'`).Scan(&finished))
	if finished != 8 || len(c.log.all.refused()) > 0 {
		t.Errorf("%d of 8 games ended, with the answers %s", finished, c.log.all)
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
	c := newCaller(fickle.Listener.Addr().String(), "192.0.2.7")
	wantError(t, repeating(1, r)(t.Context(), c), "answered 404")
	if got, want := c.log.all.String(), "1 × 200, 1 × 404, 1 × 429, 1 × 503"; got != want || !c.log.got429.Load() {
		t.Errorf("counted %s, want %s", got, want)
	}
}

func TestTrialEndsThoughNothingIsAnswered(t *testing.T) {
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-t.Context().Done() }))
	t.Cleanup(silent.Close)
	trial := &trial{workload: workload{run: repeating(3, get("/"))}, quiet: 10 * time.Millisecond, window: 50 * time.Millisecond}
	wantError(t, trial.measure(t.Context(), silent.Listener.Addr().String(), nil), "with no greedy client")
}

func TestGrowthIsTheBurstAndThenTheSteadyRate(t *testing.T) {
	for limitedAt, want := range map[int][2]float64{2: {2000, 100}, 10: {0, 280}, 11: {0, 280}} {
		// Bystanders make a move of 10 bytes a second. From second 0, the greedy client adds 1,000 in each of two seconds, and then 100.
		var sizes []databaseSize
		for second := -1; second <= 10; second++ {
			added := 1000*min(max(0, second), 2) + 100*max(0, second-2)
			sizes = append(sizes, databaseSize{at: time.Unix(int64(second), 0), bytes: 5000 + 10*second + added, moves: second, got429: second >= limitedAt})
		}
		if burst, steady := growth(sizes[:2], sizes[2:]); [2]float64{burst, steady} != want {
			t.Errorf("with a 429 at second %d, got %g bytes and then %g a second, want %v", limitedAt, burst, steady, want)
		}
	}
}
