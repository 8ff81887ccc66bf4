package api_test

import "testing"

func TestAStreamThatCatchesUpShowsEachResultThatItPasses(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	ada.resign(ada.start(table))
	ada.resign(ada.start(table))
	ada.start(table)
	live := ada.listen(table + "/stream?after=2")
	live.expect("game_started", "seat_resigned", "game_finished", "game").has("[number,status]", `[1,"finished"]`)
	live.expect("game_started", "seat_resigned", "game_finished", "game").has("[number,status]", `[2,"finished"]`)
	live.expect("game_started", "table", "game").has("[number,status]", `[3,"playing"]`)
}
