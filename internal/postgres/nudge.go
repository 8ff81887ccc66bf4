package postgres

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Nodes nudge each other with NOTIFY once a commit is over: inside it, NOTIFY's global lock would
// give every commit an fsync of its own. A nudge can be lost, so listeners also poll.
const (
	nudgeChannel = "parlor"
	// nudgeGap is the least time between two notifications, in which nudges gather.
	nudgeGap = 25 * time.Millisecond
	// maxPayload keeps clear of NOTIFY's 8000 bytes.
	maxPayload = 7900
	// listenerCheck is how long the listener trusts a silent connection.
	listenerCheck = 10 * time.Second
)

// ErrCannotListen means that a pooler stands between, which does not pass notifications on.
var ErrCannotListen = errors.New("a connection pooler does not pass on notifications")

// nudges holds the heads that other nodes have not been told of.
type nudges struct {
	mu    sync.Mutex
	heads map[uuid.UUID]int
	ready chan struct{}
}

func newNudges() nudges { return nudges{heads: map[uuid.UUID]int{}, ready: make(chan struct{}, 1)} }

func (n *nudges) add(tableID uuid.UUID, seq int) {
	n.mu.Lock()
	n.heads[tableID] = max(n.heads[tableID], seq)
	n.mu.Unlock()
	signal(n.ready)
}

// signal wakes whoever waits on a channel with room for one, and never blocks.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// take empties the set into payloads of "table:seq" words.
func (n *nudges) take() (payloads []string) {
	n.mu.Lock()
	heads := n.heads
	n.heads = map[uuid.UUID]int{}
	n.mu.Unlock()

	var payload []byte
	for id, seq := range heads {
		if len(payload) > maxPayload {
			payloads, payload = append(payloads, string(payload)), payload[:0]
		}
		payload = append(payload, id.String()+":"+strconv.Itoa(seq)+" "...)
	}
	if len(payload) > 0 {
		payloads = append(payloads, string(payload))
	}
	return payloads
}

func (s *Store) nudgeLoop(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.nudges.ready:
		}
		if _, err := s.exec(ctx, `SELECT pg_notify($1, unnest($2::text[]))`, nudgeChannel, s.nudges.take()); err != nil {
			s.log.Debug("a nudge was lost", "error", err)
		}
		time.Sleep(nudgeGap)
	}
}

// Listen reports the heads that any node commits, until its connection fails or ctx ends.
// It calls listening once it is sure to hear all later commits.
func (s *Store) Listen(ctx context.Context, listening func(), heard func(Head)) error {
	if s.pooled {
		return ErrCannotListen
	}
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `LISTEN `+nudgeChannel); err != nil {
		return err
	}
	listening()
	for {
		payload, err := nextPayload(ctx, conn)
		if err != nil {
			return err
		}
		for word := range strings.FieldsSeq(payload) {
			idText, seqText, _ := strings.Cut(word, ":")
			id, idErr := uuid.Parse(idText)
			if seq, err := strconv.Atoi(seqText); err == nil && idErr == nil {
				heard(Head{id, seq})
			}
		}
	}
}

// nextPayload waits for a notification. After a long silence it returns none, if the server is still there.
func nextPayload(ctx context.Context, conn *pgx.Conn) (string, error) {
	wait, cancel := context.WithTimeout(ctx, listenerCheck)
	defer cancel()
	notification, err := conn.WaitForNotification(wait)
	if err == nil {
		return notification.Payload, nil
	}
	if ctx.Err() != nil || wait.Err() == nil {
		return "", err
	}
	ping, cancel := bounded(ctx)
	defer cancel()
	return "", conn.Ping(ping)
}
