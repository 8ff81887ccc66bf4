package api

import (
	"cmp"
	"runtime/debug"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/platform/sse"
)

const (
	heartbeat = 10 * time.Second
	// maxUnsent is how much of a burst is gathered before it is sent.
	maxUnsent = 32 << 10
)

// stream sends one reader the frames of a source.
type stream struct {
	*watcher
	source  source
	subject uuid.UUID // for the log: the table, or else the player
	conn    *sse.Conn
	ping    bool // the heartbeat is a named event
}

// source is what a stream is about.
type source interface {
	// catchUp writes all that the reader lacks, and calls pace before each piece.
	catchUp() error
	// rest is how long news gathers after a burst.
	rest() time.Duration
}

// open answers a call with the stream, unless it is refused. Either way it takes over closing the watcher.
func (st *stream) open(c *call, from source, refused error) (err error) {
	share.Rest(c.ctx())
	c.streams.Add(1) // while Shutdown still waits for this request
	err = refused
	if err == nil {
		st.conn, err = sse.Open(c.Writer, c.Request)
	}
	if err != nil {
		st.end()
		return err
	}
	st.source, st.subject = from, cmp.Or(c.pathID("id"), c.Player)
	st.ctx = c.shares.Begin(st.conn.Context(), c.client(), share.Terms{Wait: st.slowDown})
	// The first burst is sent from here, so that the goroutine which stays needs little stack.
	if open := st.burst(); !open {
		st.end()
		return nil
	}
	go st.run()
	return nil
}

func (st *stream) run() {
	defer st.end()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for rested := time.Now(); ; {
		switch st.wait(beat.C) {
		case alarm:
			st.conn.Heartbeat(st.ping)
		case news:
			st.gather(rested)
			if open := st.burst(); !open {
				return
			}
			rested = time.Now().Add(st.source.rest())
		case ending:
			return
		}
	}
}

// gather lets news add up until a time, if that is still to come.
func (st *stream) gather(until time.Time) {
	time.Sleep(time.Until(until))
	select {
	case <-st.news:
	default:
	}
}

func (st *stream) end() {
	st.close()
	if st.conn != nil {
		st.conn.Close()
	}
	st.streams.Done()
}

// burst sends the reader what is new, and reports whether the stream goes on. After a refusal the
// reader reconnects, and hears of it then.
func (st *stream) burst() (open bool) {
	defer func() {
		share.Rest(st.ctx)
		if p := recover(); p != nil { // net/http no longer guards this goroutine
			st.log.Error("a stream failed", "error", p, "stack", string(debug.Stack()))
		}
	}()
	err := st.source.catchUp()
	if err != nil && refusal.CodeOf(err) == "" {
		st.log.Error("a stream failed", "subject", st.subject, "error", err)
	}
	st.send()
	return err == nil
}

// pace comes before each piece of a burst.
func (st *stream) pace() error {
	if st.conn.Unsent() >= maxUnsent {
		st.send()
	}
	if st.ctx.Err() != nil || st.draining.Err() != nil {
		return share.ErrGone
	}
	return share.Step(st.ctx)
}

// slowDown keeps the connection alive while its reader is past a share.
func (st *stream) slowDown(wait time.Duration) error {
	st.send()
	st.conn.Heartbeat(st.ping)
	select {
	case <-time.After(min(wait, heartbeat)):
		return nil
	case <-st.ctx.Done():
	case <-st.draining.Done():
	}
	return share.ErrGone
}

func (st *stream) send() {
	share.Rest(st.ctx)
	share.Charge(st.ctx, share.Sent, st.conn.Unsent())
	st.conn.Flush()
}
