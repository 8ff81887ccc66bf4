package limit_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/platform/limit"
)

func TestRateAllowsABurstAndRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rate := limit.NewRate[string](0.5, 2)
		take := func(key string, want time.Duration) {
			t.Helper()
			if wait := rate.Take(key); wait != want {
				t.Fatalf("%s must wait %v, want %v", key, wait, want)
			}
		}
		take("ada", 0)
		take("ada", 0)
		take("ada", 2*time.Second)
		take("bob", 0)
		time.Sleep(2 * time.Second)
		take("ada", 0)
		take("ada", 2*time.Second)
		rate.Forgive("ada")
		take("ada", 0)
	})
}

func TestCountBoundsEachKey(t *testing.T) {
	count := limit.NewCount[string](1)
	if !count.Hold("ada") || count.Hold("ada") || !count.Hold("bob") {
		t.Fatal("each key should hold exactly one")
	}
	if count.Release("ada"); !count.Hold("ada") {
		t.Fatal("a released place should be free again")
	}
}

func TestGateQueuesAFewAndShedsTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate, entered := limit.NewGate(1, 1), make(chan bool, 1)
		if !gate.Enter(t.Context()) {
			t.Fatal("an empty gate refused")
		}
		impatient, leave := context.WithCancel(t.Context())
		go func() { entered <- gate.Enter(impatient) }()
		synctest.Wait()
		if gate.Enter(t.Context()) {
			t.Fatal("entered past a full queue")
		}
		if leave(); <-entered {
			t.Fatal("entered while the only place was taken")
		}
		go func() { entered <- gate.Enter(t.Context()) }()
		synctest.Wait()
		if gate.Leave(); !<-entered {
			t.Fatal("the one who waited was not let in")
		}
	})
}
