package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parlor/internal/node"
)

// mistake is a request that is refused, with some words of the detail that it gets.
type mistake struct {
	by                     caller
	line, body, code, says string
}

// checkMistakes also checks that none of them records an event.
func checkMistakes(t *testing.T, w *world, mistakes []mistake) {
	t.Helper()
	database := w.database()
	events := func() (n int) {
		must(t, database.QueryRow(t.Context(), "SELECT count(*) FROM events").Scan(&n))
		return n
	}
	before := events()
	for _, m := range mistakes {
		if a := m.by.refused(m.code, m.line, m.body); !strings.Contains(a.text("detail"), m.says) {
			t.Errorf("%v, want a detail with %q", a, m.says)
		}
	}
	equal(t, "events", events(), before)
}

func TestAMoveAgainstTheRulesIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	begin := func(kind, seed string, guests ...caller) string {
		return ada.startSeeded(ada.host(`{"practice":true,"kind":"`+kind+`"}`, guests...), seed)
	}
	fresh, spent, joker := begin("yahtzee", "a", bob), begin("yahtzee", "a"), begin("yahtzee", "twice-575693")
	ada.post(spent+"/rolls", "")
	ada.post(spent+"/scores", `{"category":"chance"}`)
	for range 3 {
		ada.post(spent+"/rolls", "")
	}
	ada.post(joker+"/rolls", "")
	ada.post(joker+"/scores", `{"category":"yahtzee"}`)
	ada.post(joker+"/rolls", "")

	bust := begin("blackjack", "cards-0", bob)
	bob.put(bust+"/vote", `{"choice":"stand","prompt":1}`)
	for view := ada.get(bust); !view.at("state.teams.0.bust").Bool(); {
		view = ada.put(bust+"/vote", `{"choice":"hit","prompt":`+view.text("prompt")+`}`)
	}
	hit := `{"choice":"hit","prompt":` + ada.get(bust).text("prompt") + `}`
	cards := begin("ninety_nine", "count-0", bob)
	view, rng := ada.get(cards), seeded(1)
	for !view.at(`state.hands.#.cards.#(playable==false)|@flatten|0`).Exists() || view.text("your_seats.0") != view.text("state.turn") {
		view = step(view, rng, ada, bob)
		view = []caller{ada, bob}[view.number("state.turn")].get(cards)
	}
	inTurn, tooHigh := []caller{ada, bob}[view.number("state.turn")], view.at(`state.hands.#.cards.#(playable==false)|@flatten|0|{card}`).Raw

	checkMistakes(t, w, []mistake{
		{bob, "POST " + fresh + "/rolls", "", "not_your_turn", "turn"},
		{eve, "POST " + fresh + "/rolls", "", "not_seated", "Join"},
		{ada, "POST " + fresh + "/rolls", `{"prompt":0}`, "stale_prompt", "prompt 1"},
		{ada, "POST " + fresh + "/plays", `{"card":"AS"}`, "wrong_game_kind", "yahtzee"},
		{ada, "POST " + fresh + "/scores", `{"category":"ones"}`, "roll_first", "oll"},
		{ada, "PUT " + fresh + "/frozen-dice", `{"positions":[0]}`, "roll_first", "oll"},
		{ada, "POST " + spent + "/rolls", "", "no_rolls_left", "core"},
		{ada, "PUT " + spent + "/frozen-dice", `{"positions":[0]}`, "no_rolls_left", "core"},
		{ada, "POST " + spent + "/scores", `{"category":"chance"}`, "category_filled", "hance"},
		{ada, "POST " + joker + "/rolls", `{"frozen":[0,1,2,3,4]}`, "all_dice_frozen", "frozen"},
		{ada, "POST " + joker + "/scores", `{"category":"chance"}`, "joker_rule", "Yahtzee"},
		{ada, "PUT " + bust + "/vote", hit, "must_stand", "21"},
		{bob, "PUT " + bust + "/vote", hit, "team_stood", "stood"},
		{inTurn, "POST " + cards + "/plays", view.at("state.top_discard.{card}").Raw, "card_not_in_hand", "hand"},
		{inTurn, "POST " + cards + "/plays", tooHigh, "count_exceeded", "99"},
	})

	for range 100 {
		ada.put(joker+"/frozen-dice", `{"positions":[0]}`)
	}
	ada.refused("too_many_changes", "PUT "+joker+"/frozen-dice", `{"positions":[0]}`)
	ada.post(joker+"/rolls", `{"frozen":[1]}`).has("state.frozen", "[1]")
}

