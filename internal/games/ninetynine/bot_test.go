package ninetynine

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

func newLuck() *rand.Rand { return rand.New(rand.NewPCG(9, 9)) }

func TestNormalSavesMagicAndSpendsItToSurvive(t *testing.T) {
	for _, c := range []struct {
		options    string
		count      int
		hand, want string
	}{
		{"", 0, "9S 2S KS", "KS"},
		{"", 95, "9S 2S KS", "2S"},
		{"", 98, "9S 2S KS", "9S"},
		{"", 0, "JS 10S AS", "AS"},
		{skipAndSwap, 0, "KS QS 2S", "2S"},
		{skipAndSwap, 98, "2S KS QS", "KS"},
	} {
		tb := given{options: c.options, count: c.count, hands: []string{c.hand, "9D 2D 3D"}}.start(t)
		if got := tb.Game().BotMove(0, game.Bot{Level: game.Normal}); got != playOf(c.want) {
			t.Errorf("with %s on %d it plays %v, want %s", c.hand, c.count, got, c.want)
		}
	}
}

func TestEasyWastesMagic(t *testing.T) {
	s, luck, wasted := given{hands: []string{"9S 2S KS", "9D 2D 3D"}}.start(t).sight(0), newLuck(), 0
	for range 900 {
		if s.Choose(game.Bot{Level: game.Easy}, luck) == playOf("9S") {
			wasted++
		}
	}
	if wasted < 150 || wasted > 250 {
		t.Errorf("it wasted the 9 in %d of 900 plays, want about 200", wasted)
	}
}

func TestHardRemembersWhatWasPlayed(t *testing.T) {
	// With all other magic among the discards, the jack wins at once.
	tb := given{count: 20, hands: []string{"JS KS 2S", "AD 2D 3D"}, pile: "5C 6C 7C 8C 5H 6H 7H 8H"}.start(t)
	ranked := tb.sight(0).Rank()
	if ranked[0] != (game.Valued{Move: playOf("JS"), Value: 1}) || tb.Game().BotMove(0, game.Bot{Level: game.Hard}) != playOf("JS") {
		t.Errorf("it ranks %v", ranked)
	}
	// From a full deck, it is too soon to spend the only magic card.
	tb = given{count: 20, hands: []string{"JS KS 2S", "AD 2D 3D"}}.start(t)
	if ranked := tb.sight(0).Rank(); ranked[0].Value > 0.7 {
		t.Errorf("from a full deck it ranks %v", ranked)
	}
}

func spell(cards []game.Card) string { return strings.Trim(fmt.Sprint(cards), "[]") }

func TestHardRemembersWhatItGaveAway(t *testing.T) {
	tb := given{options: skipAndSwap, hands: []string{"QS 2C 3C", "QD JD 3D", "9H 2H 3H"}, pile: "5C"}.start(t)
	knows := func(seat int, want ...string) {
		t.Helper()
		for i, known := range want {
			if got := spell(tb.sight(seat).hands[i].known.Cards()); got != known {
				t.Errorf("seat %d knows %q of hand %d, want %q", seat, got, i, known)
			}
		}
	}
	tb.play("QS")
	knows(0, "3D JD QD", "2C 3C 5C", "")
	knows(1, "3D JD QD", "2C 3C 5C", "")
	knows(2, "", "", "2H 3H 9H")
	tb.play("3C 2H")
	knows(0, "3D JD QD", "2C 5C", "")
}

func TestPlaysTellWhatAHandHasKept(t *testing.T) {
	var plays recentPlays
	after := func(rank game.Rank, count, times int) odds {
		for range times {
			plays.add(rank, count)
		}
		return inferKept(&classic, &plays, new(rankStackOf(game.Deck))).first
	}
	hoarding := after(5, 30, 6)
	if hoarding[game.Jack] != 1 || hoarding[game.King] > 0.1 {
		t.Errorf("after six fives, want magic likely and a king not: %.2f", hoarding)
	}
	if spent := after(9, 95, 2); spent[game.King] < 0.3 || spent[2] > 0.1 {
		t.Errorf("after two nines on 95, want a king likely again and a two not: %.2f", spent)
	}
}

func TestRankRepeatsAndValuesLikeCardsAlike(t *testing.T) {
	tb := given{count: 40, hands: []string{"9S KS QS", "9D 2D 3D", "9H 2H 3H"}}.start(t)
	ranked := tb.sight(0).Rank()
	if again := tb.sight(0).Rank(); !slices.Equal(ranked, again) {
		t.Errorf("it ranks %v, then %v", ranked, again)
	}
	if ranked[0].Value != ranked[1].Value || ranked[2].Move != playOf("9S") || ranked[2].Value <= 0 || ranked[0].Value >= 1 {
		t.Errorf("it ranks %v, want the king and queen level, and then the nine", ranked)
	}
	if ranked := tb.sight(1).Rank(); len(ranked) > 0 {
		t.Errorf("out of turn it ranks %v", ranked)
	}
}

