package ninetynine

import "math/rand/v2"

// WinChances plays the game out many times from the true hands, with the pile in a new order each time.
// The imagined players spend magic in a better order than the normal bot, so the chances fit its games less well.
func (s *state) WinChances() []float64 {
	known := imaginedGame{position: s.position, pile: rankStackOf(s.pile), discards: rankStackOf(s.discards())}
	for seat := range s.seats {
		for slot, card := range s.hands[seat].cards() {
			known.hands[seat][slot] = card.Rank()
		}
	}
	luck := rand.New(rand.NewPCG(uint64(s.pile), uint64(s.plays)))
	wins, games := make([]float64, s.seats), 0.0
	for work := 0; work < s.playBudget; games++ {
		trial := known
		trial.pile.shuffle(luck)
		if s.draws == 0 {
			trial.deal(s.seats)
		}
		for !trial.over() {
			trial.takeTurn(luck)
		}
		for seat := range wins {
			wins[seat] += trial.share(seat)
		}
		work += trial.plays - known.plays + dealWork
	}
	for seat := range wins {
		wins[seat] /= games
	}
	return wins
}

func (g *imaginedGame) deal(seats int) {
	for seat := range seats {
		for slot := range handSize {
			g.hands[seat][slot] = g.pile.pop()
		}
	}
}
