package share_test

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// client is a player at an address. Player 0 has no token.
func client(player, address byte) share.Client {
	return share.Client{Player: uuid.UUID{player}, Address: netip.AddrFrom4([4]byte{192, 0, 2, address})}
}

// waitOf is how long an error says to wait: 0 for none.
func waitOf(t *testing.T, err error) time.Duration {
	t.Helper()
	if err == nil {
		return 0
	}
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || refused.Code != refusal.RateLimited {
		t.Fatalf("got %v, want rate_limited", err)
	}
	return refused.RetryAfter
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// busy is a job of a client who has been working, and so must pass through the gate.
func busy(ctx context.Context, l *share.Ledger, c share.Client) *share.Job {
	job := l.Begin(ctx, c)
	job.Charge(share.Work, int(200*time.Millisecond))
	return job
}

func TestAShareRunsOutForItsCallerAndThenForTheAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		wait := func(c share.Client) time.Duration { return waitOf(t, l.Begin(t.Context(), c).Allow(share.Stored, 0)) }
		l.Begin(t.Context(), client(1, 1)).Charge(share.Stored, 3_500_000)
		expect(t, "the caller", wait(client(1, 1)), 5*time.Second)
		expect(t, "the caller elsewhere", wait(client(1, 2)), 5*time.Second)
		expect(t, "a neighbour", wait(client(2, 1)), 0)
		expect(t, "with an overdraft", waitOf(t, l.Begin(t.Context(), client(1, 1)).Allow(share.Stored, 2*time.Second)), 3*time.Second)
		expect(t, "another resource", l.Begin(t.Context(), client(1, 1)).Allow(share.Sent, 0), nil)

		l.Begin(t.Context(), client(0, 1)).Charge(share.Stored, 2_900_000)
		expect(t, "a neighbour of two", wait(client(2, 1)), 2*time.Second)
		expect(t, "a stranger elsewhere", wait(client(0, 2)), 0)
		time.Sleep(5 * time.Second)
		expect(t, "the caller later", wait(client(1, 1)), 0)
	})
}

func TestAnAddressStoresUnderAGigabyteAnHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, stored := share.NewLedger(1, 1), 0
		for n, end := 0, time.Now().Add(time.Hour); time.Now().Before(end); n++ {
			job := l.Begin(t.Context(), client(byte(n), 1))
			if wait := waitOf(t, job.Allow(share.Stored, share.Window)); wait > 0 {
				time.Sleep(wait)
				continue
			}
			job.Charge(share.Stored, 200_000)
			stored += 200_000
		}
		if stored < 700e6 || stored > 750e6 {
			t.Errorf("it stored %d bytes", stored)
		}
	})
}

func TestTheScaleMultipliesSharesAndZeroEndsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for scale, want := range map[float64]time.Duration{0: 0, 1: 70 * time.Second, 2: 20 * time.Second} {
			job := share.NewLedger(1, scale).Begin(t.Context(), client(1, 1))
			job.Charge(share.Stored, 10_000_000)
			expect(t, "wait", waitOf(t, job.Allow(share.Stored, 0)), want)
		}
	})
}

func TestStepsAreChargedAndOnlyAJobsFirstIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		long := l.Begin(t.Context(), client(1, 1))
		for range 400 {
			expect(t, "a step", long.Step(), nil)
			time.Sleep(50 * time.Millisecond)
		}
		long.Rest()
		// 20 s of work are 80 s of the share, less the 30 s at once and all but one step's time.
		expect(t, "the next job's wait", waitOf(t, l.Begin(t.Context(), client(1, 1)).Step()), 30*time.Second+50*time.Millisecond)

		stalled := l.Begin(t.Context(), client(2, 2))
		expect(t, "a step", stalled.Step(), nil)
		time.Sleep(time.Minute) // as for a database that is away
		stalled.Rest()
		expect(t, "after a stall", stalled.Allow(share.Work, 0), nil)
	})
}

