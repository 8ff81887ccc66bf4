package api_test

import "testing"

func handingTo(c caller) string { return `{"host_id":"` + c.id + `"}` }

func TestAHostHandsTheTableOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(privateTable, bob, cat)
	ada.waitedFor(table)
	handed := ada.keyed("k").patch(table, handingTo(cat)).has("[host_id,members.#.left]", `["`+cat.id+`",[false,false,false]]`)
	ada.keyed("k").patch(table, handingTo(cat)).has("@this", handed.body)
	ada.waitedFor()
	cat.waitedFor(table).has("items.0.[type,others]", `["start",["Ada","Bob"]]`)
	ada.refused("not_host", "POST "+table+"/games", "")

	cat.patch(table, `{"name":"Bob's","host_id":"`+bob.id+`"}`).has("[name,host_id]", `["Bob's","`+bob.id+`"]`)
	bob.start(table)
	bob.refused("game_in_progress", "PATCH "+table, `{"name":"Ada's","host_id":"`+ada.id+`"}`)
	bob.patch(table, handingTo(ada)).has("[name,host_id,status]", `["Bob's","`+ada.id+`","playing"]`)
	checkRecord(table, ada)
}

func TestOnlyAMemberWhoStaysCanBeHandedATable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	table := ada.host(privateTable, bob, cat)
	ada.start(table)
	ada.delete(cat.member(table))
	const duel = `"kind":"yahtzee","max_seats":2`
	sought := bob.finds(ada.seeksAlone(duel), duel).location()
	checkMistakes(t, w, []mistake{
		{bob, "PATCH " + table, handingTo(bob), "not_host", "hand it over"},
		{dan, "PATCH " + table, handingTo(dan), "not_found", ""},
		{ada, "PATCH " + table, handingTo(dan), "invalid_request", "host_id"},
		{ada, "PATCH " + table, handingTo(cat), "invalid_request", "staying"},
		{ada, "PATCH " + table, handingTo(caller{id: "Bob"}), "invalid_request", "player_id"},
		{ada, "PATCH " + table, handingTo(caller{}), "invalid_request", "host_id"},
		{ada, "PATCH " + table, handingTo(ada), "invalid_request", "another member"},
		{ada, "PATCH " + sought, handingTo(bob), "not_host", "A seek"},
	})
}
