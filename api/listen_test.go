package api_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
)

// listener reads a stream. Each frame is held against the OpenAPI document.
type listener struct {
	by     caller
	header http.Header
	lines  *bufio.Reader
	hangUp func()
}

// frame is one server-sent event. Its name is "" for an Event.
type frame struct {
	answer
	name, id string
}

func (c caller) listen(address string) *listener {
	c.w.t.Helper()
	request := c.request("GET "+address, "")
	// Only the waits are timed, and not the stream's life, for which t.Parallel may park its test.
	ctx, giveUp := context.WithCancel(request.Context())
	defer time.AfterFunc(patience, giveUp).Stop()
	response, err := c.w.http.Transport.RoundTrip(request.WithContext(ctx)) //nolint:bodyclose // hangUp closes it
	must(c.w.t, err)
	l := &listener{by: c, header: response.Header, lines: bufio.NewReader(response.Body), hangUp: func() {
		giveUp()
		response.Body.Close()
	}}
	c.w.t.Cleanup(l.hangUp)
	if response.StatusCode != http.StatusOK || response.Uncompressed {
		c.w.t.Fatalf("%s: status %d, compressed %v", address, response.StatusCode, response.Uncompressed)
	}
	must(c.w.t, document().checkAnswer(request, response.StatusCode, response.Header, nil))
	return l
}

// timeWait hangs up once patience runs out, unless its timer is stopped first.
func (l *listener) timeWait() *time.Timer { return time.AfterFunc(patience, l.hangUp) }

// read reads through the next such byte.
func (l *listener) read(last byte) (string, error) {
	defer l.timeWait().Stop()
	return l.lines.ReadString(last)
}

// next reads a frame, or reports false at the end of the stream.
func (l *listener) next() (frame, bool) {
	defer l.timeWait().Stop()
	t := l.by.w.t
	f := frame{answer: answer{t: t, asked: "a frame"}}
	for {
		line, err := l.lines.ReadString('\n')
		if err != nil {
			return f, false
		}
		switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); {
		case field == "event":
			f.name = value
		case field == "id":
			f.id = value
		case field == "data":
			f.body = value
		case field == "" && f.body != "":
			if err := document().checkSchema(map[string]string{"": "Event", "table": "Table", "game": "Game", "inbox": "Inbox"}[f.name], []byte(f.body)); err != nil {
				t.Errorf("frame %s breaks the document: %.600v", f.body, err)
			}
			if f.name == "" && f.id != f.text("seq") || f.name != "" && f.id != "" {
				t.Errorf("frame %s has id %q", f.body, f.id)
			}
			return f, true
		}
	}
}

// expect reads the next frames, which must have those names or event types, and returns the last.
func (l *listener) expect(names ...string) (f frame) {
	l.by.w.t.Helper()
	for _, name := range names {
		if f, _ = l.next(); f.name+f.text("type") != name {
			l.by.w.t.Fatalf("got frame %q %.300s, want %s", f.name, f.body, name)
		}
	}
	return f
}

// until reads through the first frame with that name or event type, and returns all that it read.
func (l *listener) until(name string) (frames []frame) {
	l.by.w.t.Helper()
	defer l.timeWait().Stop()
	for {
		f, ok := l.next()
		if !ok {
			l.by.w.t.Fatalf("the stream ended before %s", name)
		}
		if frames = append(frames, f); f.name+f.text("type") == name {
			return frames
		}
	}
}

// ends checks that the server closes the stream with no further frame.
func (l *listener) ends() {
	l.by.w.t.Helper()
	if rest, err := l.read('{'); !errors.Is(err, io.EOF) {
		l.by.w.t.Errorf("the stream goes on with %q: %v", rest, err)
	}
}
