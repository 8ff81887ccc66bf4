package api_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

const blocks = "/v1/players/me/blocks"

func (c caller) block(other caller)   { c.w.t.Helper(); c.put(blocks+"/"+other.id, "") }
func (c caller) unblock(other caller) { c.w.t.Helper(); c.delete(blocks + "/" + other.id) }

func TestBlocksAreListedByThePage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, others := w.player("Ada"), w.players(8)
	for _, other := range append(others, others[0]) {
		ada.block(other)
	}
	ada.unblock(others[7])
	ada.unblock(others[7])
	var names []string
	for _, player := range ada.all(blocks+"?", func() {}) {
		names = append(names, player.Get("name").Str)
	}
	slices.Sort(names)
	equal(t, "the blocked", names, []string{"Player 0", "Player 1", "Player 2", "Player 3", "Player 4", "Player 5", "Player 6"})
	others[0].get(blocks).has("items", "[]")
	checkMistakes(t, w, []mistake{
		{ada, "PUT " + blocks + "/" + ada.id, "", "invalid_request", "player_id"},
		{ada, "PUT " + blocks + "/" + nowhere, "", "not_found", ""},
		{ada, "PUT " + blocks + "/bob", "", "not_found", ""},
		{ada, "GET " + blocks + "?cursor=x", "", "malformed_request", "cursor"},
		{w.stranger(), "GET " + blocks, "", "unauthenticated", ""},
	})

	_, err := w.database().Exec(t.Context(), "INSERT INTO blocks SELECT $1, gen_random_uuid() FROM generate_series(8, 1000)", ada.id)
	must(t, err)
	ada.refused("too_many_blocks", "PUT "+blocks+"/"+others[7].id, "")
	ada.block(others[0])
	ada.unblock(others[0])
	ada.block(others[7])
}

func TestABlockKeepsInvitationsAway(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	before, during := eve.host(privateTable), eve.host(privateTable, bob)
	eve.invite(before, ada)
	live := ada.via(w.secondNode()).followInbox()
	ada.block(eve)
	live.expect("inbox").has("items", "[]")
	eve.invite(during, ada)
	ada.uninvited(during)
	ada.unblock(eve)
	live.expect("inbox").has("@this", ada.waitedFor(before).body)
	checkRecord(during, eve)
	ada.waitedFor(before)

	ada.block(eve)
	bob.invite(during, ada)
	eve.invite(during, ada)
	ada.waitedFor(during).has("items.0.from.name", `"Bob"`)
	ada.delete(during + "/invitations/me")
	eve.get(during).has(invitees, `[["Eve","Ada"]]`).has("declined", "[]")

	own := ada.host(privateTable, bob) // which would look full to Eve
	bob.invite(own, eve)
	eve.waitedFor(during).has("items.0.type", `"start"`)
}

func TestALateBlockHidesAnInvitationAndLeavesItUnanswered(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, dan := w.player("Ada"), w.player("Bob"), w.player("Dan")
	table := ada.host(privateTable, bob)
	bob.invite(table, dan)
	ada.invite(table, dan)
	bob.block(dan)
	dan.waitedFor(table)
	ada.patch(table, handingTo(bob))
	dan.waitedFor()
	bob.unblock(dan)
	dan.waitedFor(table)

	dan.block(bob)
	dan.delete(table + "/invitations/me")
	ada.get(table).has("[invitations.#,declined.#]", "[0,1]")
	bob.get(table).has("[invitations.#,declined.#]", "[1,0]")
}

var chance = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{64}|"invite_code":"[^"]*"`)

