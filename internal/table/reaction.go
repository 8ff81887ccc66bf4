package table

import (
	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// Reaction is one of the few things that a person can say at a table.
type Reaction string //@name Reaction

// The reactions. Each can be said to a stranger.
const (
	Hello      Reaction = "hello"
	GoodLuck   Reaction = "good_luck"
	NiceOne    Reaction = "nice_one"
	Wow        Reaction = "wow"
	Ouch       Reaction = "ouch"
	Oops       Reaction = "oops"
	SoClose    Reaction = "so_close"
	Thinking   Reaction = "thinking"
	BackSoon   Reaction = "back_soon"
	WellPlayed Reaction = "well_played"
	GoodGame   Reaction = "good_game"
	ThankYou   Reaction = "thank_you"
)

// Phrase is a Reaction with its words.
type Phrase struct {
	Reaction Reaction `json:"reaction" example:"good_game"`
	Text     string   `json:"text" example:"Good game!"`
} //@name Phrase

// Phrases lists every Reaction, in the order of a game.
var Phrases = []Phrase{
	{Hello, "Hello!"}, {GoodLuck, "Good luck!"}, {NiceOne, "Nice one!"}, {Wow, "Wow!"},
	{Ouch, "Ouch!"}, {Oops, "Oops!"}, {SoClose, "So close!"}, {Thinking, "Let me think…"},
	{BackSoon, "Back soon!"}, {WellPlayed, "Well played!"}, {GoodGame, "Good game!"}, {ThankYou, "Thank you!"},
}

// Values lists the reactions.
func (Reaction) Values() []string {
	values := make([]string, len(Phrases))
	for i, p := range Phrases {
		values[i] = string(p.Reaction)
	}
	return values
}

// Reacted is a member's word to the table. It changes nothing. Each field is null to a reader who has blocked that member.
type Reacted struct {
	MemberID *uuid.UUID `json:"member_id" format:"uuid" extensions:"x-nullable"`
	Reaction *Reaction  `json:"reaction" extensions:"x-nullable" example:"good_game"`
	Text     *string    `json:"text" extensions:"x-nullable" example:"Good game!"` // The words alone, as for a speech bubble.

	// This is stored, and shown to nobody. A block must hold once the table has forgotten the member.
	Player uuid.UUID `json:"player,omitzero" swaggerignore:"true"`
} //@name MemberReacted

// Type implements game.Event.
func (Reacted) Type() string { return "member_reacted" }

// Redact implements game.Event. The words are not stored, so they are those of this release.
func (e Reacted) Redact(int, game.Viewer) game.Event {
	e.Player = uuid.Nil
	for _, p := range Phrases {
		if e.Reaction != nil && *e.Reaction == p.Reaction {
			e.Text = &p.Text
		}
	}
	return e
}

// React lets a member say a word to the table, in a game or between games.
func React(player uuid.UUID, reaction Reaction) Command {
	return func(d *Draft) error {
		if err := d.checkReact(player); err != nil {
			return err
		}
		d.emit(Reacted{MemberID: new(d.memberOf(player).MemberID), Reaction: &reaction, Player: player})
		return nil
	}
}

func (t *Table) checkReact(player uuid.UUID) error {
	return refusal.First(t.checkReader(player), t.checkMember(player), t.checkNotClosed())
}
