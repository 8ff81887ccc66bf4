package game

import (
	"cmp"
	"slices"
)

// Follows reports whether an event that is about to be applied is the game's own, and the outcome of an earlier one.
func (g *Game) Follows(e Event) bool {
	own := slices.ContainsFunc(g.Rules.Events(), func(known Event) bool { return known.Type() == e.Type() })
	return own && g.State.MoveOf(e) == nil
}

// Review judges every move that a seat has, best first, from its sight alone. It is empty if the seat has none.
func (g *Game) Review(seat int) []Judgement {
	sight := g.State.Sight(seat)
	if !g.State.InPlay(seat) || len(sight.Moves()) == 0 {
		return nil
	}
	ranked := sight.Rank()
	judged := make([]Judgement, len(ranked))
	for i, move := range ranked {
		judged[i] = Judge(sight, ranked, move, g.Rules.Info().Unit)
	}
	// A cost can come from a closer look than the ranking's.
	slices.SortStableFunc(judged, func(a, b Judgement) int { return cmp.Compare(a.Cost, b.Cost) })
	return judged
}
