package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
)

const (
	// clients is how many connections load a server.
	clients = 64
	// hangTimeout is how long anything may hang before the run fails.
	hangTimeout = time.Minute
)

// client is one kept-alive HTTP/1.1 connection. It shares the cores with the server, so it does
// without net/http's goroutines and header maps.
type client struct {
	conn    net.Conn
	in      *bufio.Reader
	host    string
	token   string
	from    string // the address that it claims, as a proxy would
	key     string // the Idempotency-Key, if requests are not to have one each
	request []byte
	body    bytes.Buffer
}

func dial(ctx context.Context, address string) (*client, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	return &client{conn: conn, in: bufio.NewReader(conn), host: address}, nil
}

func (c *client) close() { _ = c.conn.Close() }

// runJobs does n jobs on a few connections, each taking the next job that is left.
func runJobs(ctx context.Context, address string, n int, job func(c *client, i int) error) error {
	var taken atomic.Int64
	return concurrently(ctx, min(n, clients), func(ctx context.Context, _ int) error {
		c, err := dial(ctx, address)
		if err != nil {
			return err
		}
		defer c.close()
		for ctx.Err() == nil {
			i := int(taken.Add(1)) - 1
			if i >= n {
				return nil
			}
			if err := job(c, i); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

// send writes a request. Every write has an Idempotency-Key.
func (c *client) send(method, path, body string) error {
	r := c.request[:0]
	add := func(parts ...string) {
		for _, part := range parts {
			r = append(r, part...)
		}
	}
	add(method, " ", path, " HTTP/1.1\r\nHost: ", c.host, "\r\n")
	if c.token != "" {
		add("Authorization: Bearer ", c.token, "\r\n")
	}
	if c.from != "" {
		add("X-Forwarded-For: ", c.from, "\r\n")
	}
	if method != http.MethodGet {
		key := c.key
		if key == "" {
			key = uuid.NewString()
		}
		add("Idempotency-Key: ", key, "\r\nContent-Type: application/json\r\nContent-Length: ", strconv.Itoa(len(body)), "\r\n")
	}
	add("\r\n", body)
	c.request = r
	_ = c.conn.SetDeadline(time.Now().Add(hangTimeout)) // it fails only where the write will
	_, err := c.conn.Write(r)
	return err
}

// do returns the whole body of a successful answer, which is valid until the next call.
func (c *client) do(method, path, body string) ([]byte, error) {
	status, err := c.exchange(method, path, body, &c.body)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", method, path, err)
	}
	if !served(status) {
		return nil, fmt.Errorf("%s %s answered %d %q", method, path, status, c.body.Bytes())
	}
	return c.body.Bytes(), nil
}

// exchange sends a request, and copies the body of its answer to out.
func (c *client) exchange(method, path, body string, out io.Writer) (status int, err error) {
	c.body.Reset()
	if err := c.send(method, path, body); err != nil {
		return 0, err
	}
	return c.receive(out)
}

func served(status int) bool { return status/100 == 2 }

func (c *client) receive(body io.Writer) (status int, err error) {
	line, err := c.in.ReadSlice('\n')
	if err != nil {
		return 0, err
	}
	status = numberAfter(line, "HTTP/1.1 ")
	length, chunked := 0, false
	for len(line) > len("\r\n") {
		if line, err = c.in.ReadSlice('\n'); err != nil {
			return 0, err
		}
		if bytes.HasPrefix(line, []byte("Content-Length:")) {
			length = numberAfter(line, " ")
		}
		chunked = chunked || bytes.HasPrefix(line, []byte("Transfer-Encoding: chunked"))
	}
	if !chunked {
		_, err = io.CopyN(body, c.in, int64(length))
		return status, err
	}
	if _, err := io.Copy(body, httputil.NewChunkedReader(c.in)); err != nil {
		return status, err
	}
	_, err = c.in.Discard(len("\r\n"))
	return status, err
}

// numberAfter reads the digits after the first marker in a text. It is 0 if there are none.
func numberAfter(text []byte, marker string) (n int) {
	_, rest, _ := bytes.Cut(text, []byte(marker))
	for _, digit := range rest {
		if digit < '0' || digit > '9' {
			break
		}
		n = 10*n + int(digit-'0')
	}
	return n
}

// answer holds the fields that the benchmark reads outside its hot path, of any resource.
type answer struct {
	ID, Token, Status string
	Seq, Prompt       int
	Items             []json.RawMessage
	YourMemberIDs     []string `json:"your_member_ids"`
	GameID            string   `json:"game_id"`
	InviteCode        string   `json:"invite_code"`
	Tables            []json.RawMessage
	Player            struct{ ID string }
}

// call is do for an answer that is read.
func (c *client) call(method, path, body string) (a answer, err error) {
	text, err := c.do(method, path, body)
	if err == nil {
		err = json.Unmarshal(text, &a)
	}
	return a, err
}

func (c *client) post(path, body string) (answer, error) { return c.call(http.MethodPost, path, body) }

// signUp makes the client a new player.
func (c *client) signUp() error {
	_, err := c.newPlayer()
	return err
}

func (c *client) newPlayer() (player, error) {
	c.token = ""
	made, err := c.post("/v1/players", `{"name":"Player"}`)
	c.token = made.Token
	return player{made.Player.ID, made.Token}, err
}
