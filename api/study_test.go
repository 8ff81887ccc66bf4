package api_test

import (
	"math"
	"slices"
	"testing"
)

func TestHintsCanBeSentStraightBackAndCostNothing(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	for kind, unit := range map[string]string{"yahtzee": `"points"`, "blackjack": `"win_chance"`, "ninety_nine": `"win_chance"`} {
		game := ada.startSeeded(ada.host(`{"kind":"`+kind+`","practice":true,"bots":[{}],"bot_delay_ms":0}`), "demo")
		for view := ada.get(game); view.text("status") == "playing"; {
			hint := ada.get(game+"/hint").has("unit", unit)
			if moves := hint.list("moves"); moves[0].Get("value").Num < moves[len(moves)-1].Get("value").Num {
				t.Errorf("%v is not best first", hint)
			}
			view = ada.do(moveLine(game, hint.text("moves.0.action")), hint.at("moves.0").Raw)
		}
		ada.refused("game_over", "GET "+game+"/hint", "")
		analysis := ada.get(game+"/analysis").has("unit", unit).has("seats.0.cost", "0")
		equal(t, kind+" is an estimate", analysis.at("estimate").Bool(), kind != "yahtzee")
		if analysis.number("seats.0.decisions") == 0 {
			t.Errorf("%v has no decision", analysis)
		}
	}
}

func TestHintsAreForTheSeatInTurnAtAPracticeTable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	ada.refused("practice_only", "GET "+ada.start(ada.host(`{"kind":"ninety_nine"}`, bob))+"/hint", "")
	game := ada.start(ada.host(`{"kind":"ninety_nine","practice":true}`, bob))
	bob.refused("not_your_turn", "GET "+game+"/hint", "")
	w.player("Eve").refused("not_seated", "GET "+game+"/hint", "")
	ada.refused("game_not_over", "GET "+game+"/analysis", "")
}

func TestAnalysisSplitsAYahtzeeTotalExactly(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	game := ada.startSeeded(ada.host(`{"kind":"yahtzee","practice":true,"bots":[{"level":"hard"}],"bot_delay_ms":0}`), "demo")
	result := playOut(game, ada)
	analysis := ada.get(game+"/analysis").has("seats.#.total", result.at("result.seats.#.points").Raw).has("seats.1.cost", "0")
	seat, cost := analysis.at("seats.0"), 0.0
	for _, decision := range analysis.list("decisions.#(seat==0)#") {
		near(t, "a decision's cost", decision.Get("cost").Num, decision.Get("best.value").Num-decision.Get("move.value").Num)
		cost += decision.Get("cost").Num
	}
	near(t, "par", seat.Get("par").Num, 254.5877)
	near(t, "cost", seat.Get("cost").Num, cost)
	near(t, "total", seat.Get("total").Num, seat.Get("par").Num+seat.Get("luck").Num-cost)
	if cost < 50 {
		t.Errorf("random play cost only %v points", cost)
	}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.001 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAdviceForAnyPosition(t *testing.T) {
	t.Parallel()
	anyone := newWorld(t).stranger()
	const advice = "/v1/advice/yahtzee"
	near(t, "an empty card", anyone.post(advice, `{"rolls_left":3}`).at("expected_remaining").Num, 254.5877)
	near(t, "under basic rules", anyone.post(advice, `{"rules":"basic","rolls_left":3}`).at("expected_remaining").Num, 229.6385)
	anyone.post(advice, `{"dice":[6,6,1,6,6],"rolls_left":2}`).has("moves.0.[action,frozen]", `["roll",[0,1,3,4]]`)
	anyone.post(advice, `{"scores":{"chance":22},"dice":[2,3,4,5,6],"rolls_left":0}`).
		has("moves.0.category", `"large_straight"`).has("moves.#", "12")
	for body, field := range map[string]string{
		`{"scores":{"twos":7},"rolls_left":3}`:        `"scores.twos"`,
		`{"scores":{"full_house":24},"rolls_left":3}`: `"scores.full_house"`,
		`{"dice":[1,2,3],"rolls_left":1}`:             `"dice"`,
	} {
		anyone.refused("invalid_request", "POST "+advice, body).has("errors.0.field", field)
	}
}

func TestAdviceCanBeSentStraightBack(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	game := ada.startSeeded(ada.host(`{"kind":"yahtzee","practice":true}`), "demo")
	var made []string
	for view := ada.get(game); view.number("state.round") == 1; {
		move := ada.post("/v1/advice/yahtzee", view.at("state.{dice,rolls_left}").Raw).at("moves.0")
		made = append(made, move.Get("action").Str)
		view = ada.do(moveLine(game, move.Get("action").Str), move.Raw)
	}
	equal(t, "the turn", slices.Compact(made), []string{"roll", "score"})
}

func TestTheSurvivorMocksAndTenGamesRepeatNoLine(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Adalberta")
	for _, personality := range []string{"polite", "smug", "grumpy"} {
		bot := `{"personality":"` + personality + `"}`
		table := ada.host(`{"kind":"ninety_nine","practice":true,"bot_delay_ms":0,"bots":[` + bot + "," + bot + `]}`)
		var lines []string
		for n := range 10 {
			game, occasion := ada.startSeeded(table, "demo"), `"mock_quitter"`
			if n == 0 {
				playOut(game, ada).has("result.seats.0.outcome", `"loss"`)
				occasion = `"mock_loser"`
			} else {
				ada.resign(game)
			}
			events := ada.get(game+"/events?limit=1000").has(`items.#(data.occasion%"mock*")#.data.occasion`, "["+occasion+"]")
			keeps(t, "the log", events.body, "Adalberta")
			lines = append(lines, texts(events.list(`items.#(type=="bot_spoke")#.data.text`))...)
		}
		slices.Sort(lines)
		equal(t, personality+" lines that differ", len(slices.Compact(lines)), 20)
	}
}
