package game

import "github.com/google/uuid"

// NoSeat marks an event that belongs to no seat.
const NoSeat = -1

// Seat is who sits in one place of a game. Names live outside the log, so that they can be erased.
type Seat struct {
	MemberID uuid.UUID  `json:"member_id" format:"uuid"`
	PlayerID *uuid.UUID `json:"player_id" format:"uuid" extensions:"x-nullable"` // Null for a bot. A local member carries its owner's.
	Bot      *Bot       `json:"bot" extensions:"x-nullable"`
	Team     *Team      `json:"team" extensions:"x-nullable"`
	Local    bool       `json:"local"`
} //@name Sitter

// Side is the seat's team, or NoTeam.
func (s Seat) Side() Team {
	if s.Team == nil {
		return NoTeam
	}
	return *s.Team
}

// BelongsTo reports whether that player moves for this seat.
func (s Seat) BelongsTo(player uuid.UUID) bool { return s.PlayerID != nil && *s.PlayerID == player }

// Team is one side of a game that is played in teams.
type Team string //@name Team

// The teams.
const (
	Red  Team = "red"
	Blue Team = "blue"
)

// NoTeam is the team of a seat in a game without teams.
const NoTeam = ""

// Values lists the teams.
func (Team) Values() []string { return []string{string(Red), string(Blue)} }

// Bot is how a bot plays and talks.
type Bot struct {
	Level       Level       `json:"level"`
	Personality Personality `json:"personality"`
	PlaysToWin  bool        `json:"plays_to_win,omitempty"` // In a game for points, hard then plays for first place and not for the highest score.
} //@name Bot

// Level is how well a bot plays.
type Level string //@name Level

// The levels, weakest first.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
)

// Values lists the levels.
func (Level) Values() []string { return []string{string(Easy), string(Normal), string(Hard)} }

// Personality is how a bot talks.
type Personality string //@name Personality

// The personalities.
const (
	Polite Personality = "polite"
	Smug   Personality = "smug"
	Grumpy Personality = "grumpy"
)

// Values lists the personalities.
func (Personality) Values() []string { return []string{string(Polite), string(Smug), string(Grumpy)} }