func TestABlockedPlayersInvitationsLookLikeAnyOthers(t *testing.T) {
	t.Parallel()
	// Ids, seeds and codes are numbered in the order that they are first seen.
	story := func(blocked bool) (seen []string) {
		w, numbers := newWorld(t), map[string]int{}
		note := func(a answer) {
			seen = append(seen, chance.ReplaceAllStringFunc(fmt.Sprintln(a.asked, a.status, a.location(), a.body), func(random string) string {
				if numbers[random] == 0 {
					numbers[random] = len(numbers) + 1
				}
				return fmt.Sprint("#", numbers[random])
			}))
		}
		ada, eve := w.player("Ada"), w.player("Eve")
		table, open := eve.host(privateTable), w.player("Cat").host(`{"kind":"yahtzee","visibility":"public"}`, ada)
		live := eve.listen(table + "/stream")
		live.expect("table")
		look := func(a answer) {
			note(a)
			for _, f := range live.until("table") {
				note(f.answer)
			}
			for _, address := range []string{table, table + "/events", "/v1/tables", "/v1/tables?mine=true", "/v1/players/" + ada.id, inbox, blocks} {
				note(eve.get(address))
			}
		}
		look(eve.invite(table, ada))
		if blocked {
			ada.block(eve)
		}
		w.advance(time.Hour)
		look(eve.invite(table, ada))
		look(eve.do("DELETE "+table+"/invitations/"+ada.id, ""))
		look(eve.invite(table, ada))
		note(eve.join(open, ""))
		note(eve.try("POST "+open+"/invitations", naming(ada)))
		look(eve.pass(table, week))
		return seen
	}
	blocked, welcome := story(true), story(false)
	equal(t, "answers", len(blocked), len(welcome))
	for i := range min(len(blocked), len(welcome)) {
		equal(t, "an answer", blocked[i], welcome[i])
	}
}

func TestABlockedPlayerCannotJoinTheBlockersTable(t *testing.T) {
	t.Parallel()
	ada, eve := rivals(t)
	table := ada.host(duel)
	ada.block(eve)
	refusal := eve.refused("table_full", "POST "+table+"/members", "")
	keeps(t, "Eve", strings.ToLower(refusal.body), "block")
	ada.get(table).has("[status,members.#]", `["open",1]`)
	ada.unblock(eve)
	eve.join(table, "").has("status", `"playing"`)
}

func TestABlockedPlayerCannotPutTheBlockerIntoAGame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, eve, cat := w.player("Ada"), w.player("Eve"), w.player("Cat")
	shared, crowded, byItself := eve.host(blackjack, ada), cat.host(clocked+"}", ada, eve), offerRematch(ada, eve, forTwo)
	ada.resign(eve.start(shared))
	for game := cat.start(crowded); ada.get(game).text("status") == "playing"; cat.resign(game) {
		ada.resign(game)
	}
	ada.ready(byItself)
	ada.block(eve)

	seen := eve.refused("not_enough_players", "POST "+shared+"/games", "").body
	eve.post(crowded+"/games", "").has("seats.#.name", `["Cat","Eve"]`)
	eve.ready(byItself).has("status", `"open"`)
	for _, table := range []string{shared, crowded, byItself} {
		seen += eve.get(table).has(`members.#(name=="Ada").sit_out_cause`, `"choice"`).body + eve.get(table+"/events").body
	}
	keeps(t, "Eve", strings.ToLower(seen), "block")

	ada.say(shared, `{"sitting_out":false}`)
	ada.post(shared+"/games", "").has("seats.#", "2") // which is her own choice
	checkRecord(shared, ada, eve)
}

func TestALateRetryOfABlockOrAnUnblockUndoesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	ada.keyed("block").block(eve)
	ada.keyed("unblock").unblock(eve)
	ada.via(w.secondNode()).keyed("block").block(eve)
	ada.get(blocks).has("items", "[]")
	ada.block(eve)
	ada.keyed("unblock").unblock(eve)
	ada.keyed("block").refused("idempotency_key_reused", "PUT "+blocks+"/"+bob.id, "")
	ada.keyed("block").refused("idempotency_key_reused", "DELETE "+blocks+"/"+eve.id, "")
	ada.get(blocks).has("items.#.name", `["Eve"]`)
}
