package scoring

import (
	"iter"
	"math/bits"
	"slices"
)

// Box is one of the thirteen on a card.
type Box int

// The boxes, from the top of the card.
const (
	Ones Box = iota
	Twos
	Threes
	Fours
	Fives
	Sixes
	ThreeOfAKind
	FourOfAKind
	FullHouse
	SmallStraight
	LargeStraight
	Yahtzee
	Chance

	NumBoxes = 13
)

// prizes are the points of the boxes that pay a fixed amount.
var prizes = [NumBoxes]int{FullHouse: 25, SmallStraight: 30, LargeStraight: 40, Yahtzee: 50}

// UpperBox is the box that counts that face.
func UpperBox(face int) Box { return Box(face - 1) }

// Upper reports whether the box counts one face.
func (b Box) Upper() bool { return b <= Sixes }

// Pattern reports whether the box scores nothing unless the dice make its pattern.
func (b Box) Pattern() bool { return !b.Upper() && b != Chance }

// Face is what an upper box counts.
func (b Box) Face() int { return int(b) + 1 }

// Points is what the dice score in the box, jokers and bonuses apart.
func (b Box) Points(d Dice) int {
	counts := d.Counts()
	switch {
	case b.Upper():
		return int(counts[b]) * b.Face()
	case b.metBy(counts):
		return b.pays(d)
	}
	return 0
}

// metBy reports whether the dice make the pattern of a lower box.
func (b Box) metBy(c Counts) bool {
	alike := slices.Max(c[:])
	switch b {
	case ThreeOfAKind:
		return alike >= 3
	case FourOfAKind:
		return alike >= 4
	case FullHouse:
		return alike == 3 && slices.Contains(c[:], 2)
	case SmallStraight:
		return c.longestRun() >= 4
	case LargeStraight:
		return c.longestRun() == NumDice
	case Yahtzee:
		return alike == NumDice
	default:
		return true
	}
}

// pays is what a lower box gives once its pattern is met.
func (b Box) pays(d Dice) int {
	if prize := prizes[b]; prize > 0 {
		return prize
	}
	return d.Sum()
}

// Boxes is a set of boxes.
type Boxes uint16

// The sections of the card.
const (
	AllBoxes   Boxes = 1<<NumBoxes - 1
	UpperBoxes Boxes = 1<<Faces - 1
	LowerBoxes       = AllBoxes &^ UpperBoxes
)

// Only is the set that holds one box.
func Only(b Box) Boxes { return 1 << b }

// Has reports whether the box is in the set.
func (s Boxes) Has(b Box) bool { return s&Only(b) != 0 }

// Size is how many boxes the set holds.
func (s Boxes) Size() int { return bits.OnesCount16(uint16(s)) }

// All yields the boxes from the top of the card.
func (s Boxes) All() iter.Seq[Box] {
	return func(yield func(Box) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Box(bits.TrailingZeros16(uint16(rest)))) {
				return
			}
		}
	}
}
