package api_test

import (
	"fmt"
	"math/rand/v2"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// This file lets callers sit down and play. Tables and games are known by their addresses.

var kinds = []string{"yahtzee", "blackjack", "ninety_nine"}

const nowhere = "0192f0c1-0000-7000-8000-000000000000"

// placeholder is a parameter in a route of the document.
var placeholder = regexp.MustCompile(`{\w+}`)

// host creates a table, which the guests join in order.
func (c caller) host(settings string, guests ...caller) (table string) {
	c.w.t.Helper()
	created := c.post("/v1/tables", settings)
	for _, guest := range guests {
		guest.post(created.location()+"/members", `{"invite_code":`+created.at("invite_code").Raw+`}`)
	}
	return created.location()
}

func (c caller) start(table string) (game string) {
	c.w.t.Helper()
	return c.post(table+"/games", "").location()
}

// startSeeded begins a repeatable game at a practice table.
func (c caller) startSeeded(table, seed string) (game string) {
	c.w.t.Helper()
	return c.post(table+"/games", `{"seed":"`+seed+`"}`).location()
}

// member is the address of the caller's own member.
func (c caller) member(table string) string {
	c.w.t.Helper()
	return table + "/members/" + c.get(table).text("your_member_ids.0")
}

func (c caller) join(table, body string) answer {
	c.w.t.Helper()
	return c.post(table+"/members", body)
}

// say changes the caller's own member, and returns the Table.
func (c caller) say(table, body string) answer {
	c.w.t.Helper()
	return c.patch(c.member(table), body)
}

// ready agrees to a table's next game.
func (c caller) ready(table string) answer { c.w.t.Helper(); return c.say(table, `{"ready":true}`) }

func (c caller) leave(table string) { c.w.t.Helper(); c.delete(c.member(table)) }

// latest is the address of a table's latest game.
func (c caller) latest(table string) (game string) {
	c.w.t.Helper()
	return "/v1/games/" + c.get(table).text("game_id")
}

func (c caller) resign(game string) answer { c.w.t.Helper(); return c.post(game+"/resignations", "") }

func (c caller) login(username string) caller {
	c.w.t.Helper()
	c.put("/v1/players/me/login", credentials(username, password))
	return c
}

const password = "five dice and a teacup"

func credentials(username, password string) string {
	return fmt.Sprintf(`{"username":%q,"password":%q}`, username, password)
}

// await waits for a table's events after a seq.
func (c caller) await(table string, seq int) answer {
	c.w.t.Helper()
	page := c.get(table + "/events?wait=30&after=" + strconv.Itoa(seq))
	if page.number("items.#") == 0 {
		c.w.t.Fatalf("nothing happened after seq %d", seq)
	}
	return page
}

// moveLine is the request line of an action.
func moveLine(game, action string) string {
	return fmt.Sprintf(map[string]string{
		"roll": "POST %s/rolls", "score": "POST %s/scores", "vote": "PUT %s/vote", "play": "POST %s/plays",
	}[action], game)
}

// move makes a random legal move for the caller, going only by what their Game says.
func (c caller) move(view answer, rng *rand.Rand) answer {
	c.w.t.Helper()
	pick := func(path string) string { all := view.list(path); return all[rng.IntN(len(all))].Raw }
	action, fields := "roll", ""
	switch {
	case view.text("kind") == "blackjack":
		action, fields = "vote", `,"choice":`+pick("state.choices")
	case view.text("kind") == "ninety_nine":
		action, fields = "play", `,"card":`+pick("state.hands."+view.text("state.turn")+".cards.#(playable==true)#.card")
	case view.number("state.dice.#") == 0:
	case view.number("state.rolls_left") > 0 && rng.IntN(4) == 0:
		fields = `,"frozen":[1,2]`
	default:
		action, fields = "score", `,"category":`+pick("state.scorable.@keys")
	}
	return c.do(moveLine("/v1/games/"+view.text("id"), action), `{"prompt":`+view.text("prompt")+fields+`}`)
}

// step lets whoever is waited for make a random move, and returns the Game as they then see it.
func step(view answer, rng *rand.Rand, players ...caller) answer {
	view.t.Helper()
	seat := view.text("waiting_for.0")
	for _, c := range players {
		if c.id != view.text("seats."+seat+".player_id") {
			continue
		}
		if !view.at("your_seats.#(==" + seat + ")").Exists() {
			view = c.get("/v1/games/" + view.text("id"))
		}
		return c.move(view, rng)
	}
	view.t.Fatalf("seat %q is none of the players'", seat)
	return view
}

// fillBoxes has the players take a turn of Yahtzee each, for some rounds, and returns the Game as the last sees it.
func fillBoxes(game string, rounds int, players ...caller) (view answer) {
	players[0].w.t.Helper()
	for range rounds {
		for _, c := range players {
			view = c.post(game+"/scores", c.post(game+"/rolls", "").at(`{"category":state.scorable.@keys.0}`).Raw)
		}
	}
	return view
}

// playOut plays a game to its end. Any bots in it must have no delay.
func playOut(game string, players ...caller) answer {
	players[0].w.t.Helper()
	view, rng := players[0].get(game), seeded(1)
	for view.text("status") == "playing" {
		view = step(view, rng, players...)
	}
	return view
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// all reads a list to its end, a few items at a time, and calls between after each page.
func (c caller) all(list string, between func()) (items []gjson.Result) {
	c.w.t.Helper()
	for cursor := ""; ; {
		page := c.get(list + "limit=3&cursor=" + cursor)
		items = append(items, page.list("items")...)
		if cursor = page.text("next_cursor"); cursor == "" {
			return items
		}
		between()
	}
}

// ids is the JSON list of the ids in those addresses.
func ids(addresses ...string) string {
	quoted := make([]string, len(addresses))
	for i, address := range addresses {
		quoted[i] = strconv.Quote(path.Base(address))
	}
	return "[" + strings.Join(quoted, ",") + "]"
}
