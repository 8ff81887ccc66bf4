package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

const (
	// maxMembers bounds those who sit out, and leaves as many as the largest game seats.
	maxMembers = 200
	// maxLeft is how many members who left keep their running score.
	maxLeft = 100
	// maxBarred is how many removed players a table remembers.
	maxBarred = 1000
)

// Member is a person or a bot at a table.
type Member struct {
	game.Seat
	LeftAt  int     `json:"left_at,omitempty"` // the seq at which it left; 0 while it is here
	Score   Score   `json:"score"`
	Conduct conduct `json:"conduct,omitzero"`

	SatOut   SitOutCause `json:"sat_out,omitempty"`   // why it has no seat in the next game
	NextGame bool        `json:"next_game,omitempty"` // it joined during the running game
	Leaving  *Departure  `json:"leaving,omitempty"`   // it goes when the running game ends
	Seek     *Seeking    `json:"seek,omitempty"`
	Came     bool        `json:"came,omitempty"`    // to a league's table: its own last word was that it is ready
	Placing  *Placing    `json:"placing,omitempty"` // once a league's table has closed

	// A player's own member holds these for their local members too.
	ReadyAt      time.Time `json:"ready_at,omitzero"`       // since when it agrees to the next game
	ReadyAgainAt time.Time `json:"ready_again_at,omitzero"` // when it last repeated that
	Seeds        []string  `json:"seeds,omitempty"`         // its client seeds for that game
}

// Score is a member's running score over the games of a match.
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

// Seated reports whether the member has a seat in the next game.
func (m Member) Seated() bool { return !m.Left() && m.SatOut == "" }

// IsPlayer reports whether the member is a player in person: no bot, and no local member.
func (m Member) IsPlayer() bool { return IsPlayer(m.Seat) }

// IsPlayer reports whether a seat is a player's own. Any other is named by a label.
func IsPlayer(s game.Seat) bool { return s.PlayerID != nil && !s.Local }

// Present lists the members who have not left, in joining order.
func (t *Table) Present() []Member { return slices.DeleteFunc(slices.Clone(t.Members), Member.Left) }

// Seated lists the members who have a seat in the next game, in joining order.
func (t *Table) Seated() []Member {
	return slices.DeleteFunc(slices.Clone(t.Members), func(m Member) bool { return !m.Seated() })
}

// Leaving reports whether a member goes when the running game ends, alone or with their owner.
func (t *Table) Leaving(m Member) bool {
	return m.Leaving != nil || (!m.Left() && t.ownerOf(m).Leaving != nil)
}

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
func (t *Table) HasMember(player uuid.UUID) bool { return t.memberOf(player) != nil }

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

// FreeSeats is how many more may be seated for the next game.
func (t *Table) FreeSeats() int { return t.MaxSeats() - t.seatsTaken() }

func (t *Table) seatsTaken() int { return t.count(Member.Seated) }

// TeamSize is how many members of a team are seated.
func (t *Table) TeamSize(team game.Team) int {
	return t.count(func(m Member) bool { return m.Seated() && m.Side() == team })
}

// SeedBytes is the size of the client seeds that the table holds for its next game.
func (t *Table) SeedBytes() (size int) {
	for _, m := range t.Members {
		for _, seed := range m.Seeds {
			size += len(seed)
		}
	}
	return size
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
	return t.find(func(m *Member) bool { return m.MemberID == id })
}

// memberOf finds a player's own member, or nil if they are not here.
func (t *Table) memberOf(player uuid.UUID) *Member {
	return t.find(func(m *Member) bool { return m.BelongsTo(player) && m.IsPlayer() && !m.Left() })
}

// ownerOf is the member who speaks for another: a local member's player, and otherwise itself.
func (t *Table) ownerOf(m Member) Member {
	if m.Local {
		if owner := t.memberOf(*m.PlayerID); owner != nil {
			return *owner
		}
	}
	return m
}

func (t *Table) find(match func(*Member) bool) *Member {
	for i := range t.Members {
		if match(&t.Members[i]) {
			return &t.Members[i]
		}
	}
	return nil
}

// presentMember finds a member who is here, for a player who may read the table.
func (t *Table) presentMember(reader, id uuid.UUID) (Member, error) {
	if err := t.checkReader(reader); err != nil {
		return Member{}, err
	}
	if m := t.member(id); m != nil && !m.Left() {
		return *m, nil
	}
	return Member{}, ErrNoMember
}

// ErrNoMember refuses a member who is not at the table.
var ErrNoMember = refusal.New(refusal.NotFound, "There is no such member at this table. Use an id from its members.")
