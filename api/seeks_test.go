package api_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/platform/share"
)

const (
	forTwo   = `"kind":"yahtzee","max_seats":2`
	forThree = `"kind":"yahtzee","max_seats":3`
	present  = "members.#(left==false)#.name"
)

// seek takes the fields of a body.
func (c caller) seek(fields string) answer {
	c.w.t.Helper()
	return c.post("/v1/seeks", "{"+fields+"}")
}

// finds checks that a seek gives that table.
func (c caller) finds(table, fields string) answer {
	c.w.t.Helper()
	a := c.seek(fields)
	equal(c.w.t, "the table of "+a.asked, a.location(), table)
	return a
}

// seeksAlone checks that a seek waits at a new table, and returns that.
func (c caller) seeksAlone(fields string) (table string) {
	c.w.t.Helper()
	return c.seek(fields).has("[status,members.#,seq]", `["open",1,3]`).location()
}

func (w *world) program(name string) caller {
	w.t.Helper()
	return w.session(w.stranger().post("/v1/players", fmt.Sprintf(`{"name":%q,"automated":true}`, name)))
}

func TestEqualSeeksMeet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	w.player("Cat").host(duel) // which no seek made
	table := ada.seek(forTwo+`,"client_seed":"ada"`).has("[status,visibility,auto_start,invite_code,closes_at]", `["open","unlisted",true,null,null]`).
		has("seek", `{"lapses_at":"2030-01-16T12:02:00Z","bots_at":null}`).has(present, `["Ada"]`).location()
	for _, unequal := range []string{forThree, forTwo + `,"move_seconds":119`, `"kind":"ninety_nine","max_seats":2`} {
		bob.seeksAlone(unequal)
	}
	bob.get("/v1/tables").has("items.#.members.0.name", `["Cat"]`)
	ada.get("/v1/tables?mine=true&joinable=true").has("items", "[]")
	checkRecord(table, ada)

	bob.finds(table, `"kind":"YAHTZEE","max_seats":2,"move_seconds":120,"client_seed":"bob"`).
		has("[status,seek]", `["playing",{"lapses_at":null,"bots_at":null}]`)
	ada.waitedFor(table)
	ada.resign(ada.latest(table)).has("fairness.client_seeds", `["ada","bob"]`)
}

func TestASeekCanAskForAClockPerTurn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	const yahtzee, ninetyNine = `"kind":"yahtzee","max_seats":2,"move_seconds":86400`, `"kind":"ninety_nine","max_seats":2,"move_seconds":86400`
	const perTurn = `,"clock_per":"turn"`
	table := ada.seeksAlone(yahtzee + perTurn)
	cat.seeksAlone(yahtzee + `,"clock_per":"move"`)
	game := bob.latest(bob.finds(table, yahtzee+perTurn).has("clock_per", `"turn"`).location())
	w.advance(time.Hour)
	ada.post(game+"/rolls", "").has("deadline", `"2030-01-17T12:00:00Z"`)

	bob.finds(ada.seeksAlone(ninetyNine+perTurn), ninetyNine) // where a turn is one move
}

func TestASeeksDefaultClockIsAPublicTables(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	for kind, want := range map[string]string{"yahtzee": "120", "blackjack": "30", "ninety_nine": "120"} {
		ada.seek(`"max_seats":2,"kind":"`+kind+`"`).has("move_seconds", want)
	}
}

func TestACrowdOnTwoNodesIsPairedWithNobodyLeftOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, players := []*world{w, w.secondNode()}, w.players(40)
	for fields, test := range map[string]struct{ players, each, games int }{
		forTwo:                               {40, 1, 20},
		`"kind":"blackjack","max_seats":4`:   {20, 2, 5},
		`"kind":"ninety_nine","max_seats":2`: {2, 8, 1},
	} {
		found := make([]string, test.players*test.each)
		equal(t, "the seeks", atOnce(len(found), func(i int) answer {
			a := players[i/test.each].via(nodes[i%2]).try("POST /v1/seeks", "{"+fields+"}")
			found[i] = a.location()
			return a
		}), map[string]int{"": len(found)})
		tables := map[string]bool{}
		for i, table := range found {
			equal(t, "a player's table", table, found[i-i%test.each])
			players[i/test.each].get(table).has("[status,your_member_ids.#]", `["playing",1]`)
			tables[table] = true
		}
		equal(t, "the games of "+fields, len(tables), test.games)
	}
}

