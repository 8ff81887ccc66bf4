package ninetynine

import (
	"fmt"
	"strings"

	"parlor/internal/game"
)

func (s *state) Narrate(seat int, e game.Event, names []string) string {
	switch e := e.(type) {
	case CardDrawn:
		return s.narrateDraw(names[seat], &s.hands[seat], *e.Card)
	case CardPlayed:
		return fmt.Sprintf("%s plays %s%s. The count is %d.", names[seat], e.Card, flourish(e, names), e.Count)
	case HandsSwapped:
		return fmt.Sprintf("  %s gives %s to %s, and takes %s.", names[seat], spell(e.OtherCards), names[e.OtherSeat], spell(e.Cards))
	case PileRefilled:
		return fmt.Sprintf("  The pile is empty, so %d discards become the new one.", e.Size)
	case SeatEliminated:
		return fmt.Sprintf("%s is out at %d, holding %s.", names[seat], s.count, spell(e.Cards))
	default:
		return ""
	}
}

// narrateDraw tells the deal a whole hand at a time.
func (s *state) narrateDraw(name string, h *hand, card game.Card) string {
	switch {
	case s.plays > 0:
		return fmt.Sprintf("  %s draws %s and holds %s.", name, card, spell(h.cards()))
	case h.size == handSize:
		return fmt.Sprintf("%s is dealt %s.", name, spell(h.cards()))
	default:
		return ""
	}
}

// flourish tells what a card did that the count does not show.
func flourish(e CardPlayed, names []string) string {
	switch {
	case e.Skipped != nil:
		return " and skips " + names[*e.Skipped]
	case e.Effect == Reverse:
		return " and turns play " + string(e.Direction)
	case e.Effect == Pass:
		return " and passes"
	case e.Effect == Halve:
		return " and halves the count"
	default:
		return ""
	}
}

func spell(cards []game.Card) string { return strings.Trim(fmt.Sprint(cards), "[]") }
