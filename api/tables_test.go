package api_test

import (
	"net/url"
	"strings"
	"testing"
)

func TestATableTakesItsDefaults(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	ada.get("/v1/kinds").has("items.#.[kind,min_seats,max_seats]", `[["yahtzee",1,4],["blackjack",2,100],["ninety_nine",2,8]]`)
	for settings, want := range map[string]string{
		`{"kind":"yahtzee"}`:                                     `["unlisted",null,800,false,{"rules":"official","auto_yahtzee":false}]`,
		`{"kind":"ninety_nine","visibility":"public"}`:           `["public",120,800,false,{"extra_magic":{}}]`,
		`{"kind":"blackjack","visibility":"public"}`:             `["public",30,800,false,{"tie_break":"random"}]`,
		`{"kind":"blackjack","move_seconds":1,"bot_delay_ms":0}`: `["unlisted",1,0,false,{"tie_break":"random"}]`,
	} {
		created := ada.post("/v1/tables", settings).has("[visibility,move_seconds,bot_delay_ms,practice,options]", want).
			has("[status,host_id,game_id,games_played,seq]", `["open","`+ada.id+`",null,0,2]`)
		equal(t, "the table at its Location", ada.get(created.location()).body, created.body)
	}
	ada.post("/v1/tables", `{"kind":"ninety_nine","bots":[{},{"level":"hard","personality":"grumpy","name":"Hal"}]}`).
		has("members.#.bot", `[null,{"level":"normal","personality":"smug"},{"level":"hard","personality":"grumpy"}]`).
		has("members.2.[name,player_id]", `["Hal",null]`).has("teams", "[]")
}

func TestVisibilityDecidesWhoFindsAndReadsATable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	public, unlisted := ada.host(`{"kind":"yahtzee","visibility":"public"}`), ada.host(`{"kind":"yahtzee"}`)
	private := ada.host(`{"kind":"yahtzee","visibility":"private","practice":true}`)
	w.stranger().get("/v1/tables").has("items.#.id", ids(public)).has("items.0.invite_code", "null")
	ada.get("/v1/tables?mine=true").has("items.#.id", ids(private, unlisted, public))
	bob.get("/v1/tables?mine=true").has("items", "[]")
	w.stranger().refused("unauthenticated", "GET /v1/tables?mine=true", "")
	w.stranger().get(unlisted).has("[invite_code,your_member_ids,actions]", "[null,[],[]]")

	game := ada.start(private)
	ada.resign(game)
	hidden := strings.NewReplacer("/v1/tables/{id}", private, "/v1/games/{id}", game, "{member_id}", ada.get(private).text("members.0.id"))
	missing := strings.NewReplacer("{id}", nowhere, "{member_id}", nowhere)
	for route := range document().operations {
		if !strings.Contains(route, "/tables/{id}") && !strings.Contains(route, "/games/{id}") {
			continue
		}
		for _, body := range []string{"", `{"typo":1}`, `{"team":"red"}`} {
			equal(t, route+" at a private table and at none",
				bob.refused("not_found", hidden.Replace(route), body).body, bob.try(missing.Replace(route), body).body)
		}
	}
}

func TestTheLobbyFiltersAndPages(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	open := ada.host(`{"kind":"ninety_nine","visibility":"public"}`)
	busy, closed := ada.host(`{"kind":"yahtzee","visibility":"public"}`), ada.host(`{"kind":"yahtzee","visibility":"public"}`)
	ada.start(busy)
	ada.delete(closed)
	for query, want := range map[string]string{
		"": ids(busy, open), "kind=Ninety-Nine": ids(open), "status=playing": ids(busy), "status=closed": ids(closed),
		"kind=yahtzee&status=open": ids(), "mine=true&kind=yahtzee": ids(busy),
	} {
		ada.get("/v1/tables?"+query).has("items.#.id", want).has("next_cursor", "null")
	}
	first := ada.get("/v1/tables?limit=1").has("items.#.id", ids(busy))
	ada.host(`{"kind":"yahtzee","visibility":"public"}`)
	ada.get("/v1/tables?limit=1&cursor="+first.text("next_cursor")).has("items.#.id", ids(open)).has("next_cursor", "null")
}

