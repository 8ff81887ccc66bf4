package api_test

import (
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/internal/node"
)

func rateLimit(perSecond float64) func(*node.Config) {
	return func(c *node.Config) { c.RateLimit = perSecond }
}

// allowed counts how often a request passes before it is told to slow down.
func allowed(t *testing.T, send func() answer) int {
	t.Helper()
	for n := range 2000 {
		if send().code() == "rate_limited" {
			return n
		}
	}
	t.Fatal("nothing is limited")
	return 0
}

func atLeast(t *testing.T, what string, got, least int) {
	t.Helper()
	if got < least {
		t.Errorf("%s: %d, want at least %d", what, got, least)
	}
}

func TestABodyHasAtMost64KiB(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const name = `{"name":"Ada"}`
	most := name + strings.Repeat(" ", 64<<10-len(name))
	w.stranger().post("/v1/players", most)
	w.stranger().refused("too_large", "POST /v1/players", most+" ")

	chunked := w.stranger().request("POST /v1/players", "")
	chunked.Body, chunked.ContentLength = io.NopCloser(strings.NewReader(most+" ")), -1
	response, err := w.http.Do(chunked)
	must(t, err)
	defer response.Body.Close()
	equal(t, "the status of a body of unknown length", response.StatusCode, http.StatusRequestEntityTooLarge)
}

func TestOnePlayersRateLimitsNobodyElse(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1))
	ada, bob := w.player("Ada"), w.player("Bob")
	atLeast(t, "requests", allowed(t, func() answer { return ada.try("GET /v1/players/me", "") }), 5)
	bob.get("/v1/players/me")
	forger := caller{w: w, token: "wrong"}
	atLeast(t, "wrong tokens", allowed(t, func() answer { return forger.try("GET /v1/kinds", "") }), 290)
	bob.get("/v1/players/me")
	w.stranger().get("/healthz").has("status", `"ok"`)
	w.stranger().get("/readyz").has("status", `"ok"`)
}

func TestAnAppAndEachOfItsPlayersHaveARateOfTheirOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e-6)) // so that no limit recovers during the test
	chat, other := w.app("chat"), w.app("other")
	ada, bob, cat := chat.player("Ada"), chat.player("Bob"), chat.player("Cat")
	phone := chat.device("Ada")
	passes := func(c caller) int {
		return allowed(t, func() answer { return c.try("GET /v1/leaderboards/yahtzee", "") })
	}
	atLeast(t, "wrong keys", passes(caller{w: w, token: "pra_wrong"}), 300)
	equal(t, "a stranger at that address", passes(w.stranger()), 0)
	equal(t, "Ada, by the key and then on her phone", []int{passes(ada), passes(phone)}, []int{1, 0})
	equal(t, "Bob", passes(bob), 1)
	atLeast(t, "the app", passes(chat.caller), 990)
	equal(t, "Cat, whose app is past its rate", passes(cat), 0)
	other.player("Dan").get("/v1/players/me")
}

func TestAnAppIsNotHeldToTheTriesOfItsAddress(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e6))
	chat := w.app("chat")
	tries := func(c caller) int { return allowed(t, func() answer { return c.try("GET /v1/invites/x", "") }) }
	atLeast(t, "a stranger's invite codes", tries(w.stranger()), 300)
	for _, name := range []string{"Ada", "Bob"} {
		atLeast(t, name+"'s invite codes", tries(chat.player(name)), 300)
	}
	for n := range 400 {
		chat.player(strconv.Itoa(n))
	}
}

func TestAHundredPeopleBehindOneAddressPlayBlackjack(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1)) // far below the default
	people := w.players(100)
	table := people[0].post("/v1/tables", `{"kind":"blackjack","visibility":"private"}`)
	for _, guest := range people[1:] {
		guest.get("/v1/invites/" + table.text("invite_code"))
		guest.post(table.location()+"/members", table.at("{invite_code}").Raw)
	}
	game := people[0].start(table.location())
	for _, person := range people {
		w.stranger().listen(table.location() + "/stream?ticket=" + person.post(table.location()+"/stream-tickets", "").text("ticket")).hangUp()
	}
	votes := atOnce(100, func(i int) answer { return people[i].try("PUT "+game+"/vote", `{"choice":"stand","prompt":1}`) })
	equal(t, "votes", votes, map[string]int{"": 100})
}

func TestSignUpsAndInvitesGoByAnAddressThatOnlyATrustedProxyMayName(t *testing.T) {
	t.Parallel()
	for _, proxies := range [][]string{nil, {"127.0.0.0/8"}} {
		w := newWorld(t, rateLimit(1e6), func(c *node.Config) { c.TrustedProxies = proxies })
		from := func(chain ...string) caller {
			c := w.stranger()
			for _, hop := range chain {
				c.headers = append(c.headers, [2]string{"X-Forwarded-For", hop})
			}
			return c
		}
		for line, body := range map[string]string{"POST /v1/players": `{"name":"Ada"}`, "GET /v1/invites/x": ""} {
			atLeast(t, line, allowed(t, func() answer { return from("2001:db8::1").try(line, body) }), 300)
			// A fresh address would have 300 tries; a spent one regains one a second.
			isFresh := func(c caller) bool {
				return atOnce(30, func(int) answer { return c.try(line, body) })["rate_limited"] == 0
			}
			equal(t, "the same household is fresh", isFresh(from("2001:db8::2")), false)
			equal(t, "a forged first hop is fresh", isFresh(from("192.0.2.9, 2001:db8::1")), false)
			equal(t, "a forged first header is fresh", isFresh(from("192.0.2.9", "2001:db8::1")), false)
			equal(t, "another address is fresh", isFresh(from("192.0.2.1")), proxies != nil)
		}
	}
}

