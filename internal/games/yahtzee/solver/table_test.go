package solver

import (
	"runtime"
	"testing"

	"parlor/internal/games/yahtzee/scoring"
)

// benchmarkTable also reports the memory that each rule set's table keeps.
func benchmarkTable[T any](b *testing.B, begin func(scoring.Rules, int) *build[T]) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for _, name := range []string{"official", "basic"} {
		b.Run(name, func(b *testing.B) {
			rules := ruleSets[name].rules
			Exact(rules)
			var built *table[T]
			before := heap()
			for b.Loop() {
				built = begin(rules, 0).finish()
			}
			b.ReportMetric(heap()-before, "MB")
			runtime.KeepAlive(built)
		})
	}
}

func BenchmarkSolve(b *testing.B)   { benchmarkTable(b, solve) }
func BenchmarkScatter(b *testing.B) { benchmarkTable(b, scatter) }
