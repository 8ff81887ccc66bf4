package ninetynine

import (
	"math/rand/v2"

	"parlor/internal/game"
)

// rankStack is an imagined stack of cards, of which only the ranks matter. Copying it copies the stack.
type rankStack struct {
	ranks [52]game.Rank
	size  int
}

func rankStackOf(p game.Pile) rankStack {
	var s rankStack
	for _, card := range p.Cards() {
		s.add(card.Rank())
	}
	return s
}

func (s *rankStack) add(rank game.Rank) {
	s.ranks[s.size] = rank
	s.size++
}

func (s *rankStack) pop() game.Rank {
	s.size--
	return s.ranks[s.size]
}

func (s *rankStack) swap(i, j int) { s.ranks[i], s.ranks[j] = s.ranks[j], s.ranks[i] }

func (s *rankStack) shuffle(luck *rand.Rand) { luck.Shuffle(s.size, s.swap) }

// pick takes out a card at random, by the odds of its rank if there are any.
func (s *rankStack) pick(o *odds, luck *rand.Rand) game.Rank {
	i := luck.IntN(s.size)
	for o != nil && luck.Float64() >= o[s.ranks[i]] {
		i = luck.IntN(s.size)
	}
	s.swap(i, s.size-1)
	return s.pop()
}
