package ninetynine

import (
	"encoding/json"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

// unseenCards follows the events that a seat was shown, and lists the cards that it cannot place.
func unseenCards(m gametest.Moment) []game.Card {
	var held, discards []game.Card // held: by the seat now, or once and not seen since
	var top game.Card
	for _, r := range m.Before {
		switch e := r.Event.Redact(r.Seat, game.ViewerAt(m.Game.Seats, m.Seat)).(type) {
		case CardDrawn:
			if e.Card != nil {
				held = append(held, *e.Card)
			}
		case HandsSwapped:
			held = slices.Concat(held, e.Cards, e.OtherCards)
		case CardPlayed:
			discards, top = append(discards, e.Card), e.Card
		case SeatEliminated:
			discards = append(discards, e.Cards...)
		case PileRefilled:
			discards = []game.Card{top}
		}
		held = slices.DeleteFunc(held, func(c game.Card) bool { return slices.Contains(discards, c) })
	}
	return (game.Deck &^ game.PileOf(slices.Concat(held, discards)...)).Cards()
}

// recount works each lesson's figures out from the position and the seat's own events.
func recount(t *testing.T, m gametest.Moment) {
	var view View
	var options Options
	must(t, json.Unmarshal(m.Position, &view))
	must(t, json.Unmarshal(m.Game.Options, &options))
	plays := Plays{Count: view.Count, Card: m.Made.Move.(Play).Card, Better: m.Best.Move.(Play).Card}
	hand, magic := map[game.Card]HeldCard{}, 0
	for _, c := range view.Hands[m.Seat].Cards {
		if hand[c.Card] = c; c.Effect != Add {
			magic++
		}
	}
	card, better, unseen := hand[plays.Card], hand[plays.Better], unseenCards(m)
	fitting := func(count int) (n int) {
		adds := map[game.Rank]int{1: 1, 2: 2, 3: 3, 5: 5, 6: 6, 7: 7, 8: 8, game.Queen: 10, game.King: 10}
		for _, c := range unseen {
			if count+adds[c.Rank()] <= 99 || options.ExtraMagic[c.Rank()] != "" {
				n++
			}
		}
		return n
	}

	var want game.Lesson = WrongCard{plays, m.Made.Value, m.Best.Value}
	switch {
	case better.Effect == Add && card.Effect != Add:
		want = SpentMagic{plays, magic}
	case better.Effect == Add && better.CountAfter > card.CountAfter:
		want = KeptHighCard{plays, 99 - (better.CountAfter - view.Count)}
	case fitting(better.CountAfter) < fitting(card.CountAfter):
		want = EasedTheCount{plays, len(unseen), card.CountAfter, fitting(card.CountAfter), better.CountAfter, fitting(better.CountAfter)}
	}
	if m.Lesson != want {
		t.Errorf("%s gives %+v, want %+v", m.Position, m.Lesson, want)
	}
}

func TestLessonsInWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		count            int
		hand, made, best string
		want             string
	}{
		{34, "9H 7C 2D", "9H", "7C", "spent your only magic card at 34, with a 7 to play."},
		{34, "9H AC JD", "JD", "AC", "spent one of your 2 magic cards at 34, with an ace to play."},
		{70, "2H KC 9D", "2H", "KC", "played a 2 at 70 and kept a king, which is of no use above 89."},
		{99, "10H 9C 8D", "10H", "9C", "played a 10 and left the count at 89, with room for all 49 unseen cards. Playing a 9 leaves it at 99, with room for 14."},
		{99, "4H 9C 8D", "4H", "9C", "played a 4 at 99, which wins about 35% of the time. Playing a 9 wins about 41%."},
	} {
		s := &sight{position: position{faces: &classic, count: c.count}, playable: cards(c.hand), unseen: game.Deck &^ game.PileOf(cards(c.hand)...)}
		if got := s.Explain(game.Valued{Move: playOf(c.made), Value: 0.352}, game.Valued{Move: playOf(c.best), Value: 0.408}).Tell(game.You); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
