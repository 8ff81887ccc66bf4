package blackjack

import "parlor/internal/game"

const (
	limit = 21 // the highest total that is not a bust

	// maxCards is four aces, four twos and three threes, and the card that busts them.
	maxCards = 12

	// softBonus is what an ace adds by counting 11.
	softBonus = 10
)

// count is all that matters about some cards for their total, now and after more are added.
type count struct {
	low int // with every ace as 1
	ace bool
}

// pips is a card's worth, with an ace as 1.
func pips(c game.Card) int { return min(int(c.Rank()), 10) }

func (c count) plus(pips int) count { return count{c.low + pips, c.ace || pips == 1} }

// soft reports whether an ace counts 11. Two never can.
func (c count) soft() bool { return c.ace && c.low+softBonus <= limit }

func (c count) bust() bool { return c.low > limit }

func (c count) total() int {
	if c.soft() {
		return c.low + softBonus
	}
	return c.low
}

// strength orders hands at the showdown. Every bust is 0.
func (c count) strength() int {
	if c.bust() {
		return 0
	}
	return c.total()
}

// hand is a team's cards in the order dealt.
type hand struct {
	count
	cards [maxCards]game.Card
	size  int
}

func (h *hand) add(c game.Card) {
	h.cards[h.size] = c
	h.size++
	h.count = h.plus(pips(c))
}

// list returns a copy of the cards.
func (h *hand) list() []game.Card { return append([]game.Card{}, h.cards[:h.size]...) }

// choices lists what a team with this hand may vote for.
func (h *hand) choices() []Choice {
	if h.bust() {
		return []Choice{Stand}
	}
	return []Choice{Hit, Stand}
}
