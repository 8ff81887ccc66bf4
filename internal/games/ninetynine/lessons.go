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

func (s *sight) Explain(made, best game.Valued) game.Lesson {
	played, _ := made.Move.(Play)
	better, _ := best.Move.(Play)
	plays := Plays{Count: s.count, Card: played.Card, Better: better.Card}
	face, betterFace := s.faces.of(played.Card), s.faces.of(better.Card)
	after, betterAfter := face.after(s.count), betterFace.after(s.count)
	fitting, betterFitting := s.fitting(after), s.fitting(betterAfter)
	switch {
	case face.magic() && !betterFace.magic():
		return SpentMagic{plays, s.magicHeld()}
	case !betterFace.magic() && betterFace.points > face.points:
		return KeptHighCard{plays, limit - betterFace.points}
	case betterFitting < fitting:
		return EasedTheCount{plays, s.unseen.Size(), after, fitting, betterAfter, betterFitting}
	}
	return WrongCard{plays, made.Value, best.Value}
}

// fitting counts the unseen cards that may be played on a count.
func (s *sight) fitting(count int) (n int) {
	for _, card := range s.unseen.Cards() {
		if s.faces.of(card).fits(count) {
			n++
		}
	}
	return n
}

func (s *sight) magicHeld() (n int) {
	for _, card := range s.playable {
		if s.faces.of(card).magic() {
			n++
		}
	}
	return n
}

// Plays is the card that was played, and the one that should have been.
type Plays struct {
	Count  int       `json:"count" example:"34"` // Before either.
	Card   game.Card `json:"card" example:"9H"`
	Better game.Card `json:"better" example:"7C"`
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
	which := who.Their + " only magic card"
	if l.Magic > 1 {
		which = fmt.Sprintf("one of %s %d magic cards", who.Their, l.Magic)
	}
	return fmt.Sprintf("spent %s at %d, with %s to play.", which, l.Count, l.Better.Spoken())
}

// KeptHighCard is a plain card played when a higher one was better.
type KeptHighCard struct {
	Plays
	FitsUpTo int `json:"fits_up_to" example:"89"` // The highest count on which the better card may be played.
} //@name KeptHighCard

// Code implements game.Lesson.
func (KeptHighCard) Code() game.LessonCode { return keptHighCard }

// Tell implements game.Lesson.
func (l KeptHighCard) Tell(game.Person) string {
	return fmt.Sprintf("played %s at %d and kept %s, which is of no use above %d.", l.Card.Spoken(), l.Count, l.Better.Spoken(), l.FitsUpTo)
}

// EasedTheCount is a card that left the next seat more ways to play than the better one.
type EasedTheCount struct {
	Plays
	Unseen        int `json:"unseen" example:"40"`  // The cards that the seat cannot place.
	After         int `json:"after" example:"89"`   // The count after the card.
	Fitting       int `json:"fitting" example:"40"` // The unseen cards that may be played on it.
	BetterAfter   int `json:"better_after" example:"99"`
	BetterFitting int `json:"better_fitting" example:"11"`
} //@name EasedTheCount

// Code implements game.Lesson.
func (EasedTheCount) Code() game.LessonCode { return easedTheCount }

// Tell implements game.Lesson.
func (l EasedTheCount) Tell(game.Person) string {
	room := fmt.Sprint(l.Fitting, " of the")
	if l.Fitting == l.Unseen {
		room = "all"
	}
	return fmt.Sprintf("played %s and left the count at %d, with room for %s %d unseen cards. Playing %s leaves it at %d, with room for %d.",
		l.Card.Spoken(), l.After, room, l.Unseen, l.Better.Spoken(), l.BetterAfter, l.BetterFitting)
}

// WrongCard is any other card that won less often in imagined games.
type WrongCard struct {
	Plays
	Chance       float64 `json:"chance" example:"0.35"` // The share of those games that the card won.
	BetterChance float64 `json:"better_chance" example:"0.41"`
} //@name WrongCard

// Code implements game.Lesson.
func (WrongCard) Code() game.LessonCode { return wrongCard }

// Tell implements game.Lesson.
func (l WrongCard) Tell(game.Person) string {
	return fmt.Sprintf("played %s at %d, which wins about %s of the time. Playing %s wins about %s.",
		l.Card.Spoken(), l.Count, game.Percent(l.Chance, l.BetterChance), l.Better.Spoken(), game.Percent(l.BetterChance, l.Chance))
}
