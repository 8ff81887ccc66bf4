package game

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
	"strings"
)

// Rank is a card's face: Ace is 1, the numbers are themselves, and King is 13.
type Rank int8

// The ranks that are not numbers.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

const suits = "CDHS"

var rankNames = []string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

func (r Rank) String() string { return rankNames[r-1] }

// MarshalText writes the rank as it is on a card.
func (r Rank) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rank in any case. T is read as 10.
func (r *Rank) UnmarshalText(text []byte) error {
	name := strings.ToUpper(strings.TrimSpace(string(text)))
	if name == "T" {
		name = "10"
	}
	i := slices.Index(rankNames, name)
	if i < 0 {
		return errors.New("must be a rank: A, 2 to 10, J, Q or K")
	}
	*r = Rank(i + 1)
	return nil
}

// Card is one of 52, numbered from 0 in the pile's order: AC to KC, then diamonds, hearts, spades.
type Card int8

// Rank is the card's face.
func (c Card) Rank() Rank { return Rank(c%13) + 1 }

func (c Card) String() string { return c.Rank().String() + suits[c/13:c/13+1] }

var spokenRanks = map[Rank]string{Ace: "an ace", 8: "an 8", Jack: "a jack", Queen: "a queen", King: "a king"}

// Spoken is the card in a sentence, where suits do not matter: "an ace", "a 7".
func (c Card) Spoken() string { return cmp.Or(spokenRanks[c.Rank()], "a "+c.Rank().String()) }

var (
	courtNames = map[Rank]string{Ace: "ace", Jack: "jack", Queen: "queen", King: "king"}
	suitNames  = [...]string{"clubs", "diamonds", "hearts", "spades"}
)

// Name is the card in full: "the ace of spades", "the 7 of hearts".
func (c Card) Name() string {
	return "the " + cmp.Or(courtNames[c.Rank()], c.Rank().String()) + " of " + suitNames[c/13]
}

// MarshalText writes rank then suit, as in 10H.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card with ParseCard.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}

var errCard = errors.New("must be a card, rank then suit, such as AS, 10H or QD")

// ParseCard reads rank then suit, ignoring case and outer spaces.
func ParseCard(text string) (Card, error) {
	text = strings.ToUpper(strings.TrimSpace(text))
	if len(text) < 2 {
		return 0, errCard
	}
	var rank Rank
	suit := strings.IndexByte(suits, text[len(text)-1])
	if suit < 0 || rank.UnmarshalText([]byte(text[:len(text)-1])) != nil {
		return 0, errCard
	}
	return Card(suit*13) + Card(rank-1), nil
}

// Pile is a set of cards. It has no shuffled order, so none can leak.
type Pile uint64

// Deck holds all 52 cards.
const Deck Pile = 1<<52 - 1

// PileOf holds the given cards.
func PileOf(cards ...Card) Pile {
	var p Pile
	for _, c := range cards {
		p |= 1 << c
	}
	return p
}

// Size is how many cards the pile holds.
func (p Pile) Size() int { return bits.OnesCount64(uint64(p)) }

// Has reports whether the card is in the pile.
func (p Pile) Has(c Card) bool { return p&(1<<c) != 0 }

// Without is the pile less one card.
func (p Pile) Without(c Card) Pile { return p &^ (1 << c) }

// At is the card at an index below Size.
func (p Pile) At(index int) Card {
	for range index {
		p &= p - 1
	}
	return Card(bits.TrailingZeros64(uint64(p)))
}

// Cards lists the pile in order.
func (p Pile) Cards() []Card {
	cards := make([]Card, 0, p.Size())
	for ; p != 0; p &= p - 1 {
		cards = append(cards, p.At(0))
	}
	return cards
}
