package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/live"
)

// listenerCheck is how long the listener trusts a silent connection.
const listenerCheck = 10 * time.Second

func channelOf(node live.Node) string {
	if node == live.All {
		return "parlor"
	}
	return fmt.Sprint("parlor_", node)
}

// Notify sends notifications. They may be lost, so it waits for no disk.
func (s *Store) Notify(ctx context.Context, all []live.Notification) error {
	ctx, cancel := bounded(ctx)
	defer cancel()
	var channels, payloads []string
	for _, n := range all {
		channels, payloads = append(channels, channelOf(n.To)), append(payloads, n.Payload)
	}
	_, err := s.pool.Exec(ctx, `SELECT pg_notify(unnest($1::text[]), unnest($2::text[]))`, channels, payloads)
	return s.classify(err)
}

// Listen reports the payloads for a node, and those for all, until its connection fails or ctx
// ends. It calls listening once it is sure to hear all later ones.
func (s *Store) Listen(ctx context.Context, as live.Node, listening func(), heard func(payload string)) error {
	if s.pooled {
		return live.ErrCannotListen
	}
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+channelOf(live.All)+"; LISTEN "+channelOf(as)); err != nil {
		return err
	}
	listening()
	for {
		payload, err := nextPayload(ctx, conn)
		if err != nil {
			return err
		}
		heard(payload)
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
