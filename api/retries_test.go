package api_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryWriteCanBeRetried(t *testing.T) {
	t.Parallel()
	t.Run("with a token", func(t *testing.T) {
		retryEveryWrite(t, func(chat app, name string) caller { return chat.w.player(name) })
	})
	t.Run("with an app's key", func(t *testing.T) { retryEveryWrite(t, app.player) })
}

func retryEveryWrite(t *testing.T, player func(chat app, name string) caller) {
	t.Parallel()
	w, pushes := newWorldWithPushes(t)
	chat := w.app("chat")
	ada, bob, cat := player(chat, "Ada"), player(chat, "Bob"), player(chat, "Cat")
	type write struct {
		by         caller
		line, body string
		first      answer
	}
	var writes []write
	routes := map[string]bool{}
	once := func(by caller, line, body string) answer {
		by = by.keyed(fmt.Sprintf("%.255s", line+body))
		writes = append(writes, write{by, line, body, by.do(line, body)})
		_, route := document().routes.Handler(by.request(line, ""))
		routes[route] = true
		equal(t, "an instant retry of "+line, by.do(line, body).body, writes[len(writes)-1].first.body)
		return writes[len(writes)-1].first
	}
	for _, kind := range kinds {
		table := once(ada, "POST /v1/tables", `{"visibility":"private","practice":true,"kind":"`+kind+`","name":"Before"}`).location()
		once(ada, "POST "+table+"/invitations", `{"player_id":"`+bob.id+`"}`)
		once(bob, "DELETE "+table+"/invitations/me", "")
		once(ada, "DELETE "+once(ada, "POST "+table+"/invitations", `{"player_id":"`+cat.id+`"}`).location(), "")
		member := once(bob, "POST "+table+"/members", ada.get(table).at("{invite_code}").Raw).location()
		once(ada, "PATCH "+table, `{"name":"After"}`)
		once(bob, "POST "+table+"/stream-tickets", "")
		once(bob, "POST "+table+"/reactions", `{"reaction":"hello"}`)
		if kind == "blackjack" {
			once(bob, "PATCH "+member, `{"team":"blue"}`)
		}
		game := once(ada, "POST "+table+"/games", `{"seed":"count-0"}`).location()
		switch kind {
		case "yahtzee":
			once(ada, "POST "+game+"/rolls", "")
			once(ada, "PUT "+game+"/frozen-dice", `{"positions":[1]}`)
			once(ada, "POST "+game+"/scores", `{"category":"chance"}`)
			w.advance(2 * time.Minute)
			once(ada, "POST "+game+"/clock-calls", "")
			ada.pass(table, time.Minute)
			once(bob, "DELETE "+game+"/clock-calls", "")
		case "blackjack":
			once(ada, "PUT "+game+"/vote", `{"choice":"stand","prompt":1}`)
		default:
			once(ada, "POST "+game+"/plays", `{"card":"7C"}`)
		}
		once(bob, "POST "+game+"/resignations", "")
		once(ada, "POST "+table+"/matches", "")
		ada.start(table)
		once(bob, "DELETE "+member, "")
		once(ada, "DELETE "+table, "")
	}
	kitchen := ada.start(ada.host(keepScore))
	once(ada, "POST "+kitchen+"/rolls", `{"dice":[1,1,1,1,2]}`)
	once(ada, "POST "+kitchen+"/rolls", fullHouse)
	once(ada, "POST "+kitchen+"/takebacks", "")
	made := once(ada, "POST /v1/leagues", `{"name":"Before",`+duels+`}`)
	league := made.location()
	for _, c := range []caller{ada, bob, cat} {
		once(c, "POST "+league+"/members", made.at("{invite_code}").Raw)
	}
	once(ada, "PATCH "+league, `{"name":"After"}`)
	once(ada, "PATCH "+league+"/members/me", `{"sitting_out":true}`)
	once(ada, "POST "+league+"/rounds", `{"deadline":"`+w.config.Now().Add(time.Second).Format(time.RFC3339)+`"}`)
	once(ada, "POST "+league+"/rounds/1/end", "")
	once(ada, "POST "+league+"/seasons", "")
	ada.post(league+"/rounds", "") // which no late retry may end, or take for its own
	dan := player(chat, "Dan")
	dan.post(league+"/members", made.at("{invite_code}").Raw)
	once(dan, "DELETE "+league+"/members/me", "")
	dan.post(league+"/members", made.at("{invite_code}").Raw)
	once(ada, "PUT /v1/players/me/blocks/"+cat.id, "")
	once(ada, "DELETE /v1/players/me/blocks/"+cat.id, "")
	once(ada, "POST /v1/players/me/stream-tickets", "")
	once(ada, "POST "+signInCodes, "")
	for _, c := range []caller{bob, cat} {
		once(c, "POST /v1/seeks", `{"kind":"yahtzee","max_seats":2}`)
	}
	for _, body := range []string{`{"name":"Dan"}`, `{"name":"Daniel"}`} {
		once(chat.caller, "PUT "+appPlayer("dan"), body)
	}
	once(chat.caller, "POST "+appPlayer("dan")+"/tokens", "")
	chat.player("Fay")
	phone := chat.device("Fay")
	once(phone, "PUT "+pushSubscription, pushes.browser().subscription())
	once(phone, "DELETE "+pushSubscription, "")
	chat.player("Eve")
	once(chat.caller, "DELETE "+appPlayer("chat-Eve"), "")
	w.advance(time.Second)
	for route, op := range document().operations {
		if takesKey := op.Parameters.GetByInAndName("header", "Idempotency-Key") != nil; takesKey != routes[route] {
			t.Errorf("%s takes a key: %v; those retried are %v", route, takesKey, slices.Sorted(maps.Keys(routes)))
		}
	}

	before, leagueBefore := ada.get("/v1/tables?mine=true&status=closed").has("items.#", "3").body, ada.get(league).body
	w.restart()
	timeLeft := regexp.MustCompile(`"time_left_ms":\d+`) // which is always as of now
	for _, write := range writes {
		if write.by.id == bob.id && strings.HasSuffix(write.line, "tickets") {
			continue // Bob has left, so the table is hidden from him
		}
		again := write.by.do(write.line, write.body)
		if strings.Contains(write.line, "/v1/leagues") { // a league has no log, so a retry shows the same thing as it is now
			const which = "[id,number,started_at,tables.#.id]"
			again.body, write.first.body = again.text(which), write.first.text(which)
		}
		equal(t, "a late retry of "+write.line, []any{again.status, again.location(), timeLeft.ReplaceAllString(again.body, "")},
			[]any{write.first.status, write.first.location(), timeLeft.ReplaceAllString(write.first.body, "")})
	}
	equal(t, "the tables", ada.get("/v1/tables?mine=true&status=closed").body, before)
	equal(t, "the league", ada.get(league).body, leagueBefore)
}