func TestBadInputIsRefusedByName(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	game, ballot := ada.start(table), ada.startSeeded(ada.host(`{"kind":"blackjack","practice":true}`, w.player("Bob")), "cards-0")
	const invalid, malformed, create = "invalid_request", "malformed_request", "POST /v1/tables"
	checkMistakes(t, w, []mistake{
		{ada, "POST /v1/players", "", invalid, "name is required"},
		{ada, "POST /v1/players", `{"name":"A\u0000da"}`, invalid, "U+0000"},
		{ada, "POST /v1/players", `{"name":"   "}`, invalid, "1 to 40"},
		{ada, "POST /v1/players", `{"name":"` + strings.Repeat("é", 41) + `"}`, invalid, "1 to 40"},
		{ada, "POST /v1/players", `{"name":"Ad`, malformed, "cut off"},
		{ada, "POST /v1/players", "{\"name\":\"\xe9\"}", malformed, "UTF-8"},
		{ada, "POST /v1/players", "name=Ada", malformed, "not JSON"},
		{ada, "POST /v1/players", `["Ada"]`, invalid, "object"},
		{ada, "POST /v1/players", strings.Repeat("[", 1000), malformed, "deep"},
		{ada, "POST /v1/tokens", `{"username":"a\u0000","password":"b\u0000"}`, "unauthenticated", "wrong"},
		{ada, "PUT /v1/players/me/login", credentials("ada", "short"), invalid, "password"},
		{ada, create, `{"kind":"chess"}`, invalid, "ninety_nine"},
		{ada, create, `{"kind":"yahtzee","name":"\u0000"}`, invalid, "name"},
		{ada, create, `{"kind":"yahtzee","team":"red"}`, invalid, "team"},
		{ada, create, `{"kind":"yahtzee","move_seconds":0}`, invalid, "1 to 604800"},
		{ada, create, `{"kind":"yahtzee","bot_delay_ms":10001}`, invalid, "0 to 10000"},
		{ada, create, `{"kind":"yahtzee","options":{"rule":"basic"}}`, invalid, "options.rule "},
		{ada, create, `{"kind":"yahtzee","bots":[{},{"level":"expert"}]}`, invalid, "bots[1].level"},
		{ada, create, `{"kind":"yahtzee","bots":[{},{},{},{}]}`, invalid, "bots"},
		{ada, create, `{"kind":"blackjack","clock":false}`, invalid, "clock"},
		{ada, create, `{"kind":"ninety_nine","options":{"extra_magic":{"J":"skip"}}}`, invalid, "extra_magic"},
		{ada, "PATCH " + table, `{"visibility":"public"}`, invalid, "visibility"},
		{ada, "POST " + table + "/members", `{"bot":{},"local_name":"Kid"}`, invalid, "local_name"},
		{ada, "POST " + table + "/games", `{"client_seed":"\u0000"}`, invalid, "client_seed"},
		{ada, "POST " + game + "/rolls", `{"freeze":[0]}`, invalid, "freeze is not a field"},
		{ada, "POST " + game + "/rolls", `{"frozen":"0"}`, invalid, "frozen must be a list"},
		{ada, "POST " + game + "/rolls", `{"frozen":[5]}`, invalid, "frozen"},
		{ada, "POST " + game + "/rolls", `{"action":"score"}`, invalid, "action"},
		{ada, "POST " + game + "/plays", `{"card":"1S"}`, invalid, "card"},
		{ada, "PUT " + ballot + "/vote", `{"choice":"hit"}`, invalid, "prompt is required"},
		{ada, "PUT " + ballot + "/vote", `{"choice":"hit","prompt":null}`, invalid, "prompt is required"},
		{ada, "GET /v1/tables?limit=201", "", malformed, "1 to 200"},
		{ada, "GET /v1/tables?cursor=abc", "", malformed, "cursor"},
		{ada, "GET /v1/tables?kind=%zz", "", malformed, "URL-encoded"},
		{ada, "GET /v1/players/me/games?opponent=Bob", "", malformed, "opponent"},
		{ada, "GET /v1/players/me/stats?opponent=Bob", "", malformed, "opponent"},
		{ada, "GET /v1/players/me/games?since=yesterday", "", malformed, "since must be a time"},
		{ada, "GET /v1/players/me/export?kind=chess", "", malformed, "kind"},
		{ada, "GET /v1/players/me/export?status=playing", "", malformed, "a running game has no export"},
		{ada, "GET " + table + "/events?wait=31", "", malformed, "0 to 30"},
		{ada, "GET " + game + "?at=999", "", malformed, "at must"},
		{ada, "GET " + game + "?as_seat=-1", "", malformed, "as_seat"},
		{ada.with("Last-Event-ID", "x"), "GET " + table + "/stream", "", malformed, "Last-Event-ID"},
		{ada, "GET /v1/games/7", "", "not_found", "id"},
		{ada, "GET /v1/leaderboards/chess", "", "not_found", "yahtzee"},
		{ada, "GET /v1/table", "", "not_found", "/docs"},
		{ada, "PUT " + game + "/rolls", "", "method_not_allowed", "POST"},
		{ada, "PATCH /v1/players/me/stats", "", "method_not_allowed", "GET"},
	})
}

