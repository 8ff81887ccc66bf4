// Command backend is a small app in front of a Parlor. It makes two users, pairs them, and plays
// one game for them, moving only when a webhook tells it to. It stores no tokens.
//
// It needs APP_KEY and WEBHOOK_SECRET, from parlor admin app add. See docs/apps.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

type backend struct {
	parlor   client
	verifier *standardwebhooks.Webhook
	crowd    int      // people behind each captain in Blackjack
	seen     sync.Map // webhook ids; a real backend has a unique column for them

	table string
	done  func() // called when the table's game has ended
}

func main() {
	var (
		parlor = flag.String("parlor", "http://127.0.0.1:8080", "where Parlor is")
		listen = flag.String("listen", "127.0.0.1:9000", "where its webhooks arrive")
		kind   = flag.String("kind", "yahtzee", "yahtzee or blackjack")
		crowd  = flag.Int("crowd", 500, "how many people each captain speaks for in blackjack")
	)
	flag.Parse()
	if err := run(*parlor, *listen, *kind, *crowd); err != nil {
		log.Fatal(err)
	}
}

func run(parlor, listen, kind string, crowd int) error {
	if kind != "yahtzee" && kind != "blackjack" {
		return errors.New("-kind must be yahtzee or blackjack")
	}
	verifier, err := standardwebhooks.NewWebhook(os.Getenv("WEBHOOK_SECRET"))
	if err != nil {
		return fmt.Errorf("WEBHOOK_SECRET: %w", err)
	}
	ctx, done := context.WithCancel(context.Background())
	defer done()
	b := &backend{parlor: client{parlor, os.Getenv("APP_KEY")}, verifier: verifier, crowd: crowd, done: done}

	// The port opens first, so that the invitation's webhook waits there and need not be tried again.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", listen)
	if err != nil {
		return err
	}
	fmt.Println("Listening on", listener.Addr())
	if b.table, err = b.pair(ctx, kind); err != nil {
		return err
	}

	routes := http.NewServeMux()
	routes.HandleFunc("POST /webhooks", b.receive)
	server := &http.Server{Handler: routes, ReadTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.Background())
	}
}

// pair makes two users, and has one invite the other to a table that starts when it is full.
func (b *backend) pair(ctx context.Context, kind string) (tableID string, err error) {
	var bob, table struct{ ID string }
	putAda := request{route: "PUT /app/players/user-1", body: object{"name": "Ada"}}
	if err := b.parlor.call(ctx, putAda, nil); err != nil {
		return "", err
	}
	putBob := request{route: "PUT /app/players/user-2", body: object{"name": "Bob"}}
	if err := b.parlor.call(ctx, putBob, &bob); err != nil {
		return "", err
	}
	plan := object{"kind": kind, "max_seats": 2, "auto_start": true}
	if err := b.parlor.call(ctx, request{as: "user-1", route: "POST /tables", body: plan}, &table); err != nil {
		return "", err
	}
	invite := request{as: "user-1", route: "POST /tables/" + table.ID + "/invitations"}
	invite.body = object{"player_id": bob.ID}
	return table.ID, b.parlor.call(ctx, invite, nil)
}
