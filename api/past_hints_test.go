package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

func hintAt(game string, at, seat int) string {
	return fmt.Sprintf("%s/hint?at=%d&as_seat=%d", game, at, seat)
}

// agreesWithAnalysis wants each decision, or each nth, among the moves of the hint before it, judged alike.
func (c caller) agreesWithAnalysis(t *testing.T, game string, nth int) answer {
	t.Helper()
	analysis, reasons := c.get(game+"/analysis"), 0
	for group := range slices.Chunk(analysis.list("decisions"), nth) {
		d := group[0]
		hint := c.get(hintAt(game, int(d.Get("seq").Int())-1, int(d.Get("seat").Int())))
		hint.has("[unit,estimate]", analysis.at("[unit,estimate]").Raw).has("[seat,moves.0.prompt,moves.0.value]", d.Get("[seat,prompt,best.value]").Raw)
		// Rolls that keep the same faces are listed once, so a roll is known by its value.
		const same = "[action,category,choice,card,value,win_chance]"
		moves := hint.list("moves")
		for n, move := range moves {
			near(t, "a move's cost", move.Get("cost").Num, moves[0].Get("value").Num-move.Get("value").Num)
			equal(t, hint.asked+" is best first", n > 0 && move.Get("cost").Num < moves[n-1].Get("cost").Num, false)
		}
		i := slices.IndexFunc(moves, func(m gjson.Result) bool { return m.Get(same).Raw == d.Get("move").Get(same).Raw })
		if i < 0 {
			t.Fatalf("%v lacks %s", hint, d.Get("move").Raw)
		}
		const judged = "[cost,grade,reason.code,reason.figures]"
		equal(t, hint.asked, moves[i].Get(judged).Raw, d.Get(judged).Raw)
		if !d.Get("timed_out").Bool() {
			equal(t, hint.asked, moves[i].Get("reason.text").Str, d.Get("reason.text").Str)
		}
		if moves[i].Get("reason").Exists() {
			reasons++
		}
	}
	if reasons == 0 {
		t.Errorf("no decision of %v has a reason", analysis)
	}
	return analysis
}

func TestPastHintsAgreeWithTheAnalysis(t *testing.T) {
	t.Parallel()
	w := newWorld(t, dealing("demo"))
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee","bots":[{"level":"easy"}],"bot_delay_ms":0}`)
	game := ada.start(table)
	playOut(game, ada)
	ada.start(table)
	w.stranger().agreesWithAnalysis(t, game, 3)
}

func TestPastHintsAgreeWithChangedVotesAndTimeOuts(t *testing.T) {
	t.Parallel()
	w := newWorld(t, dealing("cards-3")) // red holds 3C 4S
	seats := w.players(4)                // red, blue, red, blue
	table := seats[0].host(`{"kind":"blackjack"}`, seats[1:]...)
	game := seats[0].start(table)
	dealt := seats[0].get(game).number("seq")
	for _, choice := range []string{"hit", "stand"} {
		seats[0].put(game+"/vote", `{"prompt":1,"choice":"`+choice+`"}`)
	}
	seats[0].pass(table, 30*time.Second)
	playOut(game, seats...)
	w.stranger().agreesWithAnalysis(t, game, 1).
		has("decisions.#(prompt==1)#.[seat,timed_out,move.choice]", `[[0,false,"stand"],[1,true,"stand"],[2,true,"stand"],[3,true,"stand"]]`)

	// All four are waited for, so only a player has a seat to default to.
	seats[3].get(fmt.Sprint(game, "/hint?at=", dealt)).has("seat", "3")
	w.stranger().refused("malformed_request", fmt.Sprint("GET ", game, "/hint?at=", dealt), "")
}

// After a king is played and a card drawn, the next seat is in turn with a hand that it is about to lose.
func TestPastHintsAreOnlyForPositionsThatASeatHad(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.stranger()
	game := ada.startSeeded(ada.host(`{"kind":"ninety_nine","practice":true,"options":{"extra_magic":{"K":"swap_hands"}}}`, bob), "demo")
	playOut(game, ada, bob)
	eve.agreesWithAnalysis(t, game, 1)

	events := eve.get(game + "/events")
	equal(t, "hands were swapped", strings.Contains(events.body, `"hands_swapped"`), true)
	for _, next := range events.list("items")[1:] {
		for seat := range 2 {
			address := hintAt(game, int(next.Get("seq").Int())-1, seat)
			if next.Get("type").Str == "card_played" && int(next.Get("seat").Int()) == seat {
				eve.get(address).has(`moves.#(card=="`+next.Get("data.card").Str+`").action`, `"play"`)
			} else {
				eve.refused("not_your_turn", "GET "+address, "")
			}
		}
	}
}

func TestAPastHintDefaultsToOnesOwnSeatOrTheOneInTurn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.stranger()
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	ada.join(table, `{"local_name":"Gran"}`)
	game := ada.start(table)
	fillBoxes(game, 1, ada, bob)
	grans := ada.post(game+"/rolls", "").text("seq")
	ada.resign(game)
	ended := bob.resign(game).text("seq")

	for _, c := range []caller{ada, eve} {
		c.get(game+"/hint?at="+grans).has("seat", "2")
	}
	bob.refused("not_your_turn", "GET "+game+"/hint?at="+grans, "")
	for query, code := range map[string]string{
		"": "unauthenticated", "?at=" + ended: "not_your_turn", "?as_seat=2": "malformed_request",
		"?at=1": "malformed_request", "?at=999": "malformed_request", "?at=x": "malformed_request",
		"?as_seat=3&at=" + grans: "malformed_request", "?as_seat=all&at=" + grans: "malformed_request",
	} {
		eve.refused(code, "GET "+game+"/hint"+query, "")
	}
}
