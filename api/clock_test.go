package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// pass moves the clock on, and returns the events that the server then records by itself.
func (c caller) pass(table string, d time.Duration) answer {
	c.w.t.Helper()
	seq := c.get(table).number("seq")
	c.w.advance(d)
	return c.await(table, seq)
}

func TestABallotClosesAtItsDeadline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"blackjack"}`, bob)
	game := ada.start(table)
	w.advance(29 * time.Second)
	ada.put(game+"/vote", `{"choice":"hit","prompt":1}`).has("[deadline,time_left_ms]", `["2030-01-16T12:00:30Z",1000]`)
	ada.pass(table, time.Second).has("items.0.[type,seat]", `["seat_timed_out",1]`).has("items.1.data.teams.#.decision", `["hit","stand"]`)
	ada.get(game).has("[prompt,time_left_ms]", "[2,30000]")
}

func TestThreeTimeOutsInARowResign(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee","move_seconds":10}`)
	game := ada.start(table)
	timeOutTwice := func() {
		for range 2 {
			ada.pass(table, 10*time.Second).has("items.[0.type,@reverse.0.type]", `["seat_timed_out","category_scored"]`)
		}
	}
	timeOutTwice()
	ada.post(game+"/scores", `{"category":`+ada.post(game+"/rolls", "").at("state.scorable.@keys.0").Raw+`}`)
	timeOutTwice()
	ada.pass(table, 10*time.Second).has("items.#.type", `["seat_timed_out","seat_resigned","game_finished"]`)
}

func TestALateMoveNeverCounts(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	game := ada.start(ada.host(`{"kind":"yahtzee","move_seconds":10}`, bob))
	w.advance(10 * time.Second)
	ada.refused("stale_prompt", "POST "+game+"/rolls", `{"prompt":1}`)
	w.advance(10 * time.Second)
	bob.refused("not_your_turn", "POST "+game+"/rolls", "")
	ada.get(game+"/events").has(`items.#(type=="seat_timed_out")#.seat`, "[0,1]")
}

func TestThirtyIdleDaysResign(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	const month = 30 * 24 * time.Hour
	w.advance(month - time.Second)
	ada.post(game+"/rolls", `{"prompt":1}`).has("[deadline,time_left_ms]", "[null,null]")
	ada.pass(table, month).has("items.0.[type,seat,data.cause]", `["seat_resigned",0,"abandoned"]`)
}

func TestBotsAndDeadlinesCarryOnAfterARestartWithNobodyConnected(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	withBot, withClock := ada.host(`{"kind":"ninety_nine","bots":[{}],"practice":true}`), ada.host(`{"kind":"yahtzee","move_seconds":1}`)
	ada.post(ada.startSeeded(withBot, "count-0")+"/plays", `{"card":"7C"}`).has("waiting_for", "[1]")
	ada.start(withClock)

	w.outage(time.Second)
	// Any request could wake a table, so the test watches the database.
	database, giveUp := w.database(), time.After(time.Minute)
	for acted := 0; acted < 2; {
		select {
		case <-giveUp:
			t.Fatalf("%d of 2 tables moved on", acted)
		case <-time.After(20 * time.Millisecond):
		}
		must(t, database.QueryRow(t.Context(),
			`SELECT count(*) FROM events WHERE type = 'seat_timed_out' OR (type = 'card_played' AND seat = 1)`).Scan(&acted))
	}
	ada.get(withBot+"/events").has(`items.#(type=="card_played")#.at`, `["2030-01-16T12:00:00Z","2030-01-16T12:00:01Z"]`)
}

func TestASeatShowsItsTimeOutsAndWhyItResigned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(4)
	ada, bob := seats[0], seats[1]
	table := ada.host(`{"kind":"yahtzee","move_seconds":10}`, seats[1:]...)
	game := ada.start(table)
	seats[2].resign(game)
	seats[3].leave(table)
	timeOut := func(want string) {
		t.Helper()
		bob.pass(table, 10*time.Second)
		bob.get(game).has("seats.#.timeouts_in_a_row", want).has("seats.0.away", "false")
	}
	timeOut("[1,0,0,0]")
	fillBoxes(game, 1, bob, ada, bob).has("seats.0.timeouts_in_a_row", "0").has("[idle_deadline,clock_callable_at]", "[null,null]")
	for _, want := range []string{"[1,0,0,0]", "[2,0,0,0]"} {
		timeOut(want)
		fillBoxes(game, 1, bob)
	}
	timeOut("[3,0,0,0]")
	bob.get(game).has("seats.#.resign_cause", `["timed_out",null,"gave_up","left_table"]`)
}

