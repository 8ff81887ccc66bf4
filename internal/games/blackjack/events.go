package blackjack

import (
	"slices"
	"time"

	"parlor/internal/game"
)

// RoundStarted takes a fresh deck.
type RoundStarted struct {
	Round int `json:"round" example:"1"`
} //@name RoundStarted

// Type implements game.Event.
func (RoundStarted) Type() string { return "round_started" }

// Redact implements game.Event.
func (e RoundStarted) Redact(int, game.Viewer) game.Event { return e }

// CardDealt gives a team a card.
type CardDealt struct {
	Team   game.Team  `json:"team"`
	Card   *game.Card `json:"card" swaggertype:"string" extensions:"x-nullable" example:"KH"` // Null outside the team, unless face up.
	FaceUp bool       `json:"face_up"`                                                        // True for a team's first card of a round.
} //@name CardDealt

// Type implements game.Event.
func (CardDealt) Type() string { return "card_dealt" }

// Redact implements game.Event.
func (e CardDealt) Redact(_ int, v game.Viewer) game.Event {
	if !e.FaceUp && !v.SeesTeam(e.Team) {
		e.Card = nil
	}
	return e
}

// BallotOpened asks the teams that have not stood to vote.
type BallotOpened struct {
	Prompt   int         `json:"prompt" example:"1"`
	Teams    []game.Team `json:"teams"`
	Deadline time.Time   `json:"deadline" format:"date-time"`
} //@name BallotOpened

// Type implements game.Event.
func (BallotOpened) Type() string { return "ballot_opened" }

// Redact implements game.Event.
func (e BallotOpened) Redact(int, game.Viewer) game.Event { return e }

// VoteCast is a seat's vote. It replaces that seat's earlier vote in the ballot.
type VoteCast struct {
	Team   game.Team `json:"team"`
	Choice *Choice   `json:"choice" extensions:"x-nullable"` // Null outside the team.
} //@name VoteCast

// Type implements game.Event.
func (VoteCast) Type() string { return "vote_cast" }

// Redact implements game.Event.
func (e VoteCast) Redact(_ int, v game.Viewer) game.Event {
	if !v.SeesTeam(e.Team) {
		e.Choice = nil
	}
	return e
}

// BallotClosed says what each team in the ballot does.
type BallotClosed struct {
	Teams []TeamDecision `json:"teams"`
} //@name BallotClosed

// TeamDecision is the outcome of one team's vote.
type TeamDecision struct {
	Team     game.Team `json:"team"`
	Decision Choice    `json:"decision"`
	Tally    *Tally    `json:"tally" extensions:"x-nullable"` // Null outside the team.
} //@name TeamDecision

// Tally counts one team's votes.
type Tally struct {
	Hit   int `json:"hit" example:"2"`
	Stand int `json:"stand" example:"1"`
} //@name Tally

// split reports whether there were votes, and as many for each choice.
func (t Tally) split() bool { return t.Hit > 0 && t.Hit == t.Stand }

// Type implements game.Event.
func (BallotClosed) Type() string { return "ballot_closed" }

// Redact implements game.Event.
func (e BallotClosed) Redact(_ int, v game.Viewer) game.Event {
	e.Teams = slices.Clone(e.Teams)
	for i, d := range e.Teams {
		if !v.SeesTeam(d.Team) {
			e.Teams[i].Tally = nil
		}
	}
	return e
}

// RoundFinished is the showdown.
type RoundFinished struct {
	Round  int         `json:"round" example:"1"`
	Teams  []ShownHand `json:"teams"`
	Winner *game.Team  `json:"winner" extensions:"x-nullable"` // Null when the totals are equal or both are over 21.
} //@name RoundFinished

// ShownHand is a team's hand at the showdown.
type ShownHand struct {
	Team  game.Team   `json:"team"`
	Cards []game.Card `json:"cards" swaggertype:"array,string" example:"KH,4D,5S"`
	Total int         `json:"total" example:"19"`
} //@name ShownHand

// Type implements game.Event.
func (RoundFinished) Type() string { return "round_finished" }

// Redact implements game.Event.
func (e RoundFinished) Redact(int, game.Viewer) game.Event { return e }

// bothBust reports whether the round ended the game as a draw.
func (e RoundFinished) bothBust() bool { return e.Teams[0].Total > limit && e.Teams[1].Total > limit }
