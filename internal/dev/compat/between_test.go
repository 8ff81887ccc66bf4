package compat_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

// reading is a request, and what a release answered.
type reading struct {
	Token, Player, Path string
	Status              int
	Body                any
}

func (r reading) at(t *testing.T, n *nodetest.Node) reading {
	answer := nodetest.Client{URL: n.URL, Token: r.Token, Player: r.Player}.Send(t.Context(), nodetest.Get(r.Path))
	r.Status, r.Body = answer.Status, nil
	nodetest.Check(t, json.Unmarshal(answer.Body, &r.Body))
	return r
}

// note adds what these paths answer now to what they must answer in every later release.
func (m *manifest) note(t *testing.T, n *nodetest.Node, c nodetest.Client, paths ...string) {
	for _, path := range paths {
		c.Must(t, nodetest.Get(path))
		m.Readings = append(m.Readings, reading{Token: c.Token, Player: c.Player, Path: path}.at(t, n))
	}
}

func playerID(t *testing.T, c nodetest.Client) uuid.UUID {
	return nodetest.Call[struct{ ID uuid.UUID }](t, c, nodetest.Get("/v1/players/me")).ID
}

// playOut has people take their turns until a game is over.
func playOut(t *testing.T, g nodetest.Game, players ...nodetest.Client) {
	for !g.Over() {
		for _, c := range players {
			if g = nodetest.Call[nodetest.Game](t, c, nodetest.Get(g.Path())); slices.Contains(g.Waiting, g.YourSeats[0]) {
				g = c.Step(t, g)
			}
		}
	}
}

// pushHost takes the fixture's one subscription. Nothing waits for its player, so nothing is sent there.
const pushHost = "127.0.0.1"

// populateBetween stores what lies between tables, and notes how it reads. The app's webhooks stay undelivered.
func populateBetween(t *testing.T, n *nodetest.Node, m *manifest) {
	backend := newBackend(t, http.StatusServiceUnavailable)
	app, err := n.Admin.AddApp(t.Context(), "Chat", backend.URL)
	nodetest.Check(t, err)
	ada, bob, troll := nodetest.Client{URL: n.URL, Token: m.Token}, nodetest.Client{URL: n.URL, Token: app.Key}, n.SignUp(t, "Troll")
	bob.Must(t, nodetest.Request{Route: "PUT /v1/app/players/user-1", Body: `{"name": "Bob"}`})
	bob.Player = "user-1"

	nodetest.Check(t, n.Store.NotePresence(t.Context(), map[uuid.UUID]time.Time{playerID(t, ada): time.Now()}, time.Now()))
	seek := nodetest.Post("/v1/seeks", `{"kind": "yahtzee", "max_seats": 2}`)
	ada.Must(t, seek)
	rated := nodetest.Game{ID: nodetest.Call[nodetest.Table](t, bob, seek).GameID}
	playOut(t, rated, ada, bob)
	bob.Must(t, nodetest.Post("/v1/seeks", `{"kind": "ninety_nine", "max_seats": 3}`))
	bob.Begin(t, nodetest.AgainstBot("yahtzee"))
	create := nodetest.Request{Route: "POST /v1/tables", Body: `{"kind": "blackjack", "visibility": "private"}`, Key: "private"}
	private := "/v1/tables/" + nodetest.Call[nodetest.Table](t, ada, create).ID
	ada.Must(t, nodetest.Post(private+"/invitations", fmt.Sprintf(`{"player_id": %q}`, playerID(t, bob))))
	ban := &admin.Entry{Operator: "operator", Command: "player ban", Subject: new(playerID(t, troll)), Changes: true, Reason: "Insults"}
	ada.Must(t, nodetest.Request{Route: "PUT /v1/players/me/blocks/" + ban.Subject.String()})
	nodetest.Check(t, n.Admin.Audit(t.Context(), ban, func() error { return n.Admin.Ban(t.Context(), *ban.Subject) }))
	nodetest.Await(t, "the ban", func() bool { return !troll.Send(t.Context(), nodetest.Get("/v1/players/me")).OK() })

	subscriber := n.SignUp(t, "Pat")
	subscriber.Must(t, nodetest.Request{Route: "PUT /v1/players/me/push-subscription", Body: `{"endpoint": "https://` + pushHost + `/fixture", "keys": {
		"auth": "BTBZMqHH6r4Tts7J_aSIgg", "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"}}`})
	m.note(t, n, subscriber, "/v1/push-key")

	m.WebhookSecret, m.Webhooks = app.WebhookSecret, backend.await(t, app.WebhookSecret)
	m.Readings = append(m.Readings, reading{Token: troll.Token, Path: "/v1/players/me"}.at(t, n))
	for _, c := range []nodetest.Client{ada, bob} {
		m.note(t, n, c,
			"/v1/players/me", "/v1/players/me/blocks", "/v1/players/me/inbox", "/v1/players/me/stats", "/v1/players/me/games",
			"/v1/tables?mine=true", private, rated.Path(), "/v1/leaderboards/yahtzee?by=points&app="+app.ID.String(),
			"/v1/players/me/stats?opponent="+playerID(t, ada).String())
	}
}

// readsAsBefore expects a fixture's answers and webhooks again.
func readsAsBefore(t *testing.T, n *nodetest.Node, backend *backend, m manifest) {
	for _, then := range m.Readings {
		now := then.at(t, n)
		keeps(t, then.Path+" status", now.Status, then.Status)
		keeps(t, then.Path+" body", now.Body, then.Body)
	}
	if m.Webhooks == nil {
		return // the first release had none
	}
	compared := 0
	for id, now := range backend.await(t, m.WebhookSecret) {
		if then, ok := m.Webhooks[id]; ok {
			keeps(t, "webhook "+id, now, then)
			compared++
		}
	}
	if compared == 0 {
		t.Error("no webhook came with the id that it had")
	}
}

// keeps compares decoded JSON. A later release may add fields, add actions to a Table, and reword a text.
func keeps(t *testing.T, where string, now, then any) {
	t.Helper()
	switch then := then.(type) {
	case map[string]any:
		if now, ok := now.(map[string]any); ok {
			if was, ok := then["actions"].([]any); ok && then["members"] != nil {
				actions, _ := now["actions"].([]any)
				now["actions"] = slices.DeleteFunc(actions, func(action any) bool { return !slices.Contains(was, action) })
			}
			for field := range then {
				if field != "time_left_ms" && field != "text" {
					keeps(t, where+"."+field, now[field], then[field])
				}
			}
			return
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(then) {
			for i := range then {
				keeps(t, fmt.Sprintf("%s[%d]", where, i), now[i], then[i])
			}
			return
		}
	}
	if !reflect.DeepEqual(now, then) {
		t.Errorf("%s is %v, and was %v", where, now, then)
	}
}
