package export_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/yahtzee"
)

func TestRandomGamesVerify(t *testing.T) {
	t.Parallel()
	for _, rules := range catalog.All() {
		info := rules.Info()
		for i := range 12 {
			table := gametest.Table{Seats: min(info.MinSeats+i%4, info.MaxSeats), Number: i + 1}
			file := gametest.Export(t, gametest.PlayRandom(t, rules, table, fmt.Sprint("export ", i)))
			if err := use(t, gametest.JSON(t, file)); err != nil {
				t.Errorf("%s game %d: %v", info.Kind, i, err)
			}
		}
	}
}

// Exports that people have saved must verify for ever, so an update adds files and never rewrites one.
func TestCommittedExportsVerify(t *testing.T) {
	for _, file := range samples(t) {
		path := fmt.Sprintf("testdata/%s-v%d.%d.json", file.Kind, file.FormatVersion, file.RulesVersion)
		if _, err := os.Stat(path); err != nil {
			gametest.Golden(t, path, gametest.JSON(t, file)+"\n")
		}
	}
	paths, err := filepath.Glob("testdata/*.json")
	must(t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		if err := use(t, string(data)); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAFileHoldsNoOtherSeedAndNeedsAFinishedGame(t *testing.T) {
	records := shortGame(t, "Hm.")
	next, _ := records[0].Event.(game.Started).NextSeed.MarshalText()
	if text := gametest.JSON(t, gametest.Export(t, records)); strings.Contains(text, string(next)) {
		t.Errorf("the next game's seed is in %s", text)
	}
	for _, part := range [][]game.Record{nil, records[1:], records[:len(records)-1]} {
		err := export.Write(io.Discard, uuid.Nil, make([]export.Who, 2), gametest.Each(part), records[len(records)-1])
		wantError(t, err, "from game_started to game_finished")
	}
}

func TestOnlyAnAutomatedSeatHasTheField(t *testing.T) {
	records := shortGame(t, "Hm.")
	write := func(automated bool) string {
		var text strings.Builder
		players := []export.Who{{Name: "Ada", Automated: automated}, {Name: "Ben"}}
		must(t, export.Write(&text, uuid.Nil, players, gametest.Each(records), records[len(records)-1]))
		return text.String()
	}
	plain, marked := write(false), write(true)
	if strings.Contains(plain, "automated") || marked != strings.Replace(plain, `"team":"red"`, `"team":"red","automated":true`, 1) {
		t.Errorf("got\n%sand\n%s", plain, marked)
	}
	must(t, use(t, marked))
}

// nudge changes a value into another of its own sort, which only the game can tell is wrong.
func nudge(value any) []any {
	switch v := value.(type) {
	case bool:
		return []any{!v}
	case float64:
		return []any{v + 1}
	case nil:
		return []any{0}
	case string:
		return []any{nudgeText(v)}
	}
	return nil
}

func nudgeText(text string) string {
	others := map[string]string{"red": "blue", "blue": "red", "win": "loss", "loss": "win", "hit": "stand", "stand": "hit"}
	if other, ok := others[text]; ok {
		return other
	}
	if card, err := game.ParseCard(text); err == nil {
		return ((card + 13) % 52).String() // the same rank, so no total or count gives it away
	}
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return at.Add(time.Second).Format(time.RFC3339)
	}
	if strings.HasPrefix(text, "0") {
		return "1" + text[1:]
	}
	return "0" + text[min(1, len(text)):]
}

// unproved is all that docs/export.md says a file cannot prove, and that its checksum leaves out.
var unproved = regexp.MustCompile(`^\.(table_id|seats\.\d+\.name|events\.\d+\.(at|seq))$`)

func TestChangingAnyOneValueFails(t *testing.T) {
	t.Parallel()
	ofAnEvent := regexp.MustCompile(`^\.events\.(\d+)\.data\.(dice|card|points|count|total|result|server_seed)\b`)
	for _, file := range samples(t) {
		located := 0
		eachEdit(t, file, nudge, func(path, text string) {
			read, err := gametest.ReadExport(strings.NewReader(text))
			if err == nil {
				err = export.Verify(catalog, read, "")
			}
			if err == nil && !unproved.MatchString(path) {
				t.Errorf("%s still verifies with %s changed", file.Kind, path)
			}
			if match := ofAnEvent.FindStringSubmatch(path); match != nil {
				i, _ := strconv.Atoi(match[1])
				if file.Events[i].Type == "card_played" && match[2] == "card" {
					return // the other card may be in the hand too, and then this event is a legal one
				}
				wantError(t, err, fmt.Sprintf("event %d (%s): ", file.Events[i].Seq, file.Events[i].Type))
				located++
			}
		})
		if located == 0 {
			t.Errorf("no die, card or score of %s was changed", file.Kind)
		}
	}
}

// Transcript leaves the checksum alone, so the rules must catch these by themselves.
func TestDroppingOrRepeatingAnEventFails(t *testing.T) {
	file := sample(t, blackjack.Rules)
	for i, e := range file.Events {
		edited := *file
		edited.Events = slices.Delete(slices.Clone(file.Events), i, i+1)
		if export.Transcript(io.Discard, catalog, &edited) == nil {
			t.Errorf("the rules accept it without event %d (%s)", e.Seq, e.Type)
		}

		edited.Events = slices.Insert(slices.Clone(file.Events), i, e)
		for j := range edited.Events {
			edited.Events[j].Seq = j + 1
		}
		if e.Type != "vote_cast" && export.Transcript(io.Discard, catalog, &edited) == nil { // a vote may be cast again
			t.Errorf("the rules accept it with event %d (%s) twice", e.Seq, e.Type)
		}
	}
}

func TestMismatchesAreExplained(t *testing.T) {
	data := func(i int, text string) func(*export.File) {
		return func(f *export.File) { f.Events[i].Data = json.RawMessage(text) }
	}
	for want, edit := range map[string]func(*export.File){
		`event 6 (card_dealt): data.card is "AS", but by the seed and the rules it is "3C"`:  data(2, `{"team":"red","card":"AS","face_up":true}`),
		`event 5 (round_started): data.bet is 5, but by the seed and the rules it is absent`: data(1, `{"round":1,"bet":5}`),
		`event 14 (ballot_closed): data.teams[0].decision is "stand"`:                        data(7, `{"team":"red","choice":"hit"}`),
		`event 12 (vote_cast): the rules refuse it with invalid_request`:                     data(7, `{"team":"red","choice":"split"}`),

		`do not match its checksum`: data(11, `{"occasion":"won","text":"I cheated."}`),

		`event 4 (game_started): its commitment is not the SHA-256`: func(f *export.File) { f.Fairness.ServerSeed[0]++ },
		`event 16 (bot_spoke): seat 0 is not a bot`:                 func(f *export.File) { f.Events[11].Seat = new(0) },
		`result.seats[0].outcome is "win", but by the events it is "loss"`: func(f *export.File) {
			f.Result.Seats[0].Outcome = game.Win
		},
		`event 12 (seat_resigned): nothing before it leads to the cause "timed_out"`: func(f *export.File) {
			f.Events[7].Type, f.Events[7].Data = "seat_resigned", json.RawMessage(`{"cause":"timed_out"}`)
		},
		`event 17 (game_finished): the game is not decided yet`: func(f *export.File) { f.Events = slices.Delete(f.Events, 8, 12) },
		`do not run from game_started to game_finished`:         func(f *export.File) { f.Events = f.Events[:4] },
	} {
		file := gametest.Export(t, shortGame(t, "Hm."))
		edit(file)
		wantError(t, export.Verify(catalog, file, ""), want)
	}
}

func TestEverySeedThatWasGivenIsChecked(t *testing.T) {
	file := sampleOfFormat2(t, yahtzee.Rules)
	file.Events[0].Data = bytes.Replace(file.Events[0].Data, []byte("Ben's"), []byte("Eve's"), 1)
	wantError(t, export.Verify(catalog, file, ""), "data.client_seed does not follow from data.client_seeds")
}

func TestTheCommitmentThatWasGiven(t *testing.T) {
	file := gametest.Export(t, shortGame(t, "Hm."))
	must(t, export.Verify(catalog, file, " "+strings.ToUpper(file.Fairness.Commitment)+"\r\n"))
	wantError(t, export.Verify(catalog, file, game.SeedFrom("another").Commitment()), "that was given")
	wantError(t, export.Verify(catalog, file, "1759"), "64 hex digits")
	wantError(t, export.Verify(catalog, file, " "), "64 hex digits")
}

func TestATimedOutTurnMayBePlayedAsNoBotWould(t *testing.T) {
	g := gametest.Start(t, yahtzee.Rules, gametest.Table{Seats: 1}, "late")
	g.Emit(0, game.SeatTimedOut{Prompt: 1})
	must(t, g.Move(0, yahtzee.Roll{}, 0))
	must(t, g.Move(0, yahtzee.Score{Category: "yahtzee"}, 0))
	must(t, g.Resign(0, game.GaveUp, 0))
	g.Finish()
	file := gametest.Export(t, g.Log.Records)
	must(t, export.Verify(catalog, file, ""))

	file.Events = slices.Delete(file.Events, 3, 4)
	wantError(t, export.Verify(catalog, file, ""), "the turn that timed out is played to its end first")
}

func TestARollMayFreezeOnceMoreThanTheLimit(t *testing.T) {
	g := gametest.Start(t, yahtzee.Rules, gametest.Table{Seats: 1}, "fidget")
	must(t, g.Move(0, yahtzee.Roll{}, 0))
	for range game.MaxChanges {
		must(t, g.Move(0, yahtzee.Freeze{Positions: []int{0}}, 0))
	}
	must(t, g.Move(0, yahtzee.Roll{Frozen: []int{1}}, 0))
	must(t, g.Resign(0, game.GaveUp, 0))
	g.Finish()
	file := gametest.Export(t, g.Log.Records)
	must(t, export.Verify(catalog, file, ""))

	roll := len(file.Events) - 3
	file.Events = slices.Delete(file.Events, roll, roll+1)
	wantError(t, export.Verify(catalog, file, ""), "by the rules dice_rolled comes here")
}
