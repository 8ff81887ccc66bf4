package ninetynine

import (
	"fmt"

	"parlor/internal/game"
)

// The kinds of mistake in 99.
const (
	spentMagic    game.LessonCode = "spent_magic"
	keptHighCard  game.LessonCode = "kept_high_card"
	easedTheCount game.LessonCode = "eased_the_count"
	wrongCard     game.LessonCode = "wrong_card"
)

// Plays is the card that was played, the one that should have been, and how they did in the same imagined deals.
type Plays struct {
	Count        int       `json:"count" example:"34"` // Before either.
	Card         game.Card `json:"card" example:"9H"`
	Better       game.Card `json:"better" example:"7C"`
	Chance       float64   `json:"chance" example:"0.35"` // The share of those games that the card won.
	BetterChance float64   `json:"better_chance" example:"0.41"`
	Margin       float64   `json:"margin" example:"0.015"` // How far apart the two can be by sampling error alone.
	Stuck        Stuck     `json:"stuck"`
}

// Stuck is how often a seat is left with no card that fits, after each of the two cards.
type Stuck struct {
	Next         bool    `json:"next"`              // It is the next seat, at once. Otherwise it is the seat that played.
	Turns        int     `json:"turns" example:"4"` // Within this many of its turns.
	Chance       float64 `json:"chance" example:"0.31"`
	BetterChance float64 `json:"better_chance" example:"0.18"`
} //@name Stuck

// Sample implements game.Sampled.
func (p Plays) Sample() (made, best, margin float64) { return p.Chance, p.BetterChance, p.Margin }

// tell says what the better card does about it.
func (s Stuck) tell(who game.Person) string {
	change := fmt.Sprintf("from %s to %s", game.Percent(s.Chance, s.BetterChance), game.Percent(s.BetterChance, s.Chance))
	switch {
	case s.Next:
		return "raises the next player’s risk of being stuck " + change
	case s.Turns == 1:
		return fmt.Sprintf("cuts %s risk of being stuck next turn %s", who.Their, change)
	}
	return fmt.Sprintf("cuts %s risk of being stuck within %d turns %s", who.Their, s.Turns, change)
}

func (p Plays) tellBetter(who game.Person) string {
	return fmt.Sprintf("Playing %s %s.", p.Better.Spoken(), p.Stuck.tell(who))
}

// Room is the count after each of the two cards, and how many cards fit on it.
type Room struct {
	Unseen        int `json:"unseen" example:"40"`  // The cards that the seat cannot place.
	After         int `json:"after" example:"89"`   // The count after the card.
	Fitting       int `json:"fitting" example:"40"` // The unseen cards that may be played on it.
	BetterAfter   int `json:"better_after" example:"99"`
	BetterFitting int `json:"better_fitting" example:"11"`
}

// tellRoom is the lesson of a card that left the count at a bad place.
func (p Plays) tellRoom(r Room, where string, who game.Person) string {
	return fmt.Sprintf("played %s and left the count at %d, where %s. Playing %s leaves it at %d, and %s.",
		p.Card.Spoken(), r.After, where, p.Better.Spoken(), r.BetterAfter, p.Stuck.tell(who))
}

// SpentMagic is a magic card played when a plain one was better.
type SpentMagic struct {
	Plays
	Magic int `json:"magic" example:"1"` // How many magic cards the hand held.
} //@name SpentMagic

// Code implements game.Lesson.
func (SpentMagic) Code() game.LessonCode { return spentMagic }

// Tell implements game.Lesson.
func (l SpentMagic) Tell(who game.Person) string {
	left := "no"
	if l.Magic > 1 {
		left = "only one"
	}
	return fmt.Sprintf("spent %s at %d, and kept %s magic card for when nothing else fits. %s", l.Card.Spoken(), l.Count, left, l.tellBetter(who))
}

// KeptHighCard is a plain card played when a higher one was better.
type KeptHighCard struct {
	Plays
	FitsUpTo int `json:"fits_up_to" example:"89"` // The highest count on which the better card may be played.
} //@name KeptHighCard

// Code implements game.Lesson.
func (KeptHighCard) Code() game.LessonCode { return keptHighCard }

// Tell implements game.Lesson.
func (l KeptHighCard) Tell(who game.Person) string {
	return fmt.Sprintf("played %s at %d and kept %s, which is of no use above %d. %s", l.Card.Spoken(), l.Count, l.Better.Spoken(), l.FitsUpTo, l.tellBetter(who))
}

// EasedTheCount is a card that left the next seat more ways to play than the better one.
type EasedTheCount struct {
	Plays
	Room
} //@name EasedTheCount

// Code implements game.Lesson.
func (EasedTheCount) Code() game.LessonCode { return easedTheCount }

// Tell implements game.Lesson.
func (l EasedTheCount) Tell(who game.Person) string {
	return l.tellRoom(l.Room, "the others have more room", who)
}

// WrongCard is any other card that won less often in imagined games.
type WrongCard struct {
	Plays
	Room
	Stronger bool `json:"stronger"` // Both are magic, and good players keep the card longer than the better one.
} //@name WrongCard

// Code implements game.Lesson.
func (WrongCard) Code() game.LessonCode { return wrongCard }

// Tell implements game.Lesson.
func (l WrongCard) Tell(who game.Person) string {
	switch {
	case l.Fitting < l.BetterFitting:
		return l.tellRoom(l.Room, "fewer cards fit for "+who.Them+" too", who)
	case l.Stronger:
		return fmt.Sprintf("spent %s at %d, which is stronger magic than %s and so worth keeping. %s", l.Card.Spoken(), l.Count, l.Better.Spoken(), l.tellBetter(who))
	}
	return fmt.Sprintf("played %s at %d. %s", l.Card.Spoken(), l.Count, l.tellBetter(who))
}
