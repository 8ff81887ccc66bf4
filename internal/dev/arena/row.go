package main

import (
	"fmt"
	"strings"
)

const header = `| Game | Player | Against | Games | Result, 95% interval | A hard move |
|---|---|---|--:|--:|--:|
`

// row is a contest that has been played.
type row struct {
	contest
	tally
	previous sample // the scores of the row before
}

// misses has an error for each target that the row misses.
func (r row) misses() []error {
	var errs []error
	for _, t := range r.targets {
		if !t.met(r) {
			errs = append(errs, fmt.Errorf("%s %w: %s", r.name(), errMissed, t.text))
		}
	}
	return errs
}

func (r row) String() string {
	cells := []string{r.rules.Info().Name, r.player.name, r.opposition(), fmt.Sprint(r.games), r.result(), r.speed()}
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
