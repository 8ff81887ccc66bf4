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
	"sync"
	"time"
)

// sendTimeout is how long a reader may leave a write unread before it is dropped. It can resume.
const sendTimeout = 10 * time.Second

// maxKept is the largest buffer that is used again.
const maxKept = 64 << 10

var crlf = []byte("\r\n")

// buffers are shared, so that an idle reader holds none.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Conn is one reader's stream. What is written to it waits for Flush.
type Conn struct {
	conn    net.Conn
	ctx     context.Context
	cancel  context.CancelFunc
	chunked bool
	unsent  *bytes.Buffer // nil if nothing is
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
	c.buffer().WriteString("retry: 1000\n\n")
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
		c.EncodedFrame(field, data)
	}
	return err
}

// EncodedFrame is Frame for the parts of a line that encoding/json wrote.
func (c *Conn) EncodedFrame(field string, parts ...[]byte) {
	b := c.buffer()
	b.WriteString(field)
	b.WriteString("\ndata: ")
	for _, part := range parts {
		b.Write(part)
	}
	b.WriteString("\n\n")
}

// Heartbeat tells the reader and any proxy that the stream is alive. It is an empty comment, or if named
// a ping event, since EventSource shows no comment and no event without data.
func (c *Conn) Heartbeat(named bool) {
	if named {
		c.EncodedFrame("event: ping", []byte("{}"))
	} else {
		c.buffer().WriteString(":\n\n")
	}
	c.Flush()
}

// Unsent is how many bytes wait for Flush.
func (c *Conn) Unsent() int {
	if c.unsent == nil {
		return 0
	}
	return c.unsent.Len()
}

// Flush sends what has been written.
func (c *Conn) Flush() {
	switch {
	case c.unsent == nil:
		return
	case c.chunked:
		c.send(strconv.AppendInt(nil, int64(c.unsent.Len()), 16), crlf, c.unsent.Bytes(), crlf)
	default:
		c.send(c.unsent.Bytes())
	}
	c.unsent.Reset()
	if c.unsent.Cap() <= maxKept {
		buffers.Put(c.unsent)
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

func (c *Conn) buffer() *bytes.Buffer {
	if c.unsent == nil {
		c.unsent, _ = buffers.Get().(*bytes.Buffer)
	}
	return c.unsent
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
