package webhook

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
)

// The tests of package api cover deliveries.

func to(url string) Send { return signed(&account.App{WebhookURL: url}, uuid.New(), []byte{}) }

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
		client := newClient(nil)
		if receiver == silent {
			client.Timeout = 10 * time.Millisecond
		}
		failed := post(t.Context(), client, to(receiver.URL+"/hunter2"))
		if failed == nil || !strings.HasPrefix(failed.reason, cause+": ") || strings.Contains(failed.reason, "hunter2") {
			t.Errorf("got %+v, want the cause %s", failed, cause)
		}
	}
	for _, answer := range []string{"POST /hunter2 HTTP/1.1", "HTTP/1.1 404 No\r\n/hunter2", "HTTP/1.1 301 Moved\r\nLocation: /hunter2/%"} {
		echoes := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
				_, _ = io.WriteString(conn, answer+"\r\n\r\n")
				_ = conn.Close()
			}
		}))
		defer echoes.Close()
		if reason := post(t.Context(), newClient(nil), to(echoes.URL+"/hunter2")).reason; !strings.HasPrefix(reason, "connection: ") || strings.Contains(reason, "hunter2") {
			t.Errorf("%q is reported as %q", answer, reason)
		}
	}
	unknownHost := &url.Error{URL: "https://example.com/hunter2", Err: &net.OpError{Op: "dial", Err: &net.DNSError{Err: "no\x1bhost", Name: "example.com"}}}
	if got, want := explain(unknownHost).reason, `dns: dial: lookup example.com: no\x1bhost`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRetryAfterIsReadInSecondsOrAsADateOnTheReceiversClock(t *testing.T) {
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", "Mon, 01 Jan 2001 12:00:00 GMT")
		w.Header().Set("Retry-After", r.URL.Query().Get("after"))
		w.WriteHeader(http.StatusTooManyRequests)
	}))
	defer receiver.Close()
	for after, want := range map[string]time.Duration{
		"60": time.Minute, "Mon, 01 Jan 2001 12:01:00 GMT": time.Minute, "Mon Jan  1 12:01:00 2001": time.Minute,
		strings.Repeat("9", 30): time.Hour, "Fri, 31 Dec 9999 23:59:59 GMT": time.Hour,
		"": 0, "0": 0, "-5": 0, "1.5": 0, "soon": 0, "Mon, 01 Jan 2001 11:00:00 GMT": 0,
	} {
		if got := post(t.Context(), receiver.Client(), to(receiver.URL+"?after="+url.QueryEscape(after))).retryAfter; got != want {
			t.Errorf("%q asks for %v, want %v", after, got, want)
		}
	}
	undated := retryAfter(http.Header{"Retry-After": {time.Now().Add(48 * time.Hour).UTC().Format(http.TimeFormat)}})
	if undated != time.Hour {
		t.Errorf("an answer with no Date asks for %v", undated)
	}
}

// droppable is a connection that can be lost with no word to either end.
type droppable struct {
	net.Conn
	dropped atomic.Bool
}

func (c *droppable) Write(data []byte) (int, error) {
	if c.dropped.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func TestASilentlyDroppedHTTP2ConnectionCostsOneTry(t *testing.T) {
	t.Parallel()
	receiver := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.ProtoMajor != 2 {
			t.Errorf("a webhook came over %s", r.Proto)
		}
	}))
	receiver.EnableHTTP2 = true
	receiver.StartTLS()
	defer receiver.Close()

	client := newClient(nil)
	defer client.CloseIdleConnections()
	var latest atomic.Pointer[droppable]
	transport := client.Transport.(*http.Transport)
	transport.TLSClientConfig = receiver.Client().Transport.(*http.Transport).TLSClientConfig
	transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		latest.Store(&droppable{Conn: conn})
		return latest.Load(), err
	}
	try := func() *failure { return post(t.Context(), client, to(receiver.URL)) }
	if failed := try(); failed != nil {
		t.Fatal(failed.reason)
	}
	latest.Load().dropped.Store(true)
	if try() == nil {
		t.Fatal("a webhook arrived over a dropped connection")
	}
	if failed := try(); failed != nil {
		t.Errorf("the retry failed too: %s", failed.reason)
	}
}
