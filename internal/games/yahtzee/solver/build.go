package solver

import (
	"runtime"
	"sync"
	"sync/atomic"

	"parlor/internal/games/yahtzee/scoring"
)

// Prepare builds a rule set's tables ahead of need, on the caller's goroutine. Between pieces of about a
// millisecond it calls goOn, which may rest, or return false to stop it. Whoever needs a table meanwhile
// builds the rest of it on all cores, and never waits for goOn.
func Prepare(rules scoring.Rules, goOn func() bool) {
	if means.get(rules, solve).work(goOn) {
		spreadsOf(rules).work(goOn)
	}
}

// build is a table that any number of workers fill together. Each may join or leave at any time.
type build[T any] struct {
	table     *table[T]
	newWorker func() func(scoring.Card) T
	stages    []stage // the fullest cards first, since each stage needs those before it
	finished  sync.Once
}

// stage is the cards that have a certain number of boxes filled. Each set of boxes is one piece of work.
type stage struct {
	sets   []scoring.Boxes
	taken  atomic.Int64
	undone sync.WaitGroup
}

// newBuild is for the cards that have at least that many boxes filled. It works out none yet.
func newBuild[T any](t *table[T], fewest int, newWorker func() func(scoring.Card) T) *build[T] {
	b := &build[T]{table: t, newWorker: newWorker, stages: make([]stage, scoring.NumBoxes-fewest)}
	for filled := range scoring.AllBoxes {
		if filled.Size() >= fewest {
			s := &b.stages[scoring.NumBoxes-1-filled.Size()]
			s.sets = append(s.sets, filled)
			s.undone.Add(1)
		}
	}
	return b
}

// work reports whether the table is whole, as it is unless goOn stopped it. It holds no piece while it calls goOn.
func (b *build[T]) work(goOn func() bool) bool {
	worker := b.newWorker()
	for i := range b.stages {
		s := &b.stages[i]
		for n := s.taken.Add(1); n <= int64(len(s.sets)); n = s.taken.Add(1) {
			b.table.fillCards(s.sets[n-1], worker)
			s.undone.Done()
			if !goOn() {
				return false
			}
		}
		s.undone.Wait()
	}
	return true
}

// finish does whatever work is left, on all cores.
func (b *build[T]) finish() *table[T] {
	b.finished.Do(func() {
		var workers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				b.work(func() bool {
					runtime.Gosched() // let other tables play in between
					return true
				})
			})
		}
		workers.Wait()
	})
	return b.table
}

// shelf keeps one build for each rule set.
type shelf[T any] struct {
	builds sync.Map // scoring.Rules → func() *build[T]
}

func (s *shelf[T]) get(rules scoring.Rules, begin func(rules scoring.Rules, fewest int) *build[T]) *build[T] {
	stored, ok := s.builds.Load(rules)
	if !ok {
		stored, _ = s.builds.LoadOrStore(rules, sync.OnceValue(func() *build[T] { return begin(rules, 0) }))
	}
	begun, _ := stored.(func() *build[T])
	return begun()
}
