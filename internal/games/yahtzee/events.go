package yahtzee

import "parlor/internal/game"

// DiceRolled shows all five dice after a roll.
type DiceRolled struct {
	Dice      []int `json:"dice" example:"2,2,3,2,5"`
	RollsLeft int   `json:"rolls_left" example:"1"`
	Last      bool  `json:"last,omitempty"` // With real dice: it stands for the turn's last roll, however that was reached.
} //@name DiceRolled

// Type implements game.Event.
func (DiceRolled) Type() string { return "dice_rolled" }

// Redact implements game.Event. Yahtzee has no secrets.
func (e DiceRolled) Redact(int, game.Viewer) game.Event { return e }

// Parts implements game.Terse.
func (e *DiceRolled) Parts() []any { return []any{&e.Dice, &e.RollsLeft, &e.Last} }

// DiceFrozen lists all the dice that are now frozen.
type DiceFrozen struct {
	Positions []int `json:"positions" example:"0,3"`
} //@name DiceFrozen

// Type implements game.Event.
func (DiceFrozen) Type() string { return "dice_frozen" }

// Redact implements game.Event.
func (e DiceFrozen) Redact(int, game.Viewer) game.Event { return e }

// Parts implements game.Terse.
func (e *DiceFrozen) Parts() []any { return []any{&e.Positions} }

// CategoryScored fills a box and ends a turn.
type CategoryScored struct {
	Category     Category `json:"category"`
	Points       int      `json:"points" example:"6"`        // What goes in the box.
	UpperBonus   int      `json:"upper_bonus" example:"0"`   // 35 if this took the upper boxes to 63.
	YahtzeeBonus int      `json:"yahtzee_bonus" example:"0"` // 100 for an extra Yahtzee after one that scored 50.
} //@name CategoryScored

// Type implements game.Event.
func (CategoryScored) Type() string { return "category_scored" }

// Redact implements game.Event.
func (e CategoryScored) Redact(int, game.Viewer) game.Event { return e }

// Parts implements game.Terse.
func (e *CategoryScored) Parts() []any {
	return []any{&e.Category, &e.Points, &e.UpperBonus, &e.YahtzeeBonus}
}

// EntryTakenBack undoes the last roll or score that stands, in a game with real dice.
type EntryTakenBack struct {
	Prompt int `json:"prompt" example:"3"` // The one that the entry answered. The game is as it was when that opened, under a new prompt.
} //@name EntryTakenBack

// Type implements game.Event.
func (EntryTakenBack) Type() string { return "entry_taken_back" }

// Redact implements game.Event.
func (e EntryTakenBack) Redact(int, game.Viewer) game.Event { return e }

// Undoes implements game.Takeback.
func (e EntryTakenBack) Undoes() int { return e.Prompt }
