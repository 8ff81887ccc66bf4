package api_test

import (
	"fmt"
	"path"
	"slices"
	"testing"
	"time"
)

const (
	privateTable = `{"kind":"yahtzee","visibility":"private"}`
	invitees     = "invitations.#.[from.name,player.name]"
)

func naming(c caller) string { return `{"player_id":"` + c.id + `"}` }

func (c caller) invite(table string, guest caller) answer {
	c.w.t.Helper()
	return c.post(table+"/invitations", naming(guest))
}

// uninvited checks that the caller has no invitation, and no way into a private table.
func (c caller) uninvited(table string) {
	c.w.t.Helper()
	c.waitedFor()
	c.refused("not_found", "GET "+table, "")
	c.refused("not_found", "POST "+table+"/members", "")
}

func TestAnInvitationShowsAPrivateTableAndLetsOneJoin(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	table := ada.host(`{"kind":"yahtzee","visibility":"private","name":"Friday","move_seconds":60}`, bob)
	game := ada.start(table)
	ada.resign(game)
	cat.uninvited(table)
	sent := bob.invite(table, cat).has("[table_id,from.name,player.name,expires_at]", `["`+path.Base(table)+`","Bob","Cat","2030-01-23T12:00:00Z"]`)
	equal(t, "the address", sent.location(), table+"/invitations/"+cat.id)
	bob.get(table).has("invitations", "["+sent.body+"]")
	ada.get(table).has("invitations", "[]")
	cat.waitedFor(table).has("items.0.[type,kind,name,from.name,settings.move_seconds,deadline]", `["invitation","yahtzee","Friday","Bob",60,"2030-01-23T12:00:00Z"]`)

	cat.get(table).has("[invite_code,invitations,actions,members.#.name]", `[null,[],["join","join_sitting_out","decline_invitation"],["Ada","Bob"]]`)
	for _, address := range []string{table + "/events", table + "/games", table + "/stream", game, game + "/events", game + "/replay", game + "/export"} {
		cat.refused("not_found", "GET "+address, "")
	}
	cat.refused("not_found", "POST "+table+"/stream-tickets", "")
	w.player("Eve").uninvited(table)
	checkRecord(table, ada)
	cat.waitedFor(table)

	cat.join(table, "").has("invitations", "[]").has("invite_code", ada.get(table).at("invite_code").Raw)
	cat.waitedFor()
	cat.leave(table)
	cat.uninvited(table)
}

func TestWhoMayInviteWhom(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, gone := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Gone")
	open, hidden, closed := ada.host(`{"kind":"yahtzee"}`, bob), ada.host(privateTable), ada.host(privateTable)
	ada.invite(hidden, cat)
	ada.delete(closed)
	gone.delete("/v1/players/me")
	invite := "POST " + open + "/invitations"
	checkMistakes(t, w, []mistake{
		{w.stranger(), invite, naming(cat), "unauthenticated", ""},
		{cat, invite, naming(cat), "not_a_member", ""},
		{cat, "POST " + hidden + "/invitations", naming(bob), "not_found", ""},
		{ada, "POST " + closed + "/invitations", naming(bob), "table_closed", ""},
		{ada, invite, naming(ada), "already_joined", ""},
		{ada, invite, naming(bob), "already_joined", ""},
		{ada, invite, naming(gone), "not_found", "player"},
		{ada, invite, naming(caller{id: nowhere}), "not_found", "player"},
		{ada, invite, naming(caller{id: "cat"}), "invalid_request", "player_id"},
		{ada, invite, "{}", "invalid_request", "player_id"},
	})
}

