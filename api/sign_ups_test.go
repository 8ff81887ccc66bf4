package api_test

import (
	"fmt"
	"strings"
	"testing"

	"parlor/internal/account"
	"parlor/internal/node"
)

// invitingWorld takes new players only by invitation. Its first one came by the operator's code.
func invitingWorld(t *testing.T, changes ...func(*node.Config)) (w *world, first caller) {
	t.Helper()
	w = newWorld(t, append(changes, func(c *node.Config) { c.SignUps = account.SignUpsByInvite })...)
	id, err := w.node.Accounts.AddGuest(t.Context(), "Ada")
	must(t, err)
	return w, w.redeem(w.operatorsCode(id.String()))
}

func newcomer(code string) string { return fmt.Sprintf(`{"name":"Bob","invite_code":%q}`, code) }

func TestAnInviteServerTakesWhoeverHasTheCodeOfATableThatIsNotClosed(t *testing.T) {
	t.Parallel()
	w, ada := invitingWorld(t)
	refused := func(body, why string) {
		t.Helper()
		if a := w.stranger().refused("sign_ups_closed", "POST /v1/players", body); !strings.Contains(a.text("detail"), why) {
			t.Errorf("%v, want %q", a, why)
		}
	}
	refused(`{"name":"Bob"}`, "only by invitation")
	for _, code := range []string{"K7QM-2XWD", "no", "\u00e9"} {
		refused(newcomer(code), "No table has that code")
	}
	for _, visibility := range []string{"public", "unlisted", "private"} {
		table := ada.host(`{"kind":"yahtzee","visibility":"` + visibility + `"}`)
		code := ada.get(table).text("invite_code")
		clumsy := " " + strings.ToLower(strings.ReplaceAll(code, "-", " – "))
		bob := w.session(w.stranger().post("/v1/players", newcomer(clumsy)))
		bob.post(table+"/members", `{"invite_code":"`+code+`"}`)
		ada.delete(table)
		refused(newcomer(code), "is closed")
	}
	w.app("chat").player("Cat").get(inbox)
}

func TestALeaguesCodeAdmitsNewcomersUntilARemovalChangesIt(t *testing.T) {
	t.Parallel()
	w, ada := invitingWorld(t)
	made := ada.post("/v1/leagues", `{"name":"Friday",`+duels+`}`)
	league, code := made.location(), made.text("invite_code")
	bob := w.session(w.stranger().post("/v1/players", newcomer(strings.ToLower(code))))
	bob.post(league+"/members", made.at("{invite_code}").Raw)
	ada.delete(league + "/members/" + bob.id)
	w.stranger().refused("sign_ups_closed", "POST /v1/players", newcomer(code))
	code = ada.get(league).text("invite_code")
	w.stranger().post("/v1/players", newcomer(code))
	ada.delete(league + "/members/me") // its last member
	w.stranger().refused("sign_ups_closed", "POST /v1/players", newcomer(code))
}

func TestARunningGameAdmitsNewcomersButShowsStrangersNoCode(t *testing.T) {
	t.Parallel()
	w, ada := invitingWorld(t)
	table := ada.host(`{"kind":"yahtzee","visibility":"public"}`)
	game, code := ada.start(table), ada.get(table).text("invite_code")
	if !strings.Contains(ada.pry(table, game, false), code) {
		t.Fatal("the search does not find a member's own code")
	}
	keeps(t, "a stranger", w.stranger().pry(table, game, true), code)
	w.stranger().post("/v1/players", newcomer(code))
	ada.post(game+"/resignations", "")
	keeps(t, "a stranger", w.stranger().get(game+"/export").body+w.stranger().get(table+"/events").body, code)
	keeps(t, "the log", w.log.String(), code)
}

func TestGuessingAnInviteCodeBySigningUpCountsAsLookingItUp(t *testing.T) {
	t.Parallel()
	w, _ := invitingWorld(t, rateLimit(1000))
	atLeast(t, "guesses", allowed(t, func() answer { return w.stranger().try("POST /v1/players", newcomer("K7QM-2XWD")) }), 300)
	if n := allowed(t, func() answer { return w.stranger().try("GET /v1/invites/K7QM-2XWD", "") }); n >= 300 {
		t.Errorf("%d look-ups were left", n)
	}
}

func TestAServerSaysWhomItTakesAndOnlyAnInviteServerReadsTheCode(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.stranger().get("/v1/server").has("sign_ups", `"open"`)
	ada := w.session(w.stranger().post("/v1/players", newcomer("no code at all")))
	code := ada.get(ada.host(`{"kind":"yahtzee"}`)).text("invite_code")
	for mode, want := range map[account.SignUps]string{account.SignUpsByInvite: "", account.SignUpsClosed: "sign_ups_closed"} {
		w.config.SignUps = mode
		w.restart()
		w.stranger().get("/v1/server").has("sign_ups", `"`+string(mode)+`"`)
		equal(t, "the refusal", w.stranger().try("POST /v1/players", newcomer(code)).code(), want)
	}
}
