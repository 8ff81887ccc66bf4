package game

import (
	"cmp"
	"math"
	"slices"
)

// Odds is a chance of winning, with a shared first place split evenly.
type Odds struct {
	Chance float64
	Exact  bool
}

// BestOdds is the best of those moves' odds, or nil if they have none.
func BestOdds(moves []Valued) (best *Odds) {
	for _, move := range moves {
		if best == nil || move.Odds.Chance > best.Chance {
			best = move.Odds
		}
	}
	return best
}

// pointPrice is the least that an estimated chance must rise for each point given up. The estimate may
// be out by as much, and so could have many points thrown away in a game that is as good as decided.
const pointPrice = 0.0001

// compareToWin orders moves that have odds by how well they play to win.
func compareToWin(a, b Valued) int {
	if a.Odds.Exact {
		return cmp.Compare(a.Odds.Chance, b.Odds.Chance)
	}
	return cmp.Compare(a.Odds.Chance+pointPrice*a.Value, b.Odds.Chance+pointPrice*b.Value)
}

// BestToWin picks among ranked moves that have odds. Of equals it takes the first, which brings most points.
func BestToWin(ranked []Valued) Valued { return slices.MaxFunc(ranked, compareToWin) }

// Tidy clears a chance of the noise of floating point, so that equal ones tie and certainty is 1.
func Tidy(chance float64) float64 { return math.Round(min(max(chance, 0), 1)*1e9) / 1e9 }
