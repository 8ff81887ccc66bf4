package solver

import (
	"runtime"
	"sync"
	"sync/atomic"

	"parlor/internal/games/yahtzee/scoring"
)

var outlooks sync.Map // scoring.Rules → func() Outlook

// Exact returns the mean points still to come, under best play, for each card that play can reach.
// The first call for a rule set builds its table on all cores. Calls for the same rules wait for it.
func Exact(rules scoring.Rules) Outlook {
	stored, ok := outlooks.Load(rules)
	if !ok {
		stored, _ = outlooks.LoadOrStore(rules, sync.OnceValue(func() Outlook { return solve(rules, 0).outlook }))
	}
	built, _ := stored.(func() Outlook)
	return built()
}

// settled is the upper sum under which a table keeps every card whose upper bonus is won or out of reach.
const settled = scoring.UpperTarget

// table holds the value of each card, by its filled boxes, whether it can earn Yahtzee bonuses, and its upper sum.
type table struct {
	rules  scoring.Rules
	racing [scoring.UpperBoxes + 1][settled]bool // by filled upper boxes: the sums that leave the bonus undecided
	values [scoring.AllBoxes + 1][2][settled + 1]Value
}

func (t *table) outlook(c scoring.Card) Value { return *t.cell(c) }

func (t *table) cell(c scoring.Card) *Value {
	fifty, upper := 0, settled
	if c.Fifty && t.rules.Bonuses {
		fifty = 1
	}
	if c.Upper < settled && t.racing[c.Filled&scoring.UpperBoxes][c.Upper] {
		upper = c.Upper
	}
	return &t.values[c.Filled][fifty][upper]
}

// solve values the cards that have at least that many boxes filled.
func solve(rules scoring.Rules, fewest int) *table {
	t := &table{rules: rules}
	if rules.Bonuses {
		t.markRacing(scoring.Card{}, scoring.Ones)
	}
	var bySize [scoring.NumBoxes][]scoring.Boxes
	for filled := range scoring.AllBoxes {
		bySize[filled.Size()] = append(bySize[filled.Size()], filled)
	}
	for size := len(bySize) - 1; size >= fewest; size-- {
		t.solveAll(bySize[size])
	}
	return t
}

// markRacing marks the card, and all that follow by filling upper boxes from one on, if its bonus is undecided.
func (t *table) markRacing(c scoring.Card, from scoring.Box) {
	most := c.Upper
	for box := range (c.Open() & scoring.UpperBoxes).All() {
		most += scoring.NumDice * box.Face()
	}
	if c.Upper >= scoring.UpperTarget || most < scoring.UpperTarget {
		return
	}
	t.racing[c.Filled][c.Upper] = true
	for box := from; box.Upper(); box++ {
		for n := range scoring.NumDice + 1 {
			t.markRacing(c.Fill(box, n*box.Face()), box+1)
		}
	}
}

// solveAll shares out sets of boxes of one size, which depend only on larger sets.
func (t *table) solveAll(sets []scoring.Boxes) {
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var turn Turn
			for i := taken.Add(1); i <= int64(len(sets)); i = taken.Add(1) {
				t.solveCards(&turn, sets[i-1])
				runtime.Gosched() // a set takes well under a millisecond; let other tables play in between
			}
		})
	}
	workers.Wait()
}

// solveCards values each card that has those boxes filled.
func (t *table) solveCards(turn *Turn, filled scoring.Boxes) {
	outlook := t.outlook
	value := func(c scoring.Card) {
		turn.Plan(t.rules, c, outlook)
		*t.cell(c) = turn.Start()
	}
	for upper := range settled + 1 {
		if upper < settled && !t.racing[filled&scoring.UpperBoxes][upper] {
			continue
		}
		value(scoring.Card{Filled: filled, Upper: upper})
		if t.rules.Bonuses && filled.Has(scoring.Yahtzee) {
			value(scoring.Card{Filled: filled, Upper: upper, Fifty: true})
		}
	}
}
