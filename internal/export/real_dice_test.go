package export_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
)

// kitchenGame is a turn with real dice and a slip, after which the other seat gives up.
func kitchenGame(t *testing.T) *export.File {
	g := gametest.Start(t, yahtzee.Rules, gametest.Table{Seats: 2, Options: `{"real_dice":true}`}, "kitchen")
	for _, move := range []game.Move{
		yahtzee.Roll{Dice: []int{3, 3, 1, 2, 6}}, yahtzee.Roll{Frozen: []int{0, 1}, Dice: []int{3, 3, 3, 5, 5}, Last: true},
		yahtzee.Score{Category: yahtzee.Ones}, yahtzee.TakeBack{}, yahtzee.Score{Category: yahtzee.FullHouse},
	} {
		must(t, g.Move(0, move, 0))
	}
	must(t, g.Resign(1, game.GaveUp, 0))
	g.Finish()
	return gametest.Export(t, g.Log.Records)
}

func TestAGameWithRealDiceSaysSo(t *testing.T) {
	file := kitchenGame(t)
	var told strings.Builder
	must(t, export.Transcript(&told, catalog, file))
	for _, want := range []string{"Ada took back the 0 in Ones.", "real dice, which are the players' word"} {
		if !strings.Contains(told.String(), want) {
			t.Errorf("%q is not in\n%s", want, &told)
		}
	}
}

func TestRealDiceStillFollowTheRules(t *testing.T) {
	replace := func(i int, old, text string) func(*export.File) {
		return func(f *export.File) {
			f.Events[i].Data = bytes.Replace(f.Events[i].Data, []byte(old), []byte(text), 1)
		}
	}
	for want, edit := range map[string]func(*export.File){
		`event 2 (dice_rolled): the rules refuse it with invalid_request`: replace(1, "[3,3,1,2,6]", "[3,3,1,2]"),
		`must keep the frozen 3 at position 0`:                            replace(3, "[3,3,3,5,5]", "[5,3,3,3,5]"),
		`event 4 (dice_rolled): data.rolls_left is 0`:                     replace(3, `,"last":true`, ""),
		`event 6 (entry_taken_back): data.prompt is 2`:                    replace(5, "3", "2"),
		`event 7 (category_scored): data.points is 50`:                    replace(6, "25", "50"),
		`is not ranked, and has no clock`:                                 replace(0, `"ranked":false`, `"ranked":true`),

		`event 6 (entry_taken_back): the rules refuse it with not_your_turn`: func(f *export.File) { f.Events[5].Seat = new(1) },
		`event 7 (category_scored): the rules refuse it with not_your_turn`:  func(f *export.File) { f.Events = slices.Delete(f.Events, 5, 6) },
	} {
		file := kitchenGame(t)
		edit(file)
		wantError(t, export.Verify(catalog, file, ""), want)
	}
}

func TestChosenDiceCannotPassForParlors(t *testing.T) {
	file := kitchenGame(t)
	file.Fairness.RealDice = false
	wantError(t, export.Verify(catalog, file, ""), "fairness.real_dice")

	var started game.Started
	must(t, json.Unmarshal(file.Events[0].Data, &started))
	started.RealDice = false
	file.Events[0].Data = json.RawMessage(gametest.JSON(t, started))
	wantError(t, export.Verify(catalog, file, ""), "data.real_dice must agree with data.options")

	started.Options = json.RawMessage(`{"rules":"official","auto_yahtzee":false}`)
	file.Events[0].Data = json.RawMessage(gametest.JSON(t, started))
	wantError(t, export.Verify(catalog, file, ""), "but by the seed and the rules")
}
