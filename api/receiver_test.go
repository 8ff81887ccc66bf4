package api_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parlor/internal/account"
	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
)

// receiver is an app with a server for its webhooks, each of which must verify by the reference library.
type receiver struct {
	app
	url      string
	database *nodetest.Session

	mu      sync.Mutex
	respond http.HandlerFunc
	tries   []webhook // that the test has not taken
}

// webhook is one try at a delivery.
type webhook struct{ answer }

func (h webhook) id() string { return h.header.Get(standard.HeaderWebhookID) }

func (h webhook) verifies(secret string) bool {
	verifier, err := standard.NewWebhook(secret)
	return err == nil && verifier.Verify([]byte(h.body), h.header) == nil
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func says(code int, header, value string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set(header, value)
		http.Error(w, "s3cret", code)
	}
}

func (w *world) receiver(name string) *receiver {
	r := &receiver{app: w.app(name), respond: status(http.StatusNoContent)}
	server := httptest.NewServer(r)
	w.t.Cleanup(func() {
		w.stop() // which hangs up on a receiver that does not answer
		server.Close()
	})
	r.url = server.URL + "/hooks/s3cret"
	r.setURL(r.url)
	return r
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return // the node has stopped
	}
	h := webhook{answer{t: r.w.t, asked: "a webhook to " + r.Name, header: request.Header, body: string(body)}}
	r.mu.Lock()
	r.check(h, request)
	r.tries = append(r.tries, h)
	respond := r.respond
	r.mu.Unlock()
	respond(w, request)
}

// check holds for every webhook of every test.
func (r *receiver) check(h webhook, request *http.Request) {
	equal(h.t, "the request", []string{request.Method, request.URL.Path, h.header.Get("Content-Type")}, []string{"POST", "/hooks/s3cret", "application/json"})
	if err := document().checkSchema("Webhook", []byte(h.body)); err != nil {
		h.t.Errorf("%v breaks the document: %v", h, err)
	}
	if !h.verifies(r.WebhookSecret) {
		h.t.Errorf("%v does not verify", h)
	}
}

func (r *receiver) answers(respond http.HandlerFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.respond = respond
}

// changeOver rotates the app's key, and goes by the new secret.
func (r *receiver) changeOver(overlap time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	rotated := r.rotate(overlap)
	r.token, r.WebhookSecret = rotated.token, rotated.WebhookSecret
}

func (r *receiver) setURL(url string) {
	r.w.t.Helper()
	_, err := r.w.node.Admin.SetWebhook(r.w.t.Context(), &account.App{ID: r.ID}, url)
	must(r.w.t, err)
}

// listed is the app as parlor admin app list shows it.
func (a app) listed() admin.AppStatus {
	a.w.t.Helper()
	apps, err := a.w.node.Admin.Apps(a.w.t.Context())
	must(a.w.t, err)
	return apps[slices.IndexFunc(apps, func(s admin.AppStatus) bool { return s.ID == a.ID })]
}

// takeWhen returns the tries since it was last called, once a condition holds.
func (r *receiver) takeWhen(what string, holds func() bool) (tries []webhook) {
	r.w.t.Helper()
	nodetest.Await(r.w.t, what, func() bool {
		r.w.node.Store.WakeWebhooks(r.ID) // sooner than the next poll
		return holds()
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	tries, r.tries = r.tries, nil
	return tries
}

// hears waits until nothing is queued, and checks that the tries until then were of those types, in any order.
// It returns them in that order. As a webhook is queued in its commit, no more can follow.
func (r *receiver) hears(types ...string) []webhook {
	r.w.t.Helper()
	tries := r.takeWhen("an empty backlog", func() bool { return r.listed().Waiting == 0 })
	place := func(h webhook) int { return slices.Index(types, h.text("type")) }
	slices.SortStableFunc(tries, func(a, b webhook) int { return place(a) - place(b) })
	if !slices.EqualFunc(tries, types, func(h webhook, want string) bool { return h.text("type") == want }) {
		r.w.t.Fatalf("%s heard %v, want %v", r.Name, tries, types)
	}
	return tries
}

// putOff waits until so many queued webhooks have failed, and are due after a wait by the games' clock, or up to a fifth more.
func (r *receiver) putOff(count int, wait time.Duration) (tries []webhook) {
	r.w.t.Helper()
	if r.database == nil {
		r.database = new(nodetest.Connect(r.w.t, r.w.config.DatabaseURL))
	}
	now := r.w.config.Now()
	return r.takeWhen("webhooks to be put off for "+wait.String(), func() bool {
		return count == len(r.database.Column(`
			SELECT id FROM webhooks WHERE app_id = $1 AND failing_since IS NOT NULL AND due_at BETWEEN $2 AND $3 AND due_at <> $4`,
			r.ID, now.Add(wait), now.Add(jittered(wait)), now.Add(9*time.Second))) // the last is a lease
	})
}

func jittered(wait time.Duration) time.Duration { return wait + wait/5 }

// fails waits until the only queued webhook has had one try, and is put off.
func (r *receiver) fails(wait time.Duration) webhook {
	r.w.t.Helper()
	tries := r.putOff(1, wait)
	if len(tries) != 1 {
		r.w.t.Fatalf("%s heard %v, want one try", r.Name, tries)
	}
	return tries[0]
}
