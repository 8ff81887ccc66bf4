package api_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"
)

const duel = `{"kind":"yahtzee","visibility":"public","max_seats":2,"auto_start":true}`

func TestMaxSeatsCountsBotsAndLocalMembers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	const size = "[max_seats,free_seats,auto_start]"
	for kind, want := range map[string]string{"yahtzee": "[4,3,false]", "blackjack": "[100,99,false]", "ninety_nine": "[8,7,false]"} {
		ada.post("/v1/tables", `{"kind":"`+kind+`"}`).has(size, want).has("[clock_per,ready_deadline,closes_at,may_start_at]", `["move",null,null,null]`)
	}
	table := ada.host(`{"kind":"yahtzee","max_seats":3,"bots":[{}]}`)
	cat.get("/v1/invites/"+ada.get(table).text("invite_code")).has("[size,free_seats]", "[2,1]")
	bob.join(table, "").has(size, "[3,0,false]").has("status", `"open"`)
	cat.get(table).has("actions", `["join_sitting_out"]`)
	checkMistakes(t, w, []mistake{
		{cat, "POST " + table + "/members", "", "table_full", "3 seats"},
		{ada, "POST " + table + "/members", `{"bot":{}}`, "table_full", "3 seats"},
		{bob, "POST " + table + "/members", `{"local_name":"Kid"}`, "table_full", "3 seats"},
		{ada, "PATCH " + table, `{"max_seats":2}`, "invalid_request", "max_seats"},
		{bob, "PATCH " + table, `{"max_seats":4}`, "not_host", ""},
	})
	ada.patch(table, `{"max_seats":4}`)
	ada.patch(table, `{"name":"Late"}`).has(size, "[4,1,false]")
	bob.join(table, `{"local_name":"Kid"}`).has("free_seats", "0")
	bob.leave(table)
	ada.get(table).has("free_seats", "2")
}

func TestWhatSetsAndClearsReady(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	const ready = "members.#.ready" // Ada, a bot, Bob and his Kid
	table := ada.host(`{"kind":"yahtzee","bots":[{}],"bot_delay_ms":0}`, bob)
	kid := bob.join(table, `{"local_name":"Kid"}`).has(ready, "[true,true,true,true]").location()
	bob.say(table, `{"ready":false}`).has(ready, "[true,true,false,false]")
	bob.patch(kid, `{"ready":true}`).has(ready, "[true,true,true,true]")

	game := ada.start(table)
	ada.get(table).has(ready, "[false,true,false,false]")
	bob.ready(table).has(ready, "[false,true,true,true]")
	for _, c := range []caller{bob, bob, ada} {
		c.resign(game)
	}
	ada.get(table).has("status", `"open"`).has(ready, "[false,true,true,true]")
	bob.leave(table)
	ada.get(table).has(ready, "[false,true,false,false]")
}

func TestAChangeOfClockOrOptionsClearsTheOthersReady(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	for change, stays := range map[string]bool{
		`{"move_seconds":1}`: false, `{"clock":false}`: false, `{"clock_per":"turn"}`: false, `{"options":{"rules":"basic"}}`: false,
		`{"move_seconds":60,"clock":true,"clock_per":"move","options":{"rules":"official"}}`: true, // as they were
		`{"name":"Late","bot_delay_ms":0,"max_seats":3,"auto_start":true}`:                   true,
	} {
		table := ada.host(`{"kind":"yahtzee","move_seconds":60}`, bob)
		ada.patch(table, change).has("members.#.ready", fmt.Sprintf("[true,%t]", stays))
	}
}

func TestAMemberChangesWhollyOrNotAtAllAndOnlyByRight(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	table := ada.host(`{"kind":"blackjack","bots":[{}]}`, bob)
	adas, bobs, bots := "PATCH "+ada.member(table), "PATCH "+bob.member(table), "PATCH "+table+"/members/"+ada.get(table).text("members.1.id")
	before := ada.get(table).body
	checkMistakes(t, w, []mistake{
		{ada, bobs, `{"ready":true}`, "not_yours", ""},
		{ada, bobs, `{"sitting_out":false}`, "not_yours", ""},
		{eve, bobs, `{"ready":false}`, "not_yours", ""},
		{bob, adas, `{"sitting_out":true}`, "not_host", ""},
		{eve, bobs, `{"sitting_out":true}`, "not_host", ""},
		{ada, bots, `{"ready":false}`, "invalid_request", "ready"},
		{ada, bots, `{"sitting_out":true}`, "invalid_request", "sitting_out"},
		{ada, bobs, `{"team":"blue","sitting_out":true,"ready":false}`, "not_yours", ""},
		{bob, bobs, `{"team":"blue","ready":false,"name":"Rob"}`, "invalid_request", "name"},
	})
	equal(t, "the table", ada.get(table).body, before)
	bob.say(table, `{"team":"blue","sitting_out":true,"ready":false}`).has("members.2.[team,sitting_out,ready]", `["blue",true,false]`)

	game := ada.start(table)
	bob.refused("game_in_progress", bobs, `{"team":"red","ready":true}`)
	ada.resign(game)
	ada.get(table).has("members.2.ready", "false")
	ada.delete(table)
	bob.refused("table_closed", bobs, `{"ready":true}`)
}

