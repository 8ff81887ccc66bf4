package ninetynine

import (
	"strconv"

	"parlor/internal/game"
)

// Effect is what a card does when it is played.
type Effect string //@name NinetyNineEffect

// The effects. The last three exist only as house magic.
const (
	Add        Effect = "add"
	Reverse    Effect = "reverse"
	Pass       Effect = "pass"
	MinusTen   Effect = "minus_ten"
	NinetyNine Effect = "ninety_nine"
	Skip       Effect = "skip"
	Halve      Effect = "halve"
	SwapHands  Effect = "swap_hands"
)

// HouseEffect is an effect that a table may give to a rank.
type HouseEffect string //@name NinetyNineHouseEffect

// The house effects.
const (
	HouseSkip      HouseEffect = "skip"
	HouseHalve     HouseEffect = "halve"
	HouseSwapHands HouseEffect = "swap_hands"
)

// Values lists the house effects.
func (HouseEffect) Values() []string {
	return []string{string(HouseSkip), string(HouseHalve), string(HouseSwapHands)}
}

// face is what the cards of one rank do.
type face struct {
	effect Effect
	points int    // added to the count
	text   string // for the front of the card
	worth  int    // how much a good player wants to keep it; above 0 for magic
}

// faces holds a face for each rank. It is never changed once a game has it.
type faces [game.King + 1]face

var classic = faces{
	game.Ace: adds(1), 2: adds(2), 3: adds(3), 5: adds(5), 6: adds(6), 7: adds(7), 8: adds(8),
	game.Queen: adds(10), game.King: adds(10),

	4:         {effect: Reverse, text: "Reverses play", worth: 4},
	9:         {effect: Pass, text: "Count stays", worth: 3},
	10:        {effect: MinusTen, points: -10, text: "-10", worth: 1},
	game.Jack: {effect: NinetyNine, text: "Count becomes 99", worth: 2},
}

var houseFaces = map[HouseEffect]face{
	HouseSkip:      {effect: Skip, text: "Skips the next player", worth: 7},
	HouseHalve:     {effect: Halve, text: "Halves the count", worth: 6},
	HouseSwapHands: {effect: SwapHands, text: "Swaps hands with the next player", worth: 5},
}

// adds is a plain card. The more it adds, the sooner it stops fitting, and the less it is worth.
func adds(points int) face {
	return face{effect: Add, points: points, text: "+" + strconv.Itoa(points), worth: -points}
}

func facesFor(o Options) *faces {
	if !o.House() {
		return &classic
	}
	house := classic
	for rank, effect := range o.ExtraMagic {
		house[rank] = houseFaces[effect]
	}
	return &house
}

func (f *faces) of(c game.Card) *face { return &f[c.Rank()] }

func (f *face) magic() bool { return f.effect != Add }

// fits reports whether the card may be played on that count. Magic always may.
func (f *face) fits(count int) bool { return count+f.points <= limit }

// after is the count once the card is played on it.
func (f *face) after(count int) int {
	switch f.effect {
	case NinetyNine:
		return limit
	case Halve:
		return count / 2
	default:
		return count + f.points
	}
}