func TestAClockPerTurnGivesATurnOneDeadline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","move_seconds":60,"clock_per":"turn"}`, bob)
	perTurn, perMove := ada.start(table), ada.start(ada.host(`{"kind":"yahtzee","move_seconds":60}`, bob))
	for _, left := range []string{"40000", "20000"} {
		w.advance(20 * time.Second)
		ada.post(perTurn+"/rolls", "").has("time_left_ms", left)
		ada.post(perMove+"/rolls", "").has("time_left_ms", "60000")
	}
	checkRecord(table, ada)
	ada.pass(table, 20*time.Second).has("items.0.[type,seat]", `["seat_timed_out",0]`)
	w.advance(59 * time.Second)
	fillBoxes(perTurn, 1, bob).has("[waiting_for,time_left_ms]", "[[0],60000]")
	ada.resign(perTurn)
	ada.exported(perTurn).has("format_version", "2")

	ada.patch(table, `{"move_seconds":30}`).has("clock_per", `"turn"`)
	ada.patch(table, `{"clock_per":"move"}`).has("clock_per", `"move"`)
}

func TestWhoMayCallTheClockAndWhen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	game, clocked := ada.start(ada.host(`{"kind":"yahtzee"}`, bob)), ada.start(ada.host(`{"kind":"yahtzee","move_seconds":3600}`, bob))
	call := "POST " + game + "/clock-calls"
	const times = "[deadline,clock_callable_at,idle_deadline]"
	w.advance(time.Minute)
	ada.post(game+"/rolls", "").has(times, `[null,"2030-01-16T12:03:00Z","2030-02-15T12:01:00Z"]`)
	w.advance(2*time.Minute - time.Second)
	ada.put(game+"/frozen-dice", `{"positions":[0]}`) // which opens no prompt
	bob.get(game).has("actions", `["resign"]`)
	checkMistakes(t, w, []mistake{{bob, call, "", "too_early", "1 s"}})

	w.advance(time.Second)
	bob.get(game).has("actions", `["resign","call_clock"]`)
	checkMistakes(t, w, []mistake{
		{ada, call, "", "your_turn", ""},
		{eve, call, "", "not_seated", ""},
		{bob, call, `{"prompt":1}`, "stale_prompt", ""},
		{bob, "POST " + clocked + "/clock-calls", "", "clock_running", ""},
		{ada, "DELETE " + game + "/clock-calls", "", "not_away", ""},
	})
	bob.post(game+"/clock-calls", `{"prompt":2}`).has(times, `["2030-01-16T12:04:00Z",null,null]`).has("actions", `["resign"]`)
	bob.refused("clock_running", call, "")
	ada.refused("not_away", "DELETE "+game+"/clock-calls", "")

	w.advance(59 * time.Second)
	ada.post(game+"/rolls", "").has(times, `[null,"2030-01-16T12:05:59Z","2030-02-15T12:03:59Z"]`).has("seats.0.away", "false")
	ada.resign(game).has(times, "[null,null,null]")
	bob.refused("game_over", call, "")
	ada.refused("game_over", "DELETE "+game+"/clock-calls", "")
	ada.exported(game).has("format_version", "2")
}

// walkAway starts Yahtzee with no clock, in which Bob calls one on Ada and a bot then plays her first turn.
func walkAway(ada, bob caller) (table, game string) {
	ada.w.t.Helper()
	table = ada.host(`{"kind":"yahtzee"}`, bob)
	game = ada.start(table)
	ada.w.advance(2 * time.Minute)
	bob.post(game+"/clock-calls", "")
	bob.pass(table, time.Minute).has("items.[0.type,@reverse.0.type]", `["seat_timed_out","category_scored"]`)
	return table, game
}

func TestABotPlaysOutTheGameOfWhoeverLetsACalledClockRunOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table, game := walkAway(ada, bob)
	ada.get(game).has("[seats.#.away,deadline,actions]", `[[true,false],null,["resign","return"]]`)
	checkRecord(table, ada, bob)
	for range 12 {
		fillBoxes(game, 1, bob).has("[waiting_for,time_left_ms]", "[[0],5000]")
		bob.pass(table, 5*time.Second)
	}
	fillBoxes(game, 1, bob).has("[result.reason,seats.#.resigned,seats.#.no_show]", `["completed",[false,false],[true,false]]`)
	bob.counts(game, `[false,"no_show",[0,1]]`)
	ada.get(game+"/events?words=true").has(`items.#(type=="seat_timed_out").[text,note]`,
		`["A bot played the turn for you.","The clock was called, so it plays on until you come back."]`)
	const told = "A bot played 13 turns for"
	equal(t, "who reads of the bot's turns", fmt.Sprint(strings.HasSuffix(ada.result(game), told+" you."), strings.Contains(bob.result(game), told)), "true false")
	bob.get(table).has("members.#.sitting_out", "[true,false]")
	checkRecord(table, ada, bob)
}

