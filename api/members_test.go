package api_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestTeams(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"blackjack","team":"blue"}`, bob, cat)
	ada.get(table).has("members.#.team", `["blue","red","red"]`).has("teams.#.size", "[2,1]")
	bob.refused("not_host", "PATCH "+cat.member(table), `{"team":"blue"}`)
	bob.refused("not_host", "POST "+table+"/members", `{"bot":{}}`)
	bob.patch(bob.member(table), `{"team":"blue"}`)
	ada.patch(cat.member(table), `{"team":"blue"}`).has("teams.#.size", "[0,3]")
	ada.refused("not_enough_players", "POST "+table+"/games", "")
	ada.post(table+"/members", `{"bot":{},"team":"red"}`).has("teams.#.size", "[1,3]")

	game := ada.start(table)
	bob.refused("game_in_progress", "PATCH "+bob.member(table), `{"team":"red"}`)
	ada.resign(game)
	bob.resign(game).has("status", `"playing"`)
	cat.resign(game).has("result.seats.#.outcome", `["loss","loss","loss","win"]`)
	ada.get(table).has("teams.#.points", "[1,0]").has("members.#.score.points", "[0,0,0,1]")

	crowded := ada.host(`{"kind":"blackjack","bots":[{"team":"red"}`+strings.Repeat(`,{"team":"red"}`, 48)+`]}`, bob)
	cat.refused("table_full", "POST "+crowded+"/members", `{"team":"red"}`)
	bob.refused("table_full", "PATCH "+bob.member(crowded), `{"team":"red"}`)
}

func TestLocalMembersShareTheirOwnersToken(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`)
	bob.refused("not_a_member", "POST "+table+"/members", `{"local_name":"Kid"}`)
	bob.post(table+"/members", "")
	bob.post(table+"/members", `{"local_name":"Kid"}`).has("members.2.[name,local,player_id]", `["Kid",true,"`+bob.id+`"]`)
	bob.post(table+"/members", `{"local_name":"Gran"}`).has("your_member_ids.#", "3")
	ada.refused("table_full", "POST "+table+"/members", `{"local_name":"Cat"}`)
	ada.refused("invalid_request", "POST "+ada.host(`{"kind":"ninety_nine"}`)+"/members", `{"local_name":"Cat"}`)

	game := ada.start(table)
	bob.get(game).has("[ranked,your_seats]", "[false,[1,2,3]]")
	bob.refused("not_seated", "POST "+game+"/resignations", `{"seat":0}`)
	bob.post(game+"/resignations", `{"seat":2}`).has("seats.#.resigned", "[false,false,true,false]")
	for i, c := range []caller{ada, bob, bob} {
		c.post(game+"/rolls", "")
		c.post(game+"/scores", `{"category":"chance"}`).has("state.turn", []string{"1", "3", "0"}[i])
	}
	bob.delete(bob.member(table))
	ada.get(table).has("members.#.left", "[false,true,true,true]")
	ada.get(game).has("result.seats.#.outcome", `["win","loss","loss","loss"]`)
	bob.get("/v1/players/me/stats").has(`items.#(kind=="yahtzee").games`, "1")
}

func TestLeavingHandsOverTheTableAndAtLastClosesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine","bots":[{},{}]}`, bob)
	game := ada.start(table)
	ada.delete(ada.member(table))
	bob.get(table).has("host_id", `"`+bob.id+`"`)
	ada.get(game).has("[status,your_seats,seats.0.resigned]", `["playing",[],true]`)
	ada.refused("not_seated", "POST "+game+"/resignations", "")
	bob.delete(bob.member(table))
	bob.get(table).has("[status,games_played]", `["closed",1]`) // the bots finished it with no delay
}

func TestRemovalBarsAPlayerAndChangesTheCode(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	old, member := ada.get(table).text("invite_code"), bob.member(table)
	bob.refused("not_host", "DELETE "+ada.member(table), "")
	game := ada.start(table)
	ada.resign(game)
	ada.delete(member)
	ada.refused("not_found", "DELETE "+member, "")
	bob.refused("removed_by_host", "POST "+table+"/members", "")
	bob.get(table).has("actions", "[]")
	bob.refused("not_found", "GET /v1/invites/"+old, "")
	code := ada.get(table).text("invite_code")
	bob.get("/v1/invites/" + code)
	if log := ada.get(table + "/events").body; strings.Contains(log, code) || strings.Contains(log, old) {
		t.Error("the log shows an invite code")
	}
}

func TestTheLastHundredWhoLeftKeepTheirRunningScore(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine"}`, bob)
	for _, loser := range []caller{ada, ada, bob} {
		loser.resign(ada.start(table))
	}
	const score = `{"games":3,"wins":2,"draws":0,"losses":1,"points":2}`
	ada.get(table).has("members.1.score", score).has("games_played", "3")
	for _, leavers := range []int{99, 100} {
		bob.delete(bob.member(table))
		for range leavers {
			ada.delete(ada.post(table+"/members", `{"bot":{}}`).location())
		}
		back := bob.get(bob.post(table+"/members", "").location())
		equal(t, fmt.Sprint("score kept after ", leavers), back.at("score").Raw == score, leavers < 100)
	}
}
