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

// Rate takes the ratings of a finished, rated game's seats, and returns the new ones by seat. A
// quitter loses at least a point. If the game was a gift, nobody else's rating moves.
func Rate(g *table.GameSummary, before []Rating) map[int]Rating {
	teams := teamsOf(g)
	sides := make([]side, len(teams))
	for i, seats := range teams {
		for _, seat := range seats {
			sides[i] = side{append(sides[i].skills, before[seat].skill()), g.Ruling.Places[seat]}
		}
	}
	after := map[int]Rating{}
	for i, skills := range plackettLuce(sides) {
		for n, s := range skills {
			seat := teams[i][n]
			old, quit := before[seat], g.Ruling.Quit(seat)
			if quit && s.value() >= old.Value() {
				s.mu = startMu + float64(old.Value()-1-startValue)/valuePerMu
			}
			if quit || !g.Gift() {
				after[seat] = old.after(s)
			}
		}
	}
	return after
}

// teamsOf groups the seats that stand or fall together. A quitter stands alone.
func teamsOf(g *table.GameSummary) (teams [][]int) {
	teamOf := func(seat int) game.Team {
		if g.Ruling.Quit(seat) {
			return game.NoTeam
		}
		return g.Seats[seat].Side()
	}
	for seat := range g.Seats {
		i := slices.IndexFunc(teams, func(team []int) bool { return teamOf(seat) != game.NoTeam && teamOf(seat) == teamOf(team[0]) })
		if i < 0 {
			i, teams = len(teams), append(teams, nil)
		}
		teams[i] = append(teams[i], seat)
	}
	return teams
}
