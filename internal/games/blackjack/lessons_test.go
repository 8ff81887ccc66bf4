package blackjack

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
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
	next := Prospects{Chance: m.Made.Value, BetterChance: m.Best.Value}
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
		} else if total < next.Total {
			next.Lowering++
		}
	}
	if want := map[game.Move]game.Lesson{Vote{Hit}: HitTooHigh{next}, Vote{Stand}: StoodTooLow{next}}[m.Made.Move]; m.Lesson != want {
		t.Errorf("%s gives %#v, want %#v", m.Position, m.Lesson, want)
	}
}

// worse is the lesson of the worse choice.
func worse(s sight) game.Lesson {
	s.mayVote = true
	ranked := s.Rank()
	return s.Explain(ranked[1], ranked[0])
}

func TestLessonsInWords(t *testing.T) {
	for _, c := range []struct {
		hand, upCard string
		hits         int
		stood        bool
		want         string
	}{
		{"KH 9D", "8S", 0, false, "hit on 19, where 41 unseen cards bust you and 8 help. Standing raises your chance of winning from about 25% to 79%."},
		{"KH 9D 2C", "8S", 0, false, "hit on 21, where 48 unseen cards bust you and none helps. Standing raises your chance of winning from about 12% to 97%."},
		{"AH 9D", "8S", 0, false, "hit on a soft 20, where 30 unseen cards lower your total and 3 raise it. Standing raises your chance of winning from about 64% to 90%."},
		{"KH 4D", "KS", 1, false, "hit on 14, though a team that had drawn to 3 cards with a king showing may have bust already. Standing raises your chance of winning from about 52% to 55%."},
		{"KH 4D", "2S", 0, true, "hit on 14, which was already likely to beat a team that stood on 2 cards with a 2 showing. Standing raises your chance of winning from about 53% to 100%."},
		{"5H 6D", "8S", 0, false, "stood on 11, where 49 unseen cards help and none busts you. Hitting raises your chance of winning from about 23% to 66%."},
		{"KH 3D", "8S", 0, false, "stood on 13, where 30 unseen cards help and 19 bust you. Hitting raises your chance of winning from about 24% to 41%."},
		{"KH 6D", "KS", 0, false, "stood on 16, which was likely to lose to a team with a king showing. Hitting raises your chance of winning from about 24% to 30%."},
		{"KH 7D", "AS", 0, true, "stood on 17, which was likely to lose to a team that stood on 2 cards with an ace showing. Hitting raises your chance of winning from about 6% to 12%."},
	} {
		s := sight{hand: handOf(t, c.hand), upCard: cards(t, c.upCard)[0], hits: c.hits, stood: c.stood}
		if got := worse(s).Tell(game.You); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestWhatALessonCallsLikelyIs(t *testing.T) {
	// One suit for each place gives every pair of ranks against every card that shows.
	const ranks = "A 2 3 4 5 6 7 8 9 10"
	for a := range strings.FieldsSeq(ranks) {
		for b := range strings.FieldsSeq(ranks) {
			for up := range strings.FieldsSeq(ranks) {
				for way := range 6 {
					s := sight{mayVote: true, hand: handOf(t, a+"H "+b+"D"), upCard: cards(t, up+"S")[0], hits: way / 2, stood: way%2 == 1}
					ranked, said := s.Rank(), worse(s).Tell(game.You)
					if (strings.Contains(said, "likely to beat") && ranked[0].Value <= 0.5) || (strings.Contains(said, "likely to lose") && ranked[1].Value >= 0.5) {
						t.Error(said)
					}
				}
			}
		}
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
