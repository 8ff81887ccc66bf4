package yahtzee

import (
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

// The kinds of mistake in Yahtzee.
const (
	scoredEarly     game.LessonCode = "scored_early"
	keptWrongDice   game.LessonCode = "kept_wrong_dice"
	rolledOn        game.LessonCode = "rolled_on"
	tookFewerPoints game.LessonCode = "took_fewer_points"
	hurtUpperBonus  game.LessonCode = "hurt_upper_bonus"
	wrongBox        game.LessonCode = "wrong_box"
)

// Filling is a box, and what the dice bring there.
type Filling struct {
	Category Category `json:"category"`
	Points   int      `json:"points" example:"18"`
	Bonus    int      `json:"bonus" example:"0"` // The upper bonus or Yahtzee bonus that comes with it.
} //@name Filling

func (f Filling) String() string {
	if f.Bonus > 0 {
		return fmt.Sprintf("%d in %s and a bonus of %d", f.Points, f.Category.title(), f.Bonus)
	}
	return fmt.Sprintf("%d in %s", f.Points, f.Category.title())
}

// BetterRoll is the roll that should have been made.
type BetterRoll struct {
	Keep []int   `json:"keep" example:"6,6,6"`        // The faces to keep, rising.
	Gain float64 `json:"gain" example:"14.2"`         // How many more points it brings, on average.
	Aim  *Aim    `json:"aim" extensions:"x-nullable"` // The score that accounts for more of that than any other. Null if none accounts for a quarter.
} //@name BetterRoll

// Aim is a score to roll for, and how often it comes to a player who spends the turn's other rolls on it.
type Aim struct {
	Category   Category `json:"category"`                // yahtzee stands for five alike, even once that box is filled.
	Points     int      `json:"points" example:"0"`      // At least this many in the box. 0 stands for any that make its pattern.
	Chance     float64  `json:"chance" example:"0.5177"` // After the better roll.
	ChanceMade float64  `json:"chance_made" example:"0"` // After the move that was made.
} //@name Aim

// tell ends a lesson about a move that filled that box, or none.
func (r BetterRoll) tell(filled Category) string {
	if r.Aim == nil {
		return fmt.Sprintf("%s brings %s points more on average.", keeping(r.Keep), game.Tenths(r.Gain))
	}
	aim, against := r.Aim.Category.title(), ""
	switch {
	case r.Aim.Points > 0:
		aim = fmt.Sprintf("%d or more in %s", r.Aim.Points, aim)
	case r.Aim.Category == filled:
		aim = "it"
	case r.Aim.Category == Yahtzee:
		aim = "a Yahtzee"
	}
	if filled == "" {
		against = ", against " + game.Percent(r.Aim.ChanceMade, r.Aim.Chance)
	}
	return fmt.Sprintf("%s makes %s %s of the time%s.", keeping(r.Keep), aim, game.Percent(r.Aim.Chance, r.Aim.ChanceMade), against)
}

func keeping(faces []int) string {
	if len(faces) == 0 {
		return "Rolling all five"
	}
	return "Keeping " + spellFaces(faces)
}

// spellFaces writes faces as in "2 2 6".
func spellFaces(faces []int) string {
	if len(faces) == 0 {
		return "nothing"
	}
	return strings.Trim(fmt.Sprint(faces), "[]")
}

// ScoredEarly is a box filled when another roll was better.
type ScoredEarly struct {
	Scored    Filling    `json:"scored"`
	RollsLeft int        `json:"rolls_left" example:"2"`
	Better    BetterRoll `json:"better"`
} //@name ScoredEarly

// Code implements game.Lesson.
func (ScoredEarly) Code() game.LessonCode { return scoredEarly }

// Tell implements game.Lesson.
func (l ScoredEarly) Tell(game.Person) string {
	rolls := [scoring.Rolls]string{1: "one roll", 2: "two rolls"}[l.RollsLeft]
	return fmt.Sprintf("scored %s with %s left. %s", l.Scored, rolls, l.Better.tell(l.Scored.Category))
}

// KeptWrongDice is a roll that should have kept other dice.
type KeptWrongDice struct {
	Kept   []int      `json:"kept" example:"2,2"` // Their faces, rising.
	Better BetterRoll `json:"better"`
} //@name KeptWrongDice

// Code implements game.Lesson.
func (KeptWrongDice) Code() game.LessonCode { return keptWrongDice }

// Tell implements game.Lesson.
func (l KeptWrongDice) Tell(game.Person) string {
	return fmt.Sprintf("kept %s. %s", spellFaces(l.Kept), l.Better.tell(""))
}

// RolledOn is a roll when a box should have been filled.
type RolledOn struct {
	Kept   []int   `json:"kept" example:"3,3,3"` // The faces, rising.
	Better Filling `json:"better"`
	Chance float64 `json:"chance" example:"0.1389"` // That the box brings as much again, to a player who spends the other rolls on it.
} //@name RolledOn

// Code implements game.Lesson.
func (RolledOn) Code() game.LessonCode { return rolledOn }

// Tell implements game.Lesson.
func (l RolledOn) Tell(who game.Person) string {
	return fmt.Sprintf("rolled on when %s could have scored %s. %s gets that back %s of the time.", who.They, l.Better, keeping(l.Kept), game.Percent(l.Chance))
}

// WrongBox is a box filled when another would have left more to come.
type WrongBox struct {
	Scored Filling `json:"scored"`
	Better Filling `json:"better"`
	Later  float64 `json:"later" example:"17.3"` // How many more points the later turns bring after the better box, on average. It may be less than none.
} //@name WrongBox

// Code implements game.Lesson.
func (WrongBox) Code() game.LessonCode { return wrongBox }

// Tell implements game.Lesson.
func (l WrongBox) Tell(game.Person) string {
	return fmt.Sprintf("scored %s. %s", l.Scored, l.tellBetter())
}

func (l WrongBox) tellBetter() string {
	return fmt.Sprintf("Scoring %s leaves %s points more to come, on average.", l.Better, game.Tenths(l.Later))
}

// TookFewerPoints is a box filled when another would have brought more at once.
type TookFewerPoints struct {
	WrongBox
} //@name TookFewerPoints

// Code implements game.Lesson.
func (TookFewerPoints) Code() game.LessonCode { return tookFewerPoints }

// Tell implements game.Lesson.
func (l TookFewerPoints) Tell(who game.Person) string {
	return fmt.Sprintf("scored %s when %s could have scored %s.", l.Scored, who.They, l.Better)
}

// HurtUpperBonus is an upper box filled with too few dice while the bonus was undecided.
type HurtUpperBonus struct {
	WrongBox
	Short int `json:"short" example:"12"` // How far the box is below three dice, its share of the bonus.
} //@name HurtUpperBonus

// Code implements game.Lesson.
func (HurtUpperBonus) Code() game.LessonCode { return hurtUpperBonus }

// Tell implements game.Lesson.
func (l HurtUpperBonus) Tell(game.Person) string {
	return fmt.Sprintf("scored %s, %d short of its share of the upper bonus. %s", l.Scored, l.Short, l.tellBetter())
}