func TestBadSeatingAndSeedsAreRefusedByName(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee"}`)
	const invalid, malformed, create = "invalid_request", "malformed_request", "POST /v1/tables"
	join, own, kid := "POST "+table+"/members", "PATCH "+ada.member(table), "PATCH "+ada.join(table, `{"local_name":"Kid"}`).location()
	call, longSeed := "POST "+ada.start(ada.host(`{"kind":"yahtzee"}`, bob))+"/clock-calls", `"client_seed":"`+strings.Repeat("é", 257)+`"`
	checkMistakes(t, w, []mistake{
		{ada, create, `{"kind":"yahtzee","max_seats":0}`, invalid, "max_seats must be 1 to 4"},
		{ada, create, `{"kind":"yahtzee","max_seats":5}`, invalid, "max_seats must be 1 to 4"},
		{ada, create, `{"kind":"ninety_nine","max_seats":1}`, invalid, "max_seats must be 2 to 8"},
		{ada, create, `{"kind":"yahtzee","max_seats":2.5}`, invalid, "max_seats"},
		{ada, create, `{"kind":"yahtzee","max_seats":2,"bots":[{},{}]}`, invalid, "bots"},
		{ada, create, `{"kind":"yahtzee","auto_start":"yes"}`, invalid, "auto_start"},
		{ada, create, `{"kind":"yahtzee","clock_per":"game"}`, invalid, "clock_per"},
		{ada, create, `{"kind":"yahtzee","sitting_out":1}`, invalid, "sitting_out"},
		{ada, "PATCH " + table, `{"max_seats":-1}`, invalid, "max_seats"},
		{ada, "PATCH " + table, `{"clock_per":1}`, invalid, "clock_per"},
		{ada, "PATCH " + table, `{"sitting_out":true}`, invalid, "sitting_out"},
		{bob, join, `{"next_game":"true"}`, invalid, "next_game"},
		{bob, join, `{"client_seed":"a\nb"}`, invalid, "client_seed"}, // which would read as two seeds
		{bob, join, `{` + longSeed + `}`, invalid, "client_seed"},
		{ada, join, `{"bot":{},"sitting_out":true}`, invalid, "sitting_out"},
		{ada, join, `{"bot":{},"client_seed":"x"}`, invalid, "client_seed"},
		{ada, join, `{"local_name":"Gran","client_seed":"x"}`, invalid, "client_seed"},
		{ada, own, `{}`, invalid, "ready"},
		{ada, own, `{"ready":null}`, invalid, "ready"},
		{ada, own, `{"ready":"yes"}`, invalid, "ready"},
		{ada, own, `{"client_seed":"x"}`, invalid, "client_seed"},
		{ada, own, `{"ready":false,"client_seed":"x"}`, invalid, "client_seed"},
		{ada, own, `{"ready":true,"client_seed":"\u0000"}`, invalid, "client_seed"},
		{ada, own, `{"ready":true,` + longSeed + `}`, invalid, "client_seed"},
		{ada, own, `{"name":"Eda"}`, invalid, "/v1/players/me"},
		{ada, kid, `{"name":"  "}`, invalid, "1 to 40"},
		{ada, kid, `{"name":"K\u0000d"}`, invalid, "name"},
		{bob, call, `{"seat":0}`, invalid, "seat"},
		{bob, call, `{"prompt":"1"}`, invalid, "prompt"},
		{ada, "DELETE " + ada.member(table) + "?bar=maybe", "", malformed, "bar"},
		{ada, "GET /v1/tables?joinable=maybe", "", malformed, "joinable"},
	})
}

