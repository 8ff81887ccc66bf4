package api_test

import (
	"fmt"
	"strings"
	"testing"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

// newLogin is a change of login that proves the current password.
func newLogin(username, password, current string) string {
	return fmt.Sprintf(`{"username":%q,"password":%q,"current_password":%q}`, username, password, current)
}

func TestAChangeOfLoginNeedsTheCurrentPassword(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.app("chat")
	ada, bob := w.player("Ada").login("ada"), chat.player("Bob").login("bob")
	for _, tab := range []caller{ada, chat.device("Bob")} {
		tab.refused("invalid_request", setLogin, credentials("thief", "the thief's own")).has("errors.#.field", `["current_password"]`)
		equal(t, "the status", tab.refused("wrong_password", setLogin, newLogin("thief", "the thief's own", "a guess")).status, 403)
	}
	w.signIn("ada", password)

	for range 2 { // the second is a retry after a lost answer
		ada.do(setLogin, newLogin("countess", "a new password", password)).has("username", `"countess"`)
	}
	ada.do(setLogin, credentials("lovelace", "a new password"))
	w.signIn("lovelace", "a new password")
	bob.do(setLogin, credentials("bob", "chosen by the app"))
	w.signIn("bob", "chosen by the app")
}

func TestOnlyOneOfTwoRacingChangesPassesOnTheOldPassword(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, database := w.player("Ada"), nodetest.Connect(t, w.config.DatabaseURL)
	race := func(bodies ...string) map[string]int {
		database.Exec(`BEGIN; SELECT FROM players FOR UPDATE`)
		codes := make(chan map[string]int)
		go func() { codes <- atOnce(2, func(i int) answer { return ada.try(setLogin, bodies[i]) }) }()
		w.awaitLockWaits(2)
		database.Exec(`COMMIT`)
		return <-codes
	}
	equal(t, "a change and its retry", race(credentials("ada", password), credentials("ada", password)), map[string]int{"": 2})
	equal(t, "two changes", race(newLogin("ada", "the first one", password), newLogin("bea", "the second one", password)), map[string]int{"": 1, "wrong_password": 1})
	ada = w.player("Guest")
	equal(t, "two first logins", race(credentials("cy", "the first one"), credentials("dee", "the second one")), map[string]int{"": 1, "invalid_request": 1})
}

func TestAChangeOfLoginGuessesNoFasterThanSigningIn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e6))
	// Either field may hold the right password, so each is a guess.
	for username, guesses := range map[string]struct {
		current  string
		requests int
	}{"ada": {"", 10}, "bob": {"another guess", 5}} {
		tab, sent := w.player("Player").login(username), 0
		for sent < 11 && tab.try(setLogin, newLogin(fmt.Sprint("thief", sent), "a wrong guess", guesses.current)).code() != "rate_limited" {
			sent++
		}
		equal(t, "requests", sent, guesses.requests)
		w.stranger().refused("rate_limited", "POST /v1/tokens", credentials(username, password))
	}
}

func TestSigningOutEverywhereEndsTheTicketsOfAnAppsKey(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other, chat := w.secondNode(), w.app("chat")
	ada, bob := chat.player("Ada").login("ada"), chat.player("Bob")
	table := ada.host(`{"kind":"ninety_nine"}`, bob)
	ticket := func(c caller) string {
		return table + "/stream?ticket=" + c.post(table+"/stream-tickets", "").text("ticket")
	}
	bobs := ticket(bob)
	for what, signOut := range map[string]func(){
		"a sign-out":     func() { ada.delete("/v1/tokens/current") },
		"a new password": func() { ada.do(setLogin, credentials("ada", "another password")) },
		"a reset": func() {
			_, err := w.node.Admin.ResetPassword(t.Context(), idOf(ada.id))
			must(t, err)
		},
	} {
		old := ticket(ada.keyed(what))
		streams := []*listener{w.stranger().listen(old), other.stranger().listen(old)}
		for _, live := range streams {
			live.expect("table")
		}

		signOut()
		fresh := ticket(ada.via(other)) // from a node that has hardly heard
		for _, live := range streams {
			live.ends()
			live.by.refused("unauthenticated", "GET "+old, "")
			live.by.listen(fresh).expect("table")
		}
		ada.keyed(what).refused("idempotency_key_reused", "POST "+table+"/stream-tickets", "")
	}
	w.stranger().listen(bobs).expect("table")

	own := ada.listen(table + "/stream")
	own.expect("table")
	ada.delete("/v1/tokens/current")
	ada.start(table)
	own.until("game") // the app's own stream is no device's
}

