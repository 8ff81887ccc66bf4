package yahtzee

import (
	"encoding/json"
	"os"
	"testing"

	"parlor/internal/game"
)

type vector struct {
	About, Seed string
	Kind        game.Kind
	Seats       int
	Options     json.RawMessage
	Totals      []int
	Moves       []struct {
		Seat, Total int
		Roll        *Roll
		Score       Category
		Dice        []int
		Scorable    map[Category]int
	}
}

func TestVectors(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Games []vector }
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	played := 0
	for _, v := range file.Games {
		if v.Kind == Kind {
			played++
			t.Run(v.About, v.play)
		}
	}
	equal(t, "games played", played, 4)
}

func (v vector) play(t *testing.T) {
	table := start(t, 1, v.Seats, string(v.Options), v.Seed)
	for _, m := range v.Moves {
		if m.Roll == nil {
			table.move(m.Seat, Score{m.Score})
			equal(t, "total", table.view().Scorecards[m.Seat].Total, m.Total)
			continue
		}
		table.move(m.Seat, *m.Roll)
		equal(t, "dice", table.view().Dice, m.Dice)
		if m.Scorable != nil {
			equal(t, "scorable", table.view().Scorable, m.Scorable)
		}
	}
	var totals []int
	for _, seat := range table.State.Result().Seats {
		totals = append(totals, seat.Points)
	}
	equal(t, "totals", totals, v.Totals)
}
