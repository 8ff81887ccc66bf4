package game_test

import (
	"fmt"
	"slices"
	"testing"

	"parlor/internal/game"
)

func TestTheDeckIsInThePublishedOrder(t *testing.T) {
	var want []string
	for _, suit := range "CDHS" {
		for _, rank := range []string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"} {
			want = append(want, rank+string(suit))
		}
	}
	if got := fmt.Sprint(game.Deck.Cards()); got != fmt.Sprint(want) {
		t.Errorf("got %s", got)
	}
	for i, name := range want {
		if card, err := game.ParseCard(name); err != nil || card != game.Deck.At(i) {
			t.Errorf("%s is read as %v, %v", name, card, err)
		}
	}
}

func TestParseCard(t *testing.T) {
	for want, text := range map[string]string{"AS": "as", "10D": " 10d\r\n", "10H": "TH", "10C": "tc", "QD": "Qd"} {
		if card, err := game.ParseCard(text); err != nil || card.String() != want {
			t.Errorf("%q is read as %v, %v; want %s", text, card, err, want)
		}
	}
	for _, text := range []string{"", "A", "S", "10", "1S", "11S", "0H", "010H", "AX", "SA", "ASS", "A♠", "AS\x00"} {
		if card, err := game.ParseCard(text); err == nil {
			t.Errorf("%q is read as %v", text, card)
		}
	}
}

func TestAPileClosesUpWhenACardIsOut(t *testing.T) {
	out := game.Deck.At(1)
	pile := game.Deck.Without(out)
	if got := fmt.Sprint(pile.Size(), pile.Has(out), pile.At(0), pile.At(1), pile.At(50)); got != "51 false AC 3C KS" {
		t.Errorf("got %s", got)
	}
	if got := game.PileOf(51, 0, 13).Cards(); !slices.Equal(got, []game.Card{0, 13, 51}) {
		t.Errorf("got %v", got)
	}
}

func FuzzParseCard(f *testing.F) {
	for _, seed := range []string{"AS", "10h", " td ", "", "1", "K\xff", "Aſ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		card, err := game.ParseCard(text)
		if err != nil {
			return
		}
		if again, err := game.ParseCard(card.String()); !game.Deck.Has(card) || err != nil || again != card {
			t.Errorf("%q is read as card %d, which is read back as %d, %v", text, card, again, err)
		}
	})
}
