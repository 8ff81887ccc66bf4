package api

import (
	"bytes"
	"context"
	"net"
	"strconv"
	"time"
)

const (
	// sendTimeout is how long a reader may leave a write unread before it is dropped. It can resume.
	sendTimeout = 10 * time.Second
	// maxUnsent is how much of a burst is gathered before it is written.
	maxUnsent = 32 << 10
)

var crlf = []byte("\r\n")

// line is a stream's connection, taken over from net/http, which would keep a deep stack and
// 10 KB of buffers for each idle reader.
type line struct {
	conn    net.Conn
	ctx     context.Context // ends when the reader hangs up or a write fails
	cancel  context.CancelFunc
	chunked bool
	unsent  []byte
}

// takeLine answers a call with the head of an event stream.
func takeLine(c *call) (*line, error) {
	c.Header("Content-Type", "text/event-stream")
	c.Header("Cache-Control", "no-store, no-transform")
	c.Header("X-Accel-Buffering", "no")
	c.Header("Connection", "close")
	// Some clients hand over an unchunked body only in full blocks. HTTP/1.0 proxies know no chunks.
	chunked := c.Request.ProtoAtLeast(1, 1)
	if chunked {
		c.Header("Transfer-Encoding", "chunked")
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	if err := c.Writer.Header().Write(head); err != nil {
		return nil, err
	}
	conn, _, err := c.Writer.Hijack()
	if err != nil {
		return nil, err
	}
	l := &line{conn: conn, chunked: chunked}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.send(head.Bytes(), crlf)
	go func() {
		defer l.cancel()
		_, _ = conn.Read(make([]byte, 1)) // a reader has nothing more to say, so this is its end
	}()
	return l, nil
}

func (l *line) write(parts ...[]byte) {
	for _, part := range parts {
		l.unsent = append(l.unsent, part...)
	}
	if len(l.unsent) >= maxUnsent {
		l.flush()
	}
}

func (l *line) flush() {
	switch {
	case len(l.unsent) == 0:
	case l.chunked:
		l.send(strconv.AppendInt(nil, int64(len(l.unsent)), 16), crlf, l.unsent, crlf)
	default:
		l.send(l.unsent)
	}
	l.unsent = nil
}

func (l *line) send(parts ...[]byte) {
	if l.ctx.Err() != nil {
		return
	}
	_ = l.conn.SetWriteDeadline(time.Now().Add(sendTimeout)) // it fails only where the write will
	if _, err := new(net.Buffers(parts)).WriteTo(l.conn); err != nil {
		l.cancel()
	}
}

func (l *line) close() {
	if l.chunked {
		l.send([]byte("0"), crlf, crlf)
	}
	l.cancel()
	_ = l.conn.Close() // all that could be sent has been
}
