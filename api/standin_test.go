package api_test

import (
	"testing"
	"time"
)

const achievements = `items.#(kind=="yahtzee").[wins,points,best,average]`

// hasNothingToShow checks that no win, point, best, average or progress in Yahtzee is the player's.
func (c caller) hasNothingToShow() {
	c.w.t.Helper()
	c.get("/v1/players/me/stats").has(achievements, "[0,0,null,null]")
	c.get("/v1/players/me/progress?kind=yahtzee").has("games", "[]")
	c.get("/v1/leaderboards/yahtzee?by=best").has(`items.#(player.id=="`+c.id+`")#`, "[]")
}

func TestWhatABotPlayedAfterACalledClockIsNotYours(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	fillBoxes(game, 1, ada, bob)
	ada.w.advance(2 * time.Minute)
	bob.post(game+"/clock-calls", "")
	bob.pass(table, time.Minute)
	for range 11 {
		fillBoxes(game, 1, bob)
		bob.pass(table, 5*time.Second)
	}
	view := fillBoxes(game, 1, bob).has("seats.#.counts.reason", `["stand_in","no_clock"]`)
	ada.hasNothingToShow()

	// Bob's result stands, so calling the clock is no way out of a loss.
	bob.get("/v1/players/me/stats").has(`items.#(kind=="yahtzee").[games,best]`, view.at(`[!1,result.seats.1.points]`).Raw)
	view.has("seats.1.counts.outcome", view.at("result.seats.1.outcome").Raw)
	checkRecord(table, ada, bob)
}

func TestStallingAndThenResigningKeepsNoFullCardOffTheBoards(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	fillBoxes(game, 1, ada)
	ada.w.advance(2 * time.Minute)
	ada.post(game+"/clock-calls", "")
	for range 12 {
		ada.pass(table, time.Minute)
		fillBoxes(game, 1, ada)
	}
	total := bob.resign(game).has("seats.0.counts.[leaderboards,outcome]", `[true,"win"]`).text("result.seats.0.points")
	ada.board("yahtzee").has(standings, `[["Ada",1,1,`+total+`],["Bob",1,0,0]]`)
}

func TestTimingOutTwiceAndMovingOnceEarnsNothing(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada").login("ada")
	table := ada.host(clocked + "}")
	game := ada.start(table)
	for range 4 {
		fillBoxes(game, 1, ada)
		ada.pass(table, time.Minute)
		ada.pass(table, time.Minute)
	}
	fillBoxes(game, 1, ada).has("[result.reason,seats.0.counts.stats,seats.0.counts.reason]", `["completed",false,"stand_in"]`)
	ada.hasNothingToShow()

	game = ada.start(table)
	ada.pass(table, time.Minute)
	ada.pass(table, time.Minute)
	total := fillBoxes(game, 11, ada).text("result.seats.0.points")
	ada.get("/v1/players/me/stats").has(achievements, "[0,"+total+","+total+","+total+"]")
	ada.get("/v1/players/me/progress?kind=yahtzee").has("games.#", "1")
	checkRecord(table, ada)
}

func TestStallingCancelsNoResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for loser, want := range []string{
		`[[2,"loss","stand_in",-79],[1,"win",null,79]]`,
		`[[1,null,"stand_in",null],[2,"loss",null,-79]]`,
	} {
		p := w.regulars(2)
		table := p[0].host(clocked+"}", p[1])
		game := p[0].start(table)
		for range 3 {
			fillBoxes(game, 1, p...)
			p[1].pass(table, time.Minute)
			fillBoxes(game, 1, p[1])
		}
		p[loser].resign(game)
		p[0].reads(game, verdicts, want)
		p[0].hasNothingToShow()
		checkRecord(table, p...)
	}
}
