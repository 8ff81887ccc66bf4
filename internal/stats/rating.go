package stats

import (
	"math"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

const (
	// A value starts at 1500, and a gap between two means about the odds that it does in Elo's system.
	startValue, valuePerMu = 1500, 30
	// establishedAfter is how many rated games end a rating's being provisional.
	establishedAfter = 10
)

// Rating is what is believed of a player's skill at one kind of game. The zero Rating is that of a
// player with no rated game. It is stored as JSON.
type Rating struct {
	Mu     float64 `json:"mu,omitzero"`
	Sigma  float64 `json:"sigma,omitzero"`
	Games  int     `json:"games,omitzero"`
	Change int     `json:"change,omitzero"` // what the latest game did to Value
}

// RatingAfter is a player's rating as one game left it.
type RatingAfter struct {
	Player, GameID uuid.UUID
	Kind           game.Kind
	Rating
}

// Value is the number to show. It leaves sigma out, or a newcomer's could rise with a loss.
func (r Rating) Value() int { return r.skill().value() }

// Provisional reports whether the rating rests on too few games for a leaderboard.
func (r Rating) Provisional() bool { return r.Games < establishedAfter }

func (r Rating) skill() skill {
	if r.Games == 0 {
		return skill{startMu, startSigma}
	}
	return skill{r.Mu, r.Sigma}
}

func (r Rating) after(s skill) Rating {
	return Rating{Mu: s.mu, Sigma: s.sigma, Games: r.Games + 1, Change: s.value() - r.Value()}
}

func (s skill) value() int { return startValue + int(math.Floor((s.mu-startMu)*valuePerMu+0.5)) }

// Rate takes the ratings of a finished, rated game's seats, and returns the new ones by seat. If the
// game was a gift, only the quitters have one.
func Rate(g *table.GameSummary, before []Rating) map[int]Rating {
	// A quitter is rated as a side of their own. To the others they are still part of their team, or else
	// a losing team would gain by them, and they were never there if they left early.
	var apart, together [][]int
	for seat, s := range g.Seats {
		teammates := func(side []int) bool { return s.Side() != game.NoTeam && s.Side() == g.Seats[side[0]].Side() }
		apart = joined(apart, seat, func(side []int) bool { return teammates(side) && !g.Ruling.Quit(seat) && !g.Ruling.Quit(side[0]) })
		if !slices.Contains(g.Ruling.Early, seat) {
			together = joined(together, seat, teammates)
		}
	}
	after := map[int]Rating{}
	if !g.Gift() {
		for seat, s := range skillsAfter(together, g.Ruling.Places, before) {
			after[seat] = before[seat].after(s)
		}
	}
	skills := skillsAfter(apart, g.Ruling.Places, before)
	for _, seat := range g.Ruling.Quitters {
		s, old := skills[seat], before[seat]
		if s.value() >= old.Value() { // they lose at least a point
			s.mu = startMu + float64(old.Value()-1-startValue)/valuePerMu
		}
		after[seat] = old.after(s)
	}
	return after
}

// joined adds a seat to the side that it belongs to, or else to a new one.
func joined(sides [][]int, seat int, belongs func(side []int) bool) [][]int {
	if i := slices.IndexFunc(sides, belongs); i >= 0 {
		sides[i] = append(sides[i], seat)
		return sides
	}
	return append(sides, []int{seat})
}

// skillsAfter runs the model on sides of seats, each of which has the best of its seats' places.
func skillsAfter(seats [][]int, places []int, before []Rating) map[int]skill {
	sides := make([]side, len(seats))
	for i := range sides {
		sides[i].place = math.MaxInt
		for _, seat := range seats[i] {
			sides[i] = side{append(sides[i].skills, before[seat].skill()), min(sides[i].place, places[seat])}
		}
	}
	after := map[int]skill{}
	for i, skills := range plackettLuce(sides) {
		for n, s := range skills {
			after[seats[i][n]] = s
		}
	}
	return after
}
