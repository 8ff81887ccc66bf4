package api_test

import (
	"bufio"
	"context"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"
	"time"
)

// hungUp records an answer. If that is a stream, its reader has already gone.
type hungUp struct{ *httptest.ResponseRecorder }

func (hungUp) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	server, reader := net.Pipe()
	return server, nil, reader.Close()
}

// FuzzRequests sends any subject, query, body and retry key to any route. Every answer must be
// one that the OpenAPI document lists, and it lists no 500.
func FuzzRequests(f *testing.F) {
	w := newWorld(f)
	chat := w.app("chat")
	routes := slices.Sorted(maps.Keys(document().operations))
	for i, route := range routes {
		f.Add(uint8(i), uint8(0), "\x00%/..", "limit=-1&cursor=e30&after=9999999999&as_seat=%ff", `{"name":"\ud800","value":1e999}`, "k")
		f.Add(uint8(i), uint8(0), "", "cursor=eyJWYWx1ZSI6OWU5OX0&at=1&opponent=me", `{"value":1e999}`, "k")
		f.Add(uint8(i), uint8(0), "", "joinable=true&mine=true&bar=false", `{"ready":true,"sitting_out":true,"name":"Kid","client_seed":"x"}`, "k")
		f.Add(uint8(i), uint8(1), "", "", `{"max_seats":2,"auto_start":true,"clock_per":"turn"}`, "")
		for _, example := range examplesOf(route) {
			for kind := range kinds {
				f.Add(uint8(i), uint8(kind), "", "", example, "")
			}
		}
	}
	f.Fuzz(func(t *testing.T, route, setting uint8, subject, query, body, key string) {
		w.t = t
		defer func() { w.t = f }()
		ada, kind := w.player("Ada"), kinds[int(setting)%len(kinds)]
		table := ada.post("/v1/tables", `{"kind":"`+kind+`","practice":true,"bots":[{}],"bot_delay_ms":0}`)
		method, address, _ := strings.Cut(routes[int(route)%len(routes)], " ")
		id := table.text("id")
		switch {
		case strings.HasPrefix(address, "/v1/games"):
			id = path.Base(ada.start(table.location()))
		case strings.HasPrefix(address, "/v1/players"):
			id = ada.id
		case strings.HasPrefix(address, "/v1/app/"):
			chat.player("Ada")
			ada = chat.caller
		}
		fill := strings.NewReplacer("{id}", id, "{member_id}", table.text("members.1.id"), "{kind}", kind, "{code}", table.text("invite_code"), "{external_id}", "chat-Ada")
		if subject != "" {
			fill = strings.NewReplacer("{id}", subject, "{member_id}", subject, "{kind}", subject, "{code}", subject, "{external_id}", subject)
		}

		ctx, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		if strings.Contains(query, "wait") {
			time.AfterFunc(100*time.Millisecond, hangUp)
		}
		request := ada.keyed(key).request(method+" /", body).WithContext(ctx)
		request.URL.Path, request.URL.RawQuery = fill.Replace(address), query
		recorder := httptest.NewRecorder()
		w.node.API.ServeHTTP(hungUp{recorder}, request)

		err := document().checkAnswer(request, recorder.Code, recorder.Header(), recorder.Body.Bytes())
		if strings.Contains(subject, "/") || strings.Trim(subject, ".") == "" && subject != "" {
			err = nil // that is another address, which the document's router would tidy first
		}
		if err != nil || recorder.Code == http.StatusInternalServerError {
			t.Errorf("%s %q: %d %s: %v", method, request.URL, recorder.Code, recorder.Body, err)
		}
	})
}
