package ninetynine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

const (
	skipAndSwap = `{"extra_magic": {"K": "skip", "Q": "swap_hands"}}`
	halving     = `{"extra_magic": {"A": "halve"}}`
)

// given is a position to start from, with seat 0 to play.
type given struct {
	options string
	count   int
	hands   []string
	pile    string // if set, every other card is a discard
}

// table is a game under test.
type table struct {
	gametest.Playout
	*testing.T
	state *state
	told  int // how many records the test has seen
}

func (g given) start(t *testing.T) *table {
	t.Helper()
	tb := &table{T: t, Playout: gametest.Start(t, Rules, gametest.Table{Seats: len(g.hands), Options: g.options}, "fixture")}
	s := tb.Game().State.(*state)
	s.hands, s.pile, s.count = [maxSeats]hand{}, game.Deck, g.count
	for seat, hand := range g.hands {
		for _, c := range cards(hand) {
			s.Apply(seat, CardDrawn{Card: &c})
		}
	}
	if g.pile != "" {
		pile := game.PileOf(cards(g.pile)...)
		s.pile, s.buried = pile, s.pile&^pile
	}
	tb.state, tb.told = s, len(tb.Log.Records)
	return tb
}

func cards(text string) []game.Card {
	var list []game.Card
	for word := range strings.FieldsSeq(text) {
		c, err := game.ParseCard(word)
		if err != nil {
			panic(err)
		}
		list = append(list, c)
	}
	return list
}

func playOf(card string) Play { return Play{Card: cards(card)[0]} }

// play has each seat in turn play the next of those cards.
func (tb *table) play(text string) {
	tb.Helper()
	for _, c := range cards(text) {
		must(tb.T, tb.Move(tb.state.turn, Play{Card: c}, 0))
	}
}

func (tb *table) resign(seat int) {
	tb.Helper()
	must(tb.T, tb.Resign(seat, game.GaveUp, 0))
}

// then checks the events since it was last called. Each is given as "seat type data", or the start of that.
func (tb *table) then(want ...string) {
	tb.Helper()
	var got []string
	for _, r := range tb.Log.Records[tb.told:] {
		got = append(got, fmt.Sprint(r.Seat, " ", r.Event.Type(), " ", strings.ReplaceAll(gametest.JSON(tb.T, r.Event), `"`, "")))
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		tb.Errorf("the events are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	tb.told = len(tb.Log.Records)
}

func (tb *table) waitsFor(seat, prompt int) {
	tb.Helper()
	if s := tb.state; !slices.Equal(s.Waiting(), []int{seat}) || s.Prompt() != prompt {
		tb.Errorf("prompt %d waits for %v, want prompt %d for seat %d", s.Prompt(), s.Waiting(), prompt, seat)
	}
}

func (tb *table) ends(want string) {
	tb.Helper()
	if got := fmt.Sprintf("{%s %v}", tb.state.Result().Reason, tb.state.Result().Seats); got != want {
		tb.Errorf("the result is %s, want %s", got, want)
	}
	if turn := tb.state.View(game.Viewer{}).(View).Turn; turn != nil || len(tb.state.Waiting()) > 0 {
		tb.Error("the game is over, yet a seat is in turn")
	}
}

func (tb *table) sight(seat int) *sight { return tb.state.Sight(seat).(*sight) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
