package api_test

import (
	"testing"
	"time"
)

const (
	joinable    = "/v1/tables?joinable=true"
	publicTable = `{"kind":"yahtzee","visibility":"public"}`
	week        = 7 * 24 * time.Hour
)

func TestJoinableTablesHaveAFreeSeatAndNoRunningGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	dice, cards, unlisted := ada.host(publicTable), bob.host(`{"kind":"ninety_nine","visibility":"public"}`), ada.host(`{"kind":"yahtzee"}`)
	full, busy := ada.host(`{"kind":"yahtzee","visibility":"public","max_seats":2}`, bob), ada.host(publicTable)
	game := ada.start(busy)
	ada.delete(ada.host(publicTable))
	for query, want := range map[string]string{
		"": ids(cards, dice), "&kind=yahtzee": ids(dice), "&kind=blackjack": ids(), "&status=open": ids(cards, dice),
		"&status=playing": ids(), "&status=closed": ids(), "&mine=true": ids(unlisted, dice), "&mine=true&kind=ninety_nine": ids(),
	} {
		ada.get(joinable+query).has("items.#.id", want).has("next_cursor", "null")
	}
	ada.get("/v1/tables?joinable=false").has("items.#.id", ids(busy, full, cards, dice))

	ada.resign(game)
	bob.say(full, `{"sitting_out":true}`)
	first := w.stranger().get(joinable+"&limit=3").has("items.#.id", ids(busy, full, cards)).has("items.#.free_seats", "[3,1,7]")
	ada.host(publicTable)
	w.stranger().get(joinable+"&limit=3&cursor="+first.text("next_cursor")).has("items.#.id", ids(dice)).has("next_cursor", "null")
	ada.get(joinable+"&mine=true&cursor="+ada.get(joinable+"&mine=true&limit=3").text("next_cursor")).has("items.#.id", ids(unlisted, dice))
}

func TestAnIdleTableIsNotJoinableUntilSomethingHappens(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	quick, slow := ada.host(publicTable), ada.host(`{"kind":"yahtzee","visibility":"public","move_seconds":3600}`)
	after := func(d time.Duration, tables ...string) {
		t.Helper()
		w.advance(d)
		ada.get(joinable).has("items.#.id", ids(tables...))
		ada.get(joinable+"&mine=true").has("items.#.id", ids(tables...))
	}
	after(30*time.Minute-time.Second, slow, quick)
	after(time.Second, slow)
	checkRecord(quick, ada)
	after(30*time.Minute-time.Second, slow)
	after(time.Second)
	ada.get("/v1/tables").has("items.#.id", ids(slow, quick))

	ada.ready(quick)
	after(30*time.Minute-time.Second, quick)
	w.player("Bob").join(slow, "")
	after(time.Second, slow)
}

func TestOnlyATableThatNeverStartedItselfClosesAfterAWeek(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	unused, used, byHand, switchedOff := ada.host(duel), ada.host(duel, bob), ada.host(publicTable), ada.host(duel)
	ada.resign(ada.latest(used))
	ada.patch(switchedOff, `{"auto_start":false}`)
	w.advance(week - time.Second)
	ada.ready(unused).has("[status,closes_at]", `["open","2030-01-23T12:00:00Z"]`)
	checkRecord(unused, ada)
	ada.pass(unused, time.Second).has("items.#.type", `["table_closed"]`)
	ada.get(unused).has("[status,closes_at]", `["closed",null]`)

	w.advance(52 * week)
	for _, table := range []string{used, byHand, switchedOff} {
		ada.patch(table, `{"name":"Next year"}`).has("[status,closes_at]", `["open",null]`)
	}
	ada.patch(byHand, `{"auto_start":true}`).has("[status,closes_at]", `["open","2031-01-29T12:00:00Z"]`)
}

func TestAfterFiveMinutesAReadyMemberMayStartAPublicTable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	table, unlisted := ada.host(publicTable), ada.host(`{"kind":"yahtzee"}`, bob)
	w.advance(time.Hour)
	bob.join(table, "").has("may_start_at", `"2030-01-16T13:05:00Z"`)
	dan.join(table, "")
	dan.say(table, `{"ready":false}`).has("may_start_at", "null")
	w.advance(5*time.Minute - time.Second)
	cat.join(table, "").has("may_start_at", `"2030-01-16T13:09:59Z"`)
	bob.ready(table).has("actions", `["unready","sit_out","react","invite","leave"]`)
	bob.refused("not_host", "POST "+table+"/games", "")

	w.advance(time.Second)
	bob.get(unlisted).has("may_start_at", "null")
	checkMistakes(t, w, []mistake{
		{cat, "POST " + table + "/games", "", "not_host", ""},
		{dan, "POST " + table + "/games", "", "not_host", ""},
		{bob, "POST " + unlisted + "/games", "", "not_host", ""},
	})
	bob.get(table).has("actions", `["start","unready","sit_out","react","invite","leave"]`)
	bob.start(table)
	bob.ready(table).has("[host_id,may_start_at]", `["`+ada.id+`",null]`)
}
