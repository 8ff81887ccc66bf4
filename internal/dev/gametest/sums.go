package gametest

import (
	"reflect"
	"testing"

	"parlor/internal/game"
)

// CheckSums wants each seat's sums to be those of the analysis, to the last bit.
func CheckSums(t *testing.T, catalog *game.Catalog, records []game.Record, analysis *game.Analysis) {
	t.Helper()
	for seat, want := range analysis.Seats {
		got, err := catalog.SumUp(Each(records), seat)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("the sums are\n%s\nwith the error %v, and the analysis has\n%s", JSON(t, got), err, JSON(t, want))
		}
	}
}