func TestOnePlayerSeekingOnTwoNodesAtOnceGetsOneTable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, ada := []*world{w, w.secondNode()}, w.player("Ada")
	for seconds := 1; seconds <= 10; seconds++ {
		equal(t, "the seeks", atOnce(4, func(i int) answer {
			return ada.via(nodes[i%2]).try("POST /v1/seeks", fmt.Sprintf(`{%s,"move_seconds":%d}`, forTwo, seconds))
		}), map[string]int{"": 4})
	}
	ada.get("/v1/tables?mine=true").has("items.#.[move_seconds,members.#]", "[[10,1],[9,1],[8,1],[7,1],[6,1],[5,1],[4,1],[3,1],[2,1],[1,1]]")
}

func TestASeekGivesTheSameTableUntilOneHasMovedThere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.seeksAlone(forTwo)
	w.advance(time.Minute)
	ada.finds(table, forTwo).has("[members.#,seek.lapses_at]", `[1,"2030-01-16T12:03:00Z"]`)
	bob.finds(table, forTwo)
	ada.finds(table, forTwo).has("status", `"playing"`)
	game := ada.latest(table)
	checkRecord(table, ada, bob)

	ada.post(game+"/rolls", "")
	second := ada.seeksAlone(forTwo)
	ada.finds(second, forTwo)
	bob.finds(table, forTwo)
	ada.resign(game)
	bob.finds(second, forTwo).has("status", `"playing"`)
	checkRecord(table, ada, bob)
}

func TestLeavingCancelsASeek(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.seeksAlone(forTwo)
	ada.leave(table)
	ada.get(table).has("status", `"closed"`)
	bob.seeksAlone(forTwo)
	bob.delete("/v1/players/me")
	cat.seeksAlone(forTwo)

	table = ada.seeksAlone(forThree)
	cat.finds(table, forThree)
	ada.leave(table)
	w.player("Dan").finds(table, forThree).has("status", `"open"`)
	ada.finds(table, forThree).has("status", `"playing"`).has(present, `["Cat","Dan","Ada"]`)
}

func TestATableThatASeekMadeTakesOnlySeekersAndHasNoMaster(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	const teams = `"kind":"blackjack","max_seats":3`
	table, dice := ada.seeksAlone(teams), ada.seeksAlone(forTwo)
	bob.finds(table, teams)
	adas, bobs := ada.member(table), bob.member(table)
	always := []mistake{
		{ada, "PATCH " + table, `{"move_seconds":1}`, "not_host", "A seek"},
		{ada, "DELETE " + table, "", "not_host", "A seek"},
		{ada, "DELETE " + bobs, "", "not_host", "A seek"},
		{ada, "POST " + table + "/members", `{"bot":{}}`, "not_host", "A seek"},
		{ada, "POST " + table + "/invitations", naming(eve), "seek_only", ""},
		{eve, "POST " + table + "/members", "", "seek_only", ""},
		{eve, "POST " + table + "/members", `{"sitting_out":true,"next_game":true}`, "seek_only", ""},
	}
	checkMistakes(t, w, append(always, []mistake{
		{ada, "POST " + table + "/games", "", "not_host", "A seek"},
		{ada, "POST " + dice + "/members", `{"local_name":"Kid"}`, "seek_only", ""},
		{ada, "PATCH " + adas, `{"sitting_out":true}`, "seek_only", "Leave"},
		{ada, "PATCH " + adas, `{"ready":false}`, "seek_only", "Leave"},
		{ada, "PATCH " + adas, `{"team":"blue"}`, "seek_only", "Leave"},
	}...))
	ada.get(table).has("actions", `["react","leave"]`)
	ada.get(dice).has("actions", `["react","leave"]`)
	eve.get(table).has("actions", "[]")

	cat := w.player("Cat")
	cat.finds(table, teams)
	bob.resign(bob.latest(table))
	cat.leave(table)
	checkMistakes(t, w, append(always, []mistake{
		{ada, "PATCH " + bobs, `{"sitting_out":true}`, "not_host", "A seek"},
		{ada, "PATCH " + bobs, `{"team":"red"}`, "not_host", "A seek"},
	}...))
	eve.seeksAlone(teams)
	bob.ready(table)
	ada.post(table+"/games", "").has("[number,seats.#]", "[2,2]")
}