func TestThreeWaysToTakeASeatBackFromTheBot(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	for way, comeBack := range map[string]func(game string){
		"saying so": func(game string) {
			fillBoxes(game, 1, bob)
			ada.delete(game + "/clock-calls")
		},
		"moving": func(game string) {
			fillBoxes(game, 1, bob)
			w.advance(4 * time.Second)
			ada.post(game+"/rolls", "")
		},
		"calling the clock": func(game string) {
			w.advance(2 * time.Minute)
			ada.post(game+"/clock-calls", "")
			fillBoxes(game, 1, bob)
		},
	} {
		t.Log(way)
		_, game := walkAway(ada, bob)
		comeBack(game)
		ada.get(game).has("[waiting_for,deadline,seats.0.away]", "[[0],null,false]")
		ada.refused("not_away", "DELETE "+game+"/clock-calls", "")
		w.advance(time.Hour)
		fillBoxes(game, 1, ada).has("seats.0.timeouts_in_a_row", "0")
		ada.resign(game)
		ada.exported(game)
	}
}

func TestAnOutageDecidesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"blackjack","move_seconds":3}`, bob)
	game := ada.start(table)
	seq := ada.put(game+"/vote", `{"choice":"hit","prompt":1}`).number("seq")
	w.outage(7 * time.Second)
	ada.await(table, seq).has("items.#.[type,data.deadline]", `[["clock_restarted","2030-01-16T12:00:10Z"]]`)
	bob.get(game).has("[prompt,waiting_for,time_left_ms,seats.1.timeouts_in_a_row]", "[1,[1],3000,0]")
	checkRecord(table, ada, bob)

	w.outage(time.Hour)
	bob.put(game+"/vote", `{"choice":"hit","prompt":1}`).has("prompt", "2") // even if it comes before the node's clock does
	bob.resign(game)
	ada.exported(game).has("format_version", "2")
}

func TestADeadlineOutlastsThreeOutagesAndThenExpires(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		wait    func(ada, bob caller) (table string)
		full    time.Duration
		expires string
	}{
		"a move": {func(ada, bob caller) string {
			return ada.host(duel, bob)
		}, 2 * time.Minute, `"seat_timed_out"`},
		"a called clock": {func(ada, bob caller) string {
			table := ada.host(`{"kind":"ninety_nine"}`, bob)
			game := ada.start(table)
			ada.w.advance(2 * time.Minute)
			bob.post(game+"/clock-calls", "")
			return table
		}, time.Minute, `"seat_timed_out"`},
		"thirty days": {func(ada, bob caller) string {
			return ada.host(`{"kind":"yahtzee","max_seats":2,"auto_start":true}`, bob)
		}, 30 * 24 * time.Hour, `"seat_resigned"`},
		"being ready": {func(ada, bob caller) string {
			table := ada.host(duel, bob)
			ada.resign(ada.latest(table))
			ada.ready(table)
			return table
		}, 2 * time.Minute, `"member_sat_out"`},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			ada := w.player("Ada")
			table := test.wait(ada, w.player("Bob"))
			seq := ada.get(table).number("seq")
			for n := range 3 {
				w.outage(test.full + time.Second)
				deadline := w.config.Now().Add(test.full).Format(time.RFC3339)
				ada.await(table, seq+n).has("items.#.[type,data.deadline]", `[["clock_restarted","`+deadline+`"]]`)
			}
			checkRecord(table, ada)
			w.outage(test.full + time.Second)
			ada.await(table, seq+3).has("items.0.type", test.expires)
		})
	}
}

func TestARestartBeforeADeadlineLeavesItAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee","move_seconds":10}`)
	game := ada.start(table)
	seq := ada.get(table).number("seq")
	w.outage(11 * time.Second)
	ada.await(table, seq)
	w.outage(9 * time.Second)
	ada.get(game).has("time_left_ms", "1000")
	ada.pass(table, time.Second).has("items.0.type", `"seat_timed_out"`)
}
