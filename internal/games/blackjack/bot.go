package blackjack

import (
	"math/rand/v2"

	"parlor/internal/game"
)

// normalStand is the total at which the normal bot stands, as a casino's dealer does.
const normalStand = 17

// The easy bot decides afresh at each ballot where to stop, and cannot tell a soft hand from a hard one.
const (
	timidStand    = 11
	recklessStand = 20
)

// sight is all that a member knows of the round.
type sight struct {
	mayVote bool
	hand    hand

	// Of the other team:
	upCard game.Card
	hits   int
	stood  bool
}

func (s *state) Sight(seat int) game.Sight {
	own := s.members[seat].side
	other := &s.sides[1-own]
	return &sight{
		mayVote: s.mayVote(seat), hand: s.sides[own].hand,
		upCard: other.hand.cards[0], hits: other.hand.size - 2, stood: other.stood,
	}
}

// unseen is the cards that the team cannot place.
func (s *sight) unseen() game.Pile {
	return game.Deck.Without(s.upCard) &^ game.PileOf(s.hand.cards[:s.hand.size]...)
}

func (s *sight) Moves() []game.Move {
	if !s.mayVote {
		return nil
	}
	var moves []game.Move
	for _, choice := range s.hand.choices() {
		moves = append(moves, Vote{Choice: choice})
	}
	return moves
}

func (s *sight) Choose(bot game.Bot, luck *rand.Rand) game.Move {
	switch bot.Level {
	case game.Easy:
		return s.standOn(timidStand + luck.IntN(recklessStand-timidStand+1))
	case game.Hard:
		return s.Rank()[0].Move
	default:
		return s.standOn(normalStand)
	}
}

func (s *sight) Rank() []game.Valued {
	if !s.mayVote {
		return nil
	}
	hitChance, standChance := winChances(s)
	hit := game.Valued{Move: Vote{Choice: Hit}, Value: hitChance}
	stand := game.Valued{Move: Vote{Choice: Stand}, Value: standChance}
	switch {
	case s.hand.bust():
		return []game.Valued{stand}
	case hitChance > standChance:
		return []game.Valued{hit, stand}
	}
	return []game.Valued{stand, hit}
}

func (s *sight) standOn(n int) game.Move {
	return Vote{Choice: hitIf(!s.hand.bust() && s.hand.total() < n)}
}