// Each request has two faults, of which the API names the first.
func TestTheOrderOfErrors(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve, forger := w.player("Ada"), w.player("Bob"), w.player("Eve"), caller{w: w, token: "wrong"}
	table := ada.host(`{"kind":"yahtzee","bots":[{},{}],"bot_delay_ms":0}`, bob)
	over := ada.start(table)
	ada.resign(over)
	bob.keyed("used").resign(over)
	game, none, longKey := ada.start(table), "/v1/games/"+nowhere, ada.keyed(strings.Repeat("k", 256))
	checkMistakes(t, w, []mistake{
		{w.stranger(), "POST " + game + "/rolls", "{", "unauthenticated", ""},
		{forger, "GET " + game + "?at=x", "", "unauthenticated", ""},
		{w.stranger(), "GET /v1/players/me/games?limit=x", "", "unauthenticated", ""},
		{ada, "POST " + none + "/rolls", "{", "malformed_request", ""},
		{ada, "GET " + none + "?at=x", "", "malformed_request", ""},
		{longKey, "POST " + none + "/rolls", `{"typo":1}`, "malformed_request", "Idempotency-Key"},
		{longKey, "POST /v1/tables", `{"typo":1}`, "malformed_request", "Idempotency-Key"},
		{longKey, "PATCH " + table, `{"typo":1}`, "malformed_request", "Idempotency-Key"},
		{ada, "POST " + none + "/rolls", `{"typo":1}`, "not_found", ""},
		{ada, "PATCH " + table + "/members/" + nowhere, `{"typo":1}`, "not_found", "member"},
		{bob.keyed("used"), "POST " + game + "/rolls", `{"typo":1}`, "invalid_request", ""},
		{bob.keyed("used"), "PATCH " + table, `{"move_seconds":0}`, "invalid_request", ""},
		{bob.keyed("used"), "PATCH " + table, "", "idempotency_key_reused", ""},
		{bob, "PATCH " + table, "", "not_host", ""},
		{eve, "POST " + table + "/members", "", "game_in_progress", ""},
		{eve, "POST " + over + "/plays", `{"card":"AS"}`, "not_seated", ""},
		{ada, "POST " + over + "/plays", `{"card":"AS"}`, "wrong_game_kind", ""},
		{ada, "POST " + over + "/rolls", `{"prompt":999}`, "game_over", ""},
		{ada, "POST " + game + "/rolls", `{"prompt":999}`, "stale_prompt", ""},
		{ada, "POST " + game + "/scores", `{"category":"ones"}`, "not_your_turn", ""},
	})
}

func TestInputAsPeopleSendIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	form := w.stranger().with("Content-Type", "application/x-www-form-urlencoded")
	created := form.post("/v1/players", "\ufeff{\"name\": \" <b>Zoë</b> 👩‍🚀 \"}\r\n").has("player.name", `"<b>Zoë</b> 👩‍🚀"`)
	ada := w.stranger().with("Authorization", "bearer  "+created.text("token"))
	table := ada.post("/v1/tables", `{"kind":" Ninety-Nine ","visibility":"PUBLIC","name":null,"practice":true,"bots":[{},{}]}`).
		has("[kind,visibility]", `["ninety_nine","public"]`).location()
	ada.post(ada.startSeeded(table, "count-0")+"/plays", `{"card":" 2h ","prompt":null}`).has("state.top_discard.card", `"2H"`)

	game := ada.start(ada.host(`{"kind":"yahtzee"}`))
	ada.post(game+"/rolls", "")
	ada.put(game+"/frozen-dice", `{"positions":[3,0]}`)
	ada.post(game+"/rolls", `{"frozen":null}`).has("state.frozen", "[0,3]")
	ada.post(game+"/scores", `{"category":"Three of-a KIND"}`).has("state.scorecards.0.scores.@keys", `["three_of_a_kind"]`)

	if a := ada.keyed("k").try("POST "+game+"/rolls", `{"value":1e999}`); !a.ok() && a.code() != "invalid_request" {
		t.Error(a)
	}
}