func TestAnInvitationIsDeclinedOrWithdrawn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan")
	table := ada.host(privateTable, bob, cat)
	dans := ada.invite(table, dan).location()
	checkMistakes(t, w, []mistake{
		{bob, "DELETE " + dans, "", "not_found", "invitation"},
		{w.player("Eve"), "DELETE " + dans, "", "not_found", ""},
		{ada, "DELETE " + table + "/invitations/" + bob.id, "", "not_found", "invitation"},
	})
	bob.invite(table, dan)
	cat.invite(table, dan)
	dan.waitedFor(table) // once
	bob.delete(dans)
	ada.get(table).has(invitees, `[["Ada","Dan"]]`)
	cat.get(table).has(invitees, `[["Cat","Dan"]]`)
	dan.waitedFor(table)
	ada.delete(dans)
	dan.uninvited(table)

	bob.invite(table, dan)
	cat.invite(table, dan)
	dan.delete(table + "/invitations/me")
	dan.uninvited(table)
	bob.get(table).has("invitations", "[]")
	ada.get(table+"/events").has(`items.#(type=="invitation_ended")#.data.cause`, `["withdrawn","withdrawn","withdrawn","declined","declined"]`)
}

func TestOnlyItsSenderLearnsThatAnInvitationWasDeclined(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob, cat, dan := w.player("Ada"), chat.player("Bob"), w.player("Cat"), chat.player("Dan")
	table := ada.host(privateTable, bob)
	for _, guest := range []caller{cat, dan} {
		guest.delete(bob.invite(table, guest).location())
	}
	heard := chat.takeWhen("an empty backlog", func() bool { return chat.listed().Waiting == 0 })
	var declined []string
	for _, h := range heard {
		if h.text("type") == invitationDeclined {
			declined = append(declined, h.at("data.[external_id,by.name,by.external_id]").Raw)
		}
	}
	equal(t, "the webhooks", slices.Sorted(slices.Values(declined)), []string{`["chat-Bob","Cat",null]`, `["chat-Bob","Dan","chat-Dan"]`})
	checkRecord(table, bob)
	bob.get(table).has("[invitations,declined.#.player.name]", `[[],["Cat","Dan"]]`)
	ada.get(table).has("declined", "[]")

	bob.invite(table, cat)
	bob.get(table).has("[invitations.#.player.name,declined.#.player.name]", `[["Cat"],["Dan"]]`)
	ada.start(table)
	bob.get(table).has("declined", "[]")
}

func TestAnInvitationIsOfferedOnlyWhileThereIsASeat(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.receiver("chat")
	ada, bob, cat, dan := w.player("Ada"), w.player("Bob"), w.player("Cat"), chat.player("Dan")
	table := ada.host(`{"kind":"yahtzee","max_seats":2}`)
	ada.invite(table, cat)
	live := cat.via(w.secondNode()).followInbox()
	bob.join(table, "")
	live.expect("inbox").has("items", "[]")
	ada.invite(table, dan)
	dan.waitedFor()
	chat.hears()

	bob.leave(table)
	live.expect("inbox").has("@this", cat.waitedFor(table).body)
	chat.hears(invitationCreated)
	bob.join(table, "")
	ada.invite(table, dan)
	bob.leave(table)
	checkRecord(table, ada)
	chat.hears() // it is no news a second time
	dan.waitedFor(table)
	dan.join(table, "")
	cat.waitedFor()
}

func TestInvitationsWithNoSeatTakeNoneOfAPlayersRoom(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, dan := w.player("Ada"), w.player("Dan")
	for _, eve := range w.players(5) {
		for range 20 {
			eve.invite(eve.host(`{"kind":"yahtzee","max_seats":1}`), dan)
		}
	}
	table := ada.host(privateTable)
	ada.invite(table, dan)
	dan.waitedFor(table)
}

func TestAnInvitationLastsAWeekFromItsRenewal(t *testing.T) {
	t.Parallel()
	for _, status := range []string{"open", "playing"} {
		w := newWorld(t)
		ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
		table := ada.host(privateTable)
		ada.invite(table, bob)
		ada.invite(table, cat)
		if status == "playing" {
			ada.start(table)
		}
		w.advance(week - time.Second)
		ada.invite(table, bob).has("expires_at", `"2030-01-30T11:59:59Z"`)
		ada.get(table).has(invitees, `[["Ada","Cat"],["Ada","Bob"]]`)

		live := cat.followInbox()
		ada.pass(table, time.Second).has("items.#.[type,data.cause]", `[["invitation_ended","expired"]]`)
		live.expect("inbox").has("items", "[]")
		cat.uninvited(table)
		bob.waitedFor(table)
		w.advance(week)
		bob.refused("not_found", "POST "+table+"/members", `{"next_game":true}`) // whether or not the clock has got to it
		ada.get(table).has("status", `"`+status+`"`)
	}
}

