package solver

import (
	"reflect"
	"sync"
	"sync/atomic"
	"testing"

	"parlor/internal/games/yahtzee/scoring"
)

func TestAHalfBuiltTableIsFinishedWithoutItsBuilder(t *testing.T) {
	t.Parallel()
	const fewest, pieces = scoring.NumBoxes - 3, 40 // which ends within the second stage
	rules := ruleSets["official"].rules
	var cards atomic.Int64
	counted := func() *build[Value] {
		b := solve(rules, fewest)
		newWorker := b.newWorker
		b.newWorker = func() func(scoring.Card) Value {
			worker := newWorker()
			return func(c scoring.Card) Value {
				cards.Add(1)
				return worker(c)
			}
		}
		return b
	}
	want, all := counted().finish(), cards.Swap(0)

	for _, comesBack := range []bool{true, false} {
		b, done := counted(), 0
		resting, wake := make(chan struct{}), make(chan struct{})
		var builder sync.WaitGroup
		builder.Go(func() {
			whole := b.work(func() bool {
				if done++; done < pieces {
					return true
				}
				close(resting)
				<-wake
				return comesBack
			})
			if whole != comesBack {
				t.Errorf("comes back %t: the builder reports %t", comesBack, whole)
			}
		})
		<-resting
		before := cards.Load()
		if !reflect.DeepEqual(b.finish(), want) {
			t.Errorf("comes back %t: the table differs from one that was built in one go", comesBack)
		}
		close(wake)
		builder.Wait()
		if after := cards.Swap(0); before == 0 || before == all || after != all {
			t.Errorf("comes back %t: %d cards were worked out before the rest, and %d in all, want %d", comesBack, before, after, all)
		}
	}
}

func TestPrepareStopsWhenToldAndLeavesNothingToBuild(t *testing.T) {
	t.Parallel()
	rules, pieces := scoring.Rules{AutoYahtzee: true}, 0 // no other test builds this table of means
	defer means.builds.Delete(rules)
	Prepare(rules, func() bool {
		pieces++
		return pieces < 3
	})
	if pieces != 3 {
		t.Errorf("it did %d pieces, and was stopped after 3", pieces)
	}
	Prepare(rules, func() bool { return true })
	for name, work := range map[string]func(func() bool) bool{"means": means.get(rules, solve).work, "bands": spreadsOf(rules).work} {
		if !work(func() bool { return false }) {
			t.Errorf("the table of %s had a piece left", name)
		}
	}
}
