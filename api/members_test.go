package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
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

func TestARemovalDuringAGameTakesEffectAtItsEnd(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","max_seats":3,"auto_start":true}`, bob)
	bob.join(table, `{"local_name":"Kid"}`)
	game := ada.latest(table)
	ada.delete(bob.member(table))
	ada.ready(table)
	bob.ready(table).has("members.#.[leaving,left]", "[[false,false],[true,false],[true,false]]")
	fillBoxes(game, 1, ada, bob, bob)
	checkRecord(table, ada, bob)

	bob.resign(game)
	bob.resign(game).has("status", `"finished"`)
	ada.get(table).has("members.#.[leaving,left,score.games]", "[[false,false,1],[false,true,1],[false,true,1]]").has("status", `"open"`)
	bob.refused("removed_by_host", "POST "+table+"/members", "")
}

func TestLeavingIsNoWayRoundARemoval(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, before, during, back := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	table := ada.host(`{"kind":"ninety_nine","bots":[{}]}`, before, during, back)
	ada.start(table)

	member := before.member(table)
	before.leave(table)
	during.refused("not_found", "DELETE "+member, "")
	ada.delete(member)

	ada.delete(during.member(table))
	during.leave(table)

	back.leave(table)
	ada.delete(back.join(table, `{"next_game":true}`).location())
	ada.get(table).has("status", `"playing"`).has("members.#.left", "[false,false,true,true,true]")
	checkRecord(table, ada)
	for _, c := range []caller{before, during, back} {
		c.refused("removed_by_host", "POST "+table+"/members", `{"next_game":true}`)
	}
}

func TestRemovalWithoutBarringKeepsTheCodeAndTheWayBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"yahtzee","visibility":"private"}`, bob, cat)
	invite, member := ada.get(table).at("{invite_code}").Raw, bob.member(table)
	cat.say(table, `{"sitting_out":true}`)
	game := ada.start(table)
	ada.delete(member + "?bar=false")
	ada.delete(cat.member(table) + "?bar=false")
	ada.get(table).has("members.#.[leaving,left]", "[[false,false],[true,false],[false,true]]") // Cat has no seat to finish in
	ada.resign(game)
	bob.refused("not_found", "GET "+table, "")
	checkRecord(table, ada)
	cat.join(table, invite)
	bob.join(table, invite).has("{invite_code}", invite).has("members.2.score.wins", "1")

	ada.delete(member + "?bar=false")
	ada.delete(member + "?bar=true")
	bob.refused("removed_by_host", "POST "+table+"/members", ada.get(table).at("{invite_code}").Raw)
}

func TestAGuestWhoSignsOutLeavesEachTable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	guest, ada, bob := w.player("Guest"), w.player("Ada").login("ada"), w.player("Bob")
	alone, waiting, busy := guest.host(publicTable), guest.host(publicTable, ada, bob), guest.host(publicTable, ada, bob)
	game := guest.start(busy)
	guest.delete("/v1/tokens/current")
	bob.get(alone).has("status", `"closed"`)
	bob.get(waiting).has("[host_id]", ids(ada.id)).has("members.#.left", "[true,false,false]")
	bob.get(busy).has("[host_id]", ids(ada.id)).has("members.0.[leaving,left]", "[true,false]")
	bob.get(game).has("seats.0.resigned", "false")
	checkRecord(busy, bob)

	ada.resign(game)
	bob.resign(game)
	bob.get(busy).has("[host_id]", ids(ada.id)).has("members.0.[leaving,left,score.wins]", "[false,true,1]")
	ada.delete("/v1/tokens/current") // she can sign in again
	bob.get(waiting).has("[host_id]", ids(ada.id)).has("members.1.left", "false")
}

func TestOnlyAGuestsLastDeviceResignsBySigningOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	guest, ada := w.player("Guest"), w.player("Ada").login("ada")
	code := guest.post("/v1/players/me/sign-in-codes", "").text("code")
	phone := w.session(w.stranger().post("/v1/tokens", `{"code":"`+code+`"}`))
	alone, duel := guest.host(publicTable), guest.host(publicTable, ada)
	w.stranger().get(duel).has("played_at", "null")
	guest.start(alone)
	game := guest.start(duel)
	guest.refused("malformed_request", "DELETE /v1/tokens/current?resign=please", "")
	guest.delete("/v1/tokens/current?resign=true")
	ada.delete("/v1/tokens/current?resign=true") // she can sign in again
	w.stranger().get(game).has("seats.#.resigned", "[false,false]")
	w.stranger().get(duel).has("played_at", `"2030-01-16T12:00:00Z"`)

	w.advance(time.Minute)
	phone.delete("/v1/tokens/current?resign=true")
	w.stranger().get(alone).has("status", `"closed"`)
	w.stranger().get(duel).has("[host_id]", ids(ada.id)).has("[status,members.#.left]", `["open",[true,false]]`).
		has("played_at", `"2030-01-16T12:01:00Z"`)
}

func TestALatecomerTakesOverFromAHostWhoCannotReturn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	guest, bob := w.player("Guest"), w.player("Bob")
	table := guest.host(publicTable)
	guest.start(table)
	guest.delete("/v1/tokens/current")
	bob.join(table, `{"next_game":true}`).has("[host_id]", ids(bob.id))
	for range 3 {
		bob.pass(table, 2*time.Minute)
	}
	bob.post(table+"/games", "").has("seats.#.name", `["Bob"]`)
}

func TestItsOwnerRenamesALocalMember(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	kid := bob.join(table, `{"local_name":"Kid"}`).location()
	game := ada.start(table)
	ada.refused("not_yours", "PATCH "+kid, `{"name":"Brat"}`)
	ada.get(kid).has("name", `"Kid"`)
	bob.patch(kid, `{"name":" Grace "}`).has("members.#.name", `["Ada","Bob","Grace"]`)
	ada.get(game).has("seats.2.name", `"Grace"`)
	checkRecord(table, ada, bob)

	bob.delete("/v1/players/me")
	keeps(t, "the database", w.dump(), "Grace", "Kid", "Brat")
}
