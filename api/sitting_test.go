package api_test

import (
	"testing"
	"time"
)

func TestAnOrganiserHostsWithoutPlaying(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	table := ada.host(`{"kind":"blackjack","visibility":"private","max_seats":2,"sitting_out":true}`, bob, cat)
	dan.join(table, ada.get(table).at(`{invite_code,"sitting_out":!true}`).Raw).has("[free_seats,teams.#.size]", "[0,[1,1]]").
		has("members.#.[sitting_out,sit_out_cause]", `[[true,"choice"],[false,null],[false,null],[true,"choice"]]`)
	dan.refused("table_full", "PATCH "+dan.member(table), `{"sitting_out":false}`)

	game := ada.post(table+"/games", "").has("[seats.#.name,your_seats,actions]", `[["Bob","Cat"],[],[]]`).location()
	ada.refused("not_seated", "PUT "+game+"/vote", `{"choice":"hit","prompt":1}`)
	bob.resign(game)
	ada.get(table).has("members.#.score.games", "[0,1,1,0]").has("members.0.sitting_out", "true")
	ada.get("/v1/players/me/games").has("items", "[]")
	checkRecord(table, ada, bob)
}

func TestBotsAloneNeverPlay(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"ninety_nine","max_seats":2,"auto_start":true,"sitting_out":true,"bots":[{},{}]}`)
	ada.ready(table).has("[status,free_seats,actions]", `["open",0,["unready","react","invite","remove_member","change_settings","leave","close"]]`)
	ada.refused("not_enough_players", "POST "+table+"/games", "")
}

func TestOnlyTheMemberEndsSittingOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	for cause, by := range map[string]caller{`"choice"`: bob, `"host"`: ada} {
		table := ada.host(`{"kind":"yahtzee"}`, bob)
		game := ada.start(table)
		by.patch(bob.member(table), `{"sitting_out":true}`).has("members.1.sit_out_cause", cause).has("free_seats", "3")
		fillBoxes(game, 1, ada, bob) // it holds from the next game on
		ada.resign(game)

		ada.refused("not_yours", "PATCH "+bob.member(table), `{"sitting_out":false}`)
		bob.refused("already_joined", "POST "+table+"/members", "")
		bob.ready(table)
		game = bob.post(table+"/games", "").has("seats.#.name", `["Ada"]`).location()
		bob.say(table, `{"sitting_out":false}`).has("members.1.[sitting_out,sit_out_cause]", "[false,null]")
		bob.get(game).has("your_seats", "[]")
		ada.resign(game)
		ada.post(table+"/games", "").has("seats.#.name", `["Ada","Bob"]`)
	}
}

func TestALocalMemberPlaysWhileItsOwnerSitsOut(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee","sitting_out":true}`)
	ada.join(table, `{"local_name":"Kid"}`)
	ada.join(table, `{"local_name":"Gran","sitting_out":true}`).has("free_seats", "3")
	fillBoxes(ada.start(table), 1, ada).has("[seats.#.name,your_seats]", `[["Kid"],[0]]`)
}

func TestStartingJoiningOrBeingReadyEndsSittingOutAfterATimeOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	timedOut := func() (table string) {
		table = ada.host(duel, bob)
		ada.resign(ada.latest(table))
		ada.ready(table)
		ada.pass(table, 2*time.Minute)
		ada.ready(table)
		bob.get(table).has("members.1.sit_out_cause", `"timed_out"`).has("actions", `["join","start","ready","sit_in","react","invite","add_local","leave"]`)
		return table
	}
	bob.post(timedOut()+"/games", "").has("seats.#.name", `["Ada","Bob"]`)
	bob.ready(timedOut()).has("[status,members.1.sitting_out]", `["playing",false]`)

	table := timedOut()
	member := bob.member(table)
	back := bob.join(table, "").has("status", `"playing"`).has("members.#.[sitting_out,score.wins]", "[[false,0],[false,1]]")
	equal(t, "the member", back.location(), member)
	checkRecord(table, ada, bob)

	table = timedOut()
	ada.say(table, `{"ready":false}`)
	cat.join(table, "")
	bob.refused("table_full", "POST "+table+"/members", "")
	bob.refused("table_full", "POST "+table+"/games", "")
	bob.ready(table).has("members.1.[ready,sitting_out]", "[true,true]")
}

func TestThoseWhoSitOutAreSpreadOverTheTeams(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	table := w.player("Ada").host(`{"kind":"blackjack","sitting_out":true}`)
	w.player("Bob").join(table, `{"sitting_out":true}`)
	w.player("Cat").join(table, "").has("members.#.team", `["red","blue","red"]`)
}

func TestALatecomerJoinsForTheNextGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	table := ada.host(`{"kind":"yahtzee"}`)
	bob.join(table, `{"next_game":true}`).has("members.1.next_game", "false") // no game is running
	game := ada.start(table)
	for _, body := range []string{"", `{"next_game":false}`, `{"sitting_out":true}`} {
		cat.refused("game_in_progress", "POST "+table+"/members", body)
	}
	cat.join(table, `{"next_game":true}`).has("members.2.[next_game,ready,sitting_out]", "[true,true,false]").has("free_seats", "1")
	cat.refused("already_joined", "POST "+table+"/members", `{"next_game":true}`)
	cat.refused("not_seated", "POST "+game+"/resignations", "")
	ada.join(table, `{"bot":{"name":"Hal"},"next_game":true}`)
	dan.refused("table_full", "POST "+table+"/members", `{"next_game":true}`)
	dan.join(table, `{"next_game":true,"sitting_out":true}`)
	checkRecord(table, ada, cat)

	ada.resign(game).has("seats.#.name", `["Ada","Bob"]`)
	ada.get(table).has("members.#.next_game", "[false,false,false,false,false]").has("members.#.score.games", "[1,1,0,0,0]")
	cat.post(table+"/games", "").has("[seats.#.name,your_seats]", `[["Ada","Bob","Cat","Hal"],[2]]`)
}

func TestALatecomerWaitsFromTheGamesEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true}`)
	game := ada.start(table)
	bob.join(table, `{"next_game":true}`).has("ready_deadline", "null")
	w.advance(time.Hour)
	ada.resign(game)
	bob.get(table).has("ready_deadline", `"2030-01-17T13:00:00Z"`)
}

func TestATableHoldsTwoHundredMembers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"yahtzee","visibility":"public"}`)
	for _, watcher := range w.players(198) {
		watcher.fetch("POST "+table+"/members", `{"sitting_out":true}`)
	}
	bob.join(table, `{"sitting_out":true}`).has("members.#", "200")
	cat.refused("table_full", "POST "+table+"/members", `{"sitting_out":true}`)
	cat.refused("table_full", "POST "+table+"/members", "")
	bob.say(table, `{"sitting_out":false}`).has("free_seats", "2")
}