func TestATableStartsItselfOnceFullAndReady(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	const stands = "[status,games_played]"
	table := ada.host(duel)
	bob.join(table, "").has(stands, `["playing",0]`).has("[auto_start,free_seats]", "[true,0]")
	ada.resign(ada.latest(table))

	bob.ready(table).has(stands, `["open",1]`).has("actions", `["unready","sit_out","react","invite","leave"]`)
	bob.refused("not_ready", "POST "+table+"/games", "")
	ada.ready(table).has(stands, `["playing",1]`)

	second := ada.latest(table)
	ada.ready(table)
	bob.ready(table)
	bob.resign(second).has("[number,status]", `[2,"finished"]`)
	ada.get(table).has(stands, `["playing",2]`)
	ada.resign(ada.latest(table))

	bob.ready(table)
	ada.post(table+"/games", "").has("number", "4") // which says that she is ready
	checkRecord(table, ada, bob)
}

func TestWhateverFillsTheLastSeatStartsTheGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	const playing, open = `"playing"`, `"open"`
	ada.post("/v1/tables", `{"kind":"ninety_nine","max_seats":2,"auto_start":true,"bots":[{}]}`).has("status", playing)
	ada.join(ada.host(duel), `{"bot":{}}`).has("status", playing)
	ada.join(ada.host(duel), `{"local_name":"Kid"}`).has("status", playing)
	ada.patch(ada.host(`{"kind":"yahtzee","auto_start":true}`, bob), `{"max_seats":2}`).has("status", playing)
	ada.patch(ada.host(`{"kind":"yahtzee","max_seats":2}`, bob), `{"auto_start":true}`).has("status", playing)
	ada.patch(ada.host(`{"kind":"yahtzee","max_seats":2}`, bob), `{"auto_start":true,"move_seconds":1}`).has("status", open)

	table := ada.host(duel)
	bob.join(table, `{"sitting_out":true}`).has("status", open)
	bob.say(table, `{"sitting_out":false}`).has("status", playing)

	table = ada.host(`{"kind":"blackjack","max_seats":2,"auto_start":true}`)
	bob.join(table, `{"team":"red"}`).has("status", open)
	bob.say(table, `{"team":"blue"}`).has("status", playing)

	ada.post(ada.host(`{"kind":"yahtzee","auto_start":true}`, bob)+"/games", "").has("seats.#", "2") // by hand, it need not be full
}

func TestRacingRequestsToTwoNodesStartOneGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, ada, players := []*world{w, w.secondNode()}, w.player("Ada"), w.players(8)
	for range 3 {
		table := ada.host(`{"kind":"blackjack","max_seats":4,"auto_start":true,"sitting_out":true}`)
		equal(t, "the joins", atOnce(len(players), func(i int) answer {
			return players[i].via(nodes[i%2]).try("POST "+table+"/members", "")
		}), map[string]int{"": 4, "game_in_progress": 4})

		var seated []caller
		var members []string
		game := ada.latest(table)
		for _, c := range players {
			if c.get(table).number("your_member_ids.#") == 1 {
				seated, members = append(seated, c), append(members, c.member(table))
				c.try("POST "+game+"/resignations", "") // it may be over already
			}
		}
		equal(t, "the readies", atOnce(8, func(i int) answer {
			return seated[i/2].via(nodes[i%2]).try("PATCH "+members[i/2], `{"ready":true}`)
		}), map[string]int{"": 8})
		for _, node := range nodes {
			ada.via(node).get(table+"/games").has("items.#.[status,seats.#]", `[["playing",4],["finished",4]]`)
			ada.via(node).get(table+"/events").has(`items.#(type=="game_started")#.data.number`, "[1,2]")
		}
	}
}

