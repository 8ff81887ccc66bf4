package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"
)

// caller is all that comes from one address. Unlike a bare client it outlasts refusals and lost
// connections, and keeps count of them.
type caller struct {
	server, from string
	expected     int              // a refusal that is neither a fault nor worth a retry
	pace         <-chan time.Time // each request takes a tick, unless this is nil
	grace        time.Duration    // for a request in flight when its context ends

	tally
}

// request is sent with the same Idempotency-Key however often it is tried.
type request struct {
	token, method, path, body, key string

	// exchange replaces the sending and receiving, for an answer that is more than one body.
	// After an error the line hangs up.
	exchange func(ctx context.Context, c *client) (status int, err error)
}

func get(path string) request { return request{method: http.MethodGet, path: path} }

func write(token, method, path, body string) request {
	return request{token: token, method: method, path: path, body: body, key: uuid.NewString()}
}

func signUpRequest() request { return write("", http.MethodPost, "/v1/players", `{"name":"Player"}`) }

func startRequest(token, table string) request {
	return write(token, http.MethodPost, "/v1/tables/"+table+"/games", `{}`)
}

func resignRequest(token, game string) request {
	return write(token, http.MethodPost, "/v1/games/"+game+"/resignations", `{}`)
}

// line is one of a caller's connections, dialled when it is needed.
type line struct {
	*caller
	client *client
	forget func() bool // stops the wait for the end of the context
}

// lines runs n calls at once, each with a line of its own.
func (c *caller) lines(ctx context.Context, n int, do func(ctx context.Context, l *line, i int) error) error {
	return together(ctx, n, func(ctx context.Context, i int) error {
		l := &line{caller: c}
		defer l.hangUp()
		return do(ctx, l, i)
	})
}

// loop is lines, with each call repeated until ctx ends.
func (c *caller) loop(ctx context.Context, n int, do func(ctx context.Context, l *line, i int) error) error {
	return c.lines(ctx, n, func(ctx context.Context, l *line, i int) (err error) {
		for err == nil {
			err = do(ctx, l, i)
		}
		return err
	})
}

// once asks on a line of its own.
func (c *caller) once(ctx context.Context, r request) (answer, error) {
	l := &line{caller: c}
	defer l.hangUp()
	return l.ask(ctx, r)
}

func (l *line) connect(ctx context.Context) error {
	if l.client != nil {
		return nil
	}
	c, err := dial(ctx, l.server)
	if err != nil {
		return err
	}
	c.from, c.in = l.from, bufio.NewReaderSize(c.conn, 64<<10)
	l.client, l.forget = c, context.AfterFunc(ctx, func() { time.AfterFunc(l.grace, c.close) })
	return nil
}

func (l *line) hangUp() {
	if l.client != nil {
		l.forget()
		l.client.close()
		l.client = nil
	}
}

// insist sends a request until it is served or gets the expected refusal, ignoring Retry-After. It
// returns the start of a served answer's body, which is valid until the next call.
func (l *line) insist(ctx context.Context, r request) ([]byte, error) {
	for {
		status, body, err := l.try(ctx, r)
		switch {
		case err != nil:
			return nil, err
		case served(status):
			return body, nil
		case status == unanswered || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		case status == l.expected:
			return nil, nil
		default:
			return nil, fmt.Errorf("%s %s answered %d %q", r.method, r.path, status, body)
		}
	}
}

// ask is insist for an answer that is wanted. It is zero after the expected refusal.
func (l *line) ask(ctx context.Context, r request) (a answer, err error) {
	body, err := l.insist(ctx, r)
	if len(body) > 0 {
		err = json.Unmarshal(body, &a)
	}
	return a, err
}

// try sends a request once. It fails only if ctx has ended or the server is gone.
func (l *line) try(ctx context.Context, r request) (status int, body []byte, err error) {
	if l.pace != nil {
		select {
		case <-l.pace:
		case <-ctx.Done():
		}
	}
	if err := ctx.Err(); err != nil {
		return 0, nil, err
	}
	sent := time.Now()
	if err := l.connect(ctx); err != nil {
		return 0, nil, err
	}
	c := l.client
	c.token, c.key = r.token, r.key
	if r.exchange != nil {
		status, err = r.exchange(ctx, c)
	} else {
		status, err = r.plain(c)
	}
	if err != nil {
		l.hangUp()
		if served(status) {
			status = unanswered
		}
	}
	l.add(outcome{sent: sent, took: time.Since(sent), status: status})
	return status, c.body.Bytes(), nil
}

func (r request) plain(c *client) (status int, err error) {
	return c.exchange(r.method, r.path, r.body, clipped{&c.body})
}

// clipped keeps the start of a body: enough for any table or game, and not a dozen whole analyses.
type clipped struct{ kept *bytes.Buffer }

func (c clipped) Write(p []byte) (int, error) {
	const most = 128 << 10
	c.kept.Write(p[:min(len(p), most-c.kept.Len())])
	return len(p), nil
}
