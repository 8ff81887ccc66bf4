package yahtzee

import (
	"reflect"
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

// table is a game under test.
type table struct {
	testing.TB
	*game.Game
	log *game.Log
}

func start(tb testing.TB, number, seats int, options, seed string) table {
	tb.Helper()
	g := gametest.Start(tb, Rules, gametest.Table{Seats: seats, Options: options, Number: number}, seed)
	return table{tb, g.Game(), g.Log}
}

func dice(text string) []int {
	faces := []int{}
	for face := range strings.FieldsSeq(text) {
		faces = append(faces, int(face[0]-'0'))
	}
	return faces
}

func rolled(text string, left int) DiceRolled { return DiceRolled{Dice: dice(text), RollsLeft: left} }

func scored(c Category, points int) CategoryScored {
	return CategoryScored{Category: c, Points: points}
}

func frozen(positions ...int) DiceFrozen { return DiceFrozen{Positions: append([]int{}, positions...)} }

// given records each event for the seat in turn.
func (t table) given(events ...game.Event) table {
	for _, e := range events {
		t.Play(t.log).Emit(t.State.Waiting()[0], e)
	}
	return t
}

// givenRounds fills the first boxes of every card with 0.
func (t table) givenRounds(rounds int) table {
	for _, category := range categories[:rounds] {
		for range t.Seats {
			t.given(scored(category, 0))
		}
	}
	return t
}

// try makes a move, and returns its events or its refusal.
func (t table) try(seat int, m game.Move) ([]game.Event, refusal.Code) {
	t.Helper()
	before := len(t.log.Records)
	err := t.Play(t.log).Move(seat, m, 0)
	if err != nil && refusal.CodeOf(err) == "" {
		t.Fatal(err)
	}
	var events []game.Event
	for _, r := range t.log.Records[before:] {
		events = append(events, r.Event)
	}
	return events, refusal.CodeOf(err)
}

func (t table) move(seat int, m game.Move) []game.Event {
	t.Helper()
	events, code := t.try(seat, m)
	if code != "" {
		t.Fatalf("%+v was refused: %s", m, code)
	}
	return events
}

func (t table) resign(seat int) {
	t.Helper()
	if err := t.Play(t.log).Resign(seat, game.GaveUp, 0); err != nil {
		t.Fatal(err)
	}
}

func (t table) view() View {
	v, _ := t.State.View(game.Viewer{}).(View)
	return v
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

const lastRound = scoring.NumBoxes - 1