func TestWhoeverIsNotReadyInTwoMinutesSitsOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(duel, bob)
	ada.resign(ada.latest(table))
	w.advance(time.Hour)
	ada.get(table).has("ready_deadline", "null") // nobody is waiting
	ada.ready(table).has("ready_deadline", `"2030-01-16T13:02:00Z"`)
	w.advance(time.Minute)
	ada.ready(table)
	bob.say(table, `{"ready":false}`)
	cat.join(table, `{"sitting_out":true}`).has("ready_deadline", `"2030-01-16T13:02:00Z"`)
	checkRecord(table, ada)

	ada.pass(table, time.Minute).has("items.#.[type,data.cause]", `[["member_sat_out","timed_out"],["member_ready"]]`)
	ada.get(table).has("members.#.sit_out_cause", `[null,"timed_out","choice"]`).has("[free_seats,ready_deadline]", "[1,null]")
	cat.say(table, `{"sitting_out":false}`)
	ada.ready(table)
	cat.get(cat.latest(table)).has("seats.#.name", `["Ada","Cat"]`)
}

func TestNobodyIsHurriedUnlessAPersonWaitsAtATableThatStartsItself(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	byHand, withBot := ada.host(`{"kind":"yahtzee"}`, bob), ada.host(`{"kind":"yahtzee","auto_start":true,"bots":[{}]}`)
	bob.say(byHand, `{"ready":false}`).has("ready_deadline", "null")
	ada.say(withBot, `{"ready":false}`).has("ready_deadline", "null")
	w.advance(time.Hour)
	ada.post(byHand+"/games", "").has("seats.#.name", `["Ada","Bob"]`)
	bob.join(withBot, "").has("members.#.sitting_out", "[false,false,false]").has("ready_deadline", `"2030-01-17T13:00:00Z"`)
	bob.say(withBot, `{"ready":false}`).has("ready_deadline", "null")
}

// mixed is the documented client seed of several.
func mixed(seeds ...string) string {
	return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(strings.Join(seeds, "\n")+"\n")))
}

func TestEverySeedGoesIntoOneGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"blackjack"}`)
	ada.say(table, `{"ready":true,"client_seed":"ada"}`)
	bob.join(table, `{"client_seed":"bob"}`)
	cat.join(table, `{"client_seed":"bob","sitting_out":true}`)
	play := func(body, seed, seeds, format string) string {
		t.Helper()
		game := ada.post(table+"/games", body).has("fairness.client_seed", seed).has("fairness.client_seeds", seeds).location()
		ada.resign(game)
		return ada.exported(game).has("format_version", format).has("fairness.client_seed", seed).body
	}
	offer := func(c caller, seeds ...string) {
		for _, seed := range seeds {
			c.say(table, `{"ready":true,"client_seed":"`+seed+`"}`)
		}
	}
	file := play(`{"client_seed":"go"}`, mixed("ada", "bob", "go"), `["ada","bob","go"]`, "2")
	if err := verify(strings.ReplaceAll(file, `"bob"`, `"rob"`), ""); err == nil || !strings.Contains(err.Error(), "client_seed") {
		t.Errorf("an export with another seed gets %v", err)
	}
	play("", `""`, "[]", "1")

	offer(bob, "lone")
	play(`{"client_seed":"lone"}`, `"lone"`, `["lone"]`, "1")

	offer(cat, "cat")
	offer(bob, "one", "two", "three")
	ada.patch(table, `{"move_seconds":5}`) // the host cannot be rid of them this way
	play("", mixed("two", "three", "cat"), `["two","three","cat"]`, "2")
	checkRecord(table, ada, bob)
}

func TestTheMixedSeedDealsTheCards(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	const practice = `{"kind":"ninety_nine","practice":true}`
	table := ada.host(practice, bob)
	bob.say(table, `{"ready":true,"client_seed":"bob"}`)
	hands := ada.post(table+"/games", `{"seed":"demo","client_seed":"ada"}`).at("state.hands").Raw
	ada.post(ada.host(practice, bob)+"/games", `{"seed":"demo","client_seed":`+mixed("bob", "ada")+`}`).has("state.hands", hands)
}

func TestASeedGivenDuringAGameServesTheNext(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(duel)
	bob.join(table, `{"client_seed":"first"}`)
	game := ada.latest(table)
	bob.say(table, `{"ready":true,"client_seed":"second"}`)
	ada.resign(game).has("fairness.client_seed", `"first"`)
	ada.ready(table)
	ada.get(ada.latest(table)).has("[number,fairness.client_seed]", `[2,"second"]`)
}
