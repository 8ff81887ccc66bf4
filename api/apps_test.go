package api_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlor/internal/account"
	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

// app is a backend. As a caller, it sends its key and names no player.
type app struct {
	caller
	admin.AppSecrets
}

// app adds one that wants no webhooks.
func (w *world) app(name string) app {
	w.t.Helper()
	secrets, err := w.node.Admin.AddApp(w.t.Context(), name, "")
	must(w.t, err)
	return app{caller{w: w, token: secrets.Key}, secrets}
}

// rotate returns the app with its new key.
func (a app) rotate(overlap time.Duration) app {
	a.w.t.Helper()
	secrets, err := a.w.node.Admin.RotateApp(a.w.t.Context(), a.ID, overlap)
	must(a.w.t, err)
	return app{caller{w: a.w, token: secrets.Key}, secrets}
}

func (a app) remove() {
	a.w.t.Helper()
	_, err := a.w.node.Admin.RemoveApp(a.w.t.Context(), &account.App{ID: a.ID})
	must(a.w.t, err)
}

func appPlayer(externalID string) string { return "/v1/app/players/" + url.PathEscape(externalID) }

func (c caller) as(externalID string) caller { return c.with("Parlor-Player", externalID) }

// player puts a player, and acts as them by the key. The external id of chat's Ada is chat-Ada.
func (a app) player(name string) caller {
	a.w.t.Helper()
	c := a.as(a.Name + "-" + name)
	c.id = a.put(appPlayer(a.Name+"-"+name), fmt.Sprintf(`{"name":%q}`, name)).text("id")
	return c
}

// device signs that player in with a token of their own.
func (a app) device(name string) caller {
	a.w.t.Helper()
	return a.w.session(a.post(appPlayer(a.Name+"-"+name)+"/tokens", ""))
}

// signedOut asks for the inbox, since reading the player would refresh the node's cache of them.
func (c caller) signedOut() {
	c.w.t.Helper()
	c.refused("unauthenticated", "GET "+inbox, "")
}

// awaitCode is for a change that a node finds by polling.
func (c caller) awaitCode(code string) {
	c.w.t.Helper()
	nodetest.Await(c.w.t, code, func() bool { return c.try("GET "+inbox, "").code() == code })
}

func (c caller) awaitSignOut() { c.w.t.Helper(); c.awaitCode("unauthenticated") }

// ageChanges dates all changes to players long ago, so that a new node's first poll does not make it forget them.
func (w *world) ageChanges() {
	nodetest.Connect(w.t, w.config.DatabaseURL).Exec(`UPDATE players SET changed_at = NULL`)
}

func TestAnAppMakesRenamesAndErasesItsOwnPlayers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other, made := w.app("chat"), w.app("other"), map[string]bool{}
	// Each of these would be another of them if it were unescaped once too often, or too seldom.
	externalIDs := []string{"ada", "Ada", "a/b", "a%2Fb", "a%252Fb", "a b", "a+b", "a/+b", "a/ b", "a%20b", "a/%2F", "50%", "ada/tokens", "a?b#c",
		"zo\u00eb", "zoe\u0308", "ユーザー/1", strings.Repeat("é", 127) + "x"}
	for _, id := range externalIDs {
		created := chat.put(appPlayer(id), `{"name":"Ada"}`)
		equal(t, "the new player", []any{created.status, created.location(), created.text("external_id")}, []any{http.StatusCreated, appPlayer(id), id})
		made[created.text("id")] = true
	}
	equal(t, "players", len(made), len(externalIDs))
	for _, id := range externalIDs {
		for _, line := range []string{"GET " + appPlayer(id), "DELETE " + appPlayer(id), "POST " + appPlayer(id) + "/tokens"} {
			other.refused("not_found", line, "")
		}
		other.as(id).signedOut()
		namesake := other.put(appPlayer(id), `{"name":"Eve"}`)

		renamed := chat.put(appPlayer(id), `{"name":"Countess"}`).has("name", `"Countess"`)
		equal(t, "the status of a change", renamed.status, http.StatusOK)
		chat.get(appPlayer(id)).has("@this", renamed.body)
		phone := w.session(chat.post(appPlayer(id)+"/tokens", ""))
		for _, c := range []caller{chat.as(id), phone} {
			c.get("/v1/players/me").has("[id,name]", renamed.at("[id,name]").Raw)
		}

		chat.delete(appPlayer(id))
		chat.refused("not_found", "GET "+appPlayer(id), "")
		chat.as(id).signedOut()
		phone.signedOut()
		other.as(id).get("/v1/players/me").has("[id,name]", namesake.at("[id,name]").Raw)
	}
	equal(t, "puts after erasure", atOnce(len(externalIDs), func(i int) answer {
		anew := chat.try("PUT "+appPlayer(externalIDs[i]), `{"name":"Bob"}`)
		equal(t, "the erased player is back", made[anew.text("id")], false)
		return chat.as(externalIDs[i]).try("GET /v1/players/me", "").has("id", anew.at("id").Raw)
	}), map[string]int{"": len(externalIDs)})
}

