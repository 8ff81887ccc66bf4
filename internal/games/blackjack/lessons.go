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

// Prospects is what a team could see, and what one more card could do to its hand.
type Prospects struct {
	Total     int  `json:"total" example:"19"`
	Soft      bool `json:"soft"`                  // An ace counts 11, so no card busts the hand.
	Unseen    int  `json:"unseen" example:"49"`   // The cards that the team cannot see.
	Busting   int  `json:"busting" example:"41"`  // Those of them that take it over 21.
	Improving int  `json:"improving" example:"8"` // Those that give it a higher total, up to 21.

	UpCard     game.Card `json:"up_card" example:"8S"`    // The other team's.
	OtherCards int       `json:"other_cards" example:"2"` // How many that team held.
	OtherStood bool      `json:"other_stood"`
}

func (s *sight) Explain(made, _ game.Valued) game.Lesson {
	unseen := s.unseen()
	next := Prospects{
		Total: s.hand.total(), Soft: s.hand.soft(), Unseen: unseen.Size(), UpCard: s.upCard, OtherCards: s.hits + 2, OtherStood: s.stood,
	}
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

func (p Prospects) hand() string {
	if p.Soft {
		return fmt.Sprint("a soft ", p.Total)
	}
	return fmt.Sprint(p.Total)
}

// some words a part of the unseen cards, and what they do.
func (p Prospects) some(count int, verb string) string {
	switch count {
	case 0:
		return fmt.Sprintf("none of the %d unseen cards %ss", p.Unseen, verb)
	case 1:
		return fmt.Sprintf("1 of the %d unseen cards %ss", p.Unseen, verb)
	case p.Unseen:
		return fmt.Sprintf("all %d unseen cards %s", p.Unseen, verb)
	}
	return fmt.Sprintf("%d of the %d unseen cards %s", count, p.Unseen, verb)
}

// other tells of the other team once it has given something away, by standing or by taking cards.
func (p Prospects) other() string {
	switch {
	case p.OtherStood:
		return fmt.Sprintf(" The other team had stood on %d cards, with %s showing.", p.OtherCards, p.UpCard.Spoken())
	case p.OtherCards > 2:
		return fmt.Sprintf(" The other team was up to %d cards, with %s showing.", p.OtherCards, p.UpCard.Spoken())
	}
	return ""
}

// HitTooHigh is a hit when standing was better.
type HitTooHigh struct {
	Prospects
} //@name HitTooHigh

// Code implements game.Lesson.
func (HitTooHigh) Code() game.LessonCode { return hitTooHigh }

// Tell implements game.Lesson.
func (l HitTooHigh) Tell(who game.Person) string {
	if l.Busting == 0 {
		return fmt.Sprintf("hit on %s, where %s %s hand.", l.hand(), l.some(l.Improving, "improve"), who.Their) + l.other()
	}
	return fmt.Sprintf("hit on %s, where %s %s.", l.hand(), l.some(l.Busting, "bust"), who.Them) + l.other()
}

// StoodTooLow is standing when a hit was better.
type StoodTooLow struct {
	Prospects
} //@name StoodTooLow

// Code implements game.Lesson.
func (StoodTooLow) Code() game.LessonCode { return stoodTooLow }

// Tell implements game.Lesson.
func (l StoodTooLow) Tell(who game.Person) string {
	safe := ""
	if l.Busting == 0 {
		safe = " and none can bust " + who.Them
	}
	return fmt.Sprintf("stood on %s, where %s %s hand%s.", l.hand(), l.some(l.Improving, "improve"), who.Their, safe) + l.other()
}
