package table

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// What a league gives for each other side at a table.
const (
	// BeatenPoints are for one that finishes lower.
	BeatenPoints = 2
	// TiedPoints are for one that finishes level, and for one that a short table lacks.
	TiedPoints = 1
)

// Placing is how one member's round of a league ended.
type Placing struct {
	MemberID uuid.UUID    `json:"member_id" format:"uuid"`
	Place    int          `json:"place" example:"1"` // From 1. It is 0 for someone who did not come.
	Outcome  game.Outcome `json:"outcome"`
	Points   int          `json:"points" example:"2"` // For the league's standings.
} //@name Placing

// side is a team, or a member who has none.
type side struct {
	team   game.Team
	member uuid.UUID
}

func (m Member) side() side {
	if team := m.Side(); team != game.NoTeam {
		return side{team: team}
	}
	return side{member: m.MemberID}
}

// finish orders the members of a match or of a league's table: by how long they stayed, then by the fewest forfeits, and then by how they did.
type finish struct{ stay, forfeits, merit int }

const (
	absent = iota
	dropped
	stayed
)

func (f finish) compare(other finish) int {
	return cmp.Or(cmp.Compare(f.stay, other.stay), cmp.Compare(other.forfeits, f.forfeits), cmp.Compare(f.merit, other.merit))
}

// placings is the result of a league's table, were it to close now.
func (t *Table) placings() (placings []Placing) {
	best := map[side]finish{}
	for _, m := range t.Members {
		best[m.side()] = slices.MaxFunc([]finish{best[m.side()], t.finishOf(m)}, finish.compare)
	}
	for _, m := range t.Members {
		placings = append(placings, t.placingOf(m, best))
	}
	return placings
}

// placingOf compares a member with the best of each other side.
func (t *Table) placingOf(m Member, best map[side]finish) Placing {
	own := t.finishOf(m)
	if own.stay == absent {
		return Placing{MemberID: m.MemberID, Outcome: game.Loss}
	}
	var above, level, below int
	for s, other := range best {
		switch order := other.compare(own); {
		case s == m.side():
		case order > 0:
			above++
		case order < 0:
			below++
		default:
			level++
		}
	}
	missing := t.Round.Sides - len(best)
	p := Placing{MemberID: m.MemberID, Place: 1 + above, Outcome: game.Win, Points: BeatenPoints*below + TiedPoints*(level+missing)}
	if above > 0 {
		p.Outcome = game.Loss
	} else if level > 0 {
		p.Outcome = game.Draw
	}
	return p
}

func (t *Table) finishOf(m Member) finish {
	switch {
	case t.Latest == nil && m.Came:
		return finish{stay: stayed}
	case t.Latest == nil:
		return finish{}
	case t.Settings.Match == Goal{} || t.GamesPlayed == 0:
		return finishInGame(t.Game, slices.IndexFunc(t.Latest.Seats, func(s game.Seat) bool { return s.MemberID == m.MemberID }))
	case !m.Conduct.Played:
		return finish{}
	}
	f := t.finishInMatch(m)
	if m.Left() {
		f.stay = dropped
	}
	return f
}

// finishInGame takes a seat below 0 for someone who did not sit. While a game runs, those who are still in it are level.
func finishInGame(g *game.Game, seat int) finish {
	if seat < 0 || g.NoShow(seat) {
		return finish{}
	}
	f, resigned := finish{stay: stayed, merit: g.OutBy(seat)}, g.Resigned(seat)
	if g.Result != nil {
		f.merit, resigned = -g.Verdicts[seat].Place, g.Verdicts[seat].Quit
	}
	if resigned || g.StoodIn(seat) {
		f.stay = dropped
	}
	return f
}