func TestAnAppListsItsOwnPlayers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.app("chat"), w.app("other")
	chat.get("/v1/app/players").has("@this", `{"items":[],"next_cursor":null}`)
	for _, name := range []string{"Dan", "Bob", "Ada", "Cat"} {
		chat.player(name)
	}
	other.player("Eve")
	chat.delete(appPlayer("chat-Cat"))

	first := chat.get("/v1/app/players?limit=2").has("items.#.external_id", `["chat-Ada","chat-Bob"]`)
	first.has("items.0", chat.get(appPlayer("chat-Ada")).at("@this").Raw)
	chat.delete(appPlayer("chat-Bob")) // where the page ended
	chat.player("Abe")
	chat.get("/v1/app/players?limit=2&cursor="+first.text("next_cursor")).has("[items.#.name,next_cursor]", `[["Dan"],null]`)
	for _, cursor := range []string{`"\u0000"`, `17`} {
		chat.refused("malformed_request", "GET /v1/app/players?cursor="+base64.RawURLEncoding.EncodeToString([]byte(cursor)), "")
	}
}

func TestAnAppSeesItsOwnExternalIDsWhereverAPlayerIsShown(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.app("chat")
	ada, bob, cat := chat.player("Ada"), w.app("other").player("Bob"), chat.player("Cat")
	ended := engage(ada, bob)
	bob.resign(ended)
	table := ada.host(`{"kind":"yahtzee","visibility":"public"}`, bob)
	ada.post(table+"/members", `{"local_name":"Grace"}`)
	ada.post(table+"/invitations", `{"player_id":"`+cat.id+`"}`).has("[from.external_id,player.external_id]", `["chat-Ada","chat-Cat"]`)
	cat.get("/v1/players/me/inbox").has("items.0.from.external_id", `"chat-Ada"`)
	ada.get("/v1/players/me").has("external_id", `"chat-Ada"`)
	ada.get("/v1/players/me/games").has("items.0.seats.#.external_id", `["chat-Ada"]`)

	const board = "/v1/leaderboards/blackjack"
	for _, c := range []caller{chat.caller, cat} {
		c.get(table).has("members.#.external_id", `["chat-Ada","chat-Ada"]`) // a local member has its owner's, as with player_id
		c.get("/v1/tables").has("items.0.members.0.external_id", `"chat-Ada"`)
		c.get(ended).has("seats.#.external_id", `["chat-Ada"]`)
		c.get(ended+"/replay").has("items.0.game.seats.#.external_id", `["chat-Ada"]`)
		c.get(board).has("[items.#.player.name,items.#.player.external_id]", `[["Ada","Bob"],["chat-Ada"]]`)
		c.get(board+"/players/"+ada.id).has("player.external_id", `"chat-Ada"`)
		c.get("/v1/players/"+ada.id).has("external_id", `"chat-Ada"`)
	}
	keeps(t, "her device", chat.device("Ada").get(board).body+chat.post(appPlayer("chat-Ada")+"/tokens", "").body, "chat-Ada")
}

func TestOnlyAnExternalIDIsRoutedAsItWasEscaped(t *testing.T) {
	t.Parallel()
	chat := newWorld(t).app("chat")
	chat.put(appPlayer("stream"), `{"name":"Ada"}`)
	for _, line := range []string{"HEAD " + appPlayer("stream"), "GET " + appPlayer("") + "%73tream", "GET /v1/%70layers/me"} {
		if a := chat.as("stream").fetch(line, ""); !a.ok() {
			t.Error(a)
		}
	}
}

func TestRacingPutsMakeOnePlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, nodes, answers := w.app("chat"), []*world{w, w.secondNode()}, make([]answer, 20)
	atOnce(len(answers), func(i int) answer {
		answers[i] = chat.via(nodes[i%2]).try("PUT "+appPlayer("ada"), fmt.Sprintf(`{"name":"Ada %d"}`, i%3))
		return answers[i]
	})
	statuses := map[int]int{}
	for _, a := range answers {
		statuses[a.has("id", answers[0].at("id").Raw).status]++
	}
	equal(t, "statuses", statuses, map[int]int{http.StatusCreated: 1, http.StatusOK: 19})
}

func TestAnAppsMistakesAreRefusedByName(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.app("chat")
	ada, by := chat.player("Ada"), chat.caller
	const invalid, name, board = "invalid_request", `{"name":"Ada"}`, "GET /v1/leaderboards/yahtzee?app="
	mistakes := []mistake{
		{by, "PUT " + appPlayer("bob"), "", invalid, "name is required"},
		{by, "PUT " + appPlayer("chat-Ada"), `{"name":"Hal","automated":true}`, invalid, "automated"},
		{by, "POST " + appPlayer("chat-Ada") + "/tokens", name, invalid, "name"},
		{by, "POST " + appPlayer("bob") + "/tokens", name, "not_found", "PUT"},
		{ada.as("chat-Ada"), "GET /v1/players/me", "", "malformed_request", "only one"},
		{by.as("\xff"), "GET /v1/players/me", "", "unauthenticated", "external id"},
		{by, board + "chat", "", "malformed_request", "app"},
		{by, board + nowhere, "", "not_found", "app"},
		{w.stranger(), board + "me", "", "unauthenticated", ""},
		{w.player("Bob"), board + "me", "", "not_found", "no app's player"},
	}
	for _, id := range []string{" ada", "ada ", "a\x00", "a\nb", "\xff", strings.Repeat("é", 128)} {
		mistakes = append(mistakes, mistake{by, "PUT " + appPlayer(id), name, invalid, "external_id"}, mistake{by, "GET " + appPlayer(id), "", "not_found", "PUT"})
	}
	mistakes = append(mistakes, mistake{by, "PUT " + appPlayer("") + "%2E%2E", name, invalid, "dots"})
	checkMistakes(t, w, mistakes)
	ada.get(appPlayer("chat-Ada")).has("[name,automated]", `["Ada",false]`)
}

// withoutSignInAdvice drops the one thing that a key alone is told otherwise than a stranger: how to name a player.
func withoutSignInAdvice(answers string) string {
	return regexp.MustCompile(`"This needs (a player|the header)[^"]*"`).ReplaceAllString(answers, `""`)
}

func TestEveryRouteRefusesWhoeverItIsNotFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.app("chat"), w.app("other")
	chat.player("Ada")
	phone, forger := chat.device("Ada"), caller{w: w, token: chat.Key[:len(chat.Key)-8] + "AAAAAAAA"}
	for route := range document().operations {
		if !strings.Contains(route, " /v1/") {
			continue
		}
		line := placeholder.ReplaceAllString(strings.Replace(route, "{external_id}", "chat-Ada", 1), nowhere)
		unknown := []caller{forger, forger.as("chat-Ada"), w.stranger().as("chat-Ada"), phone.as("chat-Ada"), phone.as("")}
		if strings.Contains(route, " /v1/app/") {
			unknown = append(unknown, phone, w.stranger())
		} else {
			unknown = append(unknown, chat.as("nobody"), chat.as(""), other.as("chat-Ada"))
			equal(t, line+" with a key alone, as for a stranger", withoutSignInAdvice(chat.try(line, "").body), withoutSignInAdvice(w.stranger().try(line, "").body))
		}
		for _, c := range unknown {
			c.refused("unauthenticated", line, "")
		}
	}
	phone.get("/v1/players/me")
}

