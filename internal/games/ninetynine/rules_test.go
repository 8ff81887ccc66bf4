package ninetynine

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

func TestEachCardHasItsEffect(t *testing.T) {
	for _, c := range []struct {
		options string
		count   int
		card    string
		want    string
		next    int
	}{
		{"", 50, "AS", "effect:add,count:51,direction:clockwise,skipped:null", 1},
		{"", 50, "8S", "effect:add,count:58", 1},
		{"", 50, "QS", "effect:add,count:60", 1},
		{"", 89, "KS", "effect:add,count:99", 1},
		{"", 99, "4S", "effect:reverse,count:99,direction:counterclockwise", 2},
		{"", 99, "9S", "effect:pass,count:99", 1},
		{"", 3, "10S", "effect:minus_ten,count:-7", 1},
		{"", -7, "JS", "effect:ninety_nine,count:99", 1},
		{skipAndSwap, 99, "KS", "effect:skip,count:99,direction:clockwise,skipped:1", 2},
		{halving, 99, "AS", "effect:halve,count:49", 1},
		{halving, -7, "AS", "effect:halve,count:-3", 1},
	} {
		t.Run(fmt.Sprint(c.card, " on ", c.count), func(t *testing.T) {
			tb := given{options: c.options, count: c.count, hands: []string{c.card + " 2C 3C", "9D 2D 3D", "9H 2H 3H"}}.start(t)
			tb.play(c.card)
			tb.then("0 card_played {card:"+c.card+","+c.want, "0 card_drawn")
			tb.waitsFor(c.next, 2)
		})
	}
}

func TestEachGameIsOpenedByTheNextSeat(t *testing.T) {
	g := gametest.Start(t, Rules, gametest.Table{Seats: 3, Number: 5}, "count-0")
	s := g.Game().State.(*state)
	if first := spell(s.hands[0].cards()); s.turn != 1 || first != "7C 2H 2C" {
		t.Errorf("seat %d opens, and seat 0 holds %s; want seat 1, and the deal still from seat 0", s.turn, first)
	}
}

func TestTheTurnPassesOverSeatsThatAreOut(t *testing.T) {
	for in := 1; in < 1<<maxSeats; in++ {
		for seat := range maxSeats {
			for step, reversed := range map[int]bool{1: false, maxSeats - 1: true} {
				c, want := circle{in: seatSet(in), reversed: reversed}, (seat+step)%maxSeats
				for !c.in.has(want) {
					want = (want + step) % maxSeats
				}
				if got := c.next(seat); got != want {
					t.Fatalf("in %08b %s, seat %d follows %d, want %d", in, c.direction(), got, seat, want)
				}
			}
		}
	}
}

func TestBetweenTwoSeatsAFourPassesTheTurnAndASkipKeepsIt(t *testing.T) {
	tb := given{options: skipAndSwap, hands: []string{"KS 4S 2C", "9D 2D 3D"}}.start(t)
	tb.play("KS")
	tb.waitsFor(0, 2)
	tb.play("4S")
	tb.waitsFor(1, 3)
}

func TestASkippedSeatIsNotEliminated(t *testing.T) {
	tb := given{options: skipAndSwap, count: 99, hands: []string{"KS 2C 3C", "AD 2D 3D", "9H 2H 3H"}}.start(t)
	tb.play("KS")
	tb.then("0 card_played", "0 card_drawn")
}

func TestASwapFollowsTheDrawAndMayStrandTheNextSeat(t *testing.T) {
	tb := given{options: skipAndSwap, count: 99, hands: []string{"QS 2C 3C", "9D 4D JD", "9H 2H 3H"}, pile: "5C"}.start(t)
	tb.play("QS")
	tb.then(
		"0 card_played {card:QS,effect:swap_hands,count:99",
		"0 card_drawn {card:5C}",
		"0 hands_swapped {other_seat:1,cards:[9D,4D,JD],other_cards:[2C,3C,5C]}",
		"1 seat_eliminated {cards:[2C,3C,5C]}",
	)
	tb.waitsFor(2, 2)
}

