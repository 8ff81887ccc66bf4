package api_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/tidwall/gjson"
)

func vectors(t *testing.T) gjson.Result {
	data, err := os.ReadFile("../internal/games/testdata/vectors.json")
	must(t, err)
	return gjson.ParseBytes(data)
}

func TestEveryVectorReproduces(t *testing.T) {
	t.Parallel()
	w, games := newWorld(t), vectors(t).Get("games").Array()
	equal(t, "vectors", len(games), 11)
	for _, v := range games {
		t.Log(v.Get("about"))
		seats := w.players(int(v.Get("seats").Int() + 2*v.Get("team_size").Int()))
		table := seats[0].host(fmt.Sprintf(`{"kind":%s,"options":%s,"practice":true}`, v.Get("kind").Raw, v.Get("options").Raw), seats[1:]...)
		game := seats[0].startSeeded(table, v.Get("seed").Str)
		map[string]func(string, gjson.Result, []caller){
			"yahtzee": followYahtzee, "blackjack": followBlackjack, "ninety_nine": followNinetyNine,
		}[v.Get("kind").Str](game, v, seats)
		seats[0].get(game).has("status", `"finished"`)
	}
}

func followYahtzee(game string, v gjson.Result, seats []caller) {
	for _, move := range v.Get("moves").Array() {
		seat := move.Get("seat")
		if score := move.Get("score"); score.Exists() {
			seats[seat.Int()].post(game+"/scores", `{"category":`+score.Raw+`}`).has("state.scorecards."+seat.Raw+".total", move.Get("total").Raw)
			continue
		}
		rolled := seats[seat.Int()].post(game+"/rolls", move.Get("roll").Raw).has("state.dice", move.Get("dice").Raw)
		if scorable := move.Get("scorable"); scorable.Exists() {
			rolled.has("state.scorable", scorable.Raw)
		}
	}
	seats[0].get(game).has("result.seats.#.points", v.Get("totals").Raw)
}

// followBlackjack relies on members joining red and blue in turn.
func followBlackjack(game string, v gjson.Result, seats []caller) {
	for i, ballot := range v.Get("ballots").Array() {
		teams := []string{"red", "blue"}
		for side, team := range teams {
			seats[side].get(game).has("state.round", ballot.Get("round").Raw).
				has(fmt.Sprintf("state.teams.%d.cards", side), ballot.Get("cards."+team).Raw)
		}
		for side, team := range teams {
			for member, choice := range ballot.Get("votes." + team).Array() {
				seats[2*member+side].put(game+"/vote", fmt.Sprintf(`{"choice":%s,"prompt":%d}`, choice.Raw, i+1))
			}
		}
	}
	seats[0].get(game).has("state.showdowns.@reverse.0.winner", v.Get("winner").Raw)
}

func followNinetyNine(game string, v gjson.Result, seats []caller) {
	for seat, dealt := range v.Get("dealt").Array() {
		seats[seat].get(game).has(fmt.Sprintf("state.hands.%d.cards.#.card", seat), dealt.Raw)
	}
	for _, play := range v.Get("plays").Array() {
		seats[play.Get("seat").Int()].post(game+"/plays", `{"card":`+play.Get("card").Raw+`}`).has("state.count", play.Get("count").Raw)
	}
	seats[0].get(game).has(`result.seats.#(outcome=="win")#.seat`, "["+v.Get("winner").Raw+"]")
}

func TestTheChanceVectorDealsItsCards(t *testing.T) {
	t.Parallel()
	chance, ada := vectors(t).Get("chance"), newWorld(t).player("Ada")
	table := ada.host(`{"kind":"blackjack","bots":[{}],"practice":true}`)
	game := ada.post(table+"/games", chance.Get("{seed,client_seed}").Raw).
		has("fairness.commitment", chance.Get("commitment").Raw).has("fairness.seeded", "true")

	var deck []string
	for _, suit := range "CDHS" {
		for _, rank := range []string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"} {
			deck = append(deck, rank+string(suit))
		}
	}
	equal(t, "the first draw", slices.Index(deck, game.text("state.teams.0.cards.0")), int(chance.Get("draws.0").Int()))
	ada.resign(game.location()).has("fairness.server_seed", chance.Get("server_seed").Raw)
}
