package scoring

import (
	"maps"
	"strings"
	"testing"
)

func dice(text string) (d Dice) {
	for i, face := range strings.Fields(text) {
		d[i] = int(face[0] - '0')
	}
	return d
}

func TestPoints(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		dice string
		box  Box
		want int
	}{
		{"2 2 3 2 6", Twos, 6},
		{"2 2 3 2 6", Fives, 0},
		{"2 2 3 2 6", ThreeOfAKind, 15},
		{"2 2 3 2 6", FourOfAKind, 0},
		{"2 2 3 2 6", FullHouse, 0},
		{"2 2 3 2 6", Chance, 15},
		{"1 2 2 2 2", ThreeOfAKind, 9},
		{"1 2 2 2 2", FourOfAKind, 9},
		{"1 2 2 2 2", Yahtzee, 0},
		{"5 3 5 3 5", FullHouse, 25},
		{"5 5 5 5 5", FullHouse, 0},
		{"5 5 5 5 5", Yahtzee, 50},
		{"4 3 3 6 5", SmallStraight, 30},
		{"1 3 4 5 6", SmallStraight, 30},
		{"1 3 4 5 6", LargeStraight, 0},
		{"1 2 3 5 6", SmallStraight, 0},
		{"6 2 4 3 5", SmallStraight, 30},
		{"6 2 4 3 5", LargeStraight, 40},
	} {
		if got := c.box.Points(dice(c.dice)); got != c.want {
			t.Errorf("%s in box %d = %d, want %d", c.dice, c.box, got, c.want)
		}
	}
}

// Of the 7,776 ways in which five dice fall, these many make each pattern.
func TestPatternsAreAsCommonAsCountingSays(t *testing.T) {
	t.Parallel()
	want := map[Box]int{ThreeOfAKind: 1656, FourOfAKind: 156, FullHouse: 300, SmallStraight: 1200, LargeStraight: 240, Yahtzee: 6, Chance: 7776}
	got := map[Box]int{}
	for n := range 7776 {
		d := Dice{n%6 + 1, n/6%6 + 1, n/36%6 + 1, n/216%6 + 1, n/1296 + 1}
		for box := range LowerBoxes.All() {
			if box.Points(d) > 0 {
				got[box]++
			}
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFiveFours(t *testing.T) {
	t.Parallel()
	official, free, auto := Rules{Bonuses: true, ForcedJoker: true}, Rules{Bonuses: true}, Rules{AutoYahtzee: true}
	leaving := func(fifty bool, open ...Box) Card {
		card := Card{Filled: AllBoxes, Fifty: fifty}
		for _, box := range open {
			card.Filled &^= Only(box)
		}
		return card
	}
	for name, c := range map[string]struct {
		rules Rules
		card  Card
		want  map[Box]Entry
	}{
		"the first is no joker": {official, leaving(false, Ones, FullHouse, Yahtzee),
			map[Box]Entry{Ones: {}, FullHouse: {}, Yahtzee: {Points: 50}}},
		"forced into its upper box": {official, leaving(true, Ones, Fours, FullHouse),
			map[Box]Entry{Fours: {20, 0, 100}}},
		"then a joker below": {official, leaving(true, Ones, FourOfAKind, FullHouse, SmallStraight, LargeStraight),
			map[Box]Entry{FourOfAKind: {20, 0, 100}, FullHouse: {25, 0, 100}, SmallStraight: {30, 0, 100}, LargeStraight: {40, 0, 100}}},
		"then a zero above": {official, leaving(true, Ones, Sixes),
			map[Box]Entry{Ones: {0, 0, 100}, Sixes: {0, 0, 100}}},
		"a joker without a bonus after a zero": {official, leaving(false, Ones, LargeStraight),
			map[Box]Entry{LargeStraight: {Points: 40}}},
		"free, and no joker while its upper box is open": {free, leaving(true, Fours, FullHouse),
			map[Box]Entry{Fours: {20, 0, 100}, FullHouse: {0, 0, 100}}},
		"free, as a joker": {free, leaving(true, Ones, FullHouse),
			map[Box]Entry{Ones: {0, 0, 100}, FullHouse: {25, 0, 100}}},
		"basic": {Rules{}, leaving(true, Ones, FullHouse, Chance),
			map[Box]Entry{Ones: {}, FullHouse: {}, Chance: {Points: 20}}},
		"automatic":           {auto, leaving(false, Fours, Yahtzee), map[Box]Entry{Yahtzee: {Points: 50}}},
		"automatic only once": {auto, leaving(true, Ones, Fours), map[Box]Entry{Ones: {}, Fours: {Points: 20}}},
	} {
		fours, got := dice("4 4 4 4 4"), map[Box]Entry{}
		for box := range c.rules.Legal(c.card, fours).All() {
			got[box] = c.rules.Score(c.card, fours, box)
		}
		if !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestUpperBonusComesOnceOnReaching63(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		bonuses bool
		upper   int
		box     Box
		want    int
	}{
		{true, 56, Twos, 0},
		{true, 57, Twos, 35},
		{true, 62, Twos, 35},
		{true, 63, Twos, 0},
		{true, 62, Chance, 0},
		{false, 57, Twos, 0},
	} {
		if got := (Rules{Bonuses: c.bonuses}).Score(Card{Upper: c.upper}, dice("2 2 3 2 6"), c.box).UpperBonus; got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
