package solver

import "parlor/internal/games/yahtzee/scoring"

// Ending is one way for a turn to end, and its chance.
type Ending struct {
	Box    scoring.Box
	Entry  scoring.Entry
	Alike  bool // the dice are five alike
	Chance float64
}

// Endings adds to a list how the turn may end, if it is played at its best from those dice.
// With all three rolls left there are no dice yet.
func (t *Turn) Endings(list []Ending, dice scoring.Dice, rollsLeft int) []Ending {
	if rollsLeft == scoring.Rolls {
		return t.RollEndings(list, scoring.Counts{}, rollsLeft)
	}
	return t.RollEndings(list, dice.Counts(), rollsLeft+1) // a roll that keeps all five changes none
}

// RollEndings is Endings for keeping some dice and rolling the others, with 1 to 3 rolls left.
//
//go:norace
func (t *Turn) RollEndings(list []Ending, kept scoring.Counts, rollsLeft int) []Ending {
	var chances odds
	chances[holds.number(kept)] = 1
	chances.roll()
	for rollsLeft--; rollsLeft > 0; rollsLeft-- {
		chances.keep(&t.left[rollsLeft-1])
		chances.roll()
	}

	throws := (*[numThrows]float64)(chances[firstThrow:])
	for _, throw := range holds.alike {
		if dice := holds.throws[throw]; throws[throw] > 0 {
			box, _ := t.bestBox(dice)
			list, throws[throw] = append(list, Ending{box, t.rules.Score(t.card, dice, box), true, throws[throw]}), 0
		}
	}
	return t.scoreThrows(list, throws)
}

// scoreThrows puts each throw, none of them five alike, in its best box.
//
//go:norace
func (t *Turn) scoreThrows(list []Ending, throws *[numThrows]float64) []Ending {
	var best layer
	var worth byPoints
	for box := range t.card.Open().All() {
		for _, points := range holds.scores[box] {
			worth[points] = t.worth[box][points].tagged(int(box))
		}
		best.allow(box, &worth)
	}
	var scored [scoring.NumBoxes][maxPoints + 1]float64
	for throw, chance := range throws {
		box := best[firstThrow+throw].tag()
		scored[box][holds.points[box][throw]] += chance
	}
	for box := range t.card.Open().All() {
		for _, points := range holds.scores[box] {
			if chance := scored[box][points]; chance > 0 {
				list = append(list, Ending{box, t.entry(box, points), false, chance})
			}
		}
	}
	return list
}

// tagBits hold the number of any hold, and leave room for any Value.
const tagBits = 9

// tagged keeps the order of values, so that the greatest of several also tells whose it is.
func (v Value) tagged(n int) Value { return v<<tagBits | Value(n) }

func (v Value) tag() int { return int(v & (1<<tagBits - 1)) }

// odds holds a chance for each hold. It goes through a turn forwards, as a layer goes backwards.
type odds [numHolds]float64

// keep moves each throw's chance to the part of it that is worth most in the layer after one more roll.
//
//go:norace
func (o *odds) keep(next *layer) {
	var best layer
	for hold, value := range next {
		best[hold] = value.tagged(hold)
	}
	best.choose()
	for throw := firstThrow; throw < numHolds; throw++ {
		chance := o[throw]
		o[throw] = 0
		o[best[throw].tag()] += chance
	}
}

// roll moves each smaller hold's chance to the throws that it can become.
//
//go:norace
func (o *odds) roll() {
	plus := &holds.plus
	for hold := range plus {
		share := o[hold] / scoring.Faces
		for _, larger := range &plus[hold] {
			o[larger] += share
		}
		o[hold] = 0
	}
}
