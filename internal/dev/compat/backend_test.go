package compat_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

// backend receives an app's webhooks.
type backend struct {
	URL      string
	received sync.Map // of delivery, by id
}

type delivery struct {
	header http.Header
	body   []byte
}

func newBackend(t *testing.T, status int) *backend {
	b := &backend{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil {
			b.received.Store(r.Header.Get(standard.HeaderWebhookID), delivery{r.Header, body})
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	b.URL = server.URL
	return b
}

// adopt has every app send here, and not to the port that a fixture remembers.
func (b *backend) adopt(t *testing.T, operator *admin.Admin) {
	apps, err := operator.Store.Apps(t.Context())
	nodetest.Check(t, err)
	for _, app := range apps {
		_, err := operator.SetWebhook(t.Context(), app, b.URL)
		nodetest.Check(t, err)
	}
}

// await waits for a signed webhook of each type, and returns all that came by their ids.
func (b *backend) await(t *testing.T, secret string) map[string]any {
	verifier, err := standard.NewWebhook(secret)
	nodetest.Check(t, err)
	bodies, missing := map[string]any{}, map[any]bool{"turn.started": true, "invitation.created": true, "game.finished": true}
	nodetest.Await(t, "a webhook of each type", func() bool {
		for id, d := range b.received.Range {
			var body map[string]any
			nodetest.Check(t, verifier.Verify(d.(delivery).body, d.(delivery).header))
			nodetest.Check(t, json.Unmarshal(d.(delivery).body, &body))
			bodies[id.(string)] = body
			delete(missing, body["type"])
		}
		return len(missing) == 0
	})
	return bodies
}
