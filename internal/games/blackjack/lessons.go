package blackjack

import (
	"fmt"

	"parlor/internal/game"
)

// The kinds of mistake in Blackjack.
const (
	hitTooHigh  game.LessonCode = "hit_too_high"
	stoodTooLow game.LessonCode = "stood_too_low"
)

// NextCard counts what one more card could do to a hand.
type NextCard struct {
	Total     int  `json:"total" example:"19"`
	Soft      bool `json:"soft"`                  // An ace counts 11, so no card busts the hand.
	Unseen    int  `json:"unseen" example:"49"`   // The cards that the team cannot see.
	Busting   int  `json:"busting" example:"41"`  // Those of them that take it over 21.
	Improving int  `json:"improving" example:"8"` // Those that give it a higher total, up to 21.
}

func (s *sight) Explain(made, _ game.Valued) game.Lesson {
	unseen := s.unseen()
	next := NextCard{Total: s.hand.total(), Soft: s.hand.soft(), Unseen: unseen.Size()}
	for _, card := range unseen.Cards() {
		if after := s.hand.plus(pips(card)); after.bust() {
			next.Busting++
		} else if after.total() > next.Total {
			next.Improving++
		}
	}
	if made.Move == (Vote{Choice: Hit}) {
		return HitTooHigh{next}
	}
	return StoodTooLow{next}
}

func (n NextCard) hand() string {
	if n.Soft {
		return fmt.Sprint("a soft ", n.Total)
	}
	return fmt.Sprint(n.Total)
}

// some words a part of the unseen cards, and what they do.
func (n NextCard) some(count int, verb string) string {
	switch count {
	case 0:
		return fmt.Sprintf("none of the %d unseen cards %ss", n.Unseen, verb)
	case 1:
		return fmt.Sprintf("1 of the %d unseen cards %ss", n.Unseen, verb)
	case n.Unseen:
		return fmt.Sprintf("all %d unseen cards %s", n.Unseen, verb)
	}
	return fmt.Sprintf("%d of the %d unseen cards %s", count, n.Unseen, verb)
}

// HitTooHigh is a hit when standing was better.
type HitTooHigh struct {
	NextCard
} //@name HitTooHigh

// Code implements game.Lesson.
func (HitTooHigh) Code() game.LessonCode { return hitTooHigh }

// Tell implements game.Lesson.
func (l HitTooHigh) Tell() string {
	if l.Busting == 0 {
		return fmt.Sprintf("hit on %s, where %s your hand.", l.hand(), l.some(l.Improving, "improve"))
	}
	return fmt.Sprintf("hit on %s, where %s you.", l.hand(), l.some(l.Busting, "bust"))
}

// StoodTooLow is standing when a hit was better.
type StoodTooLow struct {
	NextCard
} //@name StoodTooLow

// Code implements game.Lesson.
func (StoodTooLow) Code() game.LessonCode { return stoodTooLow }

// Tell implements game.Lesson.
func (l StoodTooLow) Tell() string {
	safe := ""
	if l.Busting == 0 {
		safe = " and none can bust you"
	}
	return fmt.Sprintf("stood on %s, where %s your hand%s.", l.hand(), l.some(l.Improving, "improve"), safe)
}
