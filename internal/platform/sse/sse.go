// Package sse writes server-sent events on a connection that it takes over from net/http, which
// would keep a deep stack and 10 KB of buffers for each idle reader.
package sse

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"strconv"
	"time"
)

// sendTimeout is how long a reader may leave a write unread before it is dropped. It can resume.
const sendTimeout = 10 * time.Second

var crlf = []byte("\r\n")

// Conn is one reader's stream. What is written to it waits for Flush.
type Conn struct {
	conn    net.Conn
	ctx     context.Context
	cancel  context.CancelFunc
	chunked bool
	unsent  []byte
}

// Open answers a request with the head of an event stream. The caller must Close it.
func Open(w http.ResponseWriter, r *http.Request) (*Conn, error) {
	header := w.Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	header.Set("Connection", "close")
	// Some clients hand over an unchunked body only in full blocks. HTTP/1.0 proxies know no chunks.
	chunked := r.ProtoAtLeast(1, 1)
	if chunked {
		header.Set("Transfer-Encoding", "chunked")
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	if err := header.Write(head); err != nil {
		return nil, err
	}
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil, err
	}
	c := &Conn{conn: conn, chunked: chunked}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.send(head.Bytes(), crlf)
	c.write([]byte("retry: 1000\n\n"))
	go func() {
		defer c.cancel()
		_, _ = conn.Read(make([]byte, 1)) // a reader has nothing more to say, so this is its end
	}()
	return c, nil
}

// Context ends when the reader hangs up or a write fails.
func (c *Conn) Context() context.Context { return c.ctx }

// Frame writes a field, such as "id: 7", and one line of JSON, which can hold no line break of a user's.
func (c *Conn) Frame(field string, body any) error {
	data, err := json.Marshal(body)
	if err == nil {
		c.write([]byte(field+"\ndata: "), data, []byte("\n\n"))
	}
	return err
}

// Heartbeat sends an empty comment, which tells the reader and any proxy that the stream is alive.
func (c *Conn) Heartbeat() {
	c.write([]byte(":\n\n"))
	c.Flush()
}

// Unsent is how many bytes wait for Flush.
func (c *Conn) Unsent() int { return len(c.unsent) }

// Flush sends what has been written.
func (c *Conn) Flush() {
	switch {
	case len(c.unsent) == 0:
	case c.chunked:
		c.send(strconv.AppendInt(nil, int64(len(c.unsent)), 16), crlf, c.unsent, crlf)
	default:
		c.send(c.unsent)
	}
	c.unsent = nil
}

// Close ends the stream.
func (c *Conn) Close() {
	if c.chunked {
		c.send([]byte("0"), crlf, crlf)
	}
	c.cancel()
	_ = c.conn.Close() // all that could be sent has been
}

func (c *Conn) write(parts ...[]byte) {
	for _, part := range parts {
		c.unsent = append(c.unsent, part...)
	}
}

func (c *Conn) send(parts ...[]byte) {
	if c.ctx.Err() != nil {
		return
	}
	_ = c.conn.SetWriteDeadline(time.Now().Add(sendTimeout)) // it fails only where the write will
	if _, err := new(net.Buffers(parts)).WriteTo(c.conn); err != nil {
		c.cancel()
	}
}
