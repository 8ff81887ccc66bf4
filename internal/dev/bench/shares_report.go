package main

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"
)

func (t *trial) label() string {
	if t.size == "" {
		return t.name
	}
	return t.name + ", " + t.size
}

// beside is one line of the bystanders' table.
type beside struct {
	label string
	experience
	peak int
}

func printTrials(title string, window time.Duration, trials []*trial) {
	heading(title, "Each case is one greedy address for %s, or %s if it writes, on a new node with the default limits. "+
		"It ignores Retry-After. %d bystanders, each at an address of their own, play Yahtzee with a move every %s: "+
		"half against a bot, and every third waits until its stream shows the move. They first have the node to themselves for %s. "+
		"Their times include refusals, and one who waits sends fewer requests.",
		window, window*writersWindows, bystanders, movePace, trials[0].quiet)
	var players, probes []beside
	for _, t := range trials {
		players = append(players, beside{t.label(), t.players(), t.peak})
		if t.probe != nil {
			probes = append(probes, beside{t.name + ": another address's " + t.probe.method + " " + t.probe.path, t.probes(), t.peak})
		}
	}
	lines := slices.Concat(players, probes)
	printBystanders(lines)
	columns("Greedy client", "Does", "Got")
	for _, t := range trials {
		row(t.label(), t.what, t.greedy.all)
	}
	writers := slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return !t.writes })
	printGrowth(writers)

	targets()
	worst(players, "Bystanders' median against the quiet one", 5, "×", beside.slowdown)
	worst(lines, "Bystanders' 503s", 0, "answers", func(b beside) float64 { return float64(len(b.beside.withStatus(http.StatusServiceUnavailable))) })
	worst(lines, "Bystanders' other refusals", 0, "answers", func(b beside) float64 { return float64(len(b.otherRefusals())) })
	worst(players, "Peak memory", 300, "MB", func(b beside) float64 { return ratio(b.peak, 1<<20) })
	for _, t := range writers {
		atMost("Growth an hour: "+t.label(), t.growth().hour()/(1<<30), 1, "GB")
	}
}

// worst judges the case with the highest figure.
func worst(lines []beside, measure string, most float64, unit string, figure func(beside) float64) {
	b := slices.MaxFunc(lines, func(a, b beside) int { return cmp.Compare(figure(a), figure(b)) })
	if figure(b) > 0 {
		measure += ", at worst: " + b.label
	}
	atMost(measure, figure(b), most, unit)
}

func (e experience) otherRefusals() outcomes {
	return e.beside.refused().where(func(o outcome) bool { return o.status != http.StatusServiceUnavailable })
}

func printBystanders(lines []beside) {
	columns("Bystanders beside", "Requests", "Quiet median", "Median", "p99", "503s", "Other refusals", "Node's peak memory")
	for _, b := range lines {
		quiet := b.quiet.took(0.5)
		against := func(share float64) string {
			return fmt.Sprintf("%s, %.1f×", millis(b.beside.took(share)), ratio(b.beside.took(share), quiet))
		}
		row(b.label, len(b.beside), millis(quiet), against(0.5), against(0.99),
			len(b.beside.withStatus(http.StatusServiceUnavailable)), b.otherRefusals(), megabytes(b.peak))
	}
}

func printGrowth(writers []*trial) {
	if len(writers) == 0 {
		return
	}
	fmt.Println("\nAn hour is the burst before the first 429, plus 3,600 times the steady rate after it. With no 429, the rate is " +
		"that of the whole case. A case that ends before its burst does overstates the hour: give it a longer -duration. " +
		"Sizes are of the database's files, less what the bystanders' moves added in the quiet time.")
	columns("Database growth", "Burst", "Steady, a second", "Measured over", "An hour")
	for _, t := range writers {
		g := t.growth()
		row(t.label(), kilobytes(g.burst), kilobytes(g.steady), g.over.Round(100*time.Millisecond), fmt.Sprintf("%.2f GB", g.hour()/(1<<30)))
	}
}