func TestBotsTakeTheFreeSeatsAfterTheWait(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	const teams = `"kind":"blackjack","max_seats":4`
	table := ada.seek(teams+`,"bots_after_seconds":300`).has("seek", `{"lapses_at":"2030-01-16T12:05:00Z","bots_at":"2030-01-16T12:05:00Z"}`).location()
	w.advance(299 * time.Second)
	bob.finds(table, teams).has("[status,seek.bots_at]", `["open","2030-01-16T12:05:00Z"]`)
	w.stranger().pass(table, time.Second).has("items.#.type|[0,1,2]", `["member_joined","member_joined","game_started"]`)
	ada.get(ada.latest(table)).has("seats.#.[team,bot.level]", `[["red"],["blue"],["red","normal"],["blue","normal"]]`)

	table = ada.seeksAlone(forTwo + `,"bots_after_seconds":30`)
	w.advance(20 * time.Second)
	ada.finds(table, forTwo+`,"bots_after_seconds":30`).has("seek.bots_at", `"2030-01-16T12:05:30Z"`) // repeating does not put them off
	ada.finds(table, forTwo).has("seek.bots_at", "null")
	bob.seek(forThree+`,"bots_after_seconds":0`).has("[status,members.#]", `["playing",3]`)
}

func TestEachSeekLapsesByItself(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, anyone := w.player("Ada"), w.player("Bob"), w.stranger() // a seeker's own long poll would keep their seek up
	ada.seek(forTwo+`,"move_seconds":3600`).has("seek.lapses_at", `"2030-01-16T13:00:00Z"`)
	const quick = forThree + `,"move_seconds":5`
	table := ada.seeksAlone(quick)
	w.advance(119 * time.Second)
	bob.finds(table, quick).has(present, `["Ada","Bob"]`).has("seek.lapses_at", `"2030-01-16T12:03:59Z"`)
	anyone.pass(table, time.Second).has("items.#.[type,data.lapsed]", `[["member_left",true]]`)
	bob.get(table).has("status", `"open"`).has(present, `["Bob"]`)
	anyone.pass(table, 119*time.Second).has("items.#.type", `["member_left","table_closed"]`)

	ada.seeksAlone(forTwo)
	w.advance(2 * time.Minute)
	bob.seeksAlone(forTwo) // whether or not the clock has got to hers
}

func TestAnOpenStreamKeepsASeekUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, anyone, idle := []*world{w, w.secondNode()}, w.stranger(), w.player("Idle")
	var tables []string
	var streams []*listener
	for i, c := range w.players(4) {
		table := c.seeksAlone(fmt.Sprintf(`%s,"move_seconds":%d,"automated_ok":true`, forTwo, i+1))
		tables, streams = append(tables, table), append(streams, c.via(nodes[i%2]).listen([]string{inboxStream, table + "/stream"}[i/2]))
	}
	watched := idle.seeksAlone(forTwo)
	anyone.listen(watched + "/stream") // but not by its seeker

	w.advance(61 * time.Second)
	for _, table := range tables {
		anyone.await(table, 3).has("items.#.[type,data.automated_ok]", `[["seek_made",true]]`)
	}
	for _, live := range streams {
		live.hangUp()
	}
	nodes[0].awaitOpenStreams(1)
	nodes[1].awaitOpenStreams(0)
	w.advance(59 * time.Second)
	anyone.await(watched, 3).has("items.#.type", `["member_left","table_closed"]`)
	for _, table := range tables {
		anyone.get(table).has("status", `"open"`)
	}
	w.advance(61 * time.Second)
	for _, table := range tables {
		anyone.await(table, 4).has("items.#.type", `["member_left","table_closed"]`)
	}
}

func TestABlockKeepsSeeksApartBothWays(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, eve := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Eve")
	ada.block(eve)
	older, newer := ada.seeksAlone(forTwo), eve.seeksAlone(forTwo)
	bob.finds(older, forTwo)
	cat.finds(newer, forTwo)

	table := bob.seeksAlone(forThree)
	eve.finds(table, forThree)
	ada.leave(ada.seeksAlone(forThree))
	ada.unblock(eve)
	ada.finds(table, forThree)
}

func TestAProgramMeetsOnlyThoseWhoAgree(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, hal, sal := w.player("Ada"), w.player("Bob"), w.program("Hal"), w.program("Sal")
	const ok = `,"automated_ok":true`
	adas, hals := ada.seeksAlone(forTwo), hal.seeksAlone(forTwo+ok)
	sal.leave(sal.seeksAlone(forTwo)) // a program must agree too
	bob.finds(adas, forTwo+ok)
	w.player("Cat").seeksAlone(forTwo)
	w.player("Dan").finds(hals, forTwo+ok).has("members.#.automated", "[true,false]")

	table := bob.seeksAlone(forThree + ok)
	ada.finds(table, forThree)
	hal.leave(hal.seeksAlone(forThree + ok))
	ada.finds(table, forThree+ok)
	hal.finds(table, forThree)
}

