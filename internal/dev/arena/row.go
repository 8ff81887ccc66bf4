package main

import (
	"fmt"
	"slices"
	"strings"
)

const header = `| Game | Player | Against | Games | Result, 95% interval | A hard move | Targets |
|---|---|---|--:|--:|--:|---|
`

// row is a contest that has been played.
type row struct {
	contest
	tally
	previous sample // the scores of the row before
}

func (r row) missed() bool {
	return slices.ContainsFunc(r.targets, func(t target) bool { return !t.optional && !t.met(r) })
}

func (r row) String() string {
	cells := []string{r.rules.Info().Name, r.player.name, r.opposition(), fmt.Sprint(r.games), r.result(), r.speed(), r.verdicts()}
	return "| " + strings.Join(cells, " | ") + " |"
}

func (r row) result() string {
	if r.rivals == 0 {
		return fmt.Sprintf("%.2f ± %.2f", r.scores.mean(), r.scores.margin())
	}
	return fmt.Sprintf("%.1f%% ± %.1f", 100*r.scores.mean(), 100*r.scores.margin())
}

func (r row) speed() string {
	if r.moves == 0 {
		return ""
	}
	return fmt.Sprintf("%.3f ms", r.moveTime().Seconds()*1000)
}

func (r row) verdicts() string {
	verdicts := make([]string, len(r.targets))
	for i, t := range r.targets {
		verdicts[i] = t.text + ": **missed**"
		if t.met(r) {
			verdicts[i] = t.text + ": met"
		}
	}
	return strings.Join(verdicts, "; ")
}
