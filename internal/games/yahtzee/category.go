package yahtzee

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

// Category names a box of the score card.
type Category string //@name Category

// The categories, from the top of the card.
const (
	Ones          Category = "ones"
	Twos          Category = "twos"
	Threes        Category = "threes"
	Fours         Category = "fours"
	Fives         Category = "fives"
	Sixes         Category = "sixes"
	ThreeOfAKind  Category = "three_of_a_kind"
	FourOfAKind   Category = "four_of_a_kind"
	FullHouse     Category = "full_house"
	SmallStraight Category = "small_straight"
	LargeStraight Category = "large_straight"
	Yahtzee       Category = "yahtzee"
	Chance        Category = "chance"
)

// categories names each scoring.Box.
var categories = [scoring.NumBoxes]Category{
	Ones, Twos, Threes, Fours, Fives, Sixes,
	ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Yahtzee, Chance,
}

// Values lists the categories from the top of the card.
func (Category) Values() []string { return namesOf(scoring.AllBoxes) }

func (c Category) box() (box scoring.Box, ok bool) {
	i := slices.Index(categories[:], c)
	return scoring.Box(i), i >= 0
}

// title is the category as it is written on the card.
func (c Category) title() string { return game.Capital(strings.ReplaceAll(string(c), "_", " ")) }

func namesOf(boxes scoring.Boxes) []string {
	names := make([]string, 0, boxes.Size())
	for box := range boxes.All() {
		names = append(names, string(categories[box]))
	}
	return names
}

func listOf(boxes scoring.Boxes) string { return strings.Join(namesOf(boxes), ", ") }