func TestStuckSeatsFallInTurnUntilOneIsLeft(t *testing.T) {
	tb := given{hands: []string{"JS 2C 3C", "AD 2D 3D", "KH 2H 3H"}, pile: "5C"}.start(t)
	tb.play("JS")
	tb.then("0 card_played", "0 card_drawn", "1 seat_eliminated {cards:[AD,2D,3D]}", "2 seat_eliminated {cards:[KH,2H,3H]}")
	tb.ends("{completed [{0 win 1} {1 loss 0} {2 loss 0}]}")
}

func TestAnEmptyPileIsRefilledFromAllButTheTopDiscard(t *testing.T) {
	tb := given{hands: []string{"JS 2C 3C", "AD 2D 3D", "9H 2H 3H"}, pile: "4C"}.start(t)
	tb.play("JS")
	tb.then("0 card_played", "0 card_drawn {card:4C}", "1 seat_eliminated")
	tb.play("9H")
	tb.then("2 card_played", "-1 pile_refilled {size:46}", "2 card_drawn")
	if out := spell((game.Deck &^ tb.state.lastFill).Cards()); out != "2C 3C 4C 2H 3H 9H" {
		t.Errorf("the new pile lacks %s", out)
	}
}

func TestTheThousandthPlayDrawsTheGame(t *testing.T) {
	tb := given{hands: []string{"AS 2C 3C", "AD 2D 3D", "9H 2H 3H"}}.start(t)
	tb.state.plays = 998
	tb.resign(2)
	tb.play("AS AD")
	tb.ends("{completed [{0 draw 0} {1 draw 0} {2 loss 0}]}")
}

func TestResigning(t *testing.T) {
	start := given{count: 99, hands: []string{"9S 2C 3C", "9D 2D 3D", "AH 2H 3H"}}.start
	t.Run("in turn opens the next prompt", func(t *testing.T) {
		tb := start(t)
		tb.resign(0)
		tb.then("0 seat_resigned", "0 seat_eliminated {cards:[9S,2C,3C]}")
		tb.waitsFor(1, 2)
		if top := tb.state.View(game.Viewer{}).(View).TopDiscard; top != nil {
			t.Errorf("%s is on top, though nothing was played", top.Card)
		}
	})
	t.Run("out of turn leaves the prompt open", func(t *testing.T) {
		tb := start(t)
		tb.resign(1)
		tb.then("1 seat_resigned", "1 seat_eliminated {cards:[9D,2D,3D]}")
		tb.waitsFor(0, 1)
	})
	t.Run("as the last rival concedes, even to a seat that is stuck", func(t *testing.T) {
		tb := start(t)
		tb.resign(1)
		tb.resign(0)
		tb.ends("{resignation [{0 loss 0} {1 loss 0} {2 win 1}]}")
	})
	t.Run("may hand the turn to a seat that is stuck", func(t *testing.T) {
		tb := start(t)
		tb.play("9S")
		tb.resign(1)
		tb.then("0 card_played", "0 card_drawn", "1 seat_resigned", "1 seat_eliminated", "2 seat_eliminated")
		tb.ends("{completed [{0 win 1} {1 loss 0} {2 loss 0}]}")
	})
}