func TestAnInviteCodeOpensAPrivateTable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"blackjack","name":"Friday","visibility":"private","match":{"wins":3}}`)
	code := ada.get(table).text("invite_code")
	spoken := " " + strings.ToLower(strings.ReplaceAll(code, "-", " "))
	w.stranger().get("/v1/invites/"+url.PathEscape(spoken)).has("[table_id]", ids(table)).
		has("[kind,name,status,size,teams.#.size,match.wins]", `["blackjack","Friday","open",1,[1,0],3]`).has("options", ada.get(table).text("options"))
	bob.refused("not_found", "GET /v1/invites/2222-2222", "")
	bob.refused("not_found", "POST "+table+"/members", `{"invite_code":"2222-2222"}`)
	bob.refused("invalid_request", "POST "+table+"/members", `{"invite_code":"`+code+`","team":"green"}`)
	joined := bob.post(table+"/members", `{"invite_code":"`+spoken+`"}`).has("invite_code", `"`+code+`"`)
	bob.get(joined.location()).has("[name,team]", `["Bob","blue"]`)
	bob.refused("already_joined", "POST "+table+"/members", "")
	bob.delete(joined.location())
	bob.refused("not_found", "GET "+table, "")
}

func TestTheHostChangesAndClosesATableBetweenGames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"yahtzee","options":{"rules":"basic"}}`, bob)
	ada.patch(table, `{"name":"Late","options":{"auto_yahtzee":true},"move_seconds":60,"bot_delay_ms":0}`)
	ada.patch(table, "").has("[name,options,move_seconds,bot_delay_ms]", `["Late",{"rules":"basic","auto_yahtzee":true},60,0]`)
	ada.patch(table, `{"clock":false}`).has("move_seconds", "null")
	bob.refused("not_host", "PATCH "+table, "")
	bob.refused("not_host", "DELETE "+table, "")

	game := ada.start(table)
	ada.get(game).has("options.rules", `"basic"`)
	ada.refused("game_in_progress", "PATCH "+table, "")
	ada.refused("game_in_progress", "DELETE "+table, "")
	ada.resign(game)
	ada.delete(table)
	bob.get(table).has("[status,actions]", `["closed",[]]`)
	for _, line := range []string{"PATCH " + table, "DELETE " + table, "POST " + table + "/games", "POST " + table + "/members"} {
		ada.refused("table_closed", line, "")
	}
}

func TestTheHostStartsTheFirstGameAndAnyMemberARematch(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	table := ada.host(`{"kind":"ninety_nine"}`)
	ada.refused("not_enough_players", "POST "+table+"/games", "")
	ada.get(table).has("actions", `["unready","sit_out","react","invite","add_bot","change_settings","leave","close"]`)
	bob.get(table).has("actions", `["join","join_sitting_out"]`)
	before := bob.post(table+"/members", "").has("actions", `["unready","sit_out","react","invite","leave"]`)
	bob.refused("not_host", "POST "+table+"/games", "")
	eve.refused("not_a_member", "POST "+table+"/games", "")
	ada.refused("practice_only", "POST "+table+"/games", `{"seed":"x"}`)

	game := ada.post(table+"/games", `{"client_seed":"lucky"}`).has("[number,prompt,waiting_for]", "[1,1,[0]]").
		has("fairness.[commitment,client_seed,seeded]", `[`+before.at("next_commitment").Raw+`,"lucky",false]`).location()
	ada.get(table).has("[game_id]", ids(game)).has("[status,actions]", `["playing",["ready","sit_out","react","invite","sit_out_member","remove_member","hand_over","leave"]]`)
	eve.refused("game_in_progress", "POST "+table+"/members", "")
	ada.resign(game).has("result", `{"reason":"resignation","seats":[{"seat":0,"outcome":"loss","points":0},{"seat":1,"outcome":"win","points":1}]}`)
	bob.get(table).has("actions", `["start","ready","sit_out","react","invite","leave"]`)
	rematch := bob.post(table+"/games", "").has("[number,waiting_for]", "[2,[1]]")
	eve.get(table+"/games").has("items.#.id", ids(rematch.location(), game)).has("items.#.status", `["playing","finished"]`)
}

func TestWhichGamesAreRankedAndWhyNot(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	for settings, reason := range map[string]string{
		`"yahtzee"`: "",
		`"yahtzee","visibility":"public","bots":[{"level":"normal"}]`:      "",
		`"blackjack","bots":[{}],"options":{"tie_break":"hit"}`:            "",
		`"yahtzee","practice":true`:                                        "practice",
		`"yahtzee","practice":true,"visibility":"private"`:                 "practice",
		`"yahtzee","visibility":"private"`:                                 "private",
		`"yahtzee","bots":[{"level":"easy"}]`:                              "easy_bot",
		`"yahtzee","options":{"rules":"free_joker"}`:                       "house_rules",
		`"yahtzee","options":{"auto_yahtzee":true}`:                        "house_rules",
		`"ninety_nine","bots":[{}],"options":{"extra_magic":{"K":"skip"}}`: "house_rules",
	} {
		want := `[false,"` + reason + `",[]]`
		if reason == "" {
			want = "[true,null,[]]"
		}
		ada.counts(ada.start(ada.host(`{"kind":`+settings+`}`)), want)
	}
	table := ada.host(`{"kind":"yahtzee"}`)
	kid := ada.join(table, `{"local_name":"Kid"}`).location()
	game := ada.start(table)
	ada.delete(kid)
	ada.counts(game, `[false,"local_member",[0,1]]`)
	ada.counts(ada.start(table), "[true,null,[]]")
	checkRecord(table, ada)
}
