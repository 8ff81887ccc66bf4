package ninetynine

import (
	"encoding/json"
	"fmt"
	"math"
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
	var plays Plays // its chances, margin and risks come from a sample, and are tested apart
	must(t, json.Unmarshal([]byte(gametest.JSON(t, m.Lesson)), &plays))
	plays = Plays{view.Count, m.Made.Move.(Play).Card, m.Best.Move.(Play).Card, plays.Chance, plays.BetterChance, plays.Margin, plays.Stuck}
	if lead := plays.BetterChance - plays.Chance; m.Cost != min(lead, m.Best.Value) || lead <= plays.Margin {
		t.Errorf("%+v costs %v", plays, m.Cost)
	}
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

	room := Room{len(unseen), card.CountAfter, fitting(card.CountAfter), better.CountAfter, fitting(better.CountAfter)}
	weakestFirst := []Effect{Add, MinusTen, NinetyNine, Pass, Reverse, SwapHands, Halve, Skip}
	stronger := better.Effect != Add && slices.Index(weakestFirst, card.Effect) > slices.Index(weakestFirst, better.Effect)
	var want game.Lesson = WrongCard{plays, room, stronger}
	switch {
	case better.Effect == Add && card.Effect != Add:
		want = SpentMagic{plays, magic}
	case better.Effect == Add && better.CountAfter > card.CountAfter:
		want = KeptHighCard{plays, 99 - (better.CountAfter - view.Count)}
	case room.BetterFitting < room.Fitting:
		want = EasedTheCount{plays, room}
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
		{34, "9H 7C 2D", "9H", "7C", "spent a 9 at 34, and kept no magic card for when nothing else fits. Playing a 7 cuts your risk of being stuck within 10 turns from 42% to 32%."},
		{34, "9H AC JD", "JD", "AC", "spent a jack at 34, and kept only one magic card for when nothing else fits. Playing an ace cuts your risk of being stuck within 3 turns from 10% to 0.1%."},
		{87, "4H 8D QC", "4H", "QC", "spent a 4 at 87, and kept no magic card for when nothing else fits. Playing a queen cuts your risk of being stuck next turn from 35% to 0%."},
		{89, "2H KC 9D", "2H", "KC", "played a 2 at 89 and kept a king, which is of no use above 89. Playing a king raises the next player’s risk of being stuck from 0.2% to 32%."},
		{50, "4H 9C JD", "4H", "JD", "played a 4 and left the count at 50, where the others have more room. Playing a jack leaves it at 99, and raises the next player’s risk of being stuck from 0% to 41%."},
		{40, "JH 10C 9D", "JH", "10C", "played a jack and left the count at 99, where fewer cards fit for you too. Playing a 10 leaves it at 30, and cuts your risk of being stuck within 4 turns from 12% to 1%."},
		{20, "4H 10C 9D", "4H", "10C", "spent a 4 at 20, which is stronger magic than a 10 and so worth keeping. Playing a 10 cuts your risk of being stuck within 13 turns from 38% to 33%."},
	} {
		if got := explain(t, c.count, c.hand, c.made, c.best).Tell(game.You); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// explain compares two cards at the start of a game for two.
func explain(t *testing.T, count int, hand, made, best string) game.Lesson {
	s := given{count: count, hands: []string{hand, "5S 6S 7S"}}.start(t).sight(0)
	return s.Explain(game.Valued{Move: playOf(made)}, game.Valued{Move: playOf(best)})
}

func TestTheRiskOfBeingStuckAgreesWithACount(t *testing.T) {
	t.Parallel()
	// Of 49 unseen cards, 36 do not fit on 99. Any hand has a card for 50.
	got := explain(t, 50, "JH JC 9D", "9D", "JC").(EasedTheCount).Stuck
	if want := 36.0 / 49 * 35 / 48 * 34 / 47; !got.Next || got.Chance != 0 || math.Abs(got.BetterChance-want) > 0.02 {
		t.Errorf("the next seat: got %+v, want 0 and %.3f", got, want)
	}
	// After the jack, the next seat must have one of the 15 other magic cards. Unless it plays a 10, only magic then fits.
	got = explain(t, 20, "JH KC QD", "JH", "KC").(SpentMagic).Stuck
	goesOn := 1 - 34.0/49*33/48*32/47
	if got.Next || got.Chance < goesOn/2 || got.Chance > goesOn || got.BetterChance > 0.05 {
		t.Errorf("the seat itself: got %+v, though the game goes on %.3f of the time", got, goesOn)
	}
}

// With eight seats a ranking has few deals, so its best card is often just the luckiest.
func TestNoCardIsBlamedForSamplingError(t *testing.T) {
	t.Parallel()
	var blamed, spared int
	for seed := range 2 {
		g := gametest.Start(t, Rules, gametest.Table{Seats: maxSeats}, fmt.Sprint(seed))
		for s := g.Game().State.(*state); !s.over(); must(t, g.MoveBot(s.turn, game.Normal)) {
			seen := s.Sight(s.turn).(*sight)
			ranked := seen.Rank()
			for _, move := range ranked {
				j := game.Judge(seen, ranked, move, game.WinChance)
				if j.Lesson != nil {
					blamed++
					if truth := lead(seen, j.Best.Move, move.Move); truth <= 0 || math.Abs(truth-j.Cost) > 0.04 {
						t.Errorf("%q is said to cost %.3f, but costs %.3f", j.Lesson.Tell(game.You), j.Cost, truth)
					}
				} else if move.Value < ranked[0].Value && j.Cost == 0 && j.Grade == game.GradeBest {
					spared++
				}
			}
		}
	}
	if blamed < 10 || spared < 10 {
		t.Errorf("%d cards were blamed and %d spared: too few of one sort", blamed, spared)
	}
}

// lead is how much more often one card wins than another, in many deals of its own.
func lead(s *sight, a, b game.Move) (mean float64) {
	const deals = 4000
	luck := newLuck()
	guesser := s.guesser(luck)
	for range deals {
		one := guesser.deal()
		other := one
		mean += (one.playOut(a.(Play).Card.Rank(), luck) - other.playOut(b.(Play).Card.Rank(), luck)) / deals
	}
	return mean
}
