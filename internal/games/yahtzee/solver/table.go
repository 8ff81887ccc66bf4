package solver

import (
	"slices"

	"parlor/internal/games/yahtzee/scoring"
)

// settled is the upper sum under which a table keeps every card whose upper bonus is won or out of reach.
const settled = scoring.UpperTarget

// table holds a T for each card that play can reach.
type table[T any] struct {
	rules scoring.Rules
	// By filled upper boxes: the sums that are told apart, settled first, and the index of each among them.
	sums    [scoring.UpperBoxes + 1][]int
	indexes [scoring.UpperBoxes + 1][settled + 1]uint8
	// By filled boxes, whether the card can earn Yahtzee bonuses, and the index of its upper sum.
	cells [scoring.AllBoxes + 1][2][]T
}

// newTable starts each card at what a full one has.
func newTable[T any](rules scoring.Rules, full T) *table[T] {
	t := &table[T]{rules: rules}
	for upper := range t.sums {
		t.sums[upper] = []int{settled}
	}
	if rules.Bonuses {
		t.markRacing(scoring.Card{}, scoring.Ones)
	}
	for filled := range scoring.AllBoxes + 1 {
		sums := len(t.sums[filled&scoring.UpperBoxes])
		t.cells[filled][0] = slices.Repeat([]T{full}, sums)
		if rules.Bonuses && filled.Has(scoring.Yahtzee) {
			t.cells[filled][1] = slices.Repeat([]T{full}, sums)
		}
	}
	return t
}

// markRacing gives an index to the card's sum, and to all that follow by filling upper boxes from one on, if its bonus is undecided.
func (t *table[T]) markRacing(c scoring.Card, from scoring.Box) {
	if !c.Racing() {
		return
	}
	if sums := &t.sums[c.Filled]; !slices.Contains(*sums, c.Upper) {
		t.indexes[c.Filled][c.Upper] = uint8(len(*sums))
		*sums = append(*sums, c.Upper)
	}
	for box := from; box.Upper(); box++ {
		for n := range scoring.NumDice + 1 {
			t.markRacing(c.Fill(box, n*box.Face()), box+1)
		}
	}
}

//go:norace
func (t *table[T]) cell(c scoring.Card) *T {
	fifty := 0
	if c.Fifty && t.rules.Bonuses {
		fifty = 1
	}
	return &t.cells[c.Filled][fifty][t.indexes[c.Filled&scoring.UpperBoxes][min(c.Upper, settled)]]
}

// fillCards works out each card that has those boxes filled.
func (t *table[T]) fillCards(filled scoring.Boxes, work func(scoring.Card) T) {
	for fifty, cells := range t.cells[filled] {
		for index := range cells {
			cells[index] = work(scoring.Card{Filled: filled, Fifty: fifty == 1, Upper: t.sums[filled&scoring.UpperBoxes][index]})
		}
	}
}
