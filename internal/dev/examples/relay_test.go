//go:build unix

package examples_test

import (
	"bytes"
	"io"
	"net/http"
	"sync"
	"testing"
)

// relay hands each webhook to a backend as badly as may happen: altered, twice at once, and once more afterwards.
type relay struct {
	t       *testing.T
	backend string
}

func (r relay) ServeHTTP(w http.ResponseWriter, hook *http.Request) {
	body, err := io.ReadAll(hook.Body)
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	r.send(hook, append(bytes.Clone(body), ' '), http.StatusUnauthorized)
	var twins sync.WaitGroup
	for range 2 {
		twins.Go(func() { r.send(hook, body, http.StatusOK) })
	}
	twins.Wait()
	r.send(hook, body, http.StatusOK)
}

func (r relay) send(hook *http.Request, body []byte, want int) {
	request, err := http.NewRequestWithContext(r.t.Context(), hook.Method, r.backend+hook.URL.Path, bytes.NewReader(body))
	if err != nil {
		r.t.Error(err)
		return
	}
	request.Header = hook.Header.Clone()
	transport := &http.Transport{DisableKeepAlives: true} // a spare connection would hold up the backend's shutdown
	answer, err := transport.RoundTrip(request)
	if err != nil {
		return // the backend leaves when its game is over
	}
	defer answer.Body.Close()
	if answer.StatusCode != want {
		r.t.Errorf("the backend answered %d, want %d, to %s", answer.StatusCode, want, body)
	}
}
