package ninetynine

import (
	"fmt"

	"parlor/internal/game"
)

func (s *state) Narrate(r game.Reader, seat int, e game.Event) (w game.Words) {
	switch e := e.(type) {
	case CardDrawn:
		card := "a card"
		if e.Card != nil {
			card = e.Card.Name()
		}
		w.Text, w.Minor = r.Person(seat).Name+" drew "+card+".", true
	case CardPlayed:
		w.Text = r.Mover(seat) + " played " + e.Card.Name() + ", and " + tellEffect(r, e) + "."
		w.News = e.Skipped != nil && r.Plays(*e.Skipped)
	case HandsSwapped:
		w.Text, w.News = r.Person(seat).Name+" swapped hands with "+r.Person(e.OtherSeat).Object+".", r.Plays(e.OtherSeat)
	case PileRefilled:
		w.Text = "The discards became the new deck."
	case SeatEliminated:
		if s.InPlay(seat) { // or else its resignation has said it all
			w.Text, w.News = s.tellStuck(r, seat, e.Cards), r.Plays(seat) && s.in.size() > 2
		}
	}
	return w
}

func tellEffect(r game.Reader, e CardPlayed) string {
	switch {
	case e.Skipped != nil:
		return "skipped " + r.Person(*e.Skipped).Object
	case e.Effect == Reverse:
		return "play now goes " + string(e.Direction)
	case e.Effect == Halve:
		return fmt.Sprint("the count is halved to ", e.Count)
	case e.Effect == Pass || e.Effect == SwapHands:
		return fmt.Sprint("the count stays at ", e.Count)
	}
	return fmt.Sprint("the count is ", e.Count)
}

func (s *state) tellStuck(r game.Reader, seat int, cards []game.Card) string {
	ranks := make([]string, len(cards))
	for i, card := range cards {
		ranks[i] = card.Rank().String()
	}
	return fmt.Sprintf("%s out: none of %s fits on %d.", r.Person(seat).Is(), game.List(ranks), s.count)
}

func (s *state) Conclude(r game.Reader, placed []int) string {
	if s.in.size() == 1 {
		return s.tellStuck(r, s.lastOut, s.lastHand[:])
	}
	var left []int
	for _, seat := range placed {
		if s.InPlay(seat) {
			left = append(left, seat)
		}
	}
	if len(left) < 2 {
		return "The game ends after 1,000 cards."
	}
	return r.Names(left) + " drew, being still in after 1,000 cards."
}
