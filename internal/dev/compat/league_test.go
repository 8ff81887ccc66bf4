package compat_test

import (
	"fmt"
	"testing"

	"parlor/internal/dev/nodetest"
)

type inbox struct {
	Items []struct {
		TableID  string `json:"table_id"`
		MemberID string `json:"member_id"`
	}
}

// populateLeague plays a season of one round, in which one of three has a bye. In the next season it calls a round off, and leaves one running.
func populateLeague(t *testing.T, n *nodetest.Node, m *manifest) {
	ada := nodetest.Client{URL: n.URL, Token: m.Token}
	made := nodetest.Call[struct {
		ID   string
		Code string `json:"invite_code"`
	}](t, ada, nodetest.Post("/v1/leagues", `{"name": "Zoë's 卓", "kind": "yahtzee", "max_seats": 2}`))
	m.League = "/v1/leagues/" + made.ID
	friends := []nodetest.Client{n.SignUp(t, "Lee"), n.SignUp(t, "Max"), n.SignUp(t, "Nat")}
	for _, c := range friends {
		c.Must(t, nodetest.Post(m.League+"/members", fmt.Sprintf(`{"invite_code": %q}`, made.Code)))
	}
	beginRound := func() (g nodetest.Game, players []nodetest.Client) {
		ada.Must(t, nodetest.Post(m.League+"/rounds", `{"seconds": 604800}`))
		for _, c := range friends {
			for _, seat := range nodetest.Call[inbox](t, c, nodetest.Get("/v1/players/me/inbox")).Items {
				path := "/v1/tables/" + seat.TableID
				c.Must(t, nodetest.Request{Route: "PATCH " + path + "/members/" + seat.MemberID, Body: `{"ready": true}`})
				g.ID, players = nodetest.Call[nodetest.Table](t, c, nodetest.Get(path)).GameID, append(players, c)
			}
		}
		if len(players) != 2 {
			t.Fatalf("%d of three were seated", len(players))
		}
		return g, players
	}

	played, players := beginRound()
	playOut(t, played, players...)
	nodetest.Await(t, "the round to end", func() bool { return ada.Send(t.Context(), nodetest.Post(m.League+"/seasons", "")).OK() })
	calledOff, players := beginRound()
	ada.Must(t, nodetest.Post(m.League+"/rounds/1/end", ""))
	m.Finished["called_off"] = calledOff.ID
	beginRound()

	m.note(t, n, ada, "/v1/leagues", m.League, m.League+"/standings", m.League+"/standings?season=1", m.League+"/standings?season=1&by=skill")
	m.note(t, n, players[0], "/v1/players/me/inbox", calledOff.Path())
}

// leaguePlaysOn ends a fixture's round, and begins the next.
func leaguePlaysOn(t *testing.T, organizer nodetest.Client, m manifest) {
	if m.League == "" {
		return // the first two releases had none
	}
	organizer.Must(t, nodetest.Post(m.League+"/rounds/2/end", ""))
	if next := nodetest.Call[struct{ Number int }](t, organizer, nodetest.Post(m.League+"/rounds", "")); next.Number != 3 {
		t.Errorf("round %d follows round 2", next.Number)
	}
}
