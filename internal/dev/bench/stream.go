package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"
)

// stream reads server-sent events.
type stream struct {
	*client
	lines *bufio.Scanner
	seq   int // of the last event read
}

// openStream returns once the table and its game have come.
func openStream(ctx context.Context, address, table, token, query string) (*stream, error) {
	c, err := dial(ctx, address)
	if err != nil {
		return nil, err
	}
	c.token = token
	s := &stream{client: c}
	if _, err := s.open("/v1/tables/" + table + "/stream" + query); err != nil {
		c.close()
		return nil, fmt.Errorf("open a stream: %w", err)
	}
	return s, nil
}

func (s *stream) open(path string) (status int, err error) {
	if err := s.send(http.MethodGet, path, ""); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(s.in, nil) //nolint:bodyclose // closing the connection ends it
	if err != nil {
		return 0, err
	}
	if response.StatusCode != http.StatusOK {
		return response.StatusCode, fmt.Errorf("it answered %d", response.StatusCode)
	}
	s.lines = bufio.NewScanner(response.Body)
	s.lines.Buffer(nil, 1<<20)
	_, _, err = s.readThrough("")
	return response.StatusCode, err
}

// readThrough reads past an event of a type, if one is given, to the next game frame. It returns
// that game and the votes on the way, and fails on a gap or a repeat.
func (s *stream) readThrough(eventType string) (game []byte, votes int, err error) {
	_ = s.conn.SetDeadline(time.Now().Add(hangTimeout)) // it fails only where the read will
	wanted, seen := []byte(`"type":"`+eventType+`"`), eventType == ""
	var inEvent, inGame bool
	for s.lines.Scan() {
		line := s.lines.Bytes()
		switch {
		case inGame && seen:
			return bytes.TrimPrefix(line, []byte("data: ")), votes, nil
		case inEvent:
			seen = seen || bytes.Contains(line, wanted)
			votes += bytes.Count(line, []byte(`"type":"vote_cast"`))
		}
		inEvent, inGame = bytes.HasPrefix(line, []byte("id: ")), string(line) == "event: game"
		if inEvent {
			seq := numberAfter(line, "id: ")
			if s.seq != 0 && seq != s.seq+1 {
				return nil, votes, fmt.Errorf("a stream gave event %d after %d", seq, s.seq)
			}
			s.seq = seq
		}
	}
	return nil, votes, cmp.Or(s.lines.Err(), io.ErrUnexpectedEOF)
}

// awaitGame reads until a game frame shows a seq, and fails unless all events through it came first.
func (s *stream) awaitGame(seq int) error {
	for {
		game, _, err := s.readThrough("")
		switch shown := numberAfter(game, `"seq":`); {
		case err != nil:
			return err
		case shown > s.seq:
			return fmt.Errorf("a stream showed the game at %d after event %d", shown, s.seq)
		case shown >= seq:
			return nil
		}
	}
}

// closeAll closes the streams that were opened.
func closeAll(streams []*stream) {
	for _, s := range streams {
		if s != nil {
			s.close()
		}
	}
}