func TestALateRetryUndoesNothingThatCameAfterIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, ada := w.app("chat"), appPlayer("chat-Ada")
	first := chat.keyed("make").put(ada, `{"name":"Ada"}`)
	chat.put(ada, `{"name":"Countess"}`)
	chat.keyed("make").put(ada, `{"name":"Ada"}`).has("@this", first.body)
	chat.keyed("make").refused("idempotency_key_reused", "PUT "+appPlayer("bob"), `{"name":"Ada"}`)
	chat.keyed("make").refused("idempotency_key_reused", "DELETE "+ada, "")
	chat.get(ada).has("name", `"Countess"`)
	w.app("other").keyed("make").put(ada, `{"name":"Eve"}`)

	session := chat.keyed("phone").post(ada+"/tokens", "")
	phone, tablet := w.session(session), w.session(chat.keyed("tablet").post(ada+"/tokens", ""))
	phone.delete("/v1/tokens/current")
	chat.keyed("phone").post(ada+"/tokens", "").has("@this", session.body)
	phone.signedOut()
	tablet.get("/v1/players/me")

	chat.keyed("erase").delete(ada)
	chat.keyed("make").refused("not_found", "PUT "+ada, `{"name":"Ada"}`)
	later := chat.put(ada, `{"name":"Bob"}`)
	chat.keyed("erase").delete(ada)
	chat.keyed("make").refused("not_found", "PUT "+ada, `{"name":"Ada"}`)
	chat.keyed("tablet").refused("idempotency_key_reused", "POST "+ada+"/tokens", "")
	chat.get(ada).has("@this", later.body)
}

func TestWhatAKeyOpenedEndsWithTheKeyOrThePlayer(t *testing.T) {
	t.Parallel()
	for what, end := range map[string]func(chat app){
		"rotation": func(chat app) { chat.rotate(0) },
		"removal":  app.remove,
		"erasure":  func(chat app) { chat.delete(appPlayer("chat-Ada")) },
	} {
		t.Run(what, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			chat := w.app("chat")
			ada := chat.player("Ada").login("ada") // the login outlives the app, and must not keep the key alive
			w.ageChanges()
			other := w.secondNode()
			ada = ada.via(other)
			table := w.player("Bob").host(`{"kind":"yahtzee"}`)
			waiting := ada.poll(table + "/events?wait=30&after=" + ada.get(table).text("seq"))
			byTicket := []string{
				table + "/stream?ticket=" + ada.post(table+"/stream-tickets", "").text("ticket"),
				inboxStream + "?ticket=" + ada.post(inboxStream+"-tickets", "").text("ticket"),
			}
			streams := []*listener{ada.listen(table + "/stream"), ada.listen(inboxStream), other.stranger().listen(byTicket[0]), other.stranger().listen(byTicket[1])}
			for i, live := range streams {
				live.expect([]string{"table", "inbox"}[i%2])
			}

			end(chat)
			(<-waiting).has("code", `"unauthenticated"`)
			for _, live := range streams {
				live.ends()
			}
			for _, address := range byTicket {
				other.stranger().refused("unauthenticated", "GET "+address, "")
			}
			ada.signedOut()
		})
	}
}

func TestBothKeysWorkUntilTheOverlapEnds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := w.app("chat")
	ada, phone := old.player("Ada"), old.device("Ada")
	newer := old.rotate(time.Hour)
	for _, c := range []caller{newer.as("chat-Ada"), ada} {
		c.get("/v1/players/me").has("id", `"`+ada.id+`"`)
	}
	newest := newer.rotate(100 * time.Millisecond) // which cuts the first overlap short too
	ada.awaitSignOut()
	newer.as("chat-Ada").signedOut()
	newest.as("chat-Ada").get("/v1/players/me")
	phone.get("/v1/players/me")
}

func TestAKeySignsAllOfAPlayersDevicesOutAndNeverBecomesOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.app("chat")
	ada, bob := chat.player("Ada"), chat.player("Bob")
	table, bobsPhone := ada.host(`{"kind":"yahtzee"}`, bob), chat.device("Bob")
	for _, signOut := range []func(){
		func() { ada.delete("/v1/tokens/current") },
		func() { ada.login("ada").put("/v1/players/me/login", credentials("ada", "another password")) },
	} {
		devices := []caller{chat.device("Ada"), chat.device("Ada")}
		signOut()
		for _, device := range devices {
			device.signedOut()
		}
	}
	bobsPhone.delete("/v1/tokens/current") // his last, which would retire a guest
	ada.get(table).has("members.#.left", "[false,false]")
	stranded, err := w.node.Store.StrandedPlayers(t.Context())
	must(t, err)
	equal(t, "players whom the hourly tidying would retire", len(stranded), 0)
	equal(t, "stored tokens", nodetest.Connect(t, w.config.DatabaseURL).Column(`SELECT sum(cardinality(token_hashes)) FROM players`), []string{"0"})
}

