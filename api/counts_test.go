package api_test

import (
	"fmt"
	"testing"
)

func TestEachSeatSaysWhatItsGameCountsFor(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	w := ada.w
	unready, shared := ada.host(clocked+"}", bob), ada.host(clocked+"}")
	bob.say(unready, `{"ready":false}`)
	ada.join(shared, `{"local_name":"Kid"}`)
	const nothing, stats, boards, all = "false,false,false", "true,false,false", "true,true,false", "true,true,true"
	seat := func(reach, reason string) string { return fmt.Sprintf("[%s,%q]", reach, reason) }
	for table, want := range map[string][]string{
		ada.host(clocked+"}", bob):                              {"[" + all + ",null]", "[" + all + ",null]"},
		ada.host(clocked + "}"):                                 {seat(boards, "solo")},
		ada.host(`{"kind":"yahtzee"}`, bob):                     {seat(boards, "no_clock"), seat(boards, "no_clock")},
		unready:                                                 {seat(boards, "not_ready"), seat(boards, "not_ready")},
		ada.host(clocked+"}", w.player("Guest")):                {seat(boards, "unrated_opponent"), seat(stats, "not_listed")},
		ada.host(clocked + `,"bots":[{}]}`):                     {seat(boards, "unrated_opponent"), seat(nothing, "bot")},
		ada.host(clocked + `,"bots":[{"level":"easy"}]}`):       {seat(stats, "easy_bot"), seat(nothing, "bot")},
		ada.host(clocked + `,"options":{"rules":"basic"}}`):     {seat(stats, "house_rules")},
		ada.host(clocked + `,"visibility":"private"}`):          {seat(stats, "private")},
		ada.host(clocked+`,"practice":true}`, w.player("Gran")): {seat(nothing, "practice"), seat(nothing, "practice")},
		shared: {seat(stats, "local_member"), seat(nothing, "local_seat")},
	} {
		game := ada.start(table)
		for n, want := range want {
			ada.reads(game, fmt.Sprintf("seats.%d.counts.[stats,leaderboards,rating,reason]", n), want)
			counts := ada.get(game).has(fmt.Sprintf("seats.%d.[place,rating_change,counts.outcome]", n), "[null,null,null]").at(fmt.Sprintf("seats.%d.counts", n))
			equal(t, "whether "+counts.Raw+" has a sentence", counts.Get("text").Str != "", counts.Get("reason").Str != "")
		}
	}
}

func TestAResultShowsPlacesAndRatingChangesWhereverItIsRead(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	game := engage(ada, bob)
	before := ada.get(game)
	live := ada.via(ada.w.secondNode()).listen("/v1/tables/" + before.text("table_id") + "/stream")
	live.expect("table", "game")
	const want = `[[1,"win",null,79],[2,"loss",null,-79]]`
	bob.resign(game).has(verdicts, want)
	frames := live.until("game")
	frames[len(frames)-1].has(verdicts, want)
	ada.reads(game, verdicts, want)
	ada.get(game+"?at="+before.text("seq")).has(verdicts, "[[null,null,null,null],[null,null,null,null]]")
}

func TestAnEarlyWinSaysThatItIsLeftOut(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	game := ada.start(ada.host(clocked+"}", bob))
	bob.resign(game)
	ada.reads(game, "seats.0.[place,rating_change,counts]", `[1,null,{"stats":true,"leaderboards":false,"rating":false,"outcome":"win",
		"reason":"early_win","text":"A win by resignation before the game is under way counts only in stats."}]`)
	ada.hasRecord("yahtzee", "[1,1,0]")
	ada.board("yahtzee").has(standings, `[["Bob",1,0,0]]`)
}
