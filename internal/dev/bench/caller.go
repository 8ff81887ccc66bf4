package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
)

// caller is a client at one address that outlasts refusals and lost connections, and records them.
type caller struct {
	server, from string
	expected     int              // a refusal that is neither a fault nor worth a retry
	pace         <-chan time.Time // each request takes a tick, unless this is nil
	grace        time.Duration    // for a request in flight when its context ends
	log          *requestLog

	client *client     // dialled when it is needed
	forget func() bool // stops the wait for the end of the context
}

func newCaller(server, from string) *caller {
	return &caller{server: server, from: from, log: new(requestLog)}
}

// request is sent with the same Idempotency-Key however often it is tried.
type request struct {
	token, method, path, body, key string

	// exchange, if set, replaces the sending and receiving, for an answer that comes on a stream.
	exchange func(ctx context.Context, c *client) (status int, err error)
}

func get(path string) request { return request{method: http.MethodGet, path: path} }

func write(token, method, path, body string) request {
	return request{token: token, method: method, path: path, body: body, key: uuid.NewString()}
}

func startRequest(token, table string) request {
	return write(token, http.MethodPost, "/v1/tables/"+table+"/games", `{}`)
}

func resignRequest(token, game string) request {
	return write(token, http.MethodPost, "/v1/games/"+game+"/resignations", `{}`)
}

// fork is the same caller on another connection.
func (c *caller) fork() *caller {
	other := *c
	other.client = nil
	return &other
}

// parallel runs n calls at once, each on a connection of its own.
func (c *caller) parallel(ctx context.Context, n int, do func(ctx context.Context, c *caller, i int) error) error {
	return concurrently(ctx, n, func(ctx context.Context, i int) error {
		own := c.fork()
		defer own.hangUp()
		return do(ctx, own, i)
	})
}

// loop is parallel, with each call repeated until ctx ends.
func (c *caller) loop(ctx context.Context, n int, do func(ctx context.Context, c *caller, i int) error) error {
	return c.parallel(ctx, n, func(ctx context.Context, c *caller, i int) (err error) {
		for err == nil {
			err = do(ctx, c, i)
		}
		return err
	})
}

func (c *caller) connect(ctx context.Context) error {
	if c.client != nil {
		return nil
	}
	conn, err := dial(ctx, c.server)
	if err != nil {
		return err
	}
	conn.from, conn.in = c.from, bufio.NewReaderSize(conn.conn, 64<<10)
	c.client = conn
	c.forget = context.AfterFunc(ctx, func() { time.AfterFunc(c.grace, conn.close) })
	return nil
}

func (c *caller) hangUp() {
	if c.client != nil {
		c.forget()
		c.client.close()
		c.client = nil
	}
}

// do sends a request until it is served or gets the expected refusal, ignoring Retry-After. It
// returns the start of a served answer's body, which is valid until the next call.
func (c *caller) do(ctx context.Context, r request) ([]byte, error) {
	for {
		status, body, err := c.try(ctx, r)
		switch {
		case err != nil:
			return nil, err
		case served(status):
			return body, nil
		case status == unanswered || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		case status == c.expected:
			return nil, nil
		default:
			return nil, fmt.Errorf("%s %s answered %d %q", r.method, r.path, status, body)
		}
	}
}

// call is do for an answer that is read. It is zero after the expected refusal.
func (c *caller) call(ctx context.Context, r request) (a answer, err error) {
	body, err := c.do(ctx, r)
	if len(body) > 0 {
		err = json.Unmarshal(body, &a)
	}
	return a, err
}

// callOnce is call on a new connection, which it then closes.
func (c *caller) callOnce(ctx context.Context, r request) (answer, error) {
	own := c.fork()
	defer own.hangUp()
	return own.call(ctx, r)
}

// try sends a request once. It fails only if ctx has ended or the server is gone.
func (c *caller) try(ctx context.Context, r request) (status int, body []byte, err error) {
	if c.pace != nil {
		select {
		case <-c.pace:
		case <-ctx.Done():
		}
	}
	if err := ctx.Err(); err != nil {
		return 0, nil, err
	}
	sent := time.Now()
	if err := c.connect(ctx); err != nil {
		return 0, nil, err
	}
	conn := c.client
	conn.token, conn.key = r.token, r.key
	if r.exchange != nil {
		status, err = r.exchange(ctx, conn)
	} else {
		status, err = r.send(conn)
	}
	if err != nil {
		c.hangUp()
		if served(status) {
			status = unanswered
		}
	}
	c.log.add(outcome{sent: sent, ended: time.Now(), status: status})
	return status, conn.body.Bytes(), nil
}

func (r request) send(c *client) (status int, err error) {
	return c.exchange(r.method, r.path, r.body, clipped{&c.body})
}

// clipped keeps the start of a body: enough for any table or game, and not a dozen whole analyses.
type clipped struct{ kept *bytes.Buffer }

func (c clipped) Write(p []byte) (int, error) {
	const most = 128 << 10
	c.kept.Write(p[:min(len(p), most-c.kept.Len())])
	return len(p), nil
}

// unanswered is the status of a request whose answer did not come, or was cut off.
const unanswered = 0

// outcome is what came of sending a request once.
type outcome struct {
	sent, ended time.Time
	status      int
}

// requestLog collects outcomes from many goroutines.
type requestLog struct {
	mu     sync.Mutex
	all    outcomes
	served atomic.Int64
	got429 atomic.Bool
}

func (l *requestLog) add(o outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.all = append(l.all, o)
	if served(o.status) {
		l.served.Add(1)
	} else if o.status == http.StatusTooManyRequests {
		l.got429.Store(true)
	}
}

func (l *requestLog) where(keep func(outcome) bool) outcomes {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.all.where(keep)
}

type outcomes []outcome

func (all outcomes) where(keep func(outcome) bool) outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o outcome) bool { return !keep(o) })
}

func (all outcomes) refused() outcomes {
	return all.where(func(o outcome) bool { return !served(o.status) })
}

// took is a quantile of the times, or 0 if there are none.
func (all outcomes) took(share float64) time.Duration {
	if len(all) == 0 {
		return 0
	}
	times := make([]time.Duration, len(all))
	for i, o := range all {
		times[i] = o.ended.Sub(o.sent)
	}
	return quantile(times, share)
}

// String counts by status.
func (all outcomes) String() string {
	counts := map[int]int{}
	for _, o := range all {
		counts[o.status]++
	}
	var parts []string
	for _, status := range slices.Sorted(maps.Keys(counts)) {
		if status == unanswered {
			parts = append(parts, fmt.Sprintf("%d unfinished", counts[status]))
		} else {
			parts = append(parts, fmt.Sprintf("%d × %d", counts[status], status))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "0")
}
