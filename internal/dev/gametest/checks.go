package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"reflect"
	"strings"
	"testing"

	"parlor/internal/export"
	"parlor/internal/game"
)

var (
	everything = game.Viewer{All: true}
	levels     = []game.Level{game.Easy, game.Normal, game.Hard}
)

// viewers lists a spectator and every seat.
func viewers(g *game.Game) []game.Viewer {
	all := []game.Viewer{{}}
	for seat := range g.Seats {
		all = append(all, game.ViewerAt(g.Seats, seat))
	}
	return all
}

func firstOf(seats []int) []int { return seats[:min(len(seats), 1)] }

// seenBy is all that the API tells one viewer about where a game stands.
func seenBy(t testing.TB, g *game.Game, v game.Viewer) string {
	return JSON(t, []any{g.State.View(v), g.State.Prompt(), g.State.Waiting(), g.Actions(v.Seats, g.At), g.State.Result(), g.Deadline()})
}

// snapshot is where a game stands, with nothing hidden.
func snapshot(t testing.TB, g *game.Game) string {
	inPlay := make([]bool, len(g.Seats))
	for seat := range inPlay {
		inPlay[seat] = g.State.InPlay(seat)
	}
	return seenBy(t, g, everything) + JSON(t, []any{g.State.Turn(), g.State.Draws(), inPlay})
}

func stored(t *testing.T, e game.Event) []byte {
	data, err := game.Encode(e)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// reload passes a record through its stored form.
func reload(t *testing.T, catalog *game.Catalog, r game.Record) game.Record {
	event, err := catalog.Decode(r.Event.Type(), game.EventVersion, stored(t, r.Event))
	if err != nil {
		t.Fatalf("event %d: %v", r.Seq, err)
	}
	if was, again := JSON(t, r.Event), JSON(t, event); again != was {
		t.Fatalf("event %d was %s, but is read back as %s", r.Seq, was, again)
	}
	r.Event = event
	return r
}

// checkEnd checks a finished game, and returns its transcript. Telling it plays every move again
// from State.MoveOf, and compares each event that follows.
func checkEnd(t *testing.T, catalog *game.Catalog, records []game.Record) string {
	g, err := catalog.Fold(records)
	if err != nil {
		t.Fatal(err)
	}
	if g.Result == nil || len(g.Result.Seats) != len(g.Seats) || !reflect.DeepEqual(g.Result, g.State.Result()) {
		t.Fatalf("the recorded result is %s, and the events give %s", JSON(t, g.Result), JSON(t, g.State.Result()))
	}
	for seat, r := range g.Result.Seats {
		if r.Seat != seat || (g.Resigned(seat) && r.Outcome != game.Loss && r.Outcome != game.Solo) {
			t.Fatalf("seat %d, resigned %t, has the result %+v", seat, g.Resigned(seat), r)
		}
	}

	var transcript strings.Builder
	if err := export.Transcript(&transcript, catalog, Export(t, records)); err != nil {
		t.Fatalf("the game's export does not verify: %v", err)
	}
	return transcript.String()
}

// Export writes a finished game's file, and reads it back.
func Export(t testing.TB, records []game.Record) (file *export.File) {
	t.Helper()
	var text bytes.Buffer
	started, _ := records[0].Event.(game.Started)
	var players []export.Who
	for _, name := range Names(len(started.Seats)) {
		players = append(players, export.Who{Name: name})
	}
	err := export.Write(&text, idOf("table"), players, Each(records), records[len(records)-1])
	if err == nil {
		err = json.Unmarshal(text.Bytes(), &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// ReadExport reads a file that must hold one game.
func ReadExport(r io.Reader) (*export.File, error) {
	for e := range export.Games(r) {
		if e.Only {
			return e.File, e.Err
		}
		break
	}
	return nil, errors.New("the file holds several games")
}

// Verify checks that a finished game's export verifies.
func Verify(t testing.TB, catalog *game.Catalog, records []game.Record) {
	t.Helper()
	if err := export.Verify(catalog, Export(t, records), ""); err != nil {
		t.Fatalf("the game's export does not verify: %v", err)
	}
}

// Each goes through records as if they were read from a log.
func Each(records []game.Record) iter.Seq2[game.Record, error] {
	return func(yield func(game.Record, error) bool) {
		for _, r := range records {
			if !yield(r, nil) {
				return
			}
		}
	}
}

// checkWire checks that a view or an event writes null only where its OpenAPI tags allow it.
func checkWire(t *testing.T, value any) {
	if field := strayNull(reflect.ValueOf(value)); field != "" {
		t.Fatalf("%s is null but not tagged x-nullable, in %s", field, JSON(t, value))
	}
}

func strayNull(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return strayNull(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			if field := strayNull(v.Index(i)); field != "" {
				return field
			}
		}
	case reflect.Struct:
		for f, value := range v.Fields() {
			if !f.IsExported() {
				continue
			}
			if isNil(value) && !strings.Contains(f.Tag.Get("json"), ",omit") && !nullable(f) {
				return v.Type().String() + "." + f.Name
			}
			if field := strayNull(value); field != "" {
				return field
			}
		}
	}
	return ""
}

func isNil(v reflect.Value) bool {
	kind := v.Kind()
	return (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil()
}

func nullable(f reflect.StructField) bool {
	return strings.Contains(f.Tag.Get("extensions")+",", "x-nullable,")
}
