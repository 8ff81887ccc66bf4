package stats

import "math"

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
	field, tied := make([]float64, len(sides)), make([]float64, len(sides)) // of those who contested each side's place
	for i, s := range sides {
		for n, other := range sides {
			if other.place >= s.place {
				field[i] += strength[n]
			}
			if other.place == s.place {
				tied[i]++
			}
		}
	}

	after := make([][]skill, len(sides))
	for i, s := range sides {
		surprise, learnt := 1/tied[i], 0.0
		for n, other := range sides {
			if other.place <= s.place {
				chance := strength[i] / field[n]
				surprise, learnt = surprise-chance/tied[n], learnt+chance*(1-chance)/tied[n]
			}
		}
		_, variance := s.sums()
		for _, member := range s.skills {
			v := member.variance()
			left := max(kappa, 1-v*learnt*math.Sqrt(variance)/(spread*spread*spread))
			after[i] = append(after[i], skill{member.mu + v*surprise/spread, math.Sqrt(v * left)})
		}
	}
	return after
}