func TestAKeyBelongsToOnePlayerAndOneRequest(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.keyed("new").host(`{"kind":"blackjack"}`, bob)
	ada.keyed("new").refused("idempotency_key_reused", "POST /v1/tables", `{"kind":"yahtzee"}`)
	game := ada.start(table)
	vote := "PUT " + game + "/vote"

	ada.keyed("k").refused("stale_prompt", vote, `{"choice":"stand","prompt":9}`) // a refusal does not use the key up
	seq := ada.keyed("k").do(vote, `{"choice":"stand","prompt":1}`).has("time_left_ms", "30000").text("seq")
	w.advance(5 * time.Second)
	ada.keyed("k").do(vote, ` {"prompt":1, "choice":"STAND"}`).has("[seq,time_left_ms]", "["+seq+",25000]")
	ada.keyed("k").refused("idempotency_key_reused", vote, `{"choice":"hit","prompt":1}`)
	ada.keyed("k").refused("idempotency_key_reused", "POST "+game+"/resignations", "")
	ada.keyed("k").refused("idempotency_key_reused", "POST "+table+"/stream-tickets", "")
	ada.get(game).has("seq", seq)
	if bob.keyed("k").do(vote, `{"choice":"stand","prompt":1}`).text("seq") == seq {
		t.Error("Ada's key swallowed Bob's vote")
	}

	w.advance(24*time.Hour - time.Minute)
	w.restart() // which expires old keys
	ada.keyed("k").do(vote, `{"choice":"stand","prompt":1}`).has("seq", seq)
}

func TestTheKeyThatCreatedATableIsUsedUpThere(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada").keyed("once")
	ada.refused("idempotency_key_reused", "POST "+ada.post("/v1/tables", `{"kind":"yahtzee"}`).location()+"/games", "")
}
