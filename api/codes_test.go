package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

const signInCodes = "/v1/players/me/sign-in-codes"

func byCode(code string) string { return fmt.Sprintf(`{"code":%q}`, code) }

func (c caller) ownCode() string {
	c.w.t.Helper()
	return c.post(signInCodes, "").text("code")
}

func (w *world) operatorsCode(player string) string {
	w.t.Helper()
	code, err := w.node.Accounts.OperatorsCode(w.t.Context(), uuid.MustParse(player))
	must(w.t, err)
	return code.Text
}

func (w *world) redeem(code string) caller {
	w.t.Helper()
	return w.session(w.stranger().post("/v1/tokens", byCode(code)))
}

func (w *world) refusesCode(code string) {
	w.t.Helper()
	w.stranger().refused("unauthenticated", "POST /v1/tokens", byCode(code))
}

func TestACodeAddsOneDeviceHoweverItIsTypedAndIsKeptNowhere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	table := ada.host(`{"kind":"yahtzee","visibility":"public"}`)
	game := ada.start(table)
	code := ada.keyed("k").post(signInCodes, "").has("expires_at", `"2030-01-16T12:10:00Z"`).text("code")
	stored := nodetest.Connect(t, w.config.DatabaseURL).Column(`SELECT players::text FROM players UNION ALL SELECT retry_keys::text FROM retry_keys`)
	seen := ada.pry(table, game, false) + w.stranger().pry(table, game, false) + strings.Join(stored, "\n")

	phone := w.redeem(strings.NewReplacer("-", " ", "o", "0", "i", "1").Replace(strings.ToLower(code)) + "\n")
	for _, device := range []caller{ada, phone} {
		device.get("/v1/players/me").has("[id,username,may_reset_password]", `["`+ada.id+`",null,false]`)
	}
	w.refusesCode(code)
	letters := strings.ReplaceAll(code, "-", "")
	keeps(t, "someone", seen+w.log.String(), code, letters, fmt.Sprintf("x%x", letters))
}

func TestACodeThatTwoNodesGetAtOnceSignsInOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, ada := []*world{w, w.secondNode()}, w.player("Ada")
	code := w.operatorsCode(ada.id)
	// The lock lets both find the code, and neither use it.
	tx, err := w.database().Begin(t.Context())
	must(t, err)
	_, err = tx.Exec(t.Context(), `SELECT FROM players FOR UPDATE`)
	must(t, err)
	codes := make(chan map[string]int)
	go func() {
		codes <- atOnce(2, func(i int) answer { return nodes[i].stranger().try("POST /v1/tokens", byCode(code)) })
	}()
	w.awaitLockWaits(2)
	must(t, tx.Rollback(t.Context()))
	equal(t, "the answers", <-codes, map[string]int{"": 1, "unauthenticated": 1})
}

func TestACodeExpires(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	early, late := w.player("Ada"), w.player("Bob")
	for life, codeOf := range map[time.Duration]func(caller) string{
		10 * time.Minute: caller.ownCode,
		24 * time.Hour:   func(c caller) string { return w.operatorsCode(c.id) },
	} {
		first, second := codeOf(early), codeOf(late)
		w.advance(life - time.Second)
		w.redeem(first)
		w.advance(time.Second)
		w.refusesCode(second)
	}
}

