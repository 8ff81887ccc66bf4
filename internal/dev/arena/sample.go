package main

import "math"

// z95 is how many standard errors either side of a mean hold 95% of a normal distribution.
const z95 = 1.959964

// sample sums up measurements.
type sample struct{ n, sum, squares float64 }

// add rounds to a binary fraction. Those add exactly, so the order in which the cores finish cannot change a figure.
func (s *sample) add(x float64) {
	x = math.Round(x*(1<<16)) / (1 << 16)
	s.merge(sample{n: 1, sum: x, squares: x * x})
}

func (s *sample) merge(other sample) {
	s.n += other.n
	s.sum += other.sum
	s.squares += other.squares
}

func (s sample) mean() float64 { return s.sum / s.n }

// standardError is that of the mean. It needs two measurements.
func (s sample) standardError() float64 {
	variance := (s.squares - s.sum*s.mean()) / (s.n - 1)
	return math.Sqrt(max(variance, 0) / s.n)
}

// margin is half the width of the mean's 95% confidence interval.
func (s sample) margin() float64 { return z95 * s.standardError() }

func (s sample) low() float64  { return s.mean() - s.margin() }
func (s sample) high() float64 { return s.mean() + s.margin() }
