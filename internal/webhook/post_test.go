package webhook

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlor/internal/account"
)

// The tests of package api cover deliveries.

func TestAFailureNamesItsCauseAndNotThePath(t *testing.T) {
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer silent.Close()
	selfSigned := httptest.NewUnstartedServer(http.NotFoundHandler())
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	defer selfSigned.Close()
	hangsUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer hangsUp.Close()

	for cause, receiver := range map[string]*httptest.Server{"timeout": silent, "certificate": selfSigned, "connection": hangsUp} {
		client := newClient()
		if receiver == silent {
			client.Timeout = 10 * time.Millisecond
		}
		failed := post(t.Context(), client, Delivery{app: &account.App{WebhookURL: receiver.URL + "/hunter2"}})
		if failed == nil || !strings.HasPrefix(failed.reason, cause+": ") || strings.Contains(failed.reason, "hunter2") {
			t.Errorf("got %+v, want the cause %s", failed, cause)
		}
	}
	unknownHost := &url.Error{URL: "https://example.com/hunter2", Err: &net.OpError{Op: "dial", Err: &net.DNSError{Err: "no\x1bhost", Name: "example.com"}}}
	if got, want := explain(unknownHost).reason, `dns: dial: lookup example.com: no\x1bhost`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
