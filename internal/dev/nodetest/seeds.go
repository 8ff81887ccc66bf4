package nodetest

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"parlor/internal/game"
)

// drawn counts the seeds of each test, by its name.
var drawn sync.Map

// Seeds returns a source of seeds that follow from the test's name, so that the same command deals the
// same cards. A test never gets a seed twice, however many sources it takes. So each round of -count
// has new deals.
func Seeds(t testing.TB) func() game.Seed {
	name := t.Name()
	count, _ := drawn.LoadOrStore(name, new(atomic.Int64))
	return func() game.Seed { return game.SeedFrom(fmt.Sprint(name, " ", count.(*atomic.Int64).Add(1))) }
}
