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

// finish orders the members of a league's table: by how long they stayed, and then by how they did.
type finish struct{ stay, merit int }

const (
	absent = iota
	dropped
	stayed
)

func (f finish) compare(other finish) int {
	return cmp.Or(cmp.Compare(f.stay, other.stay), cmp.Compare(f.merit, other.merit))
}

// placings is the result of a league's table, were it to close now.
func (t *Table) placings() (placings []Placing) {
	best := map[side]finish{}
	for _, m := range t.Members {
		best[m.side()] = slices.MaxFunc([]finish{best[m.side()], t.finishOf(m)}, finish.compare)
	}
	for _, m := range t.Members {
		p := Placing{MemberID: m.MemberID, Outcome: game.Loss}
		if own := t.finishOf(m); own.stay != absent {
			rivals := map[int]int{} // by how the member compares with them
			for s, other := range best {
				if s != m.side() {
					rivals[own.compare(other)]++
				}
			}
			p.Place = 1 + rivals[-1]
			p.Points = BeatenPoints*rivals[1] + TiedPoints*(rivals[0]+t.Round.Sides-len(best))
			if p.Place == 1 {
				p.Outcome = map[bool]game.Outcome{true: game.Win, false: game.Draw}[rivals[0] == 0]
			}
		}
		placings = append(placings, p)
	}
	return placings
}

func (t *Table) finishOf(m Member) finish {
	if t.Latest == nil {
		if !m.Left() && (m.Came || t.unopposed()) {
			return finish{stay: stayed}
		}
		return finish{}
	}
	f := t.finishInGame(slices.IndexFunc(t.Latest.Seats, func(s game.Seat) bool { return s.MemberID == m.MemberID }))
	switch {
	case t.Settings.Match == Goal{} || t.GamesPlayed == 0 || (t.GamesPlayed == 1 && t.Status() != Playing && f.stay == absent):
		return f
	case m.Left() && m.Score.Games == 0:
		return finish{}
	case m.Left():
		return finish{dropped, t.Merit(m)}
	}
	return finish{stayed, t.Merit(m)}
}

// finishInGame goes by the latest game, in which a seat below 0 did not sit. While it runs, those who are in it are level.
func (t *Table) finishInGame(seat int) finish {
	g := t.Game
	switch {
	case seat < 0 || g.NoShow(seat):
		return finish{}
	case g.Result != nil && (g.Verdicts[seat].Quit || g.Verdicts[seat].StoodIn):
		return finish{dropped, -g.Verdicts[seat].Place}
	case g.Result != nil:
		return finish{stayed, -g.Verdicts[seat].Place}
	case g.Untouched(seat) && slices.Contains(g.State.Waiting(), seat):
		return finish{}
	case !g.State.InPlay(seat) || g.Away(seat):
		return finish{stay: dropped}
	}
	return finish{stay: stayed}
}
