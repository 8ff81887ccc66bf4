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
	Lowering  int  `json:"lowering" example:"0"`  // Those that give a soft hand a lower total.

	UpCard     game.Card `json:"up_card" example:"8S"`    // The other team's.
	OtherCards int       `json:"other_cards" example:"2"` // How many that team held.
	OtherStood bool      `json:"other_stood"`

	Chance       float64 `json:"chance" example:"0.21"` // Of winning after the choice that was made.
	BetterChance float64 `json:"better_chance" example:"0.72"`
}

func (s *sight) Explain(made, best game.Valued) game.Lesson {
	unseen := s.unseen()
	next := Prospects{
		Total: s.hand.total(), Soft: s.hand.soft(), Unseen: unseen.Size(), UpCard: s.upCard, OtherCards: s.hits + 2, OtherStood: s.stood,
		Chance: made.Value, BetterChance: best.Value,
	}
	for _, card := range unseen.Cards() {
		switch after := s.hand.plus(pips(card)); {
		case after.bust():
			next.Busting++
		case after.total() > next.Total:
			next.Improving++
		case after.total() < next.Total:
			next.Lowering++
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

// some counts the cards that argue against the better choice, as in "3 help".
func some(cards int, verb string) string {
	switch cards {
	case 0:
		return "none " + verb + "s"
	case 1:
		return "1 " + verb + "s"
	}
	return fmt.Sprintf("%d %s", cards, verb)
}

// other tells what the other team has given away.
func (p Prospects) other() string {
	switch {
	case p.OtherStood:
		return fmt.Sprintf("a team that stood on %d cards with %s showing", p.OtherCards, p.UpCard.Spoken())
	case p.OtherCards > 2:
		return fmt.Sprintf("a team that had drawn to %d cards with %s showing", p.OtherCards, p.UpCard.Spoken())
	}
	return "a team with " + p.UpCard.Spoken() + " showing"
}

// gain ends a lesson with what the better choice does.
func (p Prospects) gain(better string, who game.Person) string {
	return fmt.Sprintf("%s raises %s chance of winning from about %s to %s.",
		better, who.Their, game.Percent(p.Chance, p.BetterChance), game.Percent(p.BetterChance, p.Chance))
}

// HitTooHigh is a hit when standing was better.
type HitTooHigh struct {
	Prospects
} //@name HitTooHigh

// Code implements game.Lesson.
func (HitTooHigh) Code() game.LessonCode { return hitTooHigh }

// Tell implements game.Lesson.
func (l HitTooHigh) Tell(who game.Person) string {
	why := "which was already likely to beat " + l.other()
	switch {
	case l.Busting > l.Improving:
		why = fmt.Sprintf("where %d unseen cards bust %s and %s", l.Busting, who.Them, some(l.Improving, "help"))
	case l.Lowering > l.Improving:
		why = fmt.Sprintf("where %d unseen cards lower %s total and %s it", l.Lowering, who.Their, some(l.Improving, "raise"))
	case l.OtherCards > 2:
		why = "though " + l.other() + " may have bust already"
	}
	return fmt.Sprintf("hit on %s, %s. %s", l.hand(), why, l.gain("Standing", who))
}

// StoodTooLow is standing when a hit was better.
type StoodTooLow struct {
	Prospects
} //@name StoodTooLow

// Code implements game.Lesson.
func (StoodTooLow) Code() game.LessonCode { return stoodTooLow }

// Tell implements game.Lesson.
func (l StoodTooLow) Tell(who game.Person) string {
	why := "which was likely to lose to " + l.other()
	if l.Improving > l.Busting {
		why = fmt.Sprintf("where %d unseen cards help and %s %s", l.Improving, some(l.Busting, "bust"), who.Them)
	}
	return fmt.Sprintf("stood on %s, %s. %s", l.hand(), why, l.gain("Hitting", who))
}
