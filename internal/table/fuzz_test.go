package table_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
)

// FuzzStoredEvent reads any data as any event of a game or a table. What is read must come back
// the same from its stored form, which may be terse, and from its JSON.
func FuzzStoredEvent(f *testing.F) {
	events := catalog.Events()
	examples := map[string]game.Event{}
	for _, rules := range catalog.All() {
		for _, r := range gametest.PlayRandom(f, rules, gametest.Table{Seats: 2}, "fuzz") {
			examples[r.Event.Type()] = r.Event
		}
	}
	for i, e := range events {
		if example := examples[e.Type()]; example != nil {
			e = example
		}
		stored, err := game.Encode(e)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), stored)
		f.Add(uint8(i), []byte(`[null,1,"extra",[],{},0]`))
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		if len(data) > 4<<10 {
			t.Skip()
		}
		name := events[int(which)%len(events)].Type()
		e, err := catalog.Decode(name, game.EventVersion, data)
		if err != nil {
			return
		}
		named, err := json.Marshal(e)
		if err != nil {
			return // Go reads some times that it will not write, such as one in the zone +24:00
		}
		stored, err := game.Encode(e)
		if err != nil {
			t.Fatalf("%s %s cannot be stored: %v", name, named, err)
		}
		for _, form := range [][]byte{stored, named} {
			again, err := catalog.Decode(name, game.EventVersion, form)
			if got, _ := json.Marshal(again); err != nil || !bytes.Equal(got, named) {
				t.Fatalf("%s %s reads back from %s as %s, %v", name, named, form, got, err)
			}
		}
	})
}
