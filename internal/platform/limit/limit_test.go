package limit_test

import (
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
		t.Fatal("a released slot should be free again")
	}
}
