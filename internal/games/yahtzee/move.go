package yahtzee

import (
	"math/bits"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

// The actions of Yahtzee.
const (
	ActionRoll     game.Action = "roll"
	ActionFreeze   game.Action = "freeze"
	ActionScore    game.Action = "score"
	ActionTakeBack game.Action = "take_back"
)

// Roll throws the dice that are not frozen.
type Roll struct {
	// Frozen, unless it is nil, first freezes exactly those positions.
	Frozen []int `json:"frozen"`
	// Dice are all five as they lie, in a game with real dice.
	Dice []int `json:"dice,omitempty"`
	// Last makes those the turn's last roll.
	Last bool `json:"last,omitempty"`
}

// saysWhatWasKept is false for real dice that stand for a turn's last roll, or came with none frozen.
func (m Roll) saysWhatWasKept() bool { return m.Dice == nil || (!m.Last && len(m.Frozen) > 0) }

// Kind implements game.Move.
func (Roll) Kind() game.Kind { return Kind }

// Action implements game.Move.
func (Roll) Action() game.Action { return ActionRoll }

// Freeze freezes exactly those positions, and frees the others.
type Freeze struct {
	Positions []int `json:"positions"`
}

// Kind implements game.Move.
func (Freeze) Kind() game.Kind { return Kind }

// Action implements game.Move.
func (Freeze) Action() game.Action { return ActionFreeze }

// Score fills a box and ends the turn.
type Score struct {
	Category Category `json:"category"`
}

// Kind implements game.Move.
func (Score) Kind() game.Kind { return Kind }

// Action implements game.Move.
func (Score) Action() game.Action { return ActionScore }

// TakeBack undoes the last entry of a game with real dice.
type TakeBack struct{}

// Kind implements game.Move.
func (TakeBack) Kind() game.Kind { return Kind }

// Action implements game.Move.
func (TakeBack) Action() game.Action { return ActionTakeBack }

// CheckDice refuses a list that is not the faces of five dice.
func CheckDice(dice []int) error {
	if len(dice) != scoring.NumDice {
		return refusal.Field("dice", "must hold all %d dice, but holds %d", scoring.NumDice, len(dice))
	}
	if slices.Min(dice) < 1 || slices.Max(dice) > scoring.Faces {
		return refusal.Field("dice", "must each show 1 to %d", scoring.Faces)
	}
	return nil
}

// CheckPositions refuses, under that field's name, a list that is not a set of positions of dice.
// Their order does not matter. A repeat is refused, since it suggests that faces were meant.
func CheckPositions(field string, positions []int) error {
	for i, position := range positions {
		if position < 0 || position >= scoring.NumDice {
			return refusal.Field(field, "must hold positions of dice, 0 to %d, but holds %d", scoring.NumDice-1, position)
		}
		if slices.Contains(positions[:i], position) {
			return refusal.Field(field, "holds %d twice; list positions of dice, not their faces", position)
		}
	}
	return nil
}

// hold is a set of positions of dice.
type hold uint8

const allDice hold = 1<<scoring.NumDice - 1

func holdOf(positions []int) hold {
	var h hold
	for _, position := range positions {
		h |= 1 << position
	}
	return h
}

func (h hold) has(position int) bool { return h&(1<<position) != 0 }

func (h hold) size() int { return bits.OnesCount8(uint8(h)) }

// positions lists the hold in rising order. It is never nil.
func (h hold) positions() []int {
	positions := make([]int, 0, h.size())
	for position := range scoring.NumDice {
		if h.has(position) {
			positions = append(positions, position)
		}
	}
	return positions
}

// faces lists the dice in the hold, by position. It is never nil.
func (h hold) faces(dice scoring.Dice) []int {
	faces := h.positions()
	for i, position := range faces {
		faces[i] = dice[position]
	}
	return faces
}

// kept tallies the faces in the hold.
func (h hold) kept(dice scoring.Dice) scoring.Counts {
	var counts scoring.Counts
	for position, face := range dice {
		if h.has(position) {
			counts[face-1]++
		}
	}
	return counts
}

// leftmost is the hold that keeps the same faces from as far left as it can. It stands for all that keep them.
func (h hold) leftmost(dice scoring.Dice) hold {
	var left hold
	for position, face := range dice {
		if alike := showing(face, dice); (left & alike).size() < (h & alike).size() {
			left |= 1 << position
		}
	}
	return left
}

// showing holds the dice that show that face.
func showing(face int, dice scoring.Dice) hold {
	var h hold
	for position := range dice {
		if dice[position] == face {
			h |= 1 << position
		}
	}
	return h
}