// eachTurn calls check before every play of many games between easy bots, and wants a refill among them.
func eachTurn(t *testing.T, check func(g gametest.Playout, s *state)) {
	refills := 0
	for _, table := range append(tables, gametest.Table{Seats: 8, Options: skipAndSwap}) {
		for seed := range 15 {
			g := gametest.Start(t, Rules, table, fmt.Sprint(seed))
			s := g.Game().State.(*state)
			for !s.over() {
				check(g, s)
				must(t, g.MoveBot(s.turn, game.Easy))
			}
			if s.lastFill != game.Deck {
				refills++
			}
		}
	}
	if refills == 0 {
		t.Error("no game refilled its pile")
	}
}

// The suite's random games are often cut short. These run on past refills and swaps.
func TestSightHoldsNoHiddenCard(t *testing.T) {
	luck := newLuck()
	eachTurn(t, func(_ gametest.Playout, s *state) {
		twin := s.Clone()
		disguise(twin, game.Viewer{Seats: []int{s.turn}}, luck)
		if !reflect.DeepEqual(s.Sight(s.turn), twin.Sight(s.turn)) {
			t.Fatalf("after %d plays the sight changes with the hidden cards", s.plays)
		}
	})
}

func sorted(ranks []game.Rank) []game.Rank { return slices.Sorted(slices.Values(ranks)) }

func TestImaginedDealsUseEachCardOnce(t *testing.T) {
	luck, deck := newLuck(), rankStackOf(game.Deck)
	eachTurn(t, func(_ gametest.Playout, s *state) {
		imagined := s.Sight(s.turn).(*sight).guesser(luck).deal()
		all := slices.Concat(imagined.pile.ranks[:imagined.pile.size], imagined.discards.ranks[:imagined.discards.size])
		for seat := range s.seats {
			if s.InPlay(seat) {
				all = append(all, imagined.hands[seat][:]...)
			}
		}
		if imagined.pile.size != s.pile.Size() || !slices.Equal(sorted(all), sorted(deck.ranks[:])) {
			t.Fatalf("after %d plays it imagines a pile of %d, not %d, and the cards %v", s.plays, imagined.pile.size, s.pile.Size(), sorted(all))
		}
	})
}

// imagine lays a game open.
func imagine(s *state) imaginedGame {
	imagined := imaginedGame{position: s.position, pile: rankStackOf(s.pile), discards: rankStackOf(s.discards())}
	for seat := range s.seats {
		for slot, c := range s.hands[seat].cards() {
			imagined.hands[seat][slot] = c.Rank()
		}
	}
	return imagined
}

func TestImaginedPlayFollowsTheRules(t *testing.T) {
	luck := newLuck()
	eachTurn(t, func(g gametest.Playout, s *state) {
		for _, card := range s.Sight(s.turn).(*sight).playable {
			var log game.Log
			next := g.Game().Clone()
			must(t, next.Play(&log).Move(s.turn, Play{Card: card}, 0))
			want, imagined := imagine(next.State.(*state)), imagine(s)

			// Let the imagined game draw what the real one did.
			drawn, plain := log.Records[1].Event.(CardDrawn)
			if plain {
				imagined.pile.ranks[imagined.pile.size-1] = drawn.Card.Rank()
			}
			imagined.play(slices.Index(s.hands[s.turn].cards(), card), luck)
			for plain && !imagined.over() && imagined.cheapest() == stuck {
				imagined.eliminate()
			}
			if imagined.pile.size != want.pile.size || (plain && !sameTable(&imagined, &want)) {
				t.Fatalf("after %s it imagines\n%v\nbut the rules give\n%v", card, imagined, want)
			}
		}
	})
}

func sameTable(a, b *imaginedGame) bool {
	for seat := range maxSeats {
		if a.in.has(seat) && !slices.Equal(sorted(a.hands[seat][:]), sorted(b.hands[seat][:])) {
			return false
		}
	}
	return a.position == b.position && a.discards.size == b.discards.size
}

func BenchmarkRank(b *testing.B) {
	for _, seats := range []int{3, maxSeats} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			s := gametest.Start(b, Rules, gametest.Table{Seats: seats}, "count-0").Game().State
			for b.Loop() {
				s.Sight(0).Rank()
			}
		})
	}
}
