package api_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestATablePlaysOneMatchAfterAnother(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine","match":{"wins":2}}`, bob)
	matches, winners := table+"/matches", "["+bob.get(table).at("your_member_ids.0").Raw+"]"
	ada.get(table).has("[match,current_match]", `[{"wins":2},{"number":1,"status":"open","games_played":0,"winners":[]}]`)
	for _, loser := range []caller{ada, bob, ada} {
		loser.resign(ada.start(table))
	}
	w.restart()
	ada.get(table).has("current_match", `{"number":1,"status":"decided","games_played":3,"winners":`+winners+`}`).has("members.#.score.wins", "[1,2]")
	ada.get(matches).has("items.#.status", `["decided"]`)
	for reader, words := range map[*caller]string{&ada: `"Bob wins the match!"`, &bob: `"You win the match!"`} {
		reader.get(table+"/events?words=true").has(`items.#(type=="match_ended").text`, words)
	}

	game := ada.start(table)
	ada.get(table).has("current_match.number", "2").has("members.#.score.games", "[0,0]")
	ada.refused("game_in_progress", "POST "+matches, "")
	bob.resign(game)
	w.stranger().get(matches).has("items.#.[number,status,games_played,goal.wins,winners,scores.#.name,scores.#.score.wins]",
		`[[2,"open",1,2,[],["Ada","Bob"],[1,0]],[1,"decided",3,2,`+winners+`,["Ada","Bob"],[1,2]]]`)

	bob.delete("/v1/players/me")
	ada.get(matches).has("items.1.[winners,scores.1.name]", `[`+winners+`,"Former player"]`)
}

func TestTheHostResetsAnEndlessScore(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"blackjack","visibility":"private"}`, bob)
	matches := table + "/matches"
	bob.resign(ada.start(table))
	ada.get(table).has("match", "null").has(`actions.#(=="begin_match")`, `"begin_match"`)
	bob.refused("not_host", "POST "+matches, "")
	ada.refused("invalid_request", "POST "+matches, `{"wins":3}`)
	for _, method := range []string{"GET ", "POST "} {
		w.player("Eve").refused("not_found", method+matches, "")
	}
	for range 2 { // a match with no game only begins again
		ada.post(matches, "").has("[number,status,goal,scores.#.score.games,teams.#.points]", `[2,"open",null,[0,0],[0,0]]`)
	}
	bob.get(matches).has("items.#.[number,status,winners,teams.#.points]", `[[2,"open",[],[0,0]],[1,"stopped",[],[1,0]]]`)
	ada.delete(table)
	bob.get(matches).has("items.#.status", `["stopped","stopped"]`)
}

func TestAMatchIsSetChangedAndTakenAway(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	for goal, field := range map[string]string{
		`{"wins":0}`: "match.wins", `{"games":0}`: "match.games", `{"games":101}`: "match.games", `{"wins":-1}`: "match.wins",
		`{"wins":2,"games":3}`: "match", `3`: "match", `{"points":500}`: "match.points",
	} {
		ada.refused("invalid_request", "PATCH "+table, `{"match":`+goal+`}`).has("errors.0.field", `"`+field+`"`)
		ada.refused("invalid_request", "POST /v1/tables", `{"kind":"yahtzee","match":`+goal+`}`).has("errors.0.field", `"`+field+`"`)
	}
	ada.patch(table, `{"match":{"games":6}}`).has("match", `{"games":6}`)
	ada.resign(ada.start(table))
	ada.patch(table, `{"name":"Pad","match":null}`).has("[match,current_match.games_played]", `[{"games":6},1]`)
	ada.patch(table, `{"match":{}}`).has("[match,current_match.number,members.0.score.games]", `[null,2,0]`)
	ada.get(table+"/matches").has("items.#.[status,goal]", `[["open",null],["stopped",{"games":6}]]`)
}

func TestMatchesArePagedWhilePlayGoesOn(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee","bots":[{"name":"Robo"}],"bot_delay_ms":0,"match":{"games":2}}`)
	for range 7 {
		ada.resign(ada.start(table))
	}
	var listed []string
	for cursor, limit := "", 1; limit == 1 || cursor != ""; limit++ {
		page := ada.get(fmt.Sprintf("%s/matches?limit=%d&cursor=%s", table, limit, cursor)).has("items.0.scores.1.name", `"Robo"`)
		listed, cursor = append(listed, page.at("items.#.number").Raw), page.text("next_cursor")
		ada.resign(ada.start(table))
	}
	equal(t, "the pages", strings.Join(listed, " "), "[4] [3,2] [1]")
}
