package games_test

import (
	"reflect"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
)

func TestOnlyTheseEventsAreStoredByPosition(t *testing.T) {
	positional := []string{"card_played", "category_scored", "dice_frozen", "dice_rolled"}
	for _, e := range games.Catalog().Events() {
		_, terse := reflect.TypeAssert[game.Terse](reflect.New(reflect.TypeOf(e)))
		switch listed := slices.Contains(positional, e.Type()); {
		case terse && !listed:
			t.Errorf("%s may not be game.Terse: remove its Parts, so that it is stored with named fields", e.Type())
		case listed && !terse:
			t.Errorf("%s must stay game.Terse, or the logs that hold it cannot be read", e.Type())
		}
	}
}