func TestAnAppsPlayersAreRatedAndHaveABoardOfTheirOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.app("chat"), w.app("other")
	ada, bob, cat, dan, hal := chat.player("Ada"), chat.player("Bob"), other.player("Cat"), w.player("Dan").login("dan"), chat.as("hal")
	chat.put(appPlayer("hal"), `{"name":"Hal","automated":true}`)
	for _, winner := range []caller{dan, dan, dan, cat, cat, ada} {
		bob.resign(engage(winner, bob)).has("rated", "true")
	}
	bob.resign(engage(hal, bob)).has("rated", "false")

	const board, ranks = "/v1/leaderboards/blackjack", "items.#.[rank,player.name]"
	ada.get(board).has(ranks, `[[1,"Dan"],[2,"Cat"],[3,"Ada"],[4,"Bob"]]`)
	cat.get(board+"?app=me").has(ranks, `[[1,"Cat"]]`)
	for query, callers := range map[string][]caller{"?app=me": {chat.caller, ada, chat.device("Bob")}, "?app=" + chat.ID.String(): {w.stranger(), cat}} {
		for _, c := range callers {
			rows := c.get(board+query).has(ranks, `[[1,"Ada"],[2,"Bob"]]`)
			c.get(board+query+"&limit=1&cursor="+c.get(board+query+"&limit=1").text("next_cursor")).has(ranks, `[[2,"Bob"]]`)
			c.get(board+"/players/"+bob.id+query).has("@this", rows.at("items.1").Raw)
			c.refused("not_found", "GET "+board+"/players/"+cat.id+query, "")
		}
	}
}

func TestOnlyPlayersWithALoginOutliveTheirApp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.app("chat"), w.app("other")
	ada, bob, cat := chat.player("Ada").login("ada"), chat.player("Bob"), other.player("Cat")
	adasPhone, bobsPhone := chat.device("Ada"), chat.device("Bob")
	game := engage(ada, bob)
	bob.resign(game)
	ada.resign(engage(cat, ada))
	table := cat.host(blackjack, ada, bob)
	w.ageChanges()
	elsewhere := bobsPhone.via(w.secondNode())
	elsewhere.get("/v1/players/me") // that node now remembers the token, though it has not yet polled for the apps

	chat.remove()
	for _, c := range []caller{ada, bob, bobsPhone, elsewhere} {
		c.awaitSignOut()
	}
	nodetest.Await(t, "its board to go", func() bool {
		return cat.try("GET /v1/leaderboards/blackjack?app="+chat.ID.String(), "").code() == "not_found"
	})
	adasPhone.get(game).has("seats.#.name", `["Ada","Bob"]`)
	equal(t, "the board", len(cat.board("blackjack").has(`items.#(player.name=="Ada").games`, "2").list("items")), 2)
	keeps(t, "the database", w.dump(), "chat-Ada", "chat-Bob", chat.ID.String())
	w.app("chat").as("chat-Ada").signedOut()

	w.restart() // which retires those who cannot return
	nodetest.Await(t, "Bob to leave", func() bool { return cat.get(table).text("members.#.left") == "[false,false,true]" })
	checkRecord(table, adasPhone, cat)
}

func TestRemovingAnAppReachesAllOfManyPlayers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.app("chat")
	equal(t, "puts", atOnce(450, func(i int) answer { return chat.try("PUT "+appPlayer(fmt.Sprint("user-", i)), `{"name":"Ada"}`) }), map[string]int{"": 450})
	removal, err := w.node.Admin.RemoveApp(t.Context(), &account.App{ID: chat.ID})
	must(t, err)
	equal(t, "its players", removal.Players, 450)
	keeps(t, "the database", w.dump(), "user-", chat.ID.String())
}
