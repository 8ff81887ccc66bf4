package blackjack

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

// plainTotal adds up cards as the rules tell it.
func plainTotal(cards []game.Card) (total int, soft bool) {
	aces := 0
	for _, c := range cards {
		if total += min(int(c.Rank()), 10); c.Rank() == game.Ace {
			total, aces = total+10, aces+1
		}
	}
	for ; total > 21 && aces > 0; aces-- {
		total -= 10
	}
	return total, aces > 0
}

// recount tries each card that the decision's position does not show.
func recount(t *testing.T, m gametest.Moment) {
	var view View
	if err := json.Unmarshal(m.Position, &view); err != nil {
		t.Fatal(err)
	}
	var own, seen []game.Card
	var next Prospects
	for _, team := range view.Teams {
		if team.Total == nil {
			next.UpCard, next.OtherCards, next.OtherStood = *team.Cards[0], len(team.Cards), team.Stood
		}
		for _, c := range team.Cards {
			if c == nil {
				continue
			}
			if seen = append(seen, *c); team.Team == m.Game.Seats[m.Seat].Side() {
				own = append(own, *c)
			}
		}
	}
	next.Total, next.Soft = plainTotal(own)
	for c := range game.Card(52) {
		if slices.Contains(seen, c) {
			continue
		}
		next.Unseen++
		if total, _ := plainTotal(append(own, c)); total > 21 {
			next.Busting++
		} else if total > next.Total {
			next.Improving++
		}
	}
	if want := map[game.Move]game.Lesson{Vote{Hit}: HitTooHigh{next}, Vote{Stand}: StoodTooLow{next}}[m.Made.Move]; m.Lesson != want {
		t.Errorf("%s gives %#v, want %#v", m.Position, m.Lesson, want)
	}
}

func TestLessonsInWords(t *testing.T) {
	for _, c := range []struct {
		hand string
		made Choice
		want string
	}{
		{"KH 9D", Hit, "hit on 19, where 41 of the 49 unseen cards bust you."},
		{"KH 9D 2C", Hit, "hit on 21, where all 48 unseen cards bust you."},
		{"AH 9D", Hit, "hit on a soft 20, where 3 of the 49 unseen cards improve your hand."},
		{"AH KD", Hit, "hit on a soft 21, where none of the 49 unseen cards improves your hand."},
		{"5H 6D", Stand, "stood on 11, where all 49 unseen cards improve your hand and none can bust you."},
		{"KH 3D", Stand, "stood on 13, where 30 of the 49 unseen cards improve your hand."},
	} {
		s := &sight{hand: handOf(t, c.hand), upCard: cards(t, "8S")[0]}
		if got := s.Explain(game.Valued{Move: Vote{c.made}}, game.Valued{}).Tell(game.You); got != c.want {
			t.Errorf("%s: got %q, want %q", c.hand, got, c.want)
		}
	}
}

func TestALessonTellsOfATeamThatHasStood(t *testing.T) {
	s := &sight{hand: handOf(t, "KH 7D"), upCard: cards(t, "AS")[0], stood: true}
	const want = "stood on 17, where 15 of the 49 unseen cards improve your hand. The other team had stood on 2 cards, with an ace showing."
	if got := s.Explain(game.Valued{Move: Vote{Stand}}, game.Valued{}).Tell(game.You); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWinChancesSeeBothHands(t *testing.T) {
	for _, c := range []struct {
		red, blue string
		want      float64
	}{{"KH AD", "KS 9C", 0.998}, {"KH 9D", "KS 9C", 0.5}, {"9H 9D", "KS QC", 0.007}} {
		chances := given(t, gametest.Table{Seats: 4}, c.red, c.blue).Game().State.WinChances()
		if math.Abs(chances[0]-c.want) > 0.005 || chances[1] != 1-chances[0] || !slices.Equal(chances[:2], chances[2:]) {
			t.Errorf("%s against %s: got %v, want red near %v", c.red, c.blue, chances, c.want)
		}
	}
}
