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

var request share.Terms

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// busy is a job of a client who has been working, and so must pass through the gate.
func busy(ctx context.Context, l *share.Ledger, c share.Client) context.Context {
	job := l.Begin(ctx, c, request)
	share.Charge(job, share.Work, int(200*time.Millisecond))
	return job
}

func TestAShareRunsOutForItsCallerAndThenForTheAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		wait := func(c share.Client) time.Duration {
			return waitOf(t, share.Admit(l.Begin(t.Context(), c, request), share.Stored))
		}
		share.Charge(l.Begin(t.Context(), client(1, 1), request), share.Stored, 3_500_000)
		expect(t, "the caller", wait(client(1, 1)), 5*time.Second)
		expect(t, "the caller elsewhere", wait(client(1, 2)), 5*time.Second)
		expect(t, "a neighbour", wait(client(2, 1)), 0)
		expect(t, "with an overdraft", waitOf(t, share.Admit(l.Begin(t.Context(), client(1, 1), share.Terms{Overdraft: 2 * time.Second}), share.Stored)), 3*time.Second)
		expect(t, "another resource", share.Admit(l.Begin(t.Context(), client(1, 1), request), share.Sent), nil)

		share.Charge(l.Begin(t.Context(), client(0, 1), request), share.Stored, 2_900_000)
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
			job := l.Begin(t.Context(), client(byte(n), 1), share.Terms{Overdraft: share.Window})
			if wait := waitOf(t, share.Admit(job, share.Stored)); wait > 0 {
				time.Sleep(wait)
				continue
			}
			share.Charge(job, share.Stored, 200_000)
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
			job := share.NewLedger(1, scale).Begin(t.Context(), client(1, 1), request)
			share.Charge(job, share.Stored, 10_000_000)
			expect(t, "wait", waitOf(t, share.Admit(job, share.Stored)), want)
		}
	})
}

func TestStepsAreChargedAndOnlyAJobsFirstIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		long := l.Begin(t.Context(), client(1, 1), request)
		for range 400 {
			expect(t, "a step", share.Step(long), nil)
			time.Sleep(50 * time.Millisecond)
		}
		share.Rest(long)
		expect(t, "admitting it again", share.Admit(long, share.Work), nil)
		share.Rest(long)
		// 20 s of work are 80 s of the share, less the 30 s at once and all but one step's time.
		expect(t, "the next job's wait", waitOf(t, share.Step(l.Begin(t.Context(), client(1, 1), request))), 30*time.Second+50*time.Millisecond)

		stalled := l.Begin(t.Context(), client(2, 2), request)
		expect(t, "a step", share.Step(stalled), nil)
		time.Sleep(time.Minute) // as for a database that is away
		share.Rest(stalled)
		expect(t, "after a stall", share.Admit(stalled, share.Work), nil)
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
					defer share.Rest(job)
					for range steps {
						expect(t, "a step", share.Step(job), nil)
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
		inside, light := busy(t.Context(), l, client(1, 1)), l.Begin(t.Context(), client(2, 2), request)
		expect(t, "the busy client's step", share.Step(inside), nil)
		time.AfterFunc(time.Second, func() { share.Rest(inside) })
		began := time.Now()
		expect(t, "a light step", share.Step(light), nil)
		expect(t, "its wait", time.Since(began), 0)
		expect(t, "a heavy step", share.Heavy(light, func() {}), nil)
		expect(t, "its wait", time.Since(began), time.Second)
	})
}

func TestAClientHasOnlyAFewSlots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		try := func(c share.Client) (context.Context, error) {
			job := l.Begin(t.Context(), c, request)
			return job, share.TryAdmit(job)
		}
		var held []context.Context
		for player := range byte(5) {
			for range 3 {
				if job, err := try(client(player, 1)); !errors.Is(err, share.ErrNoSlot) {
					held = append(held, job)
				}
			}
			expect(t, "slots taken", len(held), min(2*int(player+1), 8))
		}
		expect(t, "a step of one that was admitted", share.Step(held[0]), nil)
		ctx, hangUp := context.WithTimeout(t.Context(), time.Second)
		defer hangUp()
		expect[error](t, "a caller who hangs up", share.Step(l.Begin(ctx, client(4, 1), request)), share.ErrGone)
		for _, job := range held[:2] {
			share.Rest(job)
			_, err := try(client(4, 1))
			expect(t, "a slot that was given up", err, nil)
		}
	})
}

func TestARefusedJobHoldsNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		share.Charge(l.Begin(t.Context(), client(1, 1), request), share.Work, int(10*time.Second))
		for range 5 {
			expect(t, "the wait", waitOf(t, share.Step(l.Begin(t.Context(), client(1, 1), request))), 10*time.Second)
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
			return share.Heavy(l.Begin(t.Context(), c, request), func() { time.Sleep(30 * time.Millisecond) })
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

func sleep(d time.Duration) error {
	time.Sleep(d)
	return nil
}

func TestAStreamWaitsForItsShareAndLeavesHalfToRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job, began := share.NewLedger(1, 1).Begin(t.Context(), client(1, 1), share.Terms{Wait: sleep}), time.Now()
		for range 100 {
			expect(t, "a step", share.Step(job), nil)
			share.Rest(job)
			share.Charge(job, share.Sent, 1_000_000)
			expect(t, "a request", share.Admit(job, share.Sent), nil)
		}
		expect(t, "the time for 99 MB", time.Since(began), 39*time.Second/4)
	})
}

func TestAPersonalJobIsChargedOnlyToItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share.NewLedger(1, 1)
		for player := range byte(100) {
			job := l.Begin(t.Context(), client(player+1, 1), share.Terms{Personal: true})
			share.Charge(job, share.Sent, 124_000_000)
			expect(t, "a caller's wait", waitOf(t, share.Admit(job, share.Sent)), time.Second)
		}
		expect(t, "a neighbour", share.Admit(l.Begin(t.Context(), client(0, 1), request), share.Sent), nil)
	})
}

func TestUnreadAnswersRunOutForTheirCallerAndThenForTheAddress(t *testing.T) {
	const size = 4_000_000
	l := share.NewLedger(1, 1)
	var unread []context.Context
	for player := range byte(6) {
		for range 4 {
			if job := l.Begin(t.Context(), client(player, 1), request); share.Spend(job, share.Held, size) == nil {
				unread = append(unread, job)
			}
		}
		expect(t, "answers held", len(unread), min(3*int(player+1), 12))
	}
	share.Charge(unread[0], share.Held, -size)
	expect(t, "after one is read", share.Spend(l.Begin(t.Context(), client(0, 1), request), share.Held, size), nil)
}
