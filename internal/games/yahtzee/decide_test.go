package yahtzee

import (
	"encoding/json"
	"testing"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

type events = []game.Event

func TestRefusals(t *testing.T) {
	t.Parallel()
	first, last := rolled("2 2 3 2 6", 2), rolled("2 2 3 2 6", 0)
	all := []int{0, 1, 2, 3, 4}
	for name, c := range map[string]struct {
		given events
		move  game.Move
		want  refusal.Code
	}{
		"score before rolling":          {nil, Score{Chance}, RollFirst},
		"freeze before rolling":         {nil, Freeze{}, RollFirst},
		"keep dice on the first roll":   {nil, Roll{Frozen: all}, RollFirst},
		"filled box before rolling":     {events{scored(Ones, 1)}, Score{Ones}, RollFirst},
		"fourth roll":                   {events{last}, Roll{}, NoRollsLeft},
		"fourth roll with all frozen":   {events{last}, Roll{Frozen: all}, NoRollsLeft},
		"freeze after the third roll":   {events{last}, Freeze{[]int{0}}, NoRollsLeft},
		"roll that freezes all":         {events{first}, Roll{Frozen: all}, AllDiceFrozen},
		"roll with all frozen":          {events{first, frozen(all...)}, Roll{}, AllDiceFrozen},
		"filled box":                    {events{scored(Twos, 0), first}, Score{Twos}, CategoryFilled},
		"extra Yahtzee in a filled box": {events{scored(Yahtzee, 50), rolled("4 4 4 4 4", 2)}, Score{Yahtzee}, CategoryFilled},
		"extra Yahtzee elsewhere":       {events{scored(Yahtzee, 0), rolled("4 4 4 4 4", 2)}, Score{Chance}, JokerRule},
		"unknown box":                   {events{first}, Score{"sevens"}, refusal.InvalidRequest},
		"position past the dice":        {events{first}, Roll{Frozen: []int{5}}, refusal.InvalidRequest},
		"negative position":             {events{first}, Freeze{[]int{-1}}, refusal.InvalidRequest},
		"faces for positions":           {events{first}, Freeze{[]int{2, 2, 2}}, refusal.InvalidRequest},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			table := start(t, 1, 1, "", "").given(c.given...)
			before := table.State.Clone()
			emitted, code := table.try(0, c.move)
			equal(t, "code", code, c.want)
			equal(t, "events", emitted, nil)
			equal(t, "state", table.State, before)
		})
	}
}

func TestMoves(t *testing.T) {
	t.Parallel()
	// This seed's dice are 2 4 3 2 5 2 3 5 2 …, and the first roll takes five of them.
	const seed = "demo-10919823"
	first := rolled("6 6 1 6 1", 2)
	for name, c := range map[string]struct {
		options string
		given   events
		move    game.Move
		want    events
	}{
		"first roll":            {"", nil, Roll{Frozen: []int{}}, events{rolled("2 4 3 2 5", 2)}},
		"roll that freezes":     {"", events{first}, Roll{Frozen: []int{3, 0}}, events{frozen(0, 3), rolled("6 2 3 6 5", 1)}},
		"frozen dice stay":      {"", events{first, frozen(0, 3)}, Roll{}, events{rolled("6 2 3 6 5", 1)}},
		"no change to record":   {"", events{first, frozen(0, 3)}, Roll{Frozen: []int{0, 3}}, events{rolled("6 2 3 6 5", 1)}},
		"roll that frees a die": {"", events{first, frozen(0, 1, 3)}, Roll{Frozen: []int{0, 3}}, events{frozen(0, 3), rolled("6 2 3 6 5", 1)}},
		"repeated freeze":       {"", events{first, frozen(1, 4)}, Freeze{[]int{4, 1}}, events{frozen(1, 4)}},
		"freeze nothing":        {"", events{first}, Freeze{}, events{frozen()}},
		"score early":           {"", events{first}, Score{FullHouse}, events{scored(FullHouse, 25)}},
		"both bonuses": {"", events{scored(Yahtzee, 50), scored(Fours, 16), scored(Fives, 20), rolled("6 6 6 6 6", 0)},
			Score{Sixes}, events{CategoryScored{Sixes, 30, 35, 100}}},
		"automatic Yahtzee, with a filled box named": {`{"auto_yahtzee": true}`, events{scored(Ones, 3), rolled("6 6 6 6 6", 1)},
			Score{Ones}, events{scored(Yahtzee, 50)}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			equal(t, "events", start(t, 1, 1, c.options, seed).given(c.given...).move(0, c.move), c.want)
		})
	}
}

func TestActionsAndPromptsThroughATurn(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 1, "", "")
	for _, step := range []struct {
		event   game.Event
		prompt  int
		actions []game.Action
	}{
		{rolled("1 2 3 4 6", 2), 2, []game.Action{ActionRoll, ActionFreeze, ActionScore}},
		{frozen(0, 1, 2, 3, 4), 2, []game.Action{ActionFreeze, ActionScore}},
		{frozen(0), 2, []game.Action{ActionRoll, ActionFreeze, ActionScore}},
		{rolled("1 2 3 4 6", 1), 3, []game.Action{ActionRoll, ActionFreeze, ActionScore}},
		{rolled("1 2 3 4 6", 0), 4, []game.Action{ActionScore}},
		{scored(Ones, 1), 5, []game.Action{ActionRoll}},
	} {
		table.given(step.event)
		equal(t, "prompt", table.State.Prompt(), step.prompt)
		equal(t, "actions", table.State.Actions(0), step.actions)
	}
}

func TestARollStillFreezesAfterTheLastChange(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 1, "", "").given(rolled("1 2 3 4 6", 2))
	for range game.MaxChanges {
		table.move(0, Freeze{[]int{0}})
	}
	_, code := table.try(0, Freeze{[]int{1}})
	equal(t, "code", code, refusal.TooManyChanges)
	equal(t, "actions", table.State.Actions(0), []game.Action{ActionRoll, ActionScore})

	// A checker that makes the moves again from the events must not be refused.
	move := table.State.MoveOf(frozen(1))
	equal[game.Event](t, "first event", table.move(0, move)[0], frozen(1))
}

func TestOptions(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Options{
		``:                         {Rules: Official},
		`{"rules": " Free-Joker"}`: {Rules: FreeJoker},
		`{"auto_yahtzee": true}`:   {Rules: Official, AutoYahtzee: true},
	} {
		got, err := Rules.Options(json.RawMessage(text))
		if err != nil {
			t.Fatal(err)
		}
		equal[game.Options](t, text, got, want)
		equal(t, "house rules in "+text, got.House(), text != "")
	}
	_, err := Rules.Options(json.RawMessage(`{"rules": "triple"}`))
	equal(t, "fields", refusedFields(t, err), []string{"rules"})
}
