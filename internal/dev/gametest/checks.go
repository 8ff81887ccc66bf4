package gametest

import (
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
func viewers(m *game.Game) []game.Viewer {
	all := []game.Viewer{{}}
	for seat := range m.Seats {
		all = append(all, game.ViewerAt(m.Seats, seat))
	}
	return all
}

func firstOf(seats []int) []int { return seats[:min(len(seats), 1)] }

// seenBy is all that the API tells one viewer about where a game stands.
func seenBy(t testing.TB, m *game.Game, v game.Viewer) string {
	return JSON(t, []any{m.State.View(v), m.State.Prompt(), m.State.Waiting(), m.Actions(v.Seats), m.State.Result(), m.Deadline()})
}

// snapshot is where a game stands, with nothing hidden.
func snapshot(t testing.TB, m *game.Game) string {
	inPlay := make([]bool, len(m.Seats))
	for seat := range inPlay {
		inPlay[seat] = m.State.InPlay(seat)
	}
	return seenBy(t, m, everything) + JSON(t, []any{m.State.Turn(), m.State.Draws(), inPlay})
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
	m, err := catalog.Fold(records)
	if err != nil {
		t.Fatal(err)
	}
	if m.Result == nil || len(m.Result.Seats) != len(m.Seats) || !reflect.DeepEqual(m.Result, m.State.Result()) {
		t.Fatalf("the recorded result is %s, and the events give %s", JSON(t, m.Result), JSON(t, m.State.Result()))
	}
	for seat, r := range m.Result.Seats {
		if r.Seat != seat || (m.Resigned(seat) && r.Outcome != game.Loss && r.Outcome != game.Solo) {
			t.Fatalf("seat %d, resigned %t, has the result %+v", seat, m.Resigned(seat), r)
		}
	}

	rec, err := export.New(idOf("table"), Names(len(m.Seats)), records)
	if err != nil {
		t.Fatal(err)
	}
	var transcript strings.Builder
	if err := export.Transcript(&transcript, catalog, rec); err != nil {
		t.Fatalf("the game's export does not verify: %v", err)
	}
	return transcript.String()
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
