package api_test

import (
	"strings"
	"testing"
	"time"
)

const (
	realDice    = `{"options":{"real_dice":true}}`
	keepScore   = `{"kind":"yahtzee","options":{"real_dice":true}}`
	fullHouse   = `{"dice":[3,3,5,3,5],"last":true}`
	smallLadder = `{"dice":[1,2,3,4,6],"last":true}`
)

// enterTurns fills the next boxes with real dice, on a device that holds every seat.
func (c caller) enterTurns(game string, turns int, roll string) (view answer) {
	c.w.t.Helper()
	for range turns {
		view = c.post(game+"/scores", c.post(game+"/rolls", roll).at(`{"category":state.scorable.@keys.0}`).Raw)
	}
	return view
}

func TestAFamilyKeepsScoreOnOnePhone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("ada")
	table := ada.host(keepScore)
	ada.join(table, `{"local_name":"Kid"}`).has("practice", "true")
	game := ada.start(table)
	ada.get(game).has("[practice,ranked,fairness.real_dice,deadline,clock_callable_at,seats.0.counts.stats]", "[true,false,true,null,null,false]")

	ada.post(game+"/rolls", `{"dice":[3,3,1,3,2]}`).has("[state.dice,state.rolls_left]", "[[3,3,1,3,2],2]")
	ada.post(game+"/rolls", `{"frozen":[0,1,3],"dice":[3,3,5,3,5],"last":true}`).has("[state.rolls_left,state.scorable.full_house]", "[0,25]")
	ada.get(game+"/hint").has(`moves.#(category=="full_house").points`, "25")
	slip := ada.post(game+"/scores", `{"category":"ones"}`).has("[state.turn,actions]", `[1,["take_back","roll","resign"]]`)

	once := `{"prompt":` + slip.text("prompt") + `}`
	ada.post(game+"/takebacks", once).has("[state.turn,state.dice,state.scorecards.0.scores]", "[0,[3,3,5,3,5],{}]")
	ada.refused("stale_prompt", "POST "+game+"/takebacks", once) // a double tap
	w.restart()
	ada.post(game+"/scores", `{"category":"full_house"}`).has("state.scorecards.0.total", "25")
	end := ada.enterTurns(game, 25, smallLadder).has("[status,actions]", `["finished",[]]`)
	ada.refused("game_over", "POST "+game+"/takebacks", "")

	ada.get(table).has("members.#.score.points", end.at("result.seats.#.points").Raw)
	ada.get("/v1/players/me/stats").has("items.#(games>0)#", "[]")
	ada.get(game+"/replay?words=true").has(`items.#(event.type=="entry_taken_back").[event.text,game.state.scorecards.0.total]`, `["Ada took back the 0 in Ones.",0]`)
	ada.get(game+"/analysis").has("decisions.0.move.[category,points]", `["full_house",25]`).has(`decisions.#(move.action=="roll")#`, "[]")
	ada.exported(game).has("[format_version,fairness.real_dice]", "[3,true]")
	checkRecord(table, ada)
}

func TestEachPhoneTakesBackItsOwnEntries(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	table := ada.host(keepScore)
	ada.join(table, `{"local_name":"Kid"}`)
	bob.join(table, "")
	game := ada.start(table)
	ada.refused("nothing_to_take_back", "POST "+game+"/takebacks", "")
	ada.enterTurns(game, 2, fullHouse)
	bob.post(game+"/rolls", `{"dice":[6,6,2,3,4]}`)
	bob.put(game+"/frozen-dice", `{"positions":[0,1]}`)
	w.advance(time.Hour)
	ada.get(game).has("actions", `["resign"]`)

	parlors := ada.start(ada.host(`{"kind":"yahtzee"}`))
	ada.post(parlors+"/rolls", "")
	checkMistakes(t, w, []mistake{
		{ada, "POST " + game + "/takebacks", "", "not_your_turn", "seat 2"},
		{eve, "POST " + game + "/takebacks", "", "not_seated", ""},
		{ada, "POST " + game + "/clock-calls", "", "real_dice", "no clock"},
		{bob, "POST " + game + "/rolls", "", "invalid_request", "dice must be given"},
		{bob, "POST " + game + "/rolls", `{"dice":[1,2,3]}`, "invalid_request", "holds 3"},
		{bob, "POST " + game + "/rolls", `{"dice":[]}`, "invalid_request", "holds 0"},
		{bob, "POST " + game + "/rolls", `{"dice":[6,6,0,1,1]}`, "invalid_request", "1 to 6"},
		{bob, "POST " + game + "/rolls", `{"dice":[6,5,6,6,6]}`, "invalid_request", "frozen 6 at position 1"},
		{ada, "POST " + parlors + "/rolls", `{"dice":[6,6,6,6,6]}`, "invalid_request", "real_dice"},
		{ada, "POST " + parlors + "/rolls", `{"last":true}`, "invalid_request", "real_dice"},
		{ada, "POST " + parlors + "/takebacks", "", "real_dice_only", "real_dice"},
	})
	bob.post(game+"/takebacks", "").has("[state.turn,state.dice,actions]", `[2,[],["roll","resign"]]`)
	ada.post(game+"/takebacks", "").has("[state.turn,state.dice]", "[1,[3,3,5,3,5]]")
	ada.get(inbox).has(`items.#(game_id=="`+strings.TrimPrefix(game, "/v1/games/")+`").type`, `"turn"`)
	bob.get(inbox).has("items", "[]")
}