func TestTheGateGoesRoundTheAddressesOneAtATime(t *testing.T) {
	for _, scale := range []float64{0, 1, 1000} {
		synctest.Test(t, func(t *testing.T) {
			var (
				l     = share.NewLedger(1, scale)
				jobs  sync.WaitGroup
				mu    sync.Mutex
				order string
			)
			run := func(name string, c share.Client, steps int) {
				job := busy(t.Context(), l, c)
				jobs.Go(func() {
					defer job.Rest()
					for range steps {
						expect(t, "a step", job.Step(), nil)
						mu.Lock()
						order += name
						mu.Unlock()
						time.Sleep(5 * time.Millisecond)
					}
				})
				synctest.Wait()
			}
			began := time.Now()
			for player := range byte(20) {
				run("a", client(player, 1), 2)
			}
			run("B", client(100, 2), 4)
			jobs.Wait()
			expect(t, "the time for 44 steps", time.Since(began), 44*5*time.Millisecond)
			if !strings.HasPrefix(order, "aBaBaBaB") {
				t.Errorf("the steps ran as %s", order)
			}
		})
	}
}

func TestALightClientPassesAFullGateUnlessItsStepIsHeavy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		inside, light := busy(t.Context(), l, client(1, 1)), l.Begin(t.Context(), client(2, 2))
		expect(t, "the busy client's step", inside.Step(), nil)
		time.AfterFunc(time.Second, inside.Rest)
		began := time.Now()
		expect(t, "a light step", light.Step(), nil)
		expect(t, "its wait", time.Since(began), 0)
		expect(t, "a heavy step", light.HeavyStep(), nil)
		expect(t, "its wait", time.Since(began), time.Second)
	})
}

func TestAClientHasOnlyAFewTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		try := func(c share.Client) (*share.Job, error) {
			job := l.Begin(t.Context(), c)
			job.Hurry(true)
			return job, job.TakeTurn()
		}
		var held []*share.Job
		for player := range byte(5) {
			for range 3 {
				if job, err := try(client(player, 1)); !errors.Is(err, share.ErrNoTurn) {
					held = append(held, job)
				}
			}
			expect(t, "turns taken", len(held), min(2*int(player+1), 8))
		}
		ctx, hangUp := context.WithTimeout(t.Context(), time.Second)
		defer hangUp()
		expect[error](t, "a caller who hangs up", l.Begin(ctx, client(4, 1)).TakeTurn(), share.ErrGone)
		for _, job := range held[:2] {
			job.Rest()
			_, err := try(client(4, 1))
			expect(t, "a turn that was given up", err, nil)
		}
	})
}

func TestALongLineForHeavyStepsRefusesOnlyItsOwnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			l    = share.NewLedger(1, 1)
			jobs sync.WaitGroup
		)
		hash := func(c share.Client) error {
			job := l.Begin(t.Context(), c)
			defer job.Rest()
			err := job.HeavyStep()
			if err == nil {
				time.Sleep(30 * time.Millisecond)
			}
			return err
		}
		for range 129 {
			jobs.Go(func() { expect(t, "one in line", hash(client(0, 1)), nil) })
			synctest.Wait()
		}
		expect(t, "one too many", waitOf(t, hash(client(0, 1))), 2*time.Second)
		began := time.Now()
		expect(t, "another address", hash(client(0, 2)), nil)
		expect(t, "its time", time.Since(began), 60*time.Millisecond)
		jobs.Wait()
	})
}

func TestAStreamWaitsForItsShareAndLeavesHalfToRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job, began := share.NewLedger(1, 1).Begin(t.Context(), client(1, 1)), time.Now()
		for range 100 {
			time.Sleep(job.Delay())
			job.Charge(share.Sent, 1_000_000)
			expect(t, "a request", job.Allow(share.Sent, 0), nil)
		}
		expect(t, "the time for 99 MB", time.Since(began), 39*time.Second/4)
	})
}

func TestAPersonalJobIsChargedOnlyToItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		for player := range byte(100) {
			job := l.Begin(t.Context(), client(player+1, 1))
			job.Personal = true
			job.Charge(share.Sent, 64_000_000)
			expect(t, "a caller's delay", job.Delay(), time.Second)
		}
		expect(t, "a neighbour's delay", l.Begin(t.Context(), client(0, 1)).Delay(), 0)
	})
}

func TestUnreadAnswersRunOutForTheirCallerAndThenForTheAddress(t *testing.T) {
	l := share.NewLedger(1, 1)
	var unread []*share.Job
	for player := range byte(6) {
		for range 4 {
			if job := l.Begin(t.Context(), client(player, 1)); job.Hold(4_000_000) == nil {
				unread = append(unread, job)
			} else {
				job.End()
			}
		}
		expect(t, "answers held", len(unread), min(3*int(player+1), 12))
	}
	unread[0].End()
	expect(t, "after one is read", l.Begin(t.Context(), client(0, 1)).Hold(4_000_000), nil)
}
