package compat_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
	"parlor/internal/games"
	"parlor/internal/table"
)

// holdsEveryEvent fails if a fixture lacks a type of event, whose stored form no later release would then be held to.
func holdsEveryEvent(t *testing.T, db nodetest.Session) {
	stored := db.Column(`SELECT DISTINCT type FROM events`)
	for _, e := range games.Catalog().With(table.Events()...).Events() {
		if !slices.Contains(stored, e.Type()) {
			t.Errorf("the fixture holds no %s event", e.Type())
		}
	}
}

func hasEvent(t *testing.T, c nodetest.Client, g nodetest.Game, eventType string) func() bool {
	return func() bool {
		return c.Must(t, nodetest.Get("/v1/tables/"+g.TableID+"/events?limit=200")).Says(200, `"`+eventType+`"`)
	}
}

// populateAbsences stores what only the passing of time brings: a called clock, a reminder and a deadline in an outage.
func populateAbsences(t *testing.T, start func() *nodetest.Node, pass func(time.Duration)) {
	n := start()
	eve, fay := n.SignUp(t, "Eve"), n.SignUp(t, "Fay")
	called := eve.Begin(t, `{"kind": "yahtzee"}`, fay)
	reminded := eve.Begin(t, `{"kind": "yahtzee", "move_seconds": 3600}`, fay)

	pass(3 * time.Minute)
	fay.Must(t, nodetest.Post(called.Path()+"/clock-calls", ""))
	pass(61 * time.Second)
	nodetest.Await(t, "a time-out", hasEvent(t, eve, called, "seat_timed_out"))
	eve.Must(t, nodetest.Request{Route: "DELETE " + called.Path() + "/clock-calls"})
	pass(45 * time.Minute)
	nodetest.Await(t, "a reminder", hasEvent(t, eve, reminded, "clock_running_out"))

	n.Stop()
	pass(time.Hour)
	n = start()
	defer n.Stop()
	eve = eve.At(n.Client)
	nodetest.Await(t, "a new deadline", hasEvent(t, eve, reminded, "clock_restarted"))
	for _, g := range []nodetest.Game{called, reminded} {
		eve.Must(t, nodetest.Post(g.Path()+"/resignations", ""))
	}
	_, err := n.Admin.Reseed(t.Context(), func(admin.Reseeded) {})
	nodetest.Check(t, err)
}

// populateRoom takes one table through all that its members can do between games, and leaves it waiting for its host.
func populateRoom(t *testing.T, n *nodetest.Node, m *manifest) {
	gus, hal, ivy := n.SignUp(t, "Gus"), n.SignUp(t, "Hal"), n.SignUp(t, "Ivy")
	g := gus.Begin(t, `{"kind": "blackjack", "match": {"wins": 1}, "move_seconds": 604800}`, hal, ivy)
	room := "/v1/tables/" + g.TableID
	member := func(c nodetest.Client) string {
		return room + "/members/" + nodetest.Call[nodetest.Table](t, c, nodetest.Get(room)).YourMemberIDs[0]
	}
	patch := func(c nodetest.Client, path, body string) {
		c.Must(t, nodetest.Request{Route: "PATCH " + path, Body: body})
	}

	gus.Must(t, nodetest.Request{Route: "DELETE " + member(ivy)})
	hal.Must(t, nodetest.Post(g.Path()+"/resignations", ""))
	hal.Must(t, nodetest.Post(room+"/reactions", `{"reaction": "good_game"}`))
	gus.Must(t, nodetest.Post(room+"/matches", ""))
	jo := n.SignUp(t, "Jo")
	gus.Must(t, nodetest.Post(room+"/invitations", fmt.Sprintf(`{"player_id": %q}`, playerID(t, jo))))
	jo.Must(t, nodetest.Request{Route: "DELETE " + room + "/invitations/" + playerID(t, jo).String()})
	patch(gus, room, fmt.Sprintf(`{"match": {"games": 6}, "host_id": %q}`, playerID(t, hal)))
	for _, change := range []string{`{"team": "blue"}`, `{"team": "red"}`, `{"sitting_out": true}`, `{"sitting_out": false}`, `{"ready": true}`} {
		patch(gus, member(gus), change)
	}
	hal.Must(t, nodetest.Post("/v1/players/me/sign-in-codes", ""))
	m.note(t, n, hal, room, room+"/events?limit=200", room+"/matches", "/v1/players/me/inbox")
}

// populateVariants finishes the games whose events or exports differ from the usual ones, and then adds a local member.
func populateVariants(t *testing.T, n *nodetest.Node, m *manifest) {
	kim := n.SignUp(t, "Kim")
	magic := kim.Begin(t, `{"kind": "ninety_nine", "bots": [{}, {}, {}, {}, {}, {}, {}], "bot_delay_ms": 0, "options": {"extra_magic": {"K": "skip", "7": "swap_hands"}}}`)
	m.Finished["extra_magic"] = kim.Finish(t, magic).ID

	g := kim.Begin(t, `{"kind": "yahtzee", "options": {"real_dice": true}}`)
	roll := nodetest.Post(g.Path()+"/rolls", `{"dice": [2, 2, 3, 2, 5], "last": true}`)
	kim.Must(t, roll)
	kim.Must(t, nodetest.Post(g.Path()+"/takebacks", ""))
	for !g.Over() {
		g = kim.Step(t, nodetest.Call[nodetest.Game](t, kim, roll))
	}
	m.Finished["real_dice"] = g.ID

	members := "/v1/tables/" + g.TableID + "/members"
	local := nodetest.Call[nodetest.Table](t, kim, nodetest.Post(members, `{"local_name": "Gran"}`)).YourMemberIDs[1]
	kim.Must(t, nodetest.Request{Route: "PATCH " + members + "/" + local, Body: `{"name": "Grandma"}`})
}