func TestTheHostRemovesWhoeverHasLeftTheKitchen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(keepScore, bob, cat)
	game := ada.start(table)
	ada.enterTurns(game, 1, fullHouse)
	cat.refused("not_host", "DELETE "+bob.member(table), "")
	ada.delete(bob.member(table))
	cat.get(game).has("[waiting_for,seats.1.resign_cause]", `[[2],"left_table"]`)
	bob.refused("removed_by_host", "POST "+table+"/members", "")
	ada.delete(cat.member(table))
	ada.get(game).has("status", `"finished"`)
	cat.get(game+"/events?words=true").has(`items.#(type=="seat_resigned")#.text`,
		`["Bob is no longer at the table, and so out of the game.","You are no longer at the table, and so out of the game."]`)
	cat.refused("removed_by_host", "POST "+table+"/members", "")
	checkRecord(table, ada)
}

func TestRealDiceLeaveNoRoomForBotsOrAClock(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	kitchen := ada.host(`{"kind":"yahtzee","visibility":"public","options":{"real_dice":true}}`)
	ada.get(kitchen).has(`[move_seconds,actions.#(=="add_bot")#]`, "[null,[]]")
	withBot := ada.host(`{"kind":"yahtzee","bots":[{}]}`)
	checkMistakes(t, w, []mistake{
		{ada, "POST /v1/tables", `{"kind":"yahtzee","options":{"real_dice":true},"bots":[{}]}`, "invalid_request", "bots"},
		{ada, "POST /v1/tables", `{"kind":"yahtzee","options":{"real_dice":true},"move_seconds":30}`, "invalid_request", "no clock"},
		{ada, "POST /v1/tables", `{"kind":"ninety_nine","options":{"real_dice":true}}`, "invalid_request", "real_dice"},
		{ada, "PATCH " + kitchen, `{"clock":true}`, "invalid_request", "clock"},
		{ada, "POST " + kitchen + "/members", `{"bot":{}}`, "real_dice", "bot"},
		{ada, "PATCH " + withBot, realDice, "invalid_request", "remove it"},
	})
}

func TestOnlyTheGamesWithRealDiceArePractice(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("ada")
	table := ada.host(`{"kind":"yahtzee","move_seconds":60}`)
	before := ada.start(table)
	fillBoxes(before, 13, ada)

	ada.patch(table, realDice).has("[practice,move_seconds]", "[true,null]")
	during := ada.start(table)
	ada.enterTurns(during, 13, `{"dice":[6,6,6,6,6]}`)

	ada.patch(table, `{"options":{"real_dice":false}}`).has("[practice,options]", `[false,{"rules":"official","auto_yahtzee":false}]`)
	after := ada.start(table)
	ada.refused("practice_only", "GET "+after+"/hint", "")
	fillBoxes(after, 13, ada)

	for game, want := range map[string]string{before: "[false,true]", during: "[true,false]", after: "[false,true]"} {
		ada.get(game).has("[practice,ranked]", want)
	}
	ada.get("/v1/players/me/stats").has(`items.#(kind=="yahtzee").games`, "2")
	checkRecord(table, ada)
}

func TestAdviceAndHintsSayWhatABoxWouldScore(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	game := ada.start(ada.host(keepScore))
	scorable := ada.post(game+"/rolls", `{"dice":[2,2,3,2,5]}`).at("state.scorable")
	hint, advice := ada.get(game+"/hint"), ada.post("/v1/advice/yahtzee", `{"dice":[2,2,3,2,5],"rolls_left":2}`)
	for _, a := range []answer{hint, advice} {
		a.has(`moves.#(action=="roll")#.points`, "[]")
		for category, points := range scorable.Map() {
			a.has(`moves.#(category=="`+category+`").points`, points.Raw)
		}
		ada.post(game+"/scores", a.at(`moves.#(category=="twos")`).Raw).has("state.scorecards.0.total", "6")
		ada.post(game+"/takebacks", "")
	}
}
