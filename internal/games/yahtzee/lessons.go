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
	if f.Bonus >= scoring.YahtzeeBonus { // the upper bonus is told as a part of the cost
		return fmt.Sprintf("%d in %s with a Yahtzee bonus", f.Points, f.Category.title())
	}
	return fmt.Sprintf("%d in %s", f.Points, f.Category.title())
}

// BetterRoll is the roll that should have been made.
type BetterRoll struct {
	Keep []int   `json:"keep" example:"6,6,6"`        // The faces to keep, rising.
	Gain float64 `json:"gain" example:"14.2"`         // How many more points it brings, on average.
	Aim  *Aim    `json:"aim" extensions:"x-nullable"` // The score, not yet on the dice, that accounts for more of that than any other. Null if none accounts for half.
} //@name BetterRoll

// Aim is a score to roll for, and how often it comes to a player who spends the turn's other rolls on it.
type Aim struct {
	Category   Category `json:"category"`                // yahtzee stands for five alike, even once that box is filled.
	Points     int      `json:"points" example:"0"`      // At least this many in the box. 0 stands for any that make its pattern.
	Chance     float64  `json:"chance" example:"0.5177"` // After the better roll.
	ChanceMade float64  `json:"chance_made" example:"0"` // After the move that was made.
} //@name Aim

func (a Aim) String() string {
	goal := a.Category.title()
	switch {
	case a.Points > 0:
		goal = fmt.Sprintf("%d or more in %s", a.Points, goal)
	case a.Category == Yahtzee:
		goal = "a Yahtzee"
	}
	return fmt.Sprintf("makes %s %s of the time", goal, game.Percent(a.Chance, a.ChanceMade))
}

func keeping(faces []int) string {
	if len(faces) == 0 {
		return "rolling all five"
	}
	return "keeping " + spellFaces(faces)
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
	Split     Split      `json:"split"`
} //@name ScoredEarly

// Code implements game.Lesson.
func (ScoredEarly) Code() game.LessonCode { return scoredEarly }

// Tell implements game.Lesson.
func (l ScoredEarly) Tell(game.Person) string {
	rolls := [scoring.Rolls]string{1: "one roll", 2: "two rolls"}[l.RollsLeft]
	why := l.Split.tell(true)
	if aim := l.Better.Aim; aim != nil && l.Split.only(thisTurn) {
		why = l.Split.tell(false) + ", and " + aim.String()
	}
	return fmt.Sprintf("scored %s with %s left. On average, %s %s.", l.Scored, rolls, keeping(l.Better.Keep), why)
}

// KeptWrongDice is a roll that should have kept other dice.
type KeptWrongDice struct {
	Kept   []int      `json:"kept" example:"2,2"` // Their faces, rising.
	Better BetterRoll `json:"better"`
	Split  Split      `json:"split"`
} //@name KeptWrongDice

// Code implements game.Lesson.
func (KeptWrongDice) Code() game.LessonCode { return keptWrongDice }

// Tell implements game.Lesson.
func (l KeptWrongDice) Tell(game.Person) string {
	kept, better := spellFaces(l.Kept), keeping(l.Better.Keep)
	aim := l.Better.Aim
	if aim == nil || -l.Split.ThisTurn > l.Split.cost() { // an aim cannot explain a roll that gives up so much
		return fmt.Sprintf("kept %s. On average, %s %s.", kept, better, l.Split.tell(true))
	}
	bonus := ""
	if box, _ := aim.Category.box(); box.Upper() && l.Split.forUpperBonus() {
		bonus = ", which helps toward the upper bonus"
	}
	return fmt.Sprintf("kept %s. %s %s instead of %s%s.", kept, game.Capital(better), aim, game.Percent(aim.ChanceMade, aim.Chance), bonus)
}

// RolledOn is a roll when a box should have been filled.
type RolledOn struct {
	Kept   []int   `json:"kept" example:"3,3,3"` // The faces, rising.
	Better Filling `json:"better"`
	Chance float64 `json:"chance" example:"0.1389"` // That the box brings as much again, to a player who spends the other rolls on it.
	Split  Split   `json:"split"`
} //@name RolledOn

// Code implements game.Lesson.
func (RolledOn) Code() game.LessonCode { return rolledOn }

// Tell implements game.Lesson.
func (l RolledOn) Tell(who game.Person) string {
	if !l.Split.allThisTurn() {
		return fmt.Sprintf("kept %s and rolled on. On average, taking %s %s.", spellFaces(l.Kept), l.Better, l.Split.tell(false))
	}
	return fmt.Sprintf("rolled on when %s could have scored %s. %s gets that back %s of the time, and on average scores %s less this turn.",
		who.They, l.Better, game.Capital(keeping(l.Kept)), game.Percent(l.Chance), l.Split.points(l.Split.ThisTurn))
}

// WrongBox is a box filled when another would have left more to come.
type WrongBox struct {
	Scored Filling `json:"scored"`
	Better Filling `json:"better"`
	Later  float64 `json:"later" example:"17.3"` // How many more points the later turns bring after the better box, on average. It may be less than none.
	Split  Split   `json:"split"`
} //@name WrongBox

// Code implements game.Lesson.
func (WrongBox) Code() game.LessonCode { return wrongBox }

// Tell implements game.Lesson.
func (l WrongBox) Tell(game.Person) string {
	return fmt.Sprintf("scored %s. %s", l.Scored, l.tellBetter())
}

func (l WrongBox) tellBetter() string {
	if l.Split.allThisTurn() {
		return fmt.Sprintf("Taking %s %s.", l.Better, l.Split.tell(false))
	}
	return fmt.Sprintf("On average, taking %s %s.", l.Better, l.Split.tell(false))
}

// TookFewerPoints is a box filled when another would have brought more at once.
type TookFewerPoints struct {
	WrongBox
} //@name TookFewerPoints

// Code implements game.Lesson.
func (TookFewerPoints) Code() game.LessonCode { return tookFewerPoints }

// HurtUpperBonus is an upper box filled with too few dice while the bonus was undecided.
type HurtUpperBonus struct {
	WrongBox
	Short int `json:"short" example:"12"` // How far the box is below three dice, its share of the bonus.
} //@name HurtUpperBonus

// Code implements game.Lesson.
func (HurtUpperBonus) Code() game.LessonCode { return hurtUpperBonus }

// Tell implements game.Lesson.
func (l HurtUpperBonus) Tell(who game.Person) string {
	if !l.Split.forUpperBonus() {
		return l.WrongBox.Tell(who)
	}
	return fmt.Sprintf("scored %s, %d short of its share of the upper bonus. %s", l.Scored, l.Short, l.tellBetter())
}