func TestCORSIsOnEveryAnswer(t *testing.T) {
	t.Parallel()
	const site = "https://games.example"
	for allowed, origins := range map[string][]string{"*": nil, site: {site}} {
		w := newWorld(t, func(c *node.Config) { c.CORSOrigins = origins })
		page := w.player("Ada").with("Origin", site)
		created := page.post("/v1/tables", `{"kind":"yahtzee"}`)
		preflight := page.with("Access-Control-Request-Method", "PATCH").fetch("OPTIONS "+created.location(), "")
		for i, header := range []http.Header{
			created.header, preflight.header, page.listen(created.location() + "/stream").header,
			page.try("POST /v1/tables", "{").header, page.try("GET /v1/tables/", "").header, page.try("PUT /v1/kinds", "").header,
			page.try("POST /v1/tables", strings.Repeat(" ", 1<<17)).header,
		} {
			equal(t, fmt.Sprint("the origin of answer ", i), header.Get("Access-Control-Allow-Origin"), allowed)
		}
		equal(t, "exposed", created.header.Get("Access-Control-Expose-Headers"), "Content-Disposition,Location,Retry-After,X-Request-Id")
		if !strings.Contains(preflight.header.Get("Access-Control-Allow-Headers"), "Idempotency-Key,Parlor-Player") {
			t.Errorf("the preflight allows only %v", preflight.header)
		}
		other := w.stranger().with("Origin", "https://other.example").fetch("GET /v1/kinds", "")
		equal(t, "another site is let in", other.header.Get("Access-Control-Allow-Origin") != "", origins == nil)
	}
}

func TestEveryMoveInAFinishedGameIsTooLateWhateverItsPrompt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	for kind, moves := range map[string]map[string]string{
		"yahtzee":     {"POST /rolls": `"frozen":[]`, "PUT /frozen-dice": `"positions":[0]`, "POST /scores": `"category":"chance"`},
		"blackjack":   {"PUT /vote": `"choice":"hit"`},
		"ninety_nine": {"POST /plays": `"card":"4H"`, "POST /resignations": `"seat":0`, "POST /clock-calls": ``},
	} {
		game := ada.startSeeded(ada.host(`{"kind":"`+kind+`","practice":true}`, bob), "cards-0")
		bob.resign(game).has("[status,prompt]", `["finished",null]`)
		for route, fields := range moves {
			for _, prompt := range []string{``, `"prompt":null`, `"prompt":1`} {
				ada.refused("game_over", strings.Replace(route, " ", " "+game, 1), "{"+strings.Trim(fields+","+prompt, ",")+"}")
			}
		}
	}
}

func TestWhoeverHasNoSeatIsToldWhatWouldGetThemOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, next, resting, barred, stranger := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan"), w.player("Eve")
	table := ada.host(`{"kind":"yahtzee"}`, barred)
	ada.delete(table + "/members/" + barred.get(table).text("your_member_ids.0"))
	game := ada.start(table)
	next.post(table+"/members", `{"next_game":true}`)
	resting.post(table+"/members", `{"next_game":true,"sitting_out":true}`)
	told := func(c caller, advice string) {
		t.Helper()
		c.refused("not_seated", "POST "+game+"/rolls", "").has("detail", `"You have no seat in this game. `+advice+`"`)
	}
	told(next, "You have one in the next game.")
	told(resting, "You are sitting out. Take a seat to play the next game.")
	told(barred, "Find another table to play at.")
	told(stranger, "Join the table to play its next game.")
	barred.refused("not_a_member", "POST "+table+"/games", "").has("detail", `"You are not a member of this table. Find another table to play at."`)
	ada.resign(game)
	ada.delete(table)
	told(next, "The table is closed.")
}
