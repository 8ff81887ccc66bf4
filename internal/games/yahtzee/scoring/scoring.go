// Package scoring says where five dice may go on a Yahtzee card and what they earn there.
// The game and its solver both score through it, so they cannot disagree.
package scoring

// The bonuses, in the rule sets that have them.
const (
	UpperTarget  = 63
	UpperBonus   = 35
	YahtzeeBonus = 100
)

// Card is as much of a score card as bears on the rest of the game. The zero Card is empty.
type Card struct {
	Filled Boxes
	Fifty  bool // the Yahtzee box holds 50
	Upper  int  // the sum of the upper boxes
}

// Open lists the boxes that are still to fill.
func (c Card) Open() Boxes { return AllBoxes &^ c.Filled }

// Full reports whether every box is filled.
func (c Card) Full() bool { return c.Filled == AllBoxes }

// Racing reports whether the upper boxes are short of their target, and can still reach it.
func (c Card) Racing() bool {
	most := c.Upper
	for box := range (c.Open() & UpperBoxes).All() {
		most += NumDice * box.Face()
	}
	return c.Upper < UpperTarget && most >= UpperTarget
}

// Fill returns the card with those points in that box.
func (c Card) Fill(b Box, points int) Card {
	c.Filled |= Only(b)
	if b.Upper() {
		c.Upper += points
	} else if b == Yahtzee {
		c.Fifty = points > 0
	}
	return c
}

// Entry is what filling one box earns.
type Entry struct{ Points, UpperBonus, YahtzeeBonus int }

// Total adds the bonuses to the points.
func (e Entry) Total() int { return e.Points + e.UpperBonus + e.YahtzeeBonus }

// Rules are the ways in which rule sets differ. The zero Rules are the thirteen boxes alone.
type Rules struct {
	Bonuses     bool // the upper bonus, the Yahtzee bonus and jokers
	ForcedJoker bool // an extra Yahtzee may not choose its section
	AutoYahtzee bool // five alike always go in an open Yahtzee box
}

// Legal lists the boxes in which the dice may be scored. It is empty only for a full card.
func (r Rules) Legal(c Card, d Dice) Boxes {
	open := c.Open()
	switch {
	case r.Automatic(c, d):
		return Only(Yahtzee)
	case !r.ForcedJoker || !r.ExtraYahtzee(c, d):
		return open
	case open.Has(UpperBox(d[0])):
		return Only(UpperBox(d[0]))
	case open&LowerBoxes != 0:
		return open & LowerBoxes
	}
	return open
}

// Automatic reports whether the dice go in the Yahtzee box whichever box is named.
func (r Rules) Automatic(c Card, d Dice) bool {
	return r.AutoYahtzee && d.FiveAlike() && !c.Filled.Has(Yahtzee)
}

// Score is what the dice earn in a legal box.
func (r Rules) Score(c Card, d Dice, b Box) Entry {
	extra := r.ExtraYahtzee(c, d)
	var e Entry
	if joker := extra && c.Filled.Has(UpperBox(d[0])); joker && !b.Upper() {
		e.Points = b.pays(d)
	} else {
		e.Points = b.Points(d)
	}
	if extra && c.Fifty {
		e.YahtzeeBonus = YahtzeeBonus
	}
	e.UpperBonus = r.UpperBonus(c, b, e.Points)
	return e
}

// UpperBonus is the bonus that those points in that box bring, by taking the upper boxes to their target.
func (r Rules) UpperBonus(c Card, b Box, points int) int {
	if r.Bonuses && b.Upper() && c.Upper < UpperTarget && c.Upper+points >= UpperTarget {
		return UpperBonus
	}
	return 0
}

// ExtraYahtzee reports whether the dice are five alike for a card whose Yahtzee box is filled, under rules that mind.
func (r Rules) ExtraYahtzee(c Card, d Dice) bool {
	return r.Bonuses && d.FiveAlike() && c.Filled.Has(Yahtzee)
}
