package yahtzee

import (
	"fmt"
	"slices"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

func (s *state) Narrate(r game.Reader, seat int, e game.Event) (w game.Words) {
	switch e := e.(type) {
	case DiceRolled:
		w.Text, w.Note = r.Mover(seat)+" rolled "+listFaces(e.Dice)+".", s.explainJoker(s.players[seat].card, scoring.Dice(e.Dice))
		w.News = w.Note != "" && r.Plays(seat)
	case DiceFrozen:
		w.Text, w.Minor = r.Mover(seat)+" held "+listFaces(holdOf(e.Positions).faces(s.players[seat].dice))+".", true
	case CategoryScored:
		w.Text = r.Mover(seat) + " scored " + strconv.Itoa(e.Points) + " in " + e.Category.title() + "."
		w.Note = game.Sentences(adds("extra Yahtzee", e.YahtzeeBonus), adds("upper bonus", e.UpperBonus))
		w.News = e.YahtzeeBonus > 0 && r.Plays(seat)
	case EntryTakenBack:
		w.Text = r.Mover(seat) + " took back " + s.last.tell() + "."
	}
	return w
}

func (e *entry) tell() string {
	if scored, ok := e.event.(CategoryScored); ok {
		return "the " + strconv.Itoa(scored.Points) + " in " + scored.Category.title()
	}
	rolled, _ := e.event.(DiceRolled)
	return "the roll of " + listFaces(rolled.Dice)
}

// listFaces writes faces as in "2, 2, 6".
func listFaces(faces []int) string {
	if len(faces) == 0 {
		return "no dice"
	}
	text := make([]byte, 0, 3*scoring.NumDice)
	for _, face := range faces {
		text = append(strconv.AppendInt(text, int64(face), 10), ", "...)
	}
	return string(text[:len(text)-2])
}

func adds(bonus string, points int) string {
	if points == 0 {
		return ""
	}
	return fmt.Sprintf("The %s adds %d.", bonus, points)
}

// explainJoker says what five alike are worth and where they may go, once the Yahtzee box is filled.
func (s *state) explainJoker(card scoring.Card, dice scoring.Dice) string {
	if !s.rules.ExtraYahtzee(card, dice) {
		return ""
	}
	worth := fmt.Sprintf("Another Yahtzee, worth %d more!", scoring.YahtzeeBonus)
	if !card.Fifty {
		worth = fmt.Sprintf("Another Yahtzee, but no %d: its box holds 0.", scoring.YahtzeeBonus)
	}
	switch own := scoring.UpperBox(dice[0]); {
	case card.Filled.Has(own) && card.Open()&scoring.LowerBoxes != 0:
		return worth + " It is a joker, and fits any lower box that is open."
	case s.rules.Legal(card, dice) == scoring.Only(own):
		return worth + " It must go in " + categories[own].title() + "."
	}
	return worth
}

func (s *state) Conclude(r game.Reader, placed []int) string {
	if len(placed) < 2 {
		return "The card is full."
	}
	best := s.players[placed[0]].total
	if lead := best - s.players[placed[1]].total; lead > 0 {
		return "The highest total, by " + game.Count(lead, "point") + "."
	}
	level := slices.DeleteFunc(placed, func(seat int) bool { return s.players[seat].total < best })
	return fmt.Sprintf("%s drew on %d.", r.Names(level), best)
}
