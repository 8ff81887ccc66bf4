package ninetynine

import (
	"slices"

	"parlor/internal/game"
)

const (
	// oversightChance is how often a player is taken to keep a card that the normal bot would play.
	oversightChance = 0.1
	// minOdds is the least that odds can be, so that picking by them always ends soon.
	minOdds = 0.01
)

// recentPlays is the latest plays from a hand, oldest first. Unused slots come first, and have no rank.
type recentPlays [12]pastPlay

// pastPlay is a card played, and the count that it was played on.
type pastPlay struct {
	rank  game.Rank
	count int16
}

func (r *recentPlays) add(rank game.Rank, count int) {
	copy(r[:], r[1:])
	r[len(r)-1] = pastPlay{rank: rank, count: int16(count)}
}

// odds says how likely a card of each rank is to be in some place. The likeliest rank has 1.
type odds [game.King + 1]float64

func (o *odds) scale() {
	most := slices.Max(o[:])
	for rank := range o {
		o[rank] = max(o[rank]/most, minOdds)
	}
}

// keptPair is what a hand's plays suggest about its two oldest cards. The third was just drawn.
type keptPair struct {
	first  odds
	second [game.King + 1]odds // by the rank of the first
}

// inferKept applies Bayes' rule to each play in turn. Magic piles up in a hand that plays plain
// cards, while a hand that spends magic has less left, and had no plain card that fitted.
func inferKept(f *faces, plays *recentPlays, unseen *rankStack) *keptPair {
	var k keptPair
	for a := game.Ace; a <= game.King; a++ {
		for b := game.Ace; b <= game.King; b++ {
			k.second[a][b] = 1
		}
	}
	for _, played := range plays {
		if played.rank != 0 {
			k.observe(f, played)
		}
	}
	for a := game.Ace; a <= game.King; a++ {
		for _, b := range unseen.ranks[:unseen.size] {
			k.first[a] += k.second[a][b]
		}
		k.second[a].scale()
	}
	k.first.scale()
	return &k
}

func (k *keptPair) observe(f *faces, played pastPlay) {
	var keeps odds
	for rank := game.Ace; rank <= game.King; rank++ {
		keeps[rank] = 1
		if face := &f[rank]; face.fits(int(played.count)) && face.casualWorth() < f[played.rank].casualWorth() {
			keeps[rank] = oversightChance
		}
	}
	// Any of the three cards may have been the one just drawn, leaving the other two as the pair.
	beside := k.second[played.rank]
	for a := range k.second {
		for b, both := range k.second[a] {
			k.second[a][b] = (both + beside[a] + beside[b]) * keeps[a] * keeps[b]
		}
	}
}

// next is the odds for a slot of the hand, whose earlier slots are filled. It is nil for the last.
func (k *keptPair) next(held *[handSize]game.Rank, slot int) *odds {
	switch slot {
	case 0:
		return &k.first
	case 1:
		return &k.second[held[0]]
	default:
		return nil
	}
}
