package nodetest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

var transport = &http.Transport{MaxIdleConnsPerHost: 16}

// Client calls one node, as the player whose token it has, if any.
type Client struct {
	URL, Token string
	Player     string // an external id, if the token is an app's key
}

// At is the same player at another node.
func (c Client) At(other Client) Client {
	c.URL = other.URL
	return c
}

// Request is a route such as "GET /readyz", a JSON body and an Idempotency-Key.
type Request struct{ Route, Body, Key string }

// Answer is a whole response.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

func (a Answer) String() string { return fmt.Sprintf("%d %s", a.Status, bytes.TrimSpace(a.Body)) }

// OK reports a success.
func (a Answer) OK() bool { return a.Status/100 == 2 }

// Says reports whether the answer has that status, and that text in its body.
func (a Answer) Says(status int, text string) bool {
	return a.Status == status && bytes.Contains(a.Body, []byte(text))
}

func (c Client) open(ctx context.Context, r Request) (*http.Response, error) {
	method, path, _ := strings.Cut(r.Route, " ")
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, strings.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	if c.Player != "" {
		request.Header.Set("Parlor-Player", c.Player)
	}
	if r.Key != "" {
		request.Header.Set("Idempotency-Key", r.Key)
	}
	return transport.RoundTrip(request)
}

// Send makes one request. If no answer comes, the status is 0 and the body says why.
func (c Client) Send(ctx context.Context, r Request) Answer {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	response, err := c.open(ctx, r)
	if err != nil {
		return Answer{Body: []byte(err.Error())}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return Answer{Body: []byte(err.Error())}
	}
	return Answer{response.StatusCode, response.Header, body}
}

// Must makes a request that has to succeed.
func (c Client) Must(t testing.TB, r Request) Answer {
	t.Helper()
	answer := c.Send(t.Context(), r)
	if !answer.OK() {
		t.Fatalf("%s %s: %v", r.Route, r.Body, answer)
	}
	return answer
}

// Call makes a request that has to succeed, and decodes its answer.
func Call[T any](t testing.TB, c Client, r Request) (decoded T) {
	t.Helper()
	Check(t, json.Unmarshal(c.Must(t, r).Body, &decoded))
	return decoded
}

// Get is a request that reads a path.
func Get(path string) Request { return Request{Route: "GET " + path} }

// Post is a request that sends a body to a path.
func Post(path, body string) Request { return Request{Route: "POST " + path, Body: body} }

// Metric reads a metric that has no labels.
func (c Client) Metric(t testing.TB, name string) float64 {
	t.Helper()
	_, rest, _ := strings.Cut(string(c.Must(t, Get("/metrics")).Body), "\n"+name+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(text, 64)
	Check(t, err)
	return value
}

// Stream is a table's open event stream, which the caller must close.
type Stream struct {
	io.Closer
	lines *bufio.Reader
}

// Stream follows a table's events after a seq, until ctx ends.
func (c Client) Stream(ctx context.Context, tableID string, after int) (*Stream, error) {
	response, err := c.open(ctx, Get(fmt.Sprintf("/v1/tables/%s/stream?after=%d", tableID, after)))
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("stream: %s", response.Status)
	}
	return &Stream{response.Body, bufio.NewReader(response.Body)}, nil
}

// Next returns the next event's seq, or io.EOF if the stream ended cleanly.
func (s *Stream) Next() (int, error) {
	seq, err := s.skipTo("id: ")
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(seq)
}

// NextGame returns the JSON of the next game frame.
func (s *Stream) NextGame() (string, error) {
	if _, err := s.skipTo("event: game"); err != nil {
		return "", err
	}
	return s.skipTo("data: ")
}

// skipTo returns the rest of the next line with a prefix.
func (s *Stream) skipTo(prefix string) (string, error) {
	for {
		line, err := s.lines.ReadString('\n')
		if rest, ok := strings.CutPrefix(line, prefix); ok || err != nil {
			return strings.TrimSpace(rest), err
		}
	}
}
