package api_test

import (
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

	w.stop()
	w.advance(time.Second)
	w.serve()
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
