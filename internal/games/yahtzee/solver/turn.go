// Package solver finds the Yahtzee moves that give the highest mean score.
//
// A Turn is the best way through one turn, given an Outlook on the cards that it can lead to.
// Exact supplies the true outlook, by planning a turn from every card, the fullest first.
package solver

import "parlor/internal/games/yahtzee/scoring"

// Value is a number of points in fixed point. Whole-number arithmetic gives the same bits on
// every machine, so a seeded game has the same bot moves everywhere, and equal moves tie exactly.
type Value uint64

// Point is the Value of one point.
const Point Value = 1 << 40

// maxPoints is the most that one box holds.
const maxPoints = 50

// Whole is the Value of some whole points, which must not be negative.
func Whole(points int) Value { return Value(points) * Point }

// Points is the value as a number of points.
func (v Value) Points() float64 { return float64(v) / float64(Point) }

// Outlook gives the points still to come for a card between turns.
type Outlook func(scoring.Card) Value

// Turn values every choice in one turn, as the points still to come with this turn's included.
type Turn struct {
	rules   scoring.Rules
	card    scoring.Card
	outlook Outlook
	// left[n] values the throws that have n rolls left, and the smaller holds that are rolled to reach them.
	left [scoring.Rolls]layer
}

// Plan works out a turn on a card that is not full, replacing what t held.
func (t *Turn) Plan(rules scoring.Rules, card scoring.Card, outlook Outlook) {
	t.rules, t.card, t.outlook = rules, card, outlook
	t.valueLastThrows()
	t.left[0].roll()
	for n := 1; n < scoring.Rolls; n++ {
		t.left[n].choose(&t.left[n-1])
		t.left[n].roll()
	}
}

// valueLastThrows gives each throw the value of its best box.
func (t *Turn) valueLastThrows() {
	last := &t.left[0]
	clear(last[firstThrow:])
	var worth [maxPoints + 1]Value
	for box := range t.card.Open().All() {
		t.valueScores(box, &worth)
		last.allow(box, &worth)
	}
	// Five alike have rules of their own.
	for _, throw := range holds.alike {
		dice, best := holds.throws[throw], Value(0)
		for box := range t.rules.Legal(t.card, dice).All() {
			best = max(best, t.Score(dice, box))
		}
		last[firstThrow+throw] = best
	}
}

// valueScores sets the worth of each score that a box can get from dice that are not five alike.
//
//go:norace
func (t *Turn) valueScores(box scoring.Box, worth *[maxPoints + 1]Value) {
	if !box.Upper() {
		rest := t.outlook(t.card.Fill(box, 0))
		for points := range worth {
			worth[points] = Whole(points) + rest
		}
		return
	}
	for n := range scoring.NumDice {
		points := n * box.Face()
		worth[points] = Whole(points+t.rules.UpperBonus(t.card, box, points)) + t.outlook(t.card.Fill(box, points))
	}
}

// Start is the value of the turn before its first roll.
func (t *Turn) Start() Value { return t.Roll(scoring.Counts{}, scoring.Rolls) }

// Roll is the value of keeping up to four dice and rolling the others, with 1 to 3 rolls left.
func (t *Turn) Roll(kept scoring.Counts, rollsLeft int) Value {
	return t.left[rollsLeft-1][holds.number(kept)]
}

// Score is the value of scoring the dice in a legal box.
func (t *Turn) Score(dice scoring.Dice, box scoring.Box) Value {
	entry := t.rules.Score(t.card, dice, box)
	return Whole(entry.Total()) + t.outlook(t.card.Fill(box, entry.Points))
}

// Best is the value of the best move from those dice, with 0 to 2 rolls left.
func (t *Turn) Best(dice scoring.Dice, rollsLeft int) Value {
	return t.left[rollsLeft][holds.number(dice.Counts())]
}
