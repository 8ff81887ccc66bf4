package solver

import (
	"math"
	"testing"

	"parlor/internal/games/yahtzee/scoring"
)

func momentsOf(bands []Band) (m moments) {
	for _, b := range bands {
		m.add(b)
	}
	return m
}

func TestEmptyCardHasTheKnownDeviation(t *testing.T) {
	t.Parallel()
	m := momentsOf(Spread(nil, ruleSets["official"].rules, scoring.Card{}, 0, 1))
	if deviation := math.Sqrt(m.variance()); m.chance != 1 || math.Abs(m.mean()-254.59) > 0.01 || math.Abs(deviation-59.61) > 0.01 {
		t.Errorf("the chances sum to %f, with a mean of %f and a deviation of %f", m.chance, m.mean(), deviation)
	}
}

func TestALastBoxWithTwoScoresHasABandForEach(t *testing.T) {
	t.Parallel()
	bands := Spread(nil, scoring.Rules{}, leaving(0, false, scoring.Yahtzee), 100, 1)
	made := math.Round(2783176.0/60466176*certain) / certain
	if len(bands) != 2 || bands[0] != (Band{1 - made, 100, 1}) || bands[1] != (Band{made, 150, 1}) {
		t.Errorf("got %v", bands)
	}
}

func TestEndingsAverageToTheValueOfTheTurn(t *testing.T) {
	t.Parallel()
	rules := ruleSets["official"].rules
	for _, card := range []scoring.Card{{}, leaving(50, true, scoring.Fours, scoring.LargeStraight, scoring.Chance)} {
		var turn Turn
		goal := Exact(rules).Goal(card)
		turn.Plan(rules, card, goal)
		for i, dice := range scoring.Throws() {
			rollsLeft, want := i%4, turn.Start()
			if rollsLeft < scoring.Rolls {
				want = turn.Best(dice, rollsLeft)
			}
			var sum, mean float64
			for _, e := range turn.Endings(nil, dice, rollsLeft) {
				sum, mean = sum+e.Chance, mean+e.Chance*goal(e.Box, e.Entry).Float()
			}
			if math.Abs(sum-1) > 1e-12 || math.Abs(mean-want.Float()) > 1e-9 {
				t.Errorf("%+v, %v, %d left: the chances sum to %v and average %v, want %v", card, dice, rollsLeft, sum, mean, want.Float())
			}
		}
	}
}
