package solver

import "parlor/internal/games/yahtzee/scoring"

// Outlook gives the points still to come for a card between turns.
type Outlook func(scoring.Card) Value

// Goal is to earn the most points from a card, in this turn and those that follow.
func (o Outlook) Goal(card scoring.Card) Goal {
	return func(box scoring.Box, e scoring.Entry) Value { return Whole(e.Total()) + o(card.Fill(box, e.Points)) }
}

var means shelf[Value]

// Exact returns the mean points still to come, under best play, for each card that play can reach.
// It waits for the rest of the rule set's table to be built.
func Exact(rules scoring.Rules) Outlook { return outlookOf(means.get(rules, solve).finish()) }

func outlookOf(t *table[Value]) Outlook { return func(c scoring.Card) Value { return *t.cell(c) } }

// solve values the cards that have at least that many boxes filled.
func solve(rules scoring.Rules, fewest int) *build[Value] {
	t := newTable(rules, Value(0))
	outlook := outlookOf(t)
	return newBuild(t, fewest, func() func(scoring.Card) Value {
		var turn Turn
		return func(c scoring.Card) Value {
			turn.Plan(rules, c, outlook.Goal(c))
			return turn.Start()
		}
	})
}
