// Package table holds the rules of a table: who sits at it, its series of games, when its clock
// and its bots act, and its running score. It is pure: time and randomness are handed in.
package table

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Table is the members, settings and series of games that a log folds to. A Table that others can
// reach is never changed. Its JSON, with the summary of its latest game, is the snapshot that
// spares a load the earlier ones.
type Table struct {
	ID         uuid.UUID  `json:"id"`
	Kind       game.Kind  `json:"kind"`
	Visibility Visibility `json:"visibility"`
	Practice   bool       `json:"practice,omitempty"`
	Settings   Settings   `json:"settings"`
	CreatedAt  time.Time  `json:"created_at"`
	Closed     bool       `json:"closed,omitempty"`
	ClosedAt   time.Time  `json:"closed_at,omitzero"` // only of a league's table
	BySeek     bool       `json:"by_seek,omitempty"`  // see arranger
	Round      *Round     `json:"round,omitempty"`    // of the league that made it

	NameID     uuid.UUID   `json:"name_id,omitzero"`      // of the label that names it
	NameLocked bool        `json:"name_locked,omitempty"` // the operator chose that
	InviteCode InviteCode  `json:"invite_code"`
	HostID     uuid.UUID   `json:"host_id"`
	Members    []Member    `json:"members"`          // in joining order, with those who left
	Barred     []uuid.UUID `json:"barred,omitempty"` // players whom the host removed

	Invitations []Invitation `json:"invitations,omitempty"` // the first to expire comes first
	Declined    []Invitation `json:"declined,omitempty"`    // since the latest game began

	GamesPlayed int               `json:"games_played,omitempty"`
	TeamPoints  map[game.Team]int `json:"team_points,omitempty"`
	MatchMark   matchMark         `json:"match,omitzero"`
	Remarks     map[string]int    `json:"remarks,omitempty"` // how often bots spoke, by personality and occasion
	NextSeed    game.Seed         `json:"next_seed"`

	AutoStartAt time.Time `json:"auto_start_at,omitzero"` // when that was switched on
	ReadyWait   game.Wait `json:"ready_wait,omitzero"`    // for the unready, at a table that starts by itself
	RemindedAt  time.Time `json:"reminded_at,omitzero"`   // of the latest ClockRunningOut

	IdleSince time.Time `json:"idle_since,omitzero"` // when someone last acted, if the log has moved on by itself since

	Seq int       `json:"seq"`
	At  time.Time `json:"at"` // of the latest record

	Rules  game.Rules   `json:"-"`
	Latest *GameSummary `json:"-"` // nil before the first game
	Game   *game.Game   `json:"-"` // the latest game, folded
	Labels Labels       `json:"-"`

	spectator uuid.UUID // see OpenTo
}

// Visibility says who can find and read a table.
type Visibility string //@name Visibility

// The visibilities.
const (
	Public   Visibility = "public"
	Unlisted Visibility = "unlisted"
	Private  Visibility = "private"
)

// Values lists the visibilities.
func (Visibility) Values() []string {
	return []string{string(Public), string(Unlisted), string(Private)}
}

// Status says whether a table can be joined.
type Status string //@name TableStatus

// The statuses.
const (
	Open    Status = "open"
	Playing Status = "playing"
	Closed  Status = "closed"
)

// Values lists the statuses.
func (Status) Values() []string { return []string{string(Open), string(Playing), string(Closed)} }

// Status says where the table stands.
func (t *Table) Status() Status {
	switch {
	case t.Closed:
		return Closed
	case t.Latest != nil && t.Latest.LastSeq == 0:
		return Playing
	}
	return Open
}

// ReadableBy reports whether a player, or uuid.Nil for a stranger, may read the table.
func (t *Table) ReadableBy(player uuid.UUID) bool {
	return t.Visibility != Private || t.HasMember(player) || (player != uuid.Nil && player == t.spectator)
}

// OpenTo returns a copy that one more player may read, as a member of its league does. The log does not know who they are.
func (t *Table) OpenTo(player uuid.UUID) *Table {
	c := *t
	c.spectator = player
	return &c
}

// Bars reports whether the host has removed a player for good.
func (t *Table) Bars(player uuid.UUID) bool { return slices.Contains(t.Barred, player) }

// ShownTo reports whether a player may see the table itself, which an invitation allows without its events or games.
func (t *Table) ShownTo(player uuid.UUID) bool { return t.ReadableBy(player) || t.Invites(player) }

// GameReadableBy reports whether a player may read one of the table's games. Whoever has left a
// private table, or was removed, keeps the finished games that they sat in.
func (t *Table) GameReadableBy(g *GameSummary, player uuid.UUID) bool {
	return t.ReadableBy(player) || len(t.ViewerIn(g, player).Seats) > 0
}

// ViewerIn is how a player sees one of the table's games. Whoever left a running game is a
// spectator, even if they have come back for the next.
func (t *Table) ViewerIn(g *GameSummary, player uuid.UUID) game.Viewer {
	if m := t.memberOf(player); t.Running(g) && (m == nil || m.NextGame) {
		return game.Viewer{}
	}
	return game.ViewerOf(g.Seats, player)
}

// Running reports whether g is being played.
func (t *Table) Running(g *GameSummary) bool { return t.Status() == Playing && t.Latest.ID == g.ID }

// Clone returns a copy to which records may be applied.
func (t *Table) Clone() *Table {
	c := *t // folding replaces a slice or a map before it changes it
	if t.Status() == Playing && t.Game != nil {
		c.Game = t.Game.Clone()
	}
	return &c
}

// Filter selects a page of tables, newest first.
type Filter struct {
	Member   uuid.UUID // this player's tables; uuid.Nil for the public ones
	Kinds    []string
	Statuses []string
	Joinable bool // only those that are, at Now
	Now      time.Time
	Before   uuid.UUID // uuid.Nil for the first page
	Limit    int
}
