package race

import (
	"math"
	"slices"

	"parlor/internal/games/yahtzee/solver"
)

// Totals lie on a line here, on which the whole score n fills the stretch from n to n+1 evenly. Cards
// that tie are then equally likely to come first, which splits their win with no further rule.

// stretch is where a band lies on the line.
func stretch(b solver.Band) (from, to float64) {
	from = b.Mean + (1-b.Width)/2
	return from, from + b.Width
}

// curve is a running sum along the line, known at each whole number from a first one.
type curve struct {
	first int
	sums  []float64
}

func (c curve) last() int { return c.first + len(c.sums) - 1 }

// at is the sum up to a whole number. It is level beyond both ends.
func (c curve) at(n int) float64 { return c.sums[min(max(n-c.first, 0), len(c.sums)-1)] }

// curveOf gives the chance of finishing below each total.
func curveOf(bands []solver.Band) curve {
	least, most := math.Inf(1), math.Inf(-1)
	for _, b := range bands {
		from, to := stretch(b)
		least, most = min(least, from), max(most, to)
	}
	first := math.Floor(least)
	// These begin as the changes from one total's chance to the next, so that a band is added in four steps.
	sums := make([]float64, int(most-first)+3)
	step := func(x, height float64) {
		n, part := math.Modf(x - first)
		sums[int(n)+1] += height * (1 - part)
		sums[int(n)+2] += height * part
	}
	for _, b := range bands {
		from, to := stretch(b)
		step(from, b.Chance/b.Width)
		step(to, -b.Chance/b.Width)
	}
	var chance, below float64
	for n, change := range sums {
		chance += change
		below += chance
		sums[n] = below
	}
	return curve{int(first), sums}
}

func curvesOf(spreads [][]solver.Band) []curve {
	curves := make([]curve, len(spreads))
	for i, bands := range spreads {
		curves[i] = curveOf(bands)
	}
	return curves
}

// field is the running sum of the chance that each total beats all of a player's rivals.
type field struct{ curve }

// rivalsOf leaves a player out of a list that has something for each.
func rivalsOf[T any](player int, all []T) []T { return slices.Concat(all[:player], all[player+1:]) }

func fieldOf(rivals []curve) field {
	first, last := math.MinInt, math.MinInt
	for _, c := range rivals {
		first, last = max(first, c.first), max(last, c.last())
	}
	sums := make([]float64, last-first+1)
	for n := first; n < last; n++ {
		start, middle, end := 1.0, 1.0, 1.0
		for _, c := range rivals {
			a, b := c.at(n), c.at(n+1)
			start, middle, end = start*a, middle*(a+b)/2, end*b
		}
		// Simpson's rule is exact for three rivals.
		sums[n+1-first] = sums[n-first] + (start+4*middle+end)/6
	}
	return field{curve{first, sums}}
}

// upTo is the sum as far as any point of the line. Every total beyond the last beats the rivals.
func (f field) upTo(x float64) float64 {
	whole := math.Floor(x)
	n := int(whole)
	return f.at(n) + (x-whole)*(f.at(n+1)-f.at(n)) + max(0, x-float64(f.last()))
}

// beatenBy is the chance that a total from those bands beats the field.
func (f field) beatenBy(bands []solver.Band) (chance float64) {
	for _, b := range bands {
		from, to := stretch(b)
		chance += b.Chance * (f.upTo(to) - f.upTo(from)) / b.Width
	}
	return chance
}

// shares is each player's chance of finishing first.
func shares(spreads [][]solver.Band) []float64 {
	curves, chances := curvesOf(spreads), make([]float64, len(spreads))
	for i, bands := range spreads {
		chances[i] = fieldOf(rivalsOf(i, curves)).beatenBy(bands)
	}
	return chances
}
