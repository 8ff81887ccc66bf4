package api_test

import (
	"fmt"
	"testing"
)

func TestFiftyTeamMatesVoteAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	reds, blue := w.players(50), w.player("Blue")
	table := blue.host(`{"kind":"blackjack","team":"blue"}`)
	equal(t, "joins", atOnce(50, func(i int) answer { return reds[i].try("POST "+table+"/members", `{"team":"red"}`) }), map[string]int{"": 50})
	game := blue.start(table)
	votes := atOnce(50, func(i int) answer {
		return reds[i].try("PUT "+game+"/vote", fmt.Sprintf(`{"choice":%q,"prompt":1}`, []string{"hit", "stand", "stand"}[i%3]))
	})
	equal(t, "votes", votes, map[string]int{"": 50})
	blue.put(game+"/vote", `{"choice":"stand","prompt":1}`)
	reds[0].get(game+"/events").has(`items.#(type=="ballot_closed").data.teams.0.tally`, `{"hit":17,"stand":33}`)
}

func TestTwentyJoinAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, guests := w.player("Ada"), w.players(20)
	for kind, want := range map[string]map[string]int{"blackjack": {"": 20}, "yahtzee": {"": 3, "table_full": 17}} {
		table := ada.host(`{"kind":"` + kind + `"}`)
		equal(t, kind, atOnce(20, func(i int) answer { return guests[i].try("POST "+table+"/members", "") }), want)
		equal(t, "members", ada.get(table).number("members.#"), want[""]+1)
	}
}

func TestTheSameRequestTwentyTimesAtOnceHappensOnce(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	twenty := func(c caller, line, body string) map[string]int {
		return atOnce(20, func(int) answer { return c.try(line, body) })
	}
	equal(t, "tables", twenty(ada.keyed("table"), "POST /v1/tables", `{"kind":"yahtzee"}`), map[string]int{"": 20})
	table := "/v1/tables/" + ada.get("/v1/tables?mine=true").has("items.#", "1").text("items.0.id")
	equal(t, "starts", twenty(ada, "POST "+table+"/games", ""), map[string]int{"": 1, "game_in_progress": 19})
	game := "/v1/games/" + ada.get(table).text("game_id")
	equal(t, "rolls with a key", twenty(ada.keyed("roll"), "POST "+game+"/rolls", ""), map[string]int{"": 20})
	equal(t, "rolls with a prompt", twenty(ada, "POST "+game+"/rolls", `{"prompt":2}`), map[string]int{"": 1, "stale_prompt": 19})
	ada.get(game+"/events").has("items.#.type", `["game_started","dice_rolled","dice_rolled"]`)
}
