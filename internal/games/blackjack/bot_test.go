package blackjack

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

// facing is the sight of a hand whose opponents show a card and have taken some hits.
func facing(t testing.TB, own, up string, hits int, stood bool) *sight {
	return &sight{mayVote: true, hand: handOf(t, own), upCard: cards(t, up)[0], hits: hits, stood: stood}
}

func TestChoices(t *testing.T) {
	for _, c := range []struct {
		why   string
		level game.Level
		sight *sight
		want  Choice
	}{
		{"below 17", game.Normal, facing(t, "KH 6D", "5S", 3, true), Hit},
		{"on 17", game.Normal, facing(t, "KH 7D", "AS", 0, true), Stand},
		{"bust", game.Easy, facing(t, "KH 7D 9C", "AS", 0, false), Stand},
		{"bust", game.Hard, facing(t, "KH 7D 9C", "AS", 0, false), Stand},
		{"no card can hurt", game.Hard, facing(t, "5H 6D", "KS", 2, true), Hit},
		{"a team that stood on a king and one card has 17 or more", game.Hard, facing(t, "KH 7D", "KS", 0, true), Hit},
		{"the same hand is good enough against one that kept drawing", game.Hard, facing(t, "KH 7D", "KS", 2, true), Stand},
		{"a soft 17 is worth another card", game.Hard, facing(t, "AH 6D", "9S", 0, false), Hit},
	} {
		if got := c.sight.Choose(game.Bot{Level: c.level}, rand.New(rand.NewPCG(1, 2))); got != (Vote{c.want}) {
			t.Errorf("%s, %s: got %v, want %s", c.level, c.why, got, c.want)
		}
	}
}

func TestWinChancesThatCanBeWorkedOutByHand(t *testing.T) {
	// Two cards are never bust, so a bust has lost.
	if _, stand := winChances(facing(t, "KH QD 5C", "9S", 0, true)); stand != 0 {
		t.Errorf("a bust against two cards has the chance %v, want 0", stand)
	}
	// No two cards with a 9 make 21, and any hit busts a hard 21.
	if hit, stand := winChances(facing(t, "KH QD AC", "9S", 0, true)); hit != 0 || math.Abs(stand-1) > 1e-12 {
		t.Errorf("21 against a 9 and one card: hit %v, stand %v; want 0 and 1", hit, stand)
	}
	// A 2 and two more cards bust only as 2, 10, 10, so a bust draws now and then, for half a win.
	if _, stand := winChances(facing(t, "KH QD 5C", "2S", 1, true)); stand <= 0 || stand >= 0.25 {
		t.Errorf("a bust against a 2 and two cards has the chance %v, want a small one", stand)
	}
}

func TestEveryPossibleSightHasChances(t *testing.T) {
	luck := rand.New(rand.NewPCG(3, 4))
	sights := []*sight{facing(t, "KH QD", "AC", maxHits, false), facing(t, "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H", "KS", 0, false)}
	for range 300 {
		// Low cards make long hands, which a sensible team never takes.
		deck := cards(t, "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 5C 5D 6C 7C 8C 9C KC KD KH")
		luck.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		var hands [2]hand
		for i := range hands {
			for h := &hands[i]; h.size < 2 || (!h.bust() && luck.IntN(5) > 0); deck = deck[1:] {
				h.add(deck[0])
			}
		}
		sights = append(sights, &sight{true, hands[0], hands[1].cards[0], hands[1].size - 2, luck.IntN(2) == 0})
	}
	for _, s := range sights {
		for _, v := range s.Rank() {
			if !(v.Value >= 0 && v.Value <= 1+1e-12) {
				t.Fatalf("%+v values %v at %v", s, v.Move, v.Value)
			}
		}
	}
}

type strategy func(game.Sight) game.Move

// lead is how many more games a wins than b. Each deal is played from both sides, so most luck cancels.
func lead(t *testing.T, deals int, a, b strategy) (wins int) {
	for deal := range deals {
		for seatOfA, players := range [][]strategy{{a, b}, {b, a}} {
			g := gametest.Start(t, Rules, duel, fmt.Sprint("deal ", deal))
			s := g.Game().State
			for s.Result() == nil {
				seat := s.Waiting()[0]
				if err := g.Move(seat, players[seat](s.Sight(seat)), 0); err != nil {
					t.Fatal(err)
				}
			}
			wins += s.Result().Seats[seatOfA].Points - s.Result().Seats[1-seatOfA].Points
		}
	}
	return wins
}

func bot(level game.Level) strategy {
	luck := rand.New(rand.NewPCG(5, 6))
	return func(s game.Sight) game.Move { return s.Choose(game.Bot{Level: level}, luck) }
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	if wins := lead(t, 1000, bot(game.Normal), bot(game.Easy)); wins <= 0 {
		t.Errorf("normal leads easy by %d games", wins)
	}
	if wins := lead(t, 2000, bot(game.Hard), bot(game.Normal)); wins <= 0 {
		t.Errorf("hard leads normal by %d games", wins)
	}
}

func TestHardBeatsEveryFixedTotal(t *testing.T) {
	t.Parallel()
	for n := 13; n <= 19; n++ {
		if wins := lead(t, 600, bot(game.Hard), func(s game.Sight) game.Move { return s.(*sight).standOn(n) }); wins <= 0 {
			t.Errorf("hard leads stand-on-%d by %d games", n, wins)
		}
	}
}

// BenchmarkRank values the slowest sight: the first ballot, when the other team may still do anything.
func BenchmarkRank(b *testing.B) {
	s := facing(b, "2H 3D", "2S", 0, false)
	for b.Loop() {
		s.Rank()
	}
}