func TestARetriedSeekIsAnsweredAsItWasAndFindsNoOtherGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, ada, bob := []*world{w, w.secondNode()}, w.player("Ada"), w.player("Bob")
	made := ada.keyed("made").seek(forTwo)
	repeated := ada.keyed("repeated").seek(forTwo)
	equal(t, "the joins", atOnce(8, func(i int) answer {
		return bob.via(nodes[i%2]).keyed("joined").try("POST /v1/seeks", "{"+forTwo+"}")
	}), map[string]int{"": 8})
	joined := bob.keyed("joined").finds(made.location(), forTwo).has("status", `"playing"`)
	ada.resign(ada.latest(made.location()))

	waiting := w.player("Cat").seeksAlone(forTwo)
	for first, c := range map[string]caller{made.body: ada.keyed("made"), repeated.body: ada.keyed("repeated"), joined.body: bob.keyed("joined")} {
		c.via(nodes[1]).seek(forTwo).has("@this", first)
		c.refused("idempotency_key_reused", "POST /v1/seeks", "{"+forThree+"}")
		c.refused("idempotency_key_reused", "POST /v1/tables", duel)
		c.get("/v1/tables?mine=true").has("items.#.id", ids(made.location()))
	}
	bob.keyed("made").finds(waiting, forTwo)
}

func TestASeekThatNoTableCouldMeetIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	mistakes := []mistake{{w.stranger(), "POST /v1/seeks", "{" + forTwo + "}", "unauthenticated", ""}}
	for fields, says := range map[string]string{
		`"max_seats":2`: "kind", `"kind":"chess","max_seats":2`: "kind", `"kind":"yahtzee"`: "max_seats",
		`"kind":"yahtzee","max_seats":1`: "2 to 4", `"kind":"yahtzee","max_seats":5`: "2 to 4", `"kind":"ninety_nine","max_seats":9`: "2 to 8",
		forTwo + `,"move_seconds":0`: "move_seconds", forTwo + `,"move_seconds":604801`: "move_seconds",
		forTwo + `,"bots_after_seconds":-1`: "bots_after_seconds", forTwo + `,"bots_after_seconds":604801`: "bots_after_seconds",
		forTwo + `,"automated_ok":"yes"`: "automated_ok", forTwo + `,"visibility":"private"`: "visibility", forTwo + `,"client_seed":"a\nb"`: "client_seed",
	} {
		mistakes = append(mistakes, mistake{ada, "POST /v1/seeks", "{" + fields + "}", "invalid_request", says})
	}
	checkMistakes(t, w, mistakes)
}

func TestSeekersWhoComeToAcceptEachOtherMeet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, hal := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.program("Hal")
	const ok = forTwo + `,"automated_ok":true`
	ada.seeksAlone(forTwo)
	hal.seeksAlone(ok)
	ada.seek(ok)
	hal.seek(ok).has("status", `"playing"`)

	const cards = `"kind":"ninety_nine","max_seats":2`
	bob.block(cat)
	bob.seeksAlone(cards)
	cat.seeksAlone(cards)
	bob.unblock(cat)
	bob.seek(cards)
	cat.seek(cards).has("status", `"playing"`)
}

func TestSeekersWhoCeaseToAcceptEachOtherGetNoGameTogether(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve, hal := w.player("Ada"), w.player("Bob"), w.player("Eve"), w.program("Hal")
	table := ada.seeksAlone(forThree)
	eve.finds(table, forThree)
	ada.block(eve)
	eve.finds(table, forThree) // who must notice nothing
	ada.seek(forThree)
	bob.seek(forThree)
	ada.get("/v1/players/me/games?opponent="+eve.id).has("items.#", "0")

	const cards, ok = `"kind":"ninety_nine","max_seats":3`, `,"automated_ok":true`
	hal.finds(ada.seeksAlone(cards+ok), cards+ok)
	ada.seek(cards)
	bob.seek(cards + ok)
	ada.get("/v1/players/me/games?opponent="+hal.id).has("items.#", "0")
}

func TestAKeyThatWasUsedAtASeeksTableIsUsedUp(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	ada.keyed("k").post(ada.seeksAlone(forTwo)+"/stream-tickets", "")
	ada.keyed("k").refused("idempotency_key_reused", "POST /v1/seeks", "{"+forTwo+"}")
}

func TestAStreamKeepsUpNoSeekPastItsShareOfStorage(t *testing.T) {
	t.Parallel()
	w := newSharedWorld(t)
	ada, bob := w.player("Ada").from(home), w.player("Bob").from("192.0.2.2")
	first := ada.seeksAlone(forTwo)
	w.advance(time.Second) // so that the node comes to Ada's seek before Bob's
	second := bob.seeksAlone(forThree)
	ada.listen(inboxStream)
	bob.listen(inboxStream)
	share.Charge(ada.job(), share.Stored, 1e9)
	w.advance(61 * time.Second)
	bob.await(second, 3)
	bob.get(first).has("seq", "3")
}