func TestAnInvitationEndsWithItsTableOrItsSender(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, cat := w.player("Ada"), w.player("Cat")
	live := cat.followInbox()
	for _, end := range []func(table string, sender caller){
		func(table string, _ caller) { ada.delete(table) },
		func(table string, sender caller) { sender.leave(table) },
		func(table string, sender caller) { ada.delete(sender.member(table)) },
		func(_ string, sender caller) { sender.delete("/v1/players/me") },
	} {
		bob := w.player("Bob")
		table := ada.host(privateTable, bob)
		bob.invite(table, cat)
		bob.delete(bob.join(table, `{"local_name":"Kid"}`).location()) // who is not the sender
		live.expect("inbox").has("@this", cat.waitedFor(table).body)
		end(table, bob)
		live.reaches("items", "[]")
		cat.uninvited(table)
	}
}

func TestAnInvitationNeverLiftsABar(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, eve := w.player("Ada"), w.player("Bob"), w.player("Eve")
	for visibility, code := range map[string]string{"private": "not_found", "public": "removed_by_host"} {
		table := ada.host(`{"kind":"yahtzee","visibility":"`+visibility+`"}`, bob, eve)
		member := eve.member(table)
		eve.delete(member)
		bob.invite(table, eve)
		ada.delete(member)
		for _, c := range []caller{ada, bob} {
			c.refused("removed_by_host", "POST "+table+"/invitations", naming(eve))
		}
		eve.waitedFor()
		eve.refused(code, "POST "+table+"/members", "")
	}
}

func TestInvitationsAreLimitedAlikeForOneWhoIsBlocked(t *testing.T) {
	t.Parallel()
	for _, blocked := range []bool{false, true} {
		t.Run(fmt.Sprint("blocked=", blocked), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			ada, eve, others := w.player("Ada"), w.player("Eve"), w.players(10)
			if blocked {
				ada.block(eve)
			}
			spare, tables := eve.host(privateTable, others[9]), make([]string, 20)
			full := func(by, guest caller, says string) {
				t.Helper()
				checkMistakes(t, w, []mistake{{by, "POST " + spare + "/invitations", naming(guest), "too_many_invitations", says}})
			}
			for i := range tables {
				tables[i] = eve.host(`{"kind":"blackjack"}`)
				eve.invite(tables[i], ada)
			}
			full(eve, ada, "20 open invitations out to that player")
			for i := range 180 {
				eve.invite(tables[i%20], others[i/20])
			}
			full(eve, others[0], "200 open invitations out.")
			eve.invite(tables[0], ada) // a renewal takes no room
			eve.delete(tables[0] + "/invitations/" + ada.id)

			for i := range 81 {
				others[i/20].join(tables[i%20], "")
				others[i/20].invite(tables[i%20], ada)
			}
			full(eve, ada, "That player has too many")
			if blocked {
				others[9].invite(spare, ada) // Eve's take none of Ada's room
			} else {
				full(others[9], ada, "That player has too many")
			}
		})
	}
}

func TestATableHoldsTwoHundredInvitations(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	members, guests := w.players(11), w.players(20)
	table := members[0].host(`{"kind":"blackjack"}`, members[1:]...)
	for i := range 200 {
		members[i/20].invite(table, guests[i%20])
	}
	members[10].refused("too_many_invitations", "POST "+table+"/invitations", naming(guests[0]))
	members[0].invite(table, guests[0])
	guests[1].join(table, "")
	members[0].get(table).has("invitations.#", "19")
	members[10].invite(table, guests[0])
}
