package solver

import (
	"math"
	"testing"

	"parlor/internal/games/yahtzee/scoring"
)

var ruleSets = map[string]struct {
	rules scoring.Rules
	mean  float64
}{
	"official":   {scoring.Rules{Bonuses: true, ForcedJoker: true}, 254.5877},
	"free_joker": {scoring.Rules{Bonuses: true}, 254.5896},
	"basic":      {scoring.Rules{}, 229.6385},
}

func TestEmptyCardHasTheKnownMean(t *testing.T) {
	t.Parallel()
	for name, set := range ruleSets {
		if got := Exact(set.rules)(scoring.Card{}).Float(); math.Abs(got-set.mean) > 0.00005 {
			t.Errorf("%s: mean = %.6f, want %.4f", name, got, set.mean)
		}
	}
}
