package solver

import (
	"math"
	"slices"
	"testing"

	"parlor/internal/games/yahtzee/scoring"
)

// search is the definition of best play, written with none of the solver's shortcuts.
type search struct {
	rules scoring.Rules
	known map[moment]float64
}

// moment is a card and dice in rising order, of which those that are 0 are about to be rolled.
type moment struct {
	card      scoring.Card
	dice      scoring.Dice
	rollsLeft int // once they are
}

func (s search) start(card scoring.Card) float64 {
	if card.Full() {
		return 0
	}
	return s.value(moment{card: card, rollsLeft: 2})
}

func (s search) value(m moment) float64 {
	slices.Sort(m.dice[:])
	value, ok := s.known[m]
	if ok {
		return value
	}
	if m.dice[0] == 0 {
		next := m
		for face := range 6 {
			next.dice[0] = face + 1
			value += s.value(next) / 6
		}
	} else {
		value = s.bestMove(m)
	}
	s.known[m] = value
	return value
}

func (s search) bestMove(m moment) (best float64) {
	for box := range s.rules.Legal(m.card, m.dice).All() {
		entry := s.rules.Score(m.card, m.dice, box)
		best = max(best, float64(entry.Total())+s.start(m.card.Fill(box, entry.Points)))
	}
	for keep := 0; keep < 31 && m.rollsLeft > 0; keep++ {
		next := moment{card: m.card, rollsLeft: m.rollsLeft - 1}
		for i, face := range m.dice {
			next.dice[i] = face * (keep >> i & 1)
		}
		best = max(best, s.value(next))
	}
	return best
}

func leaving(upper int, fifty bool, open ...scoring.Box) scoring.Card {
	card := scoring.Card{Filled: scoring.AllBoxes, Upper: upper, Fifty: fifty}
	for _, box := range open {
		card.Filled &^= scoring.Only(box)
	}
	return card
}

func TestEndgamesAgreeWithPlainSearch(t *testing.T) {
	t.Parallel()
	cards := []scoring.Card{
		leaving(50, true, scoring.Fours, scoring.LargeStraight), // the bonus is undecided
		leaving(33, false, scoring.Sixes, scoring.Yahtzee),      // it takes five sixes, which auto_yahtzee diverts
		leaving(20, true, scoring.Ones, scoring.FullHouse),      // it is out of reach
		leaving(70, false, scoring.Twos, scoring.Chance),        // it is won, and Yahtzee holds 0
	}
	for name, set := range ruleSets {
		for _, auto := range []bool{false, true} {
			rules := set.rules
			rules.AutoYahtzee = auto
			plain, table := search{rules, map[moment]float64{}}, solve(rules, scoring.NumBoxes-2).finish()
			for _, card := range cards {
				if got, want := table.cell(card).Float(), plain.start(card); math.Abs(got-want) > 1e-9 {
					t.Errorf("%s, auto %t, %+v: got %.9f, want %.9f", name, auto, card, got, want)
				}
			}
		}
	}
}

func TestLastBoxHasItsClosedForm(t *testing.T) {
	t.Parallel()
	for box, want := range map[scoring.Box]float64{
		scoring.Chance:  70.0 / 3,
		scoring.Sixes:   30 * (1 - 125.0/216),
		scoring.Yahtzee: 50 * 2783176.0 / 60466176,
	} {
		if got := Exact(scoring.Rules{})(leaving(0, false, box)).Float(); math.Abs(got-want) > 1e-9 {
			t.Errorf("box %d: got %.9f, want %.9f", box, got, want)
		}
	}
}

func BenchmarkPlan(b *testing.B) {
	rules := ruleSets["official"].rules
	card := scoring.Card{Filled: 0b0101010101010, Upper: 36, Fifty: true}
	goal := Exact(rules).Goal(card)
	var turn Turn
	for b.Loop() {
		turn.Plan(rules, card, goal)
	}
}