func TestEveryNodeActsAsTheNewPlayerOfAnExternalID(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other, chat := w.secondNode(), w.app("chat")
	for _, erase := range []func(){
		func() { chat.delete(appPlayer("chat-Ada")) },
		func() { chat.device("Ada").delete("/v1/players/me") },
	} {
		old := chat.player("Ada").via(other)
		old.get(inbox)
		old.get(inbox) // that node now remembers who has the id
		erase()
		anew := chat.player("Ada").via(other)
		anew.post("/v1/tables", `{"kind":"yahtzee"}`).has("host_id", `"`+anew.id+`"`)
	}
}

func TestWhoeverIsGoneLeavesTheTablesThatAnUnawareNodeGaveThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, database, tables := w.player("Ada"), nodetest.Connect(t, w.config.DatabaseURL), []string{}
	for _, change := range []string{`banned = true`, `name = NULL, token_hashes = '{}'`, `token_hashes = '{}'`} {
		gone := w.player("Gone")
		gone.get(inbox)
		database.Exec(`UPDATE players SET `+change+` WHERE id = $1`, gone.id) // with no changed_at, the node does not hear
		tables = append(tables, gone.host(`{"kind":"yahtzee"}`, ada))
	}
	database.Exec(`UPDATE players SET changed_at = now()`)
	for _, table := range tables {
		nodetest.Await(t, "a living host", func() bool { return ada.get(table).text("host_id") == ada.id })
	}
}

func TestABannedPlayerExportsAndErasesTheirData(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, rude := w.player("Ada"), w.player("Rude").login("Rüde")
	rude.start(rude.host(`{"kind":"yahtzee","visibility":"private","bot_delay_ms":0,"bots":[{"name":"Rude bot"}]}`))
	rude.ban()
	rude.awaitCode("banned")

	const evenBanned = `{"username":"rüde","password":%q,"allow_banned":true}`
	w.stranger().refused("unauthenticated", "POST /v1/tokens", fmt.Sprintf(evenBanned, "a wrong guess"))
	phone := w.session(w.stranger().post("/v1/tokens", fmt.Sprintf(evenBanned, password)).has("player.name", `"Rude"`))
	phone.refused("banned", "POST /v1/tables", `{"kind":"yahtzee"}`)
	for _, device := range []caller{rude, phone} {
		nodetest.Verify(t, []byte(device.get(myExport).has("seats.#.name", `["Rude","Rude bot"]`).body))
	}

	rude.delete("/v1/tokens/current")
	rude.refused("unauthenticated", "GET "+myExport, "")
	phone.delete("/v1/players/me")
	phone.refused("unauthenticated", "GET "+myExport, "")
	w.stranger().refused("unauthenticated", "POST /v1/tokens", fmt.Sprintf(evenBanned, password))
	keeps(t, "the database", strings.ToLower(w.dump()), "rude", "rüde", "ru\u0308de", "$argon2id$")
	ada.refused("username_taken", setLogin, credentials("RÜDE", password))
	rude.unban()
	ada.login("RÜDE")
}

func TestAnAppErasesABannedPlayerButNotTheBan(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, other := w.app("chat"), w.app("other")
	rude, cross, guest := chat.player("Rude"), chat.player("Cross"), w.player("Guest")
	rude.start(rude.host(`{"kind":"yahtzee","visibility":"private"}`))
	for _, c := range []caller{rude, cross, guest} {
		must(t, w.node.Admin.Ban(t.Context(), idOf(c.id)))
	}
	rude.get(myExport).has("seats.#.name", `["Rude"]`)
	rude.delete("/v1/players/me")
	chat.delete(appPlayer("chat-Cross"))
	guest.delete("/v1/players/me")
	equal(t, "the prune, of the guest alone", w.prune(month, false), admin.Pruned{Guests: 1})

	for _, id := range []string{"chat-Rude", "chat-Cross"} {
		chat.refused("banned", "PUT "+appPlayer(id), `{"name":"Reformed"}`)
		chat.refused("not_found", "GET "+appPlayer(id), "")
		chat.as(id).signedOut()
		keeps(t, "the database", w.dump(), id)
	}
	other.put(appPlayer("chat-Rude"), `{"name":"Namesake"}`).has("banned", "false")
	cross.unban()
	chat.player("Cross").get(inbox)
}

func TestAPutThatRacesABannedPlayersErasureIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, database := w.app("chat"), nodetest.Connect(t, w.config.DatabaseURL)
	must(t, w.node.Admin.Ban(t.Context(), idOf(chat.player("Rude").id)))
	database.Exec(`BEGIN; LOCK TABLE audit`) // the last thing that an erasure changes
	answers := make(chan answer)
	go func() { answers <- chat.try("DELETE "+appPlayer("chat-Rude"), "") }()
	w.awaitLockWaits(1)
	go func() { answers <- chat.try("PUT "+appPlayer("chat-Rude"), `{"name":"Rude"}`) }()
	w.awaitLockWaits(2)
	database.Exec(`COMMIT`)
	equal(t, "the refusals", (<-answers).code()+(<-answers).code(), "banned")
}