func TestRefusalsChangeNothingAndNameNoCard(t *testing.T) {
	tb := given{count: 95, hands: []string{"5S 2C 3C", "9D 2D KD"}}.start(t)
	before := *tb.state
	for _, c := range []struct {
		seat int
		card string
		want refusal.Code
	}{
		{1, "9D", refusal.NotYourTurn},
		{1, "5S", refusal.NotYourTurn},
		{0, "KD", CardNotInHand},
		{0, "KH", CardNotInHand},
		{0, "5S", CountExceeded},
	} {
		err := tb.Move(c.seat, playOf(c.card), 0)
		if refusal.CodeOf(err) != c.want || strings.Contains(err.Error(), c.card) {
			t.Errorf("seat %d plays %s: got %v, want %s", c.seat, c.card, err, c.want)
		}
	}
	if held, inPile := tb.Move(0, playOf("KD"), 0), tb.Move(0, playOf("KH"), 0); held.Error() != inPile.Error() {
		t.Errorf("%q and %q tell where a card is", held, inPile)
	}
	if tb.then(); *tb.state != before {
		t.Error("a refusal changed the game")
	}
}

func TestAViewExplainsTheViewersCardsAlone(t *testing.T) {
	tb := given{count: 82, hands: []string{"QD 4H 8C", "9D 2D 3D"}, pile: "10S"}.start(t)
	tb.play("QD")
	got := gametest.JSON(t, tb.state.View(game.Viewer{Seats: []int{0}}))
	want := `{"count":92,"turn":1,"direction":"clockwise","draw_pile":0,` +
		`"top_discard":{"card":"QD","effect":"add","text":"+10"},"hands":[{"seat":0,"eliminated":false,"size":3,"cards":[` +
		`{"card":"4H","effect":"reverse","text":"Reverses play","count_after":92,"playable":true},` +
		`{"card":"8C","effect":"add","text":"+8","count_after":100,"playable":false},` +
		`{"card":"10S","effect":"minus_ten","text":"-10","count_after":82,"playable":true}]},` +
		`{"seat":1,"eliminated":false,"size":3,"cards":null}]}`
	if got != want {
		t.Errorf("the view is\n%s\nwant\n%s", got, want)
	}
}

func TestASwapIsShownToItsTwoSeats(t *testing.T) {
	swap := HandsSwapped{OtherSeat: 2, Cards: cards("AS 2S 3S"), OtherCards: cards("AH 2H 3H")}
	open, hidden := gametest.JSON(t, swap), `{"other_seat":2,"cards":null,"other_cards":null}`
	for seat, want := range []string{open, hidden, open} {
		if got := gametest.JSON(t, swap.Redact(0, game.Viewer{Seats: []int{seat}})); got != want {
			t.Errorf("seat %d sees %s, want %s", seat, got, want)
		}
	}
}

func TestOptionsAreReadAsPeopleSendThem(t *testing.T) {
	for data, want := range map[string]string{
		``:                             `{"extra_magic":{}}`,
		`{"extra_magic": {"K": null}}`: `{"extra_magic":{}}`,
		`{"extra_magic": {" q": "Swap Hands", "2": "HALVE"}}`: `{"extra_magic":{"2":"halve","Q":"swap_hands"}}`,
	} {
		options, err := Rules.Options(json.RawMessage(data))
		must(t, err)
		if got := gametest.JSON(t, options); got != want || options.House() == strings.Contains(want, "{}") {
			t.Errorf("%s reads as %s, house rules %t; want %s", data, got, options.House(), want)
		}
	}
}

func TestBadOptionsAreRefusedByField(t *testing.T) {
	for magic, want := range map[string]string{
		`{"J": "skip"}`:               "extra_magic.J is magic already",
		`{"Z": "skip"}`:               "extra_magic.Z is not a field here; its name must be a rank",
		`{"K": "reverse"}`:            "extra_magic.K must be",
		`{"K": "skip", "k": "halve"}`: "extra_magic.k is given twice",
		`{"K": "skip", "Q": "skip"}`:  "extra_magic.K must have a different effect",
		`["K"]`:                       "extra_magic must be an object",
		`{"A": "skip", "2": "halve", "3": "swap_hands"}`: "extra_magic may name at most 2 ranks",
	} {
		_, err := Rules.Options(json.RawMessage(`{"extra_magic": ` + magic + `}`))
		if refusal.CodeOf(err) != refusal.InvalidRequest || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", magic, err, want)
		}
	}
}
