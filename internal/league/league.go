// Package league runs private groups that play in rounds and keep standings.
//
// A league is one stored value, which each change replaces. A round's pairing is committed with it,
// once, and settle then brings the tables in line with both. Results come back from the tables' logs.
package league

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// The limits of leagues.
const (
	// MaxSize does not count an organizer who sits out.
	MaxSize = 256
	// MaxPerPlayer is how many leagues one player may be in.
	MaxPerPlayer = 100
	// MaxRounds is how many a season has. It bounds the cost of its standings.
	MaxRounds  = 100
	MaxSeasons = 1000
)

var (
	// ErrNotFound refuses a league that does not exist or may not be read, alike.
	ErrNotFound = refusal.New(refusal.NotFound, "There is no such league, or you are not in it. Check the id; to join one, send its invite_code.")
	// ErrNoMember refuses a player who is not in the league.
	ErrNoMember = refusal.New(refusal.NotFound, "There is no such member in this league. Use a player's id from its members, or me.")
)

// League is stored as its JSON, so only add fields. It holds no name.
type League struct {
	ID         uuid.UUID        `json:"id"`
	Version    int              `json:"version"` // counts its changes
	Kind       game.Kind        `json:"kind"`
	NameID     uuid.UUID        `json:"name_id"` // of the label that names it
	InviteCode table.InviteCode `json:"invite_code"`
	Organizer  uuid.UUID        `json:"organizer"`
	Members    []Member         `json:"members"`  // in joining order
	Settings   table.Settings   `json:"settings"` // of the next round's tables
	Seasons    []Season         `json:"seasons"`  // the current one comes last
	Stage      Stage            `json:"stage,omitempty"`
	Ending     bool             `json:"ending,omitempty"` // the organizer has ended the latest round

	Name table.Label `json:"-"`
}

// Member is a player in a league.
type Member struct {
	Player     uuid.UUID `json:"player"`
	SittingOut bool      `json:"sitting_out,omitempty"`
	GaveUp     uuid.UUID `json:"gave_up,omitzero"` // the table that they last gave up by sitting out
}

// Season is a run of rounds with standings of its own.
type Season struct {
	StartedAt time.Time `json:"started_at"`
	Rounds    int       `json:"rounds"`
}

// Stage is how far the latest round is known to have come.
type Stage string

// The stages.
const (
	Between Stage = ""
	Paired  Stage = "paired" // some of its tables may not be made yet
	Running Stage = "running"
)

// Position names a round within a league. Round 0 is a season's start.
type Position struct{ Season, Round int }

// Latest is the current season, and its latest round.
func (l *League) Latest() Position {
	return Position{len(l.Seasons), l.Seasons[len(l.Seasons)-1].Rounds}
}

// Has reports whether a player is a member.
func (l *League) Has(player uuid.UUID) bool { return l.member(player) != nil }

func (l *League) member(player uuid.UUID) *Member {
	if i := slices.IndexFunc(l.Members, func(m Member) bool { return m.Player == player }); i >= 0 {
		return &l.Members[i]
	}
	return nil
}

// Players lists the members.
func (l *League) Players() []uuid.UUID { return l.playersWho(func(Member) bool { return true }) }

// playing lists those whom the next round seats.
func (l *League) playing() []uuid.UUID {
	return l.playersWho(func(m Member) bool { return !m.SittingOut })
}

func (l *League) playersWho(are func(Member) bool) []uuid.UUID {
	players := []uuid.UUID{}
	for _, m := range l.Members {
		if are(m) {
			players = append(players, m.Player)
		}
	}
	return players
}

// Size counts the members, as MaxSize does.
func (l *League) Size() int {
	return len(l.playersWho(func(m Member) bool { return m.Player != l.Organizer || !m.SittingOut }))
}

// Labels holds its name.
func (l *League) Labels() table.Labels { return table.Labels{l.NameID: l.Name} }

func (l *League) checkOrganizer(player uuid.UUID, deed string) error {
	if player != l.Organizer {
		return refusal.New(refusal.NotOrganizer, "Only the league's organizer may %s.", deed)
	}
	return nil
}
