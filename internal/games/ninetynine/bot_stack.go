package ninetynine

import (
	"math/rand/v2"

	"parlor/internal/game"
)

// heap is an imagined stack of cards, of which only the ranks matter. Copying it copies the stack.
type heap struct {
	ranks [52]game.Rank
	size  int
}

func heapOf(p game.Pile) heap {
	var h heap
	for _, card := range p.Cards() {
		h.add(card.Rank())
	}
	return h
}

func (h *heap) add(rank game.Rank) {
	h.ranks[h.size] = rank
	h.size++
}

func (h *heap) pop() game.Rank {
	h.size--
	return h.ranks[h.size]
}

func (h *heap) swap(i, j int) { h.ranks[i], h.ranks[j] = h.ranks[j], h.ranks[i] }

func (h *heap) shuffle(luck *rand.Rand) { luck.Shuffle(h.size, h.swap) }

// pick takes out a card at random, by the odds of its rank if there are any.
func (h *heap) pick(o *odds, luck *rand.Rand) game.Rank {
	i := luck.IntN(h.size)
	for o != nil && luck.Float64() >= o[h.ranks[i]] {
		i = luck.IntN(h.size)
	}
	h.swap(i, h.size-1)
	return h.pop()
}
