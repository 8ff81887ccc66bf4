package export_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/games/blackjack"
	"parlor/internal/platform/input"
)

var catalog = games.Catalog()

// sample is a short game with moves in it: bots play a few, and then the clock plays the rest.
func sample(t testing.TB, rules game.Rules) *export.File {
	t.Helper()
	g := gametest.Start(t, rules, gametest.Table{Seats: rules.Info().MinSeats}, "sample")
	for moves := 0; !g.Game().Over(); moves++ {
		if moves < 6 {
			must(t, g.MoveBot(g.Game().State.Waiting()[0], game.Normal))
		} else {
			must(t, g.TimeOut())
		}
	}
	g.Finish()
	return gametest.Export(t, g.Log.Records)
}

// sampleOfFormat2 is sample with all that the first format lacks.
func sampleOfFormat2(t testing.TB, rules game.Rules) *export.File {
	t.Helper()
	first := gametest.Start(t, rules, gametest.Table{Seats: 2}, "sample").Log
	started, log := first.Records[0].Event.(game.Started), game.Log{Now: first.Now}
	started.ClientSeeds = []string{"Ada's", "Ben's"}
	started.ClientSeed = game.ClientSeedOf(started.ClientSeeds)
	if rules.Info().Turns {
		started.Opener, started.MoveSeconds = new(1), nil
	} else {
		started.ClockPer = game.PerTurn
	}
	play, err := game.Begin(rules, started, &log)
	must(t, err)
	play.RestartClock()
	if rules.Info().Turns {
		log.Now = log.Now.Add(time.Hour)
		must(t, play.CallClock([]int{0}, 0))
		must(t, play.TimeOut())
		must(t, play.Return([]int{1}))
	}
	must(t, play.Resign(0, game.GaveUp, 0))
	play.Finish()
	return gametest.Export(t, log.Records)
}

// sampleOfFormat3 is called off after one move.
func sampleOfFormat3(t testing.TB, rules game.Rules) *export.File {
	t.Helper()
	g := gametest.Start(t, rules, gametest.Table{Seats: 2}, "sample")
	must(t, g.MoveBot(g.Game().State.Waiting()[0], game.Normal))
	must(t, g.CallOff())
	return gametest.Export(t, g.Log.Records)
}

// samples holds a file of each kind in each format.
func samples(t testing.TB) (files []*export.File) {
	for _, rules := range catalog.All() {
		files = append(files, sample(t, rules), sampleOfFormat2(t, rules), sampleOfFormat3(t, rules))
	}
	return files
}

// shortGame is Blackjack in which red's person stands on 7, and blue's bot stands on 16 and gloats.
func shortGame(t testing.TB, remark string) []game.Record {
	t.Helper()
	first := gametest.Start(t, blackjack.Rules, gametest.Table{Seats: 2}, "cards-3").Log
	started := first.Records[0].Event.(game.Started)
	started.Seats[1].PlayerID, started.Seats[1].Bot = nil, &game.Bot{Level: game.Easy, Personality: game.Smug}

	log := game.Log{Seq: 3, Now: first.Now}
	play, err := game.Begin(blackjack.Rules, started, &log)
	must(t, err)
	log.Seq++ // an event of the table
	for seat := range 2 {
		must(t, play.Move(seat, blackjack.Vote{Choice: blackjack.Stand}, 1))
	}
	play.Emit(1, game.BotSpoke{Occasion: game.Won, Text: remark})
	play.Finish()
	return log.Records
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// use does to a file all that the commands do. Whatever the file is, nothing printed may act on a terminal.
func use(t *testing.T, text string) error {
	var out strings.Builder
	file, err := gametest.ReadExport(strings.NewReader(text))
	if err == nil {
		err = export.Verify(catalog, file, "")
		if told := export.Transcript(&out, catalog, file); told != nil && told.Error() != fmt.Sprint(err) {
			t.Fatalf("Verify says %v, but Transcript %v", err, told)
		}
	}
	if printed := strings.ReplaceAll(out.String(), "\n", "") + fmt.Sprint(err); input.Printable(printed) != nil {
		t.Fatalf("a control character got through: %q", printed)
	}
	return err
}

// eachEdit calls try with the file as it is after each single edit. edits gives the values to put in place of one.
func eachEdit(t *testing.T, file *export.File, edits func(value any) []any, try func(path, text string)) {
	var root any
	must(t, json.Unmarshal([]byte(gametest.JSON(t, file)), &root))

	var visit func(path string, value any, set func(any))
	visit = func(path string, value any, set func(any)) {
		for _, edit := range edits(value) {
			set(edit)
			try(path, gametest.JSON(t, root))
		}
		set(value)
		switch node := value.(type) {
		case map[string]any:
			for _, name := range slices.Sorted(maps.Keys(node)) {
				visit(path+"."+name, node[name], func(v any) { node[name] = v })
			}
		case []any:
			for i := range node {
				visit(fmt.Sprint(path, ".", i), node[i], func(v any) { node[i] = v })
			}
		}
	}
	visit("", root, func(v any) { root = v })
}
