package main

import (
	"fmt"
	"math"
	"strings"
)

// calibration sorts the chances of winning that positions were given into tenths, beside how they turned out.
type calibration [10]struct{ given, won sample }

// add counts each seat's chance in one position against its share of the result.
func (c *calibration) add(chances, shares []float64) {
	for seat, chance := range chances {
		tenth := &c[min(max(int(chance*10), 0), len(c)-1)]
		tenth.given.add(chance)
		tenth.won.add(shares[seat])
	}
}

func (c *calibration) merge(other *calibration) {
	for i := range c {
		c[i].given.merge(other[i].given)
		c[i].won.merge(other[i].won)
	}
}

// widestGap is how far the worst tenth is out.
func (c *calibration) widestGap() (gap float64) {
	for _, tenth := range c {
		if tenth.given.n > 0 {
			gap = max(gap, math.Abs(tenth.given.mean()-tenth.won.mean()))
		}
	}
	return gap
}

// calibrations is a table with a column for each of the rows.
func calibrations(rows []row) string {
	var table strings.Builder
	line := func(label string, cell func(row) string) {
		table.WriteString("| " + label + " |")
		for _, r := range rows {
			table.WriteString(" " + cell(r) + " |")
		}
		table.WriteString("\n")
	}
	line("Given → won", func(r row) string { return fmt.Sprintf("%s, %d × %s", r.rules.Info().Name, 1+r.rivals, r.player.name) })
	line("---", func(row) string { return "--:" })
	for i := range len(calibration{}) {
		line(fmt.Sprintf("%d to %d%%", 10*i, 10*i+10), func(r row) string {
			if tenth := r.chances[i]; tenth.given.n > 0 {
				return fmt.Sprintf("%.1f → %.1f", 100*tenth.given.mean(), 100*tenth.won.mean())
			}
			return ""
		})
	}
	line("Widest gap", func(r row) string { return fmt.Sprintf("%.1f", 100*r.chances.widestGap()) })
	line("Games", func(r row) string { return fmt.Sprint(r.games) })
	return table.String()
}
