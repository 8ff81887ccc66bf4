package main

import (
	"fmt"
	"strings"
	"time"
)

// heading starts a scenario's section with its method.
func heading(title, method string, args ...any) {
	fmt.Printf("\n## %s\n\n%s\n", title, fmt.Sprintf(method, args...))
}

// columns starts a table.
func columns(names ...string) {
	fmt.Printf("\n| %s |\n|%s\n", strings.Join(names, " | "), strings.Repeat("---|", len(names)))
}

func row(cells ...any) {
	for _, cell := range cells {
		fmt.Print("| ", cell, " ")
	}
	fmt.Println("|")
}

// targets starts the table that atLeast and atMost add to.
func targets() { columns("Measure", "Reached", "Target", "Verdict") }

var verdicts = map[bool]string{true: "met", false: "**missed**"}

func atLeast(measure string, got, want float64) {
	row(measure, fmt.Sprintf("%.2f ×", got), fmt.Sprintf("at least %g ×", want), verdicts[got >= want])
}

func atMost(measure string, got, want float64, unit string) {
	row(measure, fmt.Sprintf("%.2f %s", got, unit), fmt.Sprintf("at most %g %s", want, unit), verdicts[got <= want])
}

func ratio[T int | float64 | time.Duration](a, b T) float64 { return float64(a) / float64(b) }

func millis(d time.Duration) string { return fmt.Sprintf("%.2f ms", ratio(d, time.Millisecond)) }
func micros(d time.Duration) string { return fmt.Sprintf("%.0f µs", ratio(d, time.Microsecond)) }
func megabytes(n int) string        { return fmt.Sprintf("%.0f MB", ratio(n, 1<<20)) }
func kilobytes(n float64) string    { return fmt.Sprintf("%.2f KB", n/1024) }
