package yahtzee

import (
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

func TestSuite(t *testing.T) {
	t.Parallel()
	gametest.Suite{
		Rules: Rules,
		Tables: []gametest.Table{
			{Seats: 1},
			{Seats: 2, Options: `{"rules":"free_joker"}`},
			{Seats: 4, Options: `{"rules":"basic","auto_yahtzee":true}`},
			{Seats: 3, Options: realDice, Throw: throw},
		},
		// Freezing all five is tested apart: rolls that free a die stay legal then, yet roll is no action.
		Moves: []game.Move{
			Roll{}, Roll{Frozen: []int{}}, Roll{Frozen: []int{3, 1}}, Roll{Frozen: []int{0, 1, 2, 3, 4}}, Roll{Frozen: []int{7}},
			Freeze{}, Freeze{[]int{4}}, Freeze{[]int{0, 1, 2, 3}}, Freeze{[]int{2, 2}},
			Score{Ones}, Score{Yahtzee}, Score{Chance}, Score{"sevens"},
			Roll{Dice: []int{6, 6, 6, 6, 6}}, Roll{Dice: []int{1, 2, 3, 4, 7}}, Roll{Last: true}, TakeBack{}, TakeBack{}, TakeBack{},
		},
		Recount: recount,
		Scales: []string{
			`gives up (?P<con>#) point|(?P<con>#) in (?:bonuses|later)|(?P<pro>#) (?:point|by|this)`,
			`(?P<pro>#)% of the time instead of (?P<con>#)%`,
			`^scored (?P<con>#) in .* makes (?P<pro>#) or more`,
			`^scored (?P<con>#) in .*\. Taking (?P<pro>#) in`,
		},
	}.Run(t)
}

func TestEveryListedMoveIsAcceptedWithAllDiceFrozen(t *testing.T) {
	t.Parallel()
	allFrozen := func() table { return start(t, 1, 1, "", "").given(rolled("2 2 3 2 6", 1), frozen(0, 1, 2, 3, 4)) }
	moves := allFrozen().State.Sight(0).Moves()
	equal(t, "moves", len(moves), 13+15)
	for _, move := range moves {
		allFrozen().move(0, move)
	}
}