func TestWhatEndsACode(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat, accounts, ctx := w.app("chat"), w.node.Accounts, t.Context()
	for name, end := range map[string]func(name string, device caller, id uuid.UUID){
		"a newer one": func(_ string, c caller, _ uuid.UUID) { c.ownCode() },
		"erasure":     func(_ string, c caller, _ uuid.UUID) { c.delete("/v1/players/me") },
		"a ban": func(_ string, _ caller, id uuid.UUID) {
			must(t, accounts.SetBanned(ctx, id, true))
			must(t, accounts.SetBanned(ctx, id, false))
		},
		"a sign-out everywhere": func(name string, _ caller, _ uuid.UUID) { chat.as("chat-" + name).delete("/v1/tokens/current") },
		"a new password": func(name string, c caller, _ uuid.UUID) {
			c.put("/v1/players/me/login", fmt.Sprintf(`{"username":%q,"password":"another one","current_password":%q}`, name, password))
		},
		"a reset": func(_ string, _ caller, id uuid.UUID) {
			_, err := accounts.ResetPassword(ctx, id)
			must(t, err)
		},
	} {
		chat.player(name)
		device := chat.device(name).login(name)
		code := w.operatorsCode(device.id)
		end(name, device, uuid.MustParse(device.id))
		if a := w.stranger().try("POST /v1/tokens", byCode(code)); a.code() != "unauthenticated" {
			t.Errorf("after %s: %v", name, a)
		}
	}

	ada := w.player("Ada")
	phone := w.redeem(ada.ownCode())
	code := phone.ownCode()
	phone.delete("/v1/tokens/current")
	w.refusesCode(code)
	code = w.operatorsCode(ada.id)
	ada.delete("/v1/tokens/current")
	w.redeem(code)

	eve := chat.player("Eve")
	equal(t, "whom an app's code signs in", w.redeem(eve.ownCode()).id, eve.id)
	code = eve.ownCode()
	chat.remove()
	w.refusesCode(code)
}

func TestAGuestWhoSignedOutComesBackToTheirGames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	game := ada.start(ada.host(`{"kind":"yahtzee"}`))
	ada.delete("/v1/tokens/current")
	back := w.redeem(w.operatorsCode(ada.id))
	back.post(game+"/rolls", "")
	back.get("/v1/players/me/games").has("items.#", "1")
	back.host(`{"kind":"yahtzee"}`)
}

func TestPruningSparesAGuestWhileTheirCodeLasts(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.player("Idle")
	w.operatorsCode(w.player("Awaited").id)
	for _, want := range []int{1, 2} {
		pruned, err := w.node.Admin.Prune(t.Context(), time.Hour, true, func(admin.Pruned) {})
		must(t, err)
		equal(t, "the guests to prune", pruned.Guests, want)
		w.advance(account.OperatorsCodeLife + 2*time.Hour)
	}
}

func TestOnlyTheOperatorsCodeReplacesAForgottenPasswordOnceAndForAnHour(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("ada")
	may := func(c caller, want bool) {
		t.Helper()
		c.get("/v1/players/me").has("may_reset_password", fmt.Sprint(want))
		if !want {
			c.refused("invalid_request", "PUT /v1/players/me/login", credentials("ada", "a thief's choice"))
		}
	}
	may(w.redeem(ada.ownCode()), false)
	late := w.redeem(w.operatorsCode(ada.id))
	w.advance(time.Hour)
	may(late, false)

	recovered := w.redeem(w.operatorsCode(ada.id))
	w.advance(time.Hour - time.Second)
	may(ada, false)
	may(w.redeem(recovered.ownCode()), false)
	may(recovered, true)
	for range 2 { // the second is a retry
		recovered.put("/v1/players/me/login", credentials("ada", "a new password"))
	}
	may(recovered, false)
	ada.signedOut()
	w.stranger().post("/v1/tokens", credentials("ada", "a new password"))
}

func TestARetryNeitherRevivesACodeNorShowsItToAnotherDevice(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	code := ada.keyed("k").ownCode()
	w.advance(time.Minute)
	phone := w.redeem(code)
	equal(t, "the retry", ada.keyed("k").ownCode(), code)
	w.refusesCode(code)
	phone.keyed("k").refused("idempotency_key_reused", "POST "+signInCodes, "")
}

func TestSigningInTakesALoginOrACodeAndFewGuesses(t *testing.T) {
	t.Parallel()
	w := newWorld(t, rateLimit(1000))
	for body, fields := range map[string]string{
		`{}`: `["username","password"]`, `{"username":"ada"}`: `["password"]`, `{"code":"x","password":"y"}`: `["password"]`,
	} {
		w.stranger().refused("invalid_request", "POST /v1/tokens", body).has("errors.#.field", fields)
	}
	ada := w.player("Ada")
	ada.ownCode()
	for _, code := range []string{"", "-", ada.token, strings.Repeat("A", 10_000)} {
		w.refusesCode(code)
	}
	atLeast(t, "guesses", allowed(t, func() answer { return w.stranger().try("POST /v1/tokens", byCode("AAAAA")) }), 290)
}
