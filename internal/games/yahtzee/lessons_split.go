package yahtzee

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"parlor/internal/game"
)

// Split is what the better move gains on average. this_turn, bonuses and open_boxes add up to the cost, and any may be below 0.
type Split struct {
	ThisTurn  float64 `json:"this_turn" example:"-12"`   // In the box that this turn fills, with any Yahtzee bonus.
	Bonuses   float64 `json:"bonuses" example:"0.6"`     // From the upper bonus, and from the Yahtzee bonuses that 50 in the Yahtzee box opens up.
	OpenBoxes float64 `json:"open_boxes" example:"19.8"` // From the boxes left open, as if there were no upper bonus.

	UpperBonus float64   `json:"upper_bonus" example:"0.6"`        // The part of bonuses that is from the upper bonus.
	GoesFor    *Category `json:"goes_for" extensions:"x-nullable"` // The box that adds most to this_turn. Null unless that part is a gain.
	Saves      *Category `json:"saves" extensions:"x-nullable"`    // The box that adds most to open_boxes by staying open. Null unless that part is a gain.
} //@name CostSplit

// part is one of the three in a Split.
type part int

const (
	thisTurn part = iota
	bonuses
	openBoxes
)

func (s Split) gain(p part) float64 {
	return [...]float64{s.ThisTurn, s.Bonuses, s.OpenBoxes}[p]
}

func (s Split) cost() float64 { return s.ThisTurn + s.Bonuses + s.OpenBoxes }

// losses lists what the better move is said to give up: anything in this turn, since a player sees that, and
// whatever else is large enough to make its gains seem more than the cost.
func (s Split) losses() []part {
	return slices.DeleteFunc([]part{thisTurn, bonuses, openBoxes}, func(p part) bool {
		return s.round(s.gain(p)) >= 0 || (p != thisTurn && -s.gain(p) < s.cost()/2)
	})
}

// told lists the fewest parts, the largest first, that make up for the losses and for most of the cost.
func (s Split) told() []part {
	parts := []part{thisTurn, bonuses, openBoxes}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(s.gain(b), s.gain(a)) })
	net := s.gain(parts[0])
	for _, p := range s.losses() {
		net += s.gain(p)
	}
	if net >= s.cost()/2 {
		return parts[:1]
	}
	return parts[:2]
}

func (s Split) only(p part) bool { return slices.Equal(s.told(), []part{p}) }

// allThisTurn reports whether nothing else is told.
func (s Split) allThisTurn() bool { return s.only(thisTurn) && len(s.losses()) == 0 }

// tell says what the better move gives up and gains. A roll is said to go for a box.
func (s Split) tell(roll bool) string {
	var losses, gains []string
	write := s.points
	for _, p := range s.losses() {
		where := [...]string{"this turn", "in bonuses", "in later boxes"}[p]
		losses, write = append(losses, write(-s.gain(p))+" "+where), s.number
	}
	for _, p := range s.told() {
		how := "this turn"
		switch {
		case p == bonuses:
			how = s.tellBonuses()
		case p == openBoxes:
			how = "by saving " + s.Saves.title() + " for later"
		case roll:
			how += " by going for " + s.GoesFor.title()
		}
		gains, write = append(gains, write(s.gain(p))+" "+how), s.number
	}
	if len(losses) > 0 {
		return "gives up " + game.List(losses) + ", but gains " + game.List(gains)
	}
	return "gains " + game.List(gains)
}

func (s Split) tellBonuses() string {
	const outweighs = 3
	switch yahtzees := s.Bonuses - s.UpperBonus; {
	case s.UpperBonus > outweighs*yahtzees:
		return "by making the upper bonus easier"
	case yahtzees > outweighs*s.UpperBonus:
		return "by opening the way to Yahtzee bonuses"
	}
	return "by making the bonuses easier"
}

// forUpperBonus reports whether that is the largest gain.
func (s Split) forUpperBonus() bool { return s.told()[0] == bonuses && s.UpperBonus > s.Bonuses/2 }

// round rounds to tenths, or more finely if the rounding of three parts could hide half of the cost.
func (s Split) round(points float64) float64 {
	scale := math.Pow10(max(1, int(math.Ceil(math.Log10(3/s.cost())))))
	return math.Round(points*scale) / scale
}

func (s Split) number(points float64) string {
	return strconv.FormatFloat(s.round(points), 'f', -1, 64)
}

// points writes the first number of a sentence.
func (s Split) points(x float64) string {
	if s.round(x) == 1 {
		return "1 point"
	}
	return s.number(x) + " points"
}
