package blackjack

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

func TestSuite(t *testing.T) {
	gametest.Suite{
		Rules: Rules,
		Tables: []gametest.Table{
			{Seats: 4},
			{Seats: 2},
			{Seats: 5, Options: `{"tie_break":"hit"}`},
			{Seats: 12, Options: `{"tie_break":"stand"}`},
		},
		Moves: []game.Move{Vote{Hit}, Vote{Stand}, Vote{"split"}},
		Scales: []string{
			`chance of winning from about (?P<con>#)% to (?P<pro>#)%`,
			`where (?P<pro>#) unseen cards .* and (?:(?P<con>#)|none) `,
		},
		Recount:       recount,
		Disguise:      disguise,
		DisguiseEvent: disguiseEvent,
	}.Run(t)
}

func anyChoice(luck *rand.Rand) Choice { return hitIf(luck.IntN(2) == 0) }

// disguise deals each other team new hidden cards, which may bust or save it, and changes its votes.
func disguise(gs game.State, v game.Viewer, luck *rand.Rand) {
	s := gs.(*state)
	s.draws += luck.IntN(2) // a tie that was drawn for
	for i, team := range teams {
		if v.SeesTeam(team) {
			continue
		}
		old := s.sides[i].hand.list()
		s.pile |= game.PileOf(old[1:]...)
		s.sides[i].hand = hand{}
		s.sides[i].hand.add(old[0])
		for range old[1:] {
			card := s.pile.At(luck.IntN(s.pile.Size()))
			s.pile = s.pile.Without(card)
			s.sides[i].hand.add(card)
		}
		for seat, m := range s.members {
			if m.side == i && m.vote != "" {
				s.members[seat].vote = anyChoice(luck)
			}
		}
	}
}

func disguiseEvent(_ int, event game.Event, v game.Viewer, luck *rand.Rand) game.Event {
	switch e := event.(type) {
	case CardDealt:
		if !e.FaceUp && v.Team != e.Team {
			e.Card = new(game.Deck.At(luck.IntN(52)))
		}
		return e
	case VoteCast:
		if v.Team != e.Team {
			e.Choice = new(anyChoice(luck))
		}
		return e
	case BallotClosed:
		e.Teams = slices.Clone(e.Teams)
		for i, d := range e.Teams {
			if v.Team != d.Team {
				e.Teams[i].Tally = &Tally{Hit: luck.IntN(3), Stand: luck.IntN(3)}
			}
		}
		return e
	}
	return event
}
