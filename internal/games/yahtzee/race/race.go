// Package race says how likely each Yahtzee card is to finish first, and plans a turn to win.
//
// The last two turns of a game are searched, each played to win, so their chances are exact. Before
// those, only the present turn is played to win, and solver.Spread estimates all that follow.
package race

import (
	"slices"

	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

// searched is how many turns are searched. Each multiplies the work by the ways in which it can end.
const searched = 2

// Player is a card that is still in the game.
type Player struct {
	Card  scoring.Card
	Total int
}

// Race is a game as a turn begins. A chance in it is a share of first place, which a tie splits evenly.
type Race struct {
	Rules   scoring.Rules
	Players []Player // in their order of play
	Mover   int      // the player in turn
}

// Exact reports whether its chances are.
func (r Race) Exact() bool { return r.turnsLeft() <= searched }

func (r Race) turnsLeft() (turns int) {
	for _, p := range r.Players {
		turns += p.Card.Open().Size()
	}
	return turns
}

// Sequel gives every player's chance once the turn has ended with that entry in that box.
type Sequel func(scoring.Box, scoring.Entry) []float64

// Plan works out the turn of the mover, whose card is not full, with a win as its goal. It returns nil
// unless the next turn was searched too.
func (r Race) Plan(turn *solver.Turn) Sequel {
	mover := r.Players[r.Mover]
	if r.turnsLeft() == searched {
		after := r.search()
		turn.Plan(r.Rules, mover.Card, func(box scoring.Box, e scoring.Entry) solver.Value { return solver.Chance(after(box, e)[r.Mover]) })
		return after
	}
	rivals := fieldOf(curvesOf(rivalsOf(r.Mover, r.spreads())))
	var bands []solver.Band
	turn.Plan(r.Rules, mover.Card, func(box scoring.Box, e scoring.Entry) solver.Value {
		bands = solver.Spread(bands[:0], r.Rules, mover.Card.Fill(box, e.Points), mover.Total+e.Total(), 1)
		return solver.Chance(rivals.beatenBy(bands))
	})
	return nil
}

// search plays on from each way to end the turn, once.
func (r Race) search() Sequel {
	known := map[Player][]float64{}
	return func(box scoring.Box, e scoring.Entry) []float64 {
		next, mover := r, r.Players[r.Mover].After(box, e)
		if known[mover] == nil {
			next.Players = slices.Clone(r.Players)
			next.Players[r.Mover], next.Mover = mover, (r.Mover+1)%len(r.Players)
			known[mover] = next.Chances(scoring.Dice{}, scoring.Rolls)
		}
		return known[mover]
	}
}

// After is the player with that entry in that box.
func (p Player) After(box scoring.Box, e scoring.Entry) Player {
	return Player{p.Card.Fill(box, e.Points), p.Total + e.Total()}
}

// Chances is each player's chance, with those dice showing to the mover. With all three rolls left there are none yet.
func (r Race) Chances(dice scoring.Dice, rollsLeft int) []float64 {
	if r.turnsLeft() == 0 {
		return shares(r.spreads())
	}
	for r.Players[r.Mover].Card.Full() {
		r.Mover = (r.Mover + 1) % len(r.Players)
	}
	var turn solver.Turn
	after := r.Plan(&turn)
	endings := turn.Endings(make([]solver.Ending, 0, 64), dice, rollsLeft)
	if after != nil {
		chances := make([]float64, len(r.Players))
		for _, e := range endings {
			for i, chance := range after(e.Box, e.Entry) {
				chances[i] += e.Chance * chance
			}
		}
		return chances
	}
	spreads := r.spreads()
	spreads[r.Mover] = nil
	for _, e := range endings {
		p := r.Players[r.Mover].After(e.Box, e.Entry)
		spreads[r.Mover] = solver.Spread(spreads[r.Mover], r.Rules, p.Card, p.Total, e.Chance)
	}
	return shares(spreads)
}

func (r Race) spreads() [][]solver.Band {
	spreads := make([][]solver.Band, len(r.Players))
	for i, p := range r.Players {
		spreads[i] = solver.Spread(nil, r.Rules, p.Card, p.Total, 1)
	}
	return spreads
}
