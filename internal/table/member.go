package table

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
)

const (
	// maxLeft is how many members who left keep their running score.
	maxLeft = 100
	// maxBarred is how many removed players a table remembers.
	maxBarred = 1000
)

// Member is a person or a bot at a table.
type Member struct {
	game.Seat
	LeftAt int   `json:"left_at,omitempty"` // the seq at which it left; 0 while it is here
	Score  Score `json:"score"`
}

// Score is a member's running score over the table's games.
type Score struct {
	Games  int `json:"games" example:"3"`
	Wins   int `json:"wins" example:"2"`
	Draws  int `json:"draws" example:"0"`
	Losses int `json:"losses" example:"1"`
	Points int `json:"points" example:"2"`
} //@name RunningScore

func (s *Score) add(r game.SeatResult) {
	s.Games++
	s.Points += r.Points
	switch r.Outcome {
	case game.Win:
		s.Wins++
	case game.Draw:
		s.Draws++
	case game.Loss:
		s.Losses++
	case game.Solo:
	}
}

// Left reports whether the member is gone.
func (m Member) Left() bool { return m.LeftAt != 0 }

// IsPlayer reports whether the member is a player in person: no bot, and no local member.
func (m Member) IsPlayer() bool { return IsPlayer(m.Seat) }

// IsPlayer reports whether a seat is a player's own. Any other is named by a label.
func IsPlayer(s game.Seat) bool { return s.PlayerID != nil && !s.Local }

// Present lists the members who have not left, in joining order.
func (t *Table) Present() []Member { return slices.DeleteFunc(slices.Clone(t.Members), Member.Left) }

// Players lists the players who are members, in joining order.
func (t *Table) Players() []uuid.UUID {
	var players []uuid.UUID
	for _, m := range t.Members {
		if !m.Left() && m.IsPlayer() {
			players = append(players, *m.PlayerID)
		}
	}
	return players
}

// HasMember reports whether a player is a member now.
func (t *Table) HasMember(player uuid.UUID) bool {
	return slices.ContainsFunc(t.Members, func(m Member) bool { return !m.Left() && m.BelongsTo(player) })
}

// MemberIDsOf lists a player's own member, then their local members.
func (t *Table) MemberIDsOf(player uuid.UUID) []uuid.UUID {
	ids := []uuid.UUID{}
	for _, m := range t.Members {
		if !m.Left() && m.BelongsTo(player) {
			ids = append(ids, m.MemberID)
		}
	}
	return ids
}

// Size is how many members are present.
func (t *Table) Size() int { return t.count(func(Member) bool { return true }) }

// TeamSize is how many members of a team are present.
func (t *Table) TeamSize(team game.Team) int {
	return t.count(func(m Member) bool { return m.Side() == team })
}

func (t *Table) count(match func(Member) bool) (n int) {
	for _, m := range t.Members {
		if !m.Left() && match(m) {
			n++
		}
	}
	return n
}

// member finds a member, present or not. It returns nil if there is none.
func (t *Table) member(id uuid.UUID) *Member {
	if i := slices.IndexFunc(t.Members, func(m Member) bool { return m.MemberID == id }); i >= 0 {
		return &t.Members[i]
	}
	return nil
}
