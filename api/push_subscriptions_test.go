package api_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"parlor/internal/account"
	"parlor/internal/dev/nodetest"
	"parlor/internal/push"
)

// secondDevice gives a guest a login, and signs in with it.
func (c caller) secondDevice(username string) caller {
	c.w.t.Helper()
	c.put("/v1/players/me/login", credentials(username, "first password"))
	return c.w.session(c.w.stranger().post("/v1/tokens", credentials(username, "first password")))
}

func TestAllNodesShareOneKeyAndHearOfASubscription(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	nodes, keys := []*world{w, w.secondNode()}, make([]string, 10)
	atOnce(len(keys), func(i int) answer {
		a := w.stranger().via(nodes[i%2]).try("GET /v1/push-key", "")
		keys[i] = a.text("public_key")
		return a
	})
	equal(t, "the keys", slices.Compact(keys), []string{service.browser().serverKey})

	ada, bob := w.player("Ada"), w.player("Bob")
	invite := func() { bob.invite(bob.host(slowYahtzee), ada) }
	invite() // so that this node knows her to have no subscription
	phone := service.subscribe(ada.via(nodes[1]))
	nodetest.Await(t, "the first node to queue a push", func() bool {
		bob.delete(bob.invite(bob.host(slowYahtzee), ada).location())
		return len(service.database.Column(`SELECT id FROM webhooks`)) > 0
	})
	invite()
	w.advance(time.Minute)
	phone.hears("invitation")
}

func TestASubscriptionEndsWithItsDevice(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	for name, end := range map[string]func(device, other caller){
		"unsubscribing": func(device, _ caller) { device.delete(pushSubscription) },
		"signing out":   func(device, _ caller) { device.delete("/v1/tokens/current") },
		"a password": func(_, other caller) {
			other.put("/v1/players/me/login", newLogin("changed", "second password", "first password"))
		},
		"erasure": func(_, other caller) { other.delete("/v1/players/me") },
	} {
		device := w.player("Ada")
		other := device.secondDevice(name)
		ended, kept := service.subscribe(device), service.subscribe(other)
		device.nudge()
		ended.hears("invitation")
		kept.hears("invitation")

		host := w.player("Host")
		host.invite(host.host(slowYahtzee), device)
		end(device, other)
		w.advance(time.Minute)
		ended.hears()
		stored, stays := service.endpoints(), name != "erasure"
		equal(t, "after "+name, []bool{slices.Contains(stored, ended.endpoint), slices.Contains(stored, kept.endpoint), len(kept.take()) == 1}, []bool{false, stays, stays})
	}
}

func TestAnAppsPlayerSubscribesWithATokenOfTheirOwn(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	chat := w.app("chat")
	ada := chat.player("Ada")
	ada.refused("not_yours", "PUT "+pushSubscription, service.browser().subscription())
	for name, end := range map[string]func(){
		"too many devices": func() {
			for range account.MaxTokens {
				chat.device("Ada")
			}
		},
		"signing out everywhere": func() { ada.delete("/v1/tokens/current") },
	} {
		phone := service.subscribe(chat.device("Ada"))
		ada.nudge()
		phone.hears("invitation")
		end()
		equal(t, "subscriptions after "+name, service.endpoints(), []string{})
	}
}

func TestASubscriptionEndsWhenItsServiceNoLongerKnowsIt(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	for _, code := range []int{http.StatusNotFound, http.StatusGone} {
		ada := w.player("Ada")
		phone := service.subscribe(ada)
		phone.answers(status(code))
		ada.nudge()
		phone.hears("invitation")
		equal(t, "subscriptions", service.endpoints(), []string{})
		ada.nudge()
		phone.hears()
	}
}

func TestADeviceHasOneSubscriptionAndABrowserOnePlayer(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	service.subscribe(ada)
	phone := service.subscribe(ada)
	equal(t, "subscriptions", service.endpoints(), []string{phone.endpoint})

	bob.invite(bob.host(slowYahtzee), ada)
	ada.put(pushSubscription, phone.subscription()) // as each visit does
	w.advance(time.Minute)
	phone.hears("invitation")

	bob.invite(bob.host(slowYahtzee), ada)
	bob.put(pushSubscription, phone.subscription())
	ada.nudge()
	phone.hears()
	bob.nudge()
	phone.hears("invitation")
}

func TestOnlyThePlayersLatestDevicesAreAlerted(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	chat := w.app("chat")
	ada := chat.player("Ada")
	var browsers []*browser
	for range push.MaxDevices + 1 {
		browsers = append(browsers, service.subscribe(chat.device("Ada")))
	}
	ada.nudge()
	browsers[0].hears()
	for _, b := range browsers[1:] {
		b.hears("invitation")
	}
}

func TestAWrongSubscriptionIsRefusedWithoutConnecting(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	var connections atomic.Int32
	unlisted := httptest.NewUnstartedServer(http.NotFoundHandler())
	unlisted.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	unlisted.StartTLS()
	defer unlisted.Close()

	ada, phone := w.player("Ada"), service.browser()
	auth := base64url.EncodeToString(phone.auth)
	for _, test := range [][3]string{
		{"endpoint", service.URL, unlisted.URL},
		{"endpoint", service.URL, "https://push.example"},
		{"endpoint", "https://", "http://"},
		{"endpoint", "https://", "https://ada@"},
		{"keys.p256dh", `"p256dh":"B`, `"p256dh":"C`},
		{"keys.auth", auth, auth[2:]},
	} {
		refusal := ada.refused("invalid_request", "PUT "+pushSubscription, strings.Replace(phone.subscription(), test[1], test[2], 1))
		keeps(t, "a refusal", refusal.has("errors.#.field", `["`+test[0]+`"]`).body, "s3cret")
	}
	equal(t, "subscriptions", service.endpoints(), []string{})

	// The list is asked again at each push.
	ada.put(pushSubscription, phone.subscription())
	w.config.PushHosts = nil
	w.restart()
	ada.nudge()
	phone.hears()
	equal(t, "connections", connections.Load(), 0)
}

func TestThePushServiceIsToldWhichSiteSends(t *testing.T) {
	t.Parallel()
	w, service := newWorldWithPushes(t)
	own := strings.Replace(w.url, "http:", "https:", 1)
	for origin, want := range map[string]string{"https://parlor.example": "https://parlor.example", "null": own, "": own} {
		ada := w.player("Ada")
		phone := service.subscribe(ada.with("Origin", origin))
		ada.nudge()
		claims := strings.Split(phone.hears("invitation")[0].header.Get("Authorization"), ".")[1]
		equal(t, "the contact for "+origin, gjson.GetBytes(unbase64(claims), "sub").Str, want)
	}
}
