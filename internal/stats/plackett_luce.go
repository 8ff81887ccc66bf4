package stats

import (
	"iter"
	"math"
	"slices"
)

// The parameters of Weng and Lin's Plackett-Luce model, in "A Bayesian Approximation Method for Online Ranking" (2011).
const (
	startMu    = 25.0
	startSigma = startMu / 3
	beta       = startMu / 6   // how far one game's performance strays from skill
	tau        = startMu / 300 // how far skill may drift between games
	kappa      = 1e-4          // the least part of a variance that one game leaves
)

// skill is a normal distribution.
type skill struct{ mu, sigma float64 }

// variance is as of the next game.
func (s skill) variance() float64 { return s.sigma*s.sigma + tau*tau }

// side is a team, or one seat. Lower places are better, and equal ones a tie.
type side struct {
	skills []skill
	place  int
}

func (s side) sums() (mu, variance float64) {
	for _, member := range s.skills {
		mu, variance = mu+member.mu, variance+member.variance()
	}
	return mu, variance
}

// plackettLuce returns each side's skills after a game.
func plackettLuce(sides []side) [][]skill {
	var spread, largest float64
	for _, s := range sides {
		_, variance := s.sums()
		spread, largest = spread+variance+beta*beta, max(largest, float64(len(s.skills)))
	}
	spread = math.Sqrt(spread)

	// The model adds a team's skills up. But a team plays one hand however many vote, so a smaller
	// one is scaled to the largest, or whoever played alone against three would have nothing to lose.
	strength := make([]float64, len(sides))
	for i, s := range sides {
		mu, _ := s.sums()
		strength[i] = math.Exp(mu * largest / float64(len(s.skills)) / spread)
	}
	surprise, learnt := slices.Repeat([]float64{1}, len(sides)), make([]float64, len(sides))
	for field, weight := range contests(sides) {
		var total float64
		for _, i := range field {
			total += strength[i]
		}
		for _, i := range field {
			chance := strength[i] / total
			surprise[i] -= weight * chance
			learnt[i] += weight * chance * (1 - chance)
		}
	}

	after := make([][]skill, len(sides))
	for i, s := range sides {
		_, variance := s.sums()
		for _, member := range s.skills {
			v := member.variance()
			left := max(kappa, 1-v*learnt[i]*math.Sqrt(variance)/(spread*spread*spread))
			after[i] = append(after[i], skill{member.mu + v*surprise[i]/spread, math.Sqrt(v * left)})
		}
	}
	return after
}

// contests yields the sides that contested each place: the one that took it, and all below. Sides
// that tied might have come in any order, so each field that they could have left is weighted by
// its chance. They thus take the mean change of the places that they share, whereas the paper's
// rule for ties gives them less. At most eight sides can tie.
func contests(sides []side) iter.Seq2[[]int, float64] {
	return func(yield func([]int, float64) bool) {
		for first, s := range sides {
			var tied, below []int
			for i, other := range sides {
				if other.place == s.place {
					tied = append(tied, i)
				} else if other.place > s.place {
					below = append(below, i)
				}
			}
			for left := 1; tied[0] == first && left < 1<<len(tied); left++ {
				if field, chance := subset(tied, left); !yield(append(field, below...), chance) {
					return
				}
			}
		}
	}
}

// subset picks sides by the bits of a mask, and gives the chance that a random choice of that many picks them.
func subset(sides []int, mask int) (picked []int, chance float64) {
	chance = 1
	for bit, i := range sides {
		if mask&(1<<bit) != 0 {
			picked = append(picked, i)
			chance *= float64(len(picked)) / float64(len(sides)-len(picked)+1)
		}
	}
	return picked, chance
}
