package blackjack

import "parlor/internal/game"

// maxHits is the most cards that a team can ask for.
const maxHits = maxCards - 2

// byCount holds a number for each count that is not bust.
type byCount [2][limit + 1]float64

func (t *byCount) at(c count) *float64 {
	if c.ace {
		return &t[1][c.low]
	}
	return &t[0][c.low]
}

// counts lists every count that is not bust, highest first, so a hit always leads to an earlier one.
var counts = func() (all []count) {
	for low := limit; low >= 2; low-- {
		all = append(all, count{low, false}, count{low, true})
	}
	return all
}()

// hardHits is how often the other team is taken to hit each hard total from 12 up.
var hardHits = [...]float64{0.99, 0.97, 0.93, 0.85, 0.70, 0.20, 0.06, 0.01}

// whim is the chance of a choice that makes no sense. Without it, such a choice could not be explained.
const whim = 0.002

// hitRate models the other team: a blend of players who stop at different totals.
func hitRate(c count) float64 {
	total := c.total()
	if c.soft() && total <= 18 {
		total-- // a hit cannot bust it, so teams are bolder
	}
	switch i := total - 12; {
	case i < 0:
		return 1 - whim
	case i < len(hardHits):
		return hardHits[i]
	}
	return whim
}

// endings holds, by strength, the chance that the other team ends on it.
type endings [limit + 1]float64

// shares gives, for each strength, the part of those endings that it beats, and half of what it equals.
func (e *endings) shares() (shares endings, total float64) {
	for strength, chance := range e {
		shares[strength] = total + chance/2
		total += chance
	}
	return shares, total
}

// odds values one sight. Its chances are joint, not conditional: each includes the chance of the
// other team's hits so far, so that the values of separate futures simply add.
type odds struct {
	card [11]float64 // by pips: the chance that an unseen card is worth that
	ends [maxHits + 1]endings
}

func oddsOf(pile game.Pile) (o odds) {
	for _, c := range pile.Cards() {
		o.card[pips(c)] += 1 / float64(pile.Size())
	}
	return o
}

// winChances is the chance of winning after each choice, with best play from then on. A draw and
// a new deal each count half. All later cards are taken to come from the cards unseen now.
func winChances(s *sight) (hit, stand float64) {
	o := oddsOf(s.unseen())
	var holds byCount
	for hidden := 1; hidden <= 10; hidden++ {
		*holds.at(count{}.plus(pips(s.upCard)).plus(hidden)) += o.card[hidden]
	}
	o.follow(holds)

	// Work back from the longest hand that the other team could take to the one that it has.
	last := maxHits
	if s.stood {
		last = s.hits
	}
	var reachable endings // with this many hits or more
	var next plan         // at the ballot after this one, if the other team hits
	for hits := last; ; hits-- {
		stood := o.planAgainst(&o.ends[hits])
		for strength, chance := range o.ends[hits] {
			reachable[strength] += chance
		}
		shares, total := reachable.shares()
		hitting := func(c count) float64 { return o.afterHit(c, &stood) + o.afterHit(c, &next) }
		if hits == s.hits {
			return hitting(s.hand.count) / total, shares[s.hand.strength()] / total
		}
		now := plan{bust: shares[0]}
		for _, c := range counts {
			*now.value.at(c) = max(hitting(c), shares[c.strength()])
		}
		next = now
	}
}

// follow works out how a team that plays by the model ends after each number of hits, from what it may hold.
func (o *odds) follow(holds byCount) {
	for hits := range maxHits {
		var next byCount
		for _, c := range counts {
			chance := *holds.at(c)
			if chance == 0 {
				continue
			}
			hitting := chance * hitRate(c)
			o.ends[hits][c.strength()] += chance - hitting
			for pips := 1; pips <= 10; pips++ {
				if after := c.plus(pips); after.bust() {
					o.ends[hits+1][0] += hitting * o.card[pips]
				} else {
					*next.at(after) += hitting * o.card[pips]
				}
			}
		}
		holds = next
	}
}

// plan is what each of our hands is worth at a ballot, played as well as it can be.
type plan struct {
	value byCount
	bust  float64
}

// planAgainst plays alone against a team that has stood.
func (o *odds) planAgainst(ends *endings) plan {
	shares, _ := ends.shares()
	p := plan{bust: shares[0]}
	for _, c := range counts {
		*p.value.at(c) = max(o.afterHit(c, &p), shares[c.strength()])
	}
	return p
}

// afterHit is the mean worth of a hand with one more card.
func (o *odds) afterHit(c count, p *plan) (mean float64) {
	for pips := 1; pips <= 10; pips++ {
		if after := c.plus(pips); after.bust() {
			mean += o.card[pips] * p.bust
		} else {
			mean += o.card[pips] * *p.value.at(after)
		}
	}
	return mean
}
