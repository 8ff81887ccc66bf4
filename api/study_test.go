package api_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

// This is not parallel, so it builds the solver's tables before the other tests start. Built beside
// them, the tables get little of the processor, and can keep a request waiting until it times out.
func TestTheSolverIsReady(t *testing.T) {
	official := scoring.Rules{Bonuses: true, ForcedJoker: true}
	equal(t, "an empty card has a spread", len(solver.Spread(nil, official, scoring.Card{}, 0, 1)) > 0, true)
}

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
			equal(t, kind+" has a win_chance", hint.at("win_chance").Exists() && hint.at("moves.0.win_chance").Exists(), kind == "yahtzee")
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

func TestAnAnalysisTellsTheStoryOfAGame(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	for _, kind := range kinds {
		game := ada.startSeeded(ada.host(`{"kind":"`+kind+`","practice":true,"bots":[{}],"bot_delay_ms":0}`), "story")
		end := playOut(game, ada)
		analysis, shares := ada.get(game+"/analysis"), map[string]string{"win": "[1,0]", "draw": "[0.5,0.5]", "loss": "[0,1]"}
		analysis.has("win_chances.0.seq", end.text("first_seq")).
			has("win_chances|@reverse|0.[seq,seats]", "["+end.text("seq")+","+shares[end.text("result.seats.0.outcome")]+"]")
		turn := analysis.at("turning_point")
		analysis.has("win_chances.#(seq=="+turn.Get("seq").Raw+").seats."+turn.Get("seat").Raw, turn.Get("after").Raw)

		mistakes := analysis.list(`decisions.#(seat==0)#|#(grade!="best")#`)
		atLeast(t, kind+" mistakes", len(mistakes), 1)
		for _, d := range mistakes {
			ada.get(fmt.Sprint(game, "?at=", d.Get("seq").Int()-1)).has("state", d.Get("position").Raw)
			if !strings.HasPrefix(d.Get("reason.text").Str, "You ") || d.Get("timed_out").Bool() {
				t.Errorf("the decision is %s", d.Raw)
			}
		}
	}
}

func TestABotThatPlaysToWinGivesUpPointsAndMakesNoMistake(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee","practice":true,"bot_delay_ms":0,"bots":[{"level":"hard"}]}`)
	ada.post(table+"/members", `{"bot":{"level":"hard","plays_to_win":true}}`)
	w.restart()
	ada.get(table).has("members.#.bot.plays_to_win", "[true]")
	game := ada.startSeeded(table, "demo")
	ada.resign(game)
	ada.get(game+"/analysis").has("seats.1.cost", "0").has("seats.2.mistakes", "[]").
		has(`decisions.#(cost>0).[seat,grade,reason.code]`, `[2,"best","played_to_win"]`)
	nodetest.Verify(t, []byte(ada.get(game+"/export").has("[format_version,seats.#.bot.plays_to_win]", "[2,[true]]").body))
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

func TestAdviceAgainstRivals(t *testing.T) {
	t.Parallel()
	anyone := newWorld(t).stranger()
	const advice, asked = "/v1/advice/yahtzee", `{"dice":[4,4,5,5,5],"rolls_left":1,`
	const card = `"scores":{"ones":3,"twos":6,"threes":9,"fours":12,"fives":15,"sixes":18,"three_of_a_kind":5,` +
		`"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":0,"yahtzee":50`
	alone := anyone.post(advice, asked+card+`}}`)
	equal(t, "a chance with no rival", strings.Contains(alone.body, "win_chance"), false)

	// To beat 25 in Chance, the two dice beside 5 5 5 must show 11, 12 or an extra Yahtzee. A 4 and a 6 tie.
	anyone.post(advice, asked+card+`},"rivals":[{`+card+`,"chance":25}}]}`).
		has("[win_chance,win_chance_exact]", `[0.138888889,true]`).has(`moves.#(category=="chance").win_chance`, "0").
		has("moves.#.{action,frozen,category,expected_remaining}", alone.at("moves.#.{action,frozen,category,expected_remaining}").Raw)
	anyone.post(advice, asked+card+`},"yahtzee_bonus":100,"rivals":[{`+card+`,"chance":25}}]}`).has("win_chance", "1")

	even := anyone.post(advice, `{"rolls_left":3,"rivals":[{},{},{}]}`).has("win_chance_exact", "false")
	near(t, "the chance of one among four", even.at("win_chance").Num, 0.25)
	anyone.refused("invalid_request", "POST "+advice, `{"rolls_left":3,"rivals":[{"scores":{"twos":7}}]}`).has("errors.0.field", `"rivals[0].scores.twos"`)
}

func TestAdviceCanBeSentStraightBack(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	game := ada.startSeeded(ada.host(`{"kind":"yahtzee","practice":true}`), "demo")
	var made []string
	for view := ada.get(game); view.number("state.round") == 1; {
		move := ada.post("/v1/advice/yahtzee", view.at(`state.{dice,rolls_left,"rivals":![{}]}`).Raw).at("moves.0")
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
