//go:build unix

package faults_test

import (
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parlor/internal/dev/nodetest"
)

// externalID is what the app calls its one player.
const externalID = "bo"

// receiver is an app's backend, which fails some of the tries at it until it is mended.
type receiver struct {
	found    func(format string, args ...any)
	verifier *standardwebhooks.Webhook
	ailing   context.Context
	mend     context.CancelFunc

	mu            sync.Mutex
	random        *rand.Rand
	bodies        map[string]string // by webhook-id
	ids           map[news][]string // those of failed tries too
	taken         map[news]int      // the tries that were answered with success
	tries, failed int
}

// addApp makes an app as an operator would, starts its receiver, and returns its player.
func (tr *trial) addApp(node nodetest.Client) nodetest.Client {
	t := tr.t
	r := &receiver{
		found: tr.found, random: rand.New(rand.NewPCG(tr.random.Uint64(), 0)),
		bodies: map[string]string{}, ids: map[news][]string{}, taken: map[news]int{},
	}
	r.ailing, r.mend = context.WithCancel(t.Context())
	server := httptest.NewUnstartedServer(r)
	t.Cleanup(server.Close)

	var app struct {
		Key    string `json:"key"`
		Secret string `json:"webhook_secret"`
	}
	err := json.Unmarshal(tr.run("admin", "app", "add", "trial", "--json", "--webhook=http://"+server.Listener.Addr().String()), &app)
	nodetest.Check(t, err)
	r.verifier, err = standardwebhooks.NewWebhook(app.Secret)
	nodetest.Check(t, err)
	server.Start()
	tr.app = r

	node.Token, node.Player = app.Key, externalID
	node.Must(t, nodetest.Request{Route: "PUT /v1/app/players/" + externalID, Body: `{"name": "Bo"}`})
	return node
}

// reply is what the receiver does with a try.
type reply int

const (
	take reply = iota
	refuse
	hangUp
	keepSilent // so that the faults find webhooks under way
)

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return // its node was killed
	}
	if err := r.verifier.Verify(body, request.Header); err != nil {
		r.found("webhook %s: %v", body, err)
	}
	switch r.note(request.Header.Get(standardwebhooks.HeaderWebhookID), body) {
	case take:
		w.WriteHeader(http.StatusNoContent)
	case refuse:
		w.WriteHeader(http.StatusInternalServerError)
	case keepSilent:
		select {
		case <-request.Context().Done():
		case <-r.ailing.Done():
		}
		fallthrough
	case hangUp:
		panic(http.ErrAbortHandler)
	}
}

// note records a try, and chooses the reply.
func (r *receiver) note(id string, body []byte) reply {
	n, err := readNews(body)
	if err != nil {
		r.found("webhook %s: %v", body, err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if first, ok := r.bodies[id]; !ok {
		r.bodies[id], r.ids[n] = string(body), append(r.ids[n], id)
	} else if first != string(body) {
		r.found("webhook %s came as %s, and then as %s", id, first, body)
	}
	r.tries++
	if r.ailing.Err() == nil && r.random.IntN(10) == 0 {
		r.failed++
		return []reply{refuse, hangUp, keepSilent}[r.random.IntN(3)]
	}
	r.taken[n]++
	return take
}

func (r *receiver) took(n news) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.taken[n] > 0
}

// countTaken counts the different news of a type about a table.
func (r *receiver) countTaken(kind, table string) (count int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for n := range r.taken {
		if n.kind == kind && strings.Contains(n.about, table) {
			count++
		}
	}
	return count
}
