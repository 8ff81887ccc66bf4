package solver

import (
	"slices"

	"parlor/internal/games/yahtzee/scoring"
)

// A hold is some dice, none to five, without their order. Holds are numbered by size, so the
// empty one comes first and the throws, which hold all five dice, come last.
const (
	numHolds   = 462
	numThrows  = 252
	firstThrow = numHolds - numThrows
)

// lattice links each hold to those with one more die. Walking these links values
// all holds in 1,260 steps, where trying every outcome of each would take 4,368.
type lattice struct {
	plus   [firstThrow][scoring.Faces]uint16 // the hold with one more die of that face
	throws [numThrows]scoring.Dice
	points [scoring.NumBoxes][numThrows]uint8
	scores [scoring.NumBoxes][]int // that some throw gives, jokers apart
	alike  []int                   // the throws that are five alike
}

var holds = newLattice()

func newLattice() *lattice {
	l := new(lattice)
	all, numbers := []scoring.Counts{{}}, map[scoring.Counts]int{}
	for hold := range firstThrow {
		for face := range scoring.Faces {
			larger := all[hold]
			larger[face]++
			n, known := numbers[larger]
			if !known {
				n = len(all)
				all, numbers[larger] = append(all, larger), n
			}
			l.plus[hold][face] = uint16(n)
		}
	}
	// The order of scores is that in which chances are added up, so the last bits of a bot's odds depend on it.
	others := slices.DeleteFunc(scoring.Throws(), scoring.Dice.FiveAlike)
	alike := slices.DeleteFunc(scoring.Throws(), func(d scoring.Dice) bool { return !d.FiveAlike() })
	for _, dice := range append(others, alike...) {
		throw := numbers[dice.Counts()] - firstThrow
		l.throws[throw] = dice
		for box := range scoring.AllBoxes.All() {
			points := box.Points(dice)
			l.points[box][throw] = uint8(points)
			if !slices.Contains(l.scores[box], points) {
				l.scores[box] = append(l.scores[box], points)
			}
		}
		if dice.FiveAlike() {
			l.alike = append(l.alike, throw)
		}
	}
	return l
}

// number finds the hold of at most five dice.
func (l *lattice) number(c scoring.Counts) uint16 {
	var hold uint16
	for face, n := range c {
		for range n {
			hold = l.plus[hold][face]
		}
	}
	return hold
}

// layer holds a value for each hold.
//
// Its methods are the solver's inner loops. They touch only their caller's own memory and the
// lattice, which never changes, so they are spared the race detector and its tenfold cost.
type layer [numHolds]Value

// byPoints holds a value for each score of one box.
type byPoints [maxPoints + 1]Value

// allow raises each throw's value to what it is worth in a box, given the worth of each score there.
//
//go:norace
func (v *layer) allow(box scoring.Box, worth *byPoints) {
	throws := (*[numThrows]Value)(v[firstThrow:])
	for throw, points := range &holds.points[box] {
		throws[throw] = max(throws[throw], worth[points])
	}
}

// roll values each smaller hold as the mean of the throws that it can become.
//
//go:norace
func (v *layer) roll() {
	plus := &holds.plus
	for hold := firstThrow - 1; hold >= 0; hold-- {
		p := &plus[hold]
		v[hold] = (v[p[0]] + v[p[1]] + v[p[2]] + v[p[3]] + v[p[4]] + v[p[5]]) / scoring.Faces
	}
}

// choose raises each hold to the best of its parts, in a copy of the layer after one more roll.
// Keeping a whole throw passes up that roll, which is how scoring early comes in.
//
//go:norace
func (v *layer) choose() {
	plus := &holds.plus
	for hold := range plus {
		p, part := &plus[hold], v[hold]
		v[p[0]], v[p[1]], v[p[2]] = max(v[p[0]], part), max(v[p[1]], part), max(v[p[2]], part)
		v[p[3]], v[p[4]], v[p[5]] = max(v[p[3]], part), max(v[p[4]], part), max(v[p[5]], part)
	}
}
