package api_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// pry returns the raw bytes of everything that a caller can ask about a running game, refusals included.
// With all, it also reads each of its past moments.
func (c caller) pry(table, game string, all bool) string {
	var seen strings.Builder
	view := c.get(game)
	fill := strings.NewReplacer("/v1/tables/{id}", table, "/v1/games/{id}", game, "{id}", view.text("seats.0.player_id"),
		"{member_id}", view.text("seats.0.member_id"), "{kind}", view.text("kind"))
	for route := range document().operations {
		if strings.HasPrefix(route, "GET /v1/") && !strings.HasSuffix(route, "/stream") && route != "GET /v1/kinds" {
			seen.WriteString(c.try(fill.Replace(route), "").body)
		}
	}
	for _, route := range []string{"", "/events", "/replay"} {
		for _, as := range []string{"0", "all", "spectator"} {
			seen.WriteString(c.refused("game_not_over", "GET "+game+route+"?as_seat="+as, "").body)
		}
	}
	for seq := view.number("first_seq"); all && seq <= view.number("seq"); seq++ {
		seen.WriteString(c.get(game + "?at=" + strconv.Itoa(seq)).body)
	}
	for _, query := range []string{"", "&steps=true"} {
		live := c.listen(table + "/stream?after=0" + query)
		for _, f := range live.until("table") {
			seen.WriteString(f.body)
		}
		if query == "" {
			seen.WriteString(live.expect("game").body)
		}
		live.hangUp()
	}
	return seen.String()
}

func keeps(t *testing.T, who, seen string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if found := regexp.MustCompile(`.{0,80}\b` + regexp.QuoteMeta(secret) + `\b.{0,40}`); strings.Contains(seen, secret) && found.MatchString(seen) {
			t.Errorf("%s sees %s in %s", who, secret, found.FindString(seen))
		}
	}
}

func texts(list []gjson.Result) (all []string) {
	for _, item := range list {
		all = append(all, item.String())
	}
	return all
}

func serverSeed(seed string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(seed))) }

func TestNoHandOfNinetyNineLeaks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(3)
	table := seats[0].host(`{"kind":"ninety_nine","visibility":"public","practice":true}`, seats[1:]...)
	game := seats[0].startSeeded(table, "hidden-words")
	view, rng := seats[0].get(game), seeded(1)
	for round := range 3 {
		for who, viewer := range append(seats[:3:3], w.stranger(), w.player("Eve")) {
			seen := viewer.pry(table, game, round == 2)
			keeps(t, fmt.Sprint("viewer ", who), seen, serverSeed("hidden-words"), "hidden-words")
			for seat, holder := range seats {
				hand := texts(holder.get(game).list(fmt.Sprintf("state.hands.%d.cards.#.card", seat)))
				if len(hand) != 3 || (seat == who && !strings.Contains(seen, `"`+hand[0]+`"`)) {
					t.Fatalf("the search does not find seat %d's own hand, %v", seat, hand)
				}
				if seat != who {
					keeps(t, fmt.Sprint("viewer ", who), seen, hand...)
				}
			}
		}
		view = step(step(view, rng, seats...), rng, seats...)
	}

	// A refusal must not tell a card in another hand from one in the pile.
	turn := view.number("state.turn")
	theirs := seats[(turn+1)%3].get(game).text(fmt.Sprintf("state.hands.%d.cards.0.card", (turn+1)%3))
	nobodys := view.text("state.top_discard.card")
	refusal := func(card string) string {
		return strings.ReplaceAll(seats[turn].refused("card_not_in_hand", "POST "+game+"/plays", `{"card":"`+card+`"}`).body, card, "")
	}
	equal(t, "the refusal", refusal(theirs), refusal(nobodys))
}

func TestNoCardOrVoteOfBlackjackLeaks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(4) // red, blue, red, blue
	table := seats[0].host(`{"kind":"blackjack","visibility":"public","practice":true}`, seats[1:]...)
	game := seats[0].startSeeded(table, "cards-0")
	for seat, choice := range []string{"hit", "stand", "hit", "hit"} {
		seats[seat].put(game+"/vote", `{"prompt":1,"choice":"`+choice+`"}`)
	}
	seats[0].put(game+"/vote", `{"prompt":2,"choice":"stand"}`).has("state.teams.0.[cards,bust]", `[["8S","5H","JH"],true]`)
	seats[1].put(game+"/vote", `{"prompt":2,"choice":"stand"}`).has("state.teams.1.cards", `["6D","8H","8C"]`)

	red := []string{"5H", "JH", `total":23`, `hit":2`, `seat":0,"choice":"stand`}
	blue := []string{"8H", "8C", `total":22`, `hit":1`, `seat":1,"choice":"stand`}
	for who, test := range map[string]struct {
		viewer     caller
		own, other []string
	}{"red": {seats[2], red, blue}, "blue": {seats[3], blue, red}, "a stranger": {w.stranger(), nil, append(red[:5:5], blue...)}} {
		seen := test.viewer.pry(table, game, true)
		keeps(t, who, seen, append(test.other, serverSeed("cards-0"))...)
		for _, own := range test.own {
			if !strings.Contains(seen, own) {
				t.Errorf("the search does not find %s's own %s", who, own)
			}
		}
	}
	seats[2].get(game+"/events").has(`items.#(type=="vote_cast")#.data.choice`, `["hit",null,"hit",null,"stand",null]`)
	keeps(t, "the log", w.log.String(), "5H", "JH", serverSeed("cards-0"))
}

func TestASeedIsShownOnlyWhenItsOwnGameEnds(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	var seen string
	for range 2 {
		game := ada.start(table)
		ada.post(game+"/rolls", "")
		seen += ada.pry(table, game, true)
		seed := ada.resign(game).text("fairness.server_seed")
		keeps(t, "Ada", seen, seed)
		seen = ada.get(game+"/export").body + ada.get(game+"/replay?as_seat=all").body
		if len(seed) != 64 || !strings.Contains(seen, seed) {
			t.Errorf("the export lacks the seed %q", seed)
		}
	}
}

func TestAFinishedGameCanBeSeenFromAnySeat(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.stranger()
	for _, kind := range kinds {
		table := ada.host(`{"kind":"`+kind+`"}`, bob)
		game := ada.start(table)
		early := bob.get(game + "/events")
		playOut(game, ada, bob)
		ada.start(table)
		w.restart()

		bob.get(game+"/events?limit="+early.text("items.#")).has("items", early.at("items").Raw).has("has_more", "true")
		for _, route := range []string{"", "/events", "/replay"} {
			equal(t, "as seat 1", eve.get(game+route+"?as_seat=1").body, bob.get(game+route).body)
			equal(t, "as a spectator", ada.get(game+route+"?as_seat=spectator").body, eve.get(game+route).body)
		}
		if open := eve.get(game + "/events?as_seat=all").body; strings.Contains(open, `"card":null`) || strings.Contains(open, `"choice":null`) {
			t.Errorf("as_seat=all hides something in %s", kind)
		}
		for _, step := range bob.get(game + "/replay?limit=40").list("items") {
			bob.get(game+"?at="+step.Get("event.seq").Raw).has("@this", step.Get("game").Raw).has("actions", "[]")
		}
	}
}
