package solver

import (
	"math"
	"slices"

	"parlor/internal/games/yahtzee/scoring"
)

// Band is a run of whole scores that are equally likely, and the chance of them all. Its mean and
// width need not be whole. A single score has a width of 1.
type Band struct{ Chance, Mean, Width float64 }

// variance is that of the band's scores about its mean.
func (b Band) variance() float64 { return (b.Width*b.Width - 1) / 12 }

// cuts divide scores into bands, in standard deviations from their mean. The long tail is that of Yahtzee bonuses.
var cuts = [...]float64{-1.4, -0.8, -0.3, 0.2, 0.8, 1.6, 3}

const numBands = len(cuts) + 1

// spread is the bands of one card, packed in fixed point.
type spread [numBands]struct{ chance, mean, width uint16 }

// The units of a spread.
const (
	certain = 1 << 15
	point   = 32
)

// nothing is the spread of a full card.
var nothing = spread{{chance: certain, width: point}}

var spreads shelf[spread]

// Spread adds to a list the bands of a card's final total, given its total so far, if it is played for
// the highest mean. It scales their chances by a weight. Their mean and variance are true but for
// rounding, and their shape is an estimate.
//
// A card that is not full waits for the rest of the table to be built.
func Spread(list []Band, rules scoring.Rules, c scoring.Card, total int, weight float64) []Band {
	if c.Full() {
		return nothing.unpack(list, total, weight)
	}
	return spreadsOf(rules).finish().cell(c).unpack(list, total, weight)
}

// spreadsOf gives one table to all the rule sets that have bonuses, since they differ so little.
func spreadsOf(rules scoring.Rules) *build[spread] {
	return spreads.get(scoring.Rules{Bonuses: rules.Bonuses, ForcedJoker: rules.Bonuses}, scatter)
}

// scatter finds the spreads of the cards that have at least that many boxes filled.
func scatter(rules scoring.Rules, fewest int) *build[spread] {
	t, outlook := newTable(rules, nothing), Exact(rules)
	return newBuild(t, fewest, func() func(scoring.Card) spread {
		var (
			turn    Turn
			endings []Ending
			bands   []Band
		)
		return func(c scoring.Card) spread {
			turn.Plan(rules, c, outlook.Goal(c))
			endings, bands = turn.Endings(endings[:0], scoring.Dice{}, scoring.Rolls), bands[:0]
			for _, e := range endings {
				bands = t.cell(c.Fill(e.Box, e.Entry.Points)).unpack(bands, e.Entry.Total(), e.Chance)
			}
			return pack(bands)
		}
	})
}

//go:norace
func (s *spread) unpack(list []Band, points int, weight float64) []Band {
	list = slices.Grow(list, numBands)
	for _, b := range s {
		if b.chance > 0 {
			list = append(list, Band{weight * float64(b.chance) / certain, float64(points) + float64(b.mean)/point, float64(b.width) / point})
		}
	}
	return list
}

// moments sums up bands, so that one band can stand for them all.
type moments struct{ chance, sum, squares float64 }

//go:norace
func (m *moments) add(b Band) {
	m.chance += b.Chance
	m.sum += b.Chance * b.Mean
	m.squares += b.Chance * (b.Mean*b.Mean + b.variance())
}

func (m moments) mean() float64     { return m.sum / m.chance }
func (m moments) variance() float64 { return max(0, m.squares/m.chance-m.mean()*m.mean()) }

// pack merges the bands whose means lie between the same cuts.
//
//go:norace
func pack(bands []Band) (s spread) {
	var all moments
	for _, b := range bands {
		all.add(b)
	}
	edges, mean, deviation := cuts, all.mean(), math.Sqrt(all.variance())
	for i, cut := range cuts {
		edges[i] = mean + cut*deviation
	}
	var groups [numBands]moments
	for _, b := range bands {
		i := 0
		for _, edge := range &edges {
			if b.Mean > edge {
				i++
			}
		}
		groups[i].add(b)
	}
	// Rounding the running sum makes the chances add up to certain.
	sum, given := 0.0, uint16(0)
	for i, g := range groups {
		if g.chance > 0 {
			sum += g.chance
			s[i].chance = round(sum*certain) - given
			s[i].mean, s[i].width = round(g.mean()*point), round(math.Sqrt(12*g.variance()+1)*point)
			given += s[i].chance
		}
	}
	return s
}

func round(x float64) uint16 { return uint16(x + 0.5) }
