package api_test

import (
	"net/url"
	"strings"
	"testing"
)

func TestRulesFollowTheOptions(t *testing.T) {
	t.Parallel()
	anyone := newWorld(t).stranger()
	for _, c := range []struct{ kind, options, says, omits string }{
		{"ninety_nine", ``, "an ace adds 1, a queen adds 10 and a king adds 10.", "skips"},
		{"ninety_nine", `{"extra_magic":{"K":"skip"}}`, "a jack makes it 99 and a king skips the next player.", "king adds"},
		{"ninety_nine", `{"extra_magic":{"A":"halve","8":"swap_hands"}}`, "an ace halves the count, a 4 reverses play, an 8 swaps hands", "ace adds"},
		{"yahtzee", `{}`, "must go in the box of their face", "any open box"},
		{"yahtzee", `{"rules":"free_joker"}`, "may go in any open box", "must go in"},
		{"yahtzee", `{"rules":"basic"}`, "no bonus and no joker", "earns"},
		{"yahtzee", `{"auto_yahtzee":true}`, "always go in the Yahtzee box", "your own dice"},
		{"yahtzee", `{"real_dice":true}`, "your own dice", "always go"},
		{"blackjack", ``, "A split vote is settled by chance.", "vote hits"},
		{"blackjack", `{"tie_break":"hit"}`, "A split vote hits.", "chance"},
		{"blackjack", `{"tie_break":"stand"}`, "A split vote stands.", "chance"},
	} {
		rules := anyone.get("/v1/kinds?kind="+c.kind+"&options="+url.QueryEscape(c.options)).has("items.#", "1").text("items.0.rules")
		if !strings.Contains(rules, c.says) || strings.Contains(rules, c.omits) {
			t.Errorf("%s with %s: want %q and no %q in %s", c.kind, c.options, c.says, c.omits, rules)
		}
	}
	for _, query := range []string{`options={}`, `kind=yahtzee&options={`, `kind=blackjack&options={"tie_break":"fold"}`} {
		anyone.try("GET /v1/kinds?"+query, "").has("code", `"malformed_request"`)
	}
}
