package yahtzee

import (
	"testing"

	"parlor/internal/dev/gametest"
)

func TestATurnInWords(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 2, "", "").given(
		rolled("6 2 6 6 1", 2), frozen(0, 2, 3), frozen(), scored(FullHouse, 25), CategoryScored{Sixes, 30, 35, 100})
	equal(t, "the story", gametest.Lines(gametest.Story(t, Rules, table.log.Records, 1)), `Game 1: You and Ada.
Ada rolled 6, 2, 6, 6, 1.
- Ada held 6, 6, 6.
- Ada held no dice.
Ada scored 25 in Full house.
* You scored 30 in Sixes. The extra Yahtzee adds 100. The upper bonus adds 35.`)
}

func TestAnotherYahtzeeIsExplained(t *testing.T) {
	t.Parallel()
	lowerFull := events{scored(Fours, 4)}
	for _, category := range categories[6:] {
		lowerFull = append(lowerFull, scored(category, 0))
	}
	for _, c := range []struct {
		rules  string
		filled events
		want   string
	}{
		{"official", nil, ""},
		{"basic", events{scored(Yahtzee, 50)}, ""},
		{"official", events{scored(Yahtzee, 50)}, "Another Yahtzee, worth 100 more! It must go in Fours."},
		{"free_joker", events{scored(Yahtzee, 50)}, "Another Yahtzee, worth 100 more!"},
		{"official", events{scored(Yahtzee, 0), scored(Fours, 4)}, "Another Yahtzee, but no 100: its box holds 0. It is a joker, and fits any lower box that is open."},
		{"official", lowerFull, "Another Yahtzee, but no 100: its box holds 0."},
	} {
		table := start(t, 1, 1, `{"rules":"`+c.rules+`"}`, "").given(c.filled...).given(rolled("4 4 4 4 4", 2))
		story := gametest.Story(t, Rules, table.log.Records, 0)
		if got := story[len(story)-1]; got.Note != c.want || got.News != (c.want != "") {
			t.Errorf("under %s rules, after %v: got %+v, want %q", c.rules, c.filled, got, c.want)
		}
	}
}
