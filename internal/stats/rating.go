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

// RatedSeats lists those whose ratings a finished, rated game changes.
func RatedSeats(g *table.GameSummary) (seats []int) {
	for seat, v := range g.Verdicts() {
		if CountsOf(g, seat, v, true).Rating {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Rate takes the ratings of such a game's seats, and returns the new ones of its RatedSeats.
func Rate(g *table.GameSummary, before []Rating) map[int]Rating {
	// A quitter is rated as a side of their own. To the others they are still part of their team, or else
	// a losing team would gain by them. But they were never there if they left early, and nor was a no-show.
	var apart, together [][]int
	verdicts, places := g.Verdicts(), map[int]int{}
	for seat, v := range verdicts {
		team := g.Seats[seat].Side()
		teammates := func(side []int) bool { return team != game.NoTeam && team == g.Seats[side[0]].Side() }
		if v.Place == 0 {
			continue
		}
		places[seat] = v.Place
		apart = joined(apart, seat, func(side []int) bool { return teammates(side) && !v.Quit && !verdicts[side[0]].Quit })
		if !v.Early {
			together = joined(together, seat, teammates)
		}
	}
	stayed, quit := skillsAfter(together, places, before), skillsAfter(apart, places, before)

	after := map[int]Rating{}
	for _, seat := range RatedSeats(g) {
		switch v, old := verdicts[seat], before[seat]; {
		case v.NoShow():
			after[seat] = old.after(lossAlone(g, seat, before).below(old))
		case v.Quit:
			after[seat] = old.after(quit[seat].below(old))
		case v.StoodIn:
			after[seat] = old.after(skill{min(stayed[seat].mu, old.skill().mu), stayed[seat].sigma})
		default:
			after[seat] = old.after(stayed[seat])
		}
	}
	return after
}

// below is the skill, or a lower one if that is what it takes to lose a point.
func (s skill) below(old Rating) skill {
	if s.value() >= old.Value() {
		s.mu = startMu + float64(old.Value()-1-startValue)/valuePerMu
	}
	return s
}

// lossAlone is a seat's skill after losing to all its opponents as one side.
func lossAlone(g *table.GameSummary, seat int, before []Rating) skill {
	places := map[int]int{seat: 1} // below the 0 of all others
	return skillsAfter([][]int{{seat}, game.Opponents(g.Seats, seat)}, places, before)[seat]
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
func skillsAfter(seats [][]int, places map[int]int, before []Rating) map[int]skill {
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
