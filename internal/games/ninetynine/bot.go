package ninetynine

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

type sight struct {
	position
	playable []game.Card
}

func (s *state) Sight(seat int) game.Sight {
	view := &sight{position: s.position}
	if s.awaits(seat) {
		view.playable = slices.DeleteFunc(s.hands[seat].list(), func(c game.Card) bool { return !s.fits(c) })
		slices.SortFunc(view.playable, func(a, b game.Card) int { return s.faces.of(a).worth() - s.faces.of(b).worth() })
	}
	return view
}

func (f *face) worth() int {
	if f.magic() {
		return 1
	}
	return -f.points
}

func (s *sight) Moves() []game.Move {
	moves := make([]game.Move, len(s.playable))
	for i, card := range s.playable {
		moves[i] = Play{Card: card}
	}
	return moves
}

func (s *sight) Choose(game.Level, *rand.Rand) game.Move { return Play{Card: s.playable[0]} }

// Rank is provisional: it lists the moves in the normal bot's order, at an even share each.
func (s *sight) Rank() []game.Valued {
	var ranked []game.Valued
	for _, move := range s.Moves() {
		ranked = append(ranked, game.Valued{Move: move, Value: 1 / float64(s.in.size())})
	}
	return ranked
}
