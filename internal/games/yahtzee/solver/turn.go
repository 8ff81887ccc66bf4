// Package solver finds the best Yahtzee moves.
//
// A Turn is the best way through one turn toward a Goal, such as points or a win. By planning a turn
// from every card, the fullest first, Exact learns the mean of the points still to come, and Spread
// how they scatter.
package solver

import "parlor/internal/games/yahtzee/scoring"

// Value is a number of points, or a chance, in fixed point. Whole-number arithmetic gives the same
// bits on every machine, so a seeded game has the same bot moves everywhere, and equal moves tie exactly.
type Value uint64

// One is the Value of one point, or of certainty.
const One Value = 1 << 40

// maxPoints is the most that one box holds.
const maxPoints = 50

// Whole is the Value of some whole points, which must not be negative.
func Whole(points int) Value { return Value(points) * One }

// Chance is the Value of a chance, which is held between 0 and 1.
func Chance(p float64) Value { return Value(min(max(p, 0), 1) * float64(One)) }

// Float is the value as a plain number.
func (v Value) Float() float64 { return float64(v) / float64(One) }

// Goal says what it is worth to end a turn with that entry in that box.
type Goal func(scoring.Box, scoring.Entry) Value

// Turn values every choice in one turn, as the mean worth of its end if best play follows.
type Turn struct {
	rules scoring.Rules
	card  scoring.Card
	goal  Goal
	// worth values each score that an open box can get from ordinary dice.
	worth [scoring.NumBoxes]byPoints
	// left[n] values the throws that have n rolls left, and the smaller holds that are rolled to reach them.
	left [scoring.Rolls]layer
}

// Plan works out a turn on a card that is not full, replacing what t held.
func (t *Turn) Plan(rules scoring.Rules, card scoring.Card, goal Goal) {
	t.rules, t.card, t.goal = rules, card, goal
	t.valueLastThrows()
	t.left[0].roll()
	for n := 1; n < scoring.Rolls; n++ {
		t.left[n] = t.left[n-1]
		t.left[n].choose()
		t.left[n].roll()
	}
}

// valueLastThrows gives each throw the value of its best box.
//
//go:norace
func (t *Turn) valueLastThrows() {
	last := &t.left[0]
	clear(last[firstThrow:])
	for box := range t.card.Open().All() {
		for _, points := range holds.scores[box] {
			t.worth[box][points] = t.goal(box, t.entry(box, points))
		}
		last.allow(box, &t.worth[box])
	}
	// On some cards five alike have rules of their own, which are slow to follow.
	for _, throw := range holds.alike {
		if dice := holds.throws[throw]; t.rules.ExtraYahtzee(t.card, dice) || t.rules.Automatic(t.card, dice) {
			_, last[firstThrow+throw] = t.bestBox(dice)
		}
	}
}

// entry is what ordinary dice earn with those points: they are no joker, and bring no Yahtzee bonus.
func (t *Turn) entry(box scoring.Box, points int) scoring.Entry {
	return scoring.Entry{Points: points, UpperBonus: t.rules.UpperBonus(t.card, box, points)}
}

func (t *Turn) bestBox(dice scoring.Dice) (best scoring.Box, most Value) {
	for box := range t.rules.Legal(t.card, dice).All() {
		if value := t.Score(dice, box); value >= most {
			best, most = box, value
		}
	}
	return best, most
}

// Start is the value of the turn before its first roll.
func (t *Turn) Start() Value { return t.Roll(scoring.Counts{}, scoring.Rolls) }

// Roll is the value of keeping up to four dice and rolling the others, with 1 to 3 rolls left.
func (t *Turn) Roll(kept scoring.Counts, rollsLeft int) Value {
	return t.left[rollsLeft-1][holds.number(kept)]
}

// Score is the value of scoring the dice in a legal box.
func (t *Turn) Score(dice scoring.Dice, box scoring.Box) Value {
	return t.goal(box, t.rules.Score(t.card, dice, box))
}

// Best is the value of the best move from those dice, with 0 to 2 rolls left.
func (t *Turn) Best(dice scoring.Dice, rollsLeft int) Value {
	return t.left[rollsLeft][holds.number(dice.Counts())]
}