func TestPasswordGuessesAreLimitedWithoutLockingTheOwnerOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e6), func(c *node.Config) { c.TrustedProxies = []string{"127.0.0.1"} })
	w.player("Ada").login("ada")
	guesser := w.stranger().with("X-Forwarded-For", "192.0.2.1")
	atLeast(t, "guesses", allowed(t, func() answer { return guesser.try("POST /v1/tokens", credentials("ada", "wrong")) }), 10)
	guesser.refused("rate_limited", "POST /v1/tokens", credentials("ADA", password))
	w.stranger().post("/v1/tokens", credentials("ada", password))

	chat := w.app("chat")
	guesser = chat.player("Eve")
	atLeast(t, "guesses through an app", allowed(t, func() answer { return guesser.try("POST /v1/tokens", credentials("ada", "wrong")) }), 10)
	chat.player("Ada").post("/v1/tokens", credentials("ada", password))
}

func TestWithdrawnInvitationsCannotFloodAPlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e6))
	eve, ada, bob := w.player("Eve"), w.player("Ada"), w.player("Bob")
	invitations := eve.host(blackjack) + "/invitations"
	atLeast(t, "invitations", allowed(t, func() answer {
		defer eve.try("DELETE "+invitations+"/"+ada.id, "")
		return eve.try("POST "+invitations, `{"player_id":"`+ada.id+`"}`)
	}), 40)
	eve.post(invitations, `{"player_id":"`+bob.id+`"}`)
}

func TestAPlayerHoldsOnlySoManyStreamsAndTables(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1e6))
	ada := w.player("Ada")
	table := ada.keyed("first").host(`{"kind":"yahtzee"}`)
	var live *listener
	for range 32 {
		live = ada.listen(table + "/stream")
	}
	ada.refused("rate_limited", "GET "+table+"/stream", "")
	ada.refused("rate_limited", "GET "+table+"/events?after=2&wait=1", "")
	live.hangUp()
	w.awaitOpenStreams(31)
	ada.listen(table + "/stream")

	equal(t, "more tables", allowed(t, func() answer { return ada.try("POST /v1/tables", `{"kind":"yahtzee"}`) }), 499)
	equal(t, "a retry at the limit", ada.keyed("first").host(`{"kind":"yahtzee"}`), table)
	ada.delete(table)
	ada.host(`{"kind":"yahtzee"}`)
}

func TestLogsAndMetricsHoldNothingThatACallerSent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("lovelace")
	table := ada.host(`{"kind":"yahtzee","visibility":"private"}`, w.player("Bob"))
	code, ticket := ada.get(table).text("invite_code"), ada.post(table+"/stream-tickets", "").text("ticket")
	w.stranger().listen(table + "/stream?ticket=" + ticket).hangUp()
	ada.get("/v1/invites/" + code)
	ada.post("/v1/tokens", credentials("lovelace", password))
	ada.try("GET /v1/tables/"+ada.token, "")
	ada.try("GET /"+code+"/x?ticket="+ticket, "")
	ada.try("BREW /v1/kinds", "")
	traced := ada.with("X-Request-Id", "trace-7").get("/v1/kinds")
	equal(t, "the request's id", traced.header.Get("X-Request-Id"), "trace-7")

	chat := w.receiver("chat")
	chat.answers(status(http.StatusGone))
	chat.invited()
	chat.fails(3 * time.Second)
	w.advance(24 * time.Hour)
	chat.hears(invitationCreated) // for the last time, which is logged
	phone := chat.device("Ada")
	chat.as("chat-Ada").get("/v1/players/me")
	chat.as("chat-Bob").signedOut()
	chat.try("GET "+appPlayer("chat-Bob")+"/x", "")

	metrics := w.metrics()
	keeps(t, "the database", w.dump(), chat.Key[len("pra_"):], phone.token[len("prl_"):])
	w.stop()
	keeps(t, "an operator", w.log.String()+metrics, chat.Key, chat.WebhookSecret, phone.token, "chat-Ada", "chat-Bob", "s3cret")
	keeps(t, "an operator", w.log.String()+metrics, ada.token, ticket, code, password, "lovelace", "BREW")
	if !strings.Contains(w.log.String(), `"request_id":"trace-7","route":"GET /v1/kinds","status":200`) {
		t.Errorf("the log lacks the request:\n%s", w.log.String())
	}
	labels := regexp.MustCompile(`route="([^"]*)"`).FindAllStringSubmatch(metrics, -1)
	atLeast(t, "labels", len(labels), 10)
	routes := strings.Join(w.node.API.Routes(), "\n") + "\nother\n"
	for _, label := range labels {
		if !strings.Contains(routes, label[1]+"\n") {
			t.Errorf("the label %q is no route", label[1])
		}
	}
}
