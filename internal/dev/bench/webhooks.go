package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"time"

	"github.com/google/uuid"
)

// webhooksPerGame are a solo game's turns, and its end.
const webhooksPerGame = 13 + 1

// addApp makes an app, and returns its key.
func addApp(ctx context.Context, db *database, webhookURL string) (string, error) {
	n, err := openNode(ctx, db)
	if err != nil {
		return "", err
	}
	defer n.Close()
	app, err := n.Admin.AddApp(ctx, "bench", webhookURL)
	return app.Key, err
}

// newAppPlayer makes the client a new player of an app.
func (c *client) newAppPlayer(key, externalID string) (player, error) {
	c.token = key
	if _, err := c.do(http.MethodPut, "/v1/app/players/"+externalID, `{"name":"Player"}`); err != nil {
		return player{}, err
	}
	made, err := c.post("/v1/app/players/"+externalID+"/tokens", "")
	c.token = made.Token
	return player{made.Player.ID, made.Token}, err
}

// receiver takes every webhook, and notes how long after its move it came.
type receiver struct {
	mu   sync.Mutex
	lags []time.Duration
	ends int
}

func (r *receiver) ServeHTTP(_ http.ResponseWriter, request *http.Request) {
	var webhook struct {
		Type      string
		Timestamp time.Time
	}
	if json.NewDecoder(request.Body).Decode(&webhook) != nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lags = append(r.lags, time.Since(webhook.Timestamp)); webhook.Type == "game.finished" {
		r.ends++
	}
}

// awaitEnds fails unless the end of each of so many games arrives.
func (r *receiver) awaitEnds(ctx context.Context, games int) error {
	for giveUp := time.Now().Add(patience); ; {
		r.mu.Lock()
		ends := r.ends
		r.mu.Unlock()
		if ends >= games {
			return nil
		}
		if sleep(ctx, 50*time.Millisecond) != nil || time.Now().After(giveUp) {
			return fmt.Errorf("the ends of %d games arrived, and %d were played", ends, games)
		}
	}
}

func (l *lab) webhooks(ctx context.Context) error {
	prompt, guests := &receiver{}, l.builds()[0]
	guests.name = "No app"
	all := []*contender{
		guests,
		l.appContender("The receiver answers at once", prompt),
		l.appContender("It answers 500", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })),
		l.appContender("It never answers", http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			_ = json.NewDecoder(r.Body).Decode(new(any)) // or net/http would not notice the caller leave
			<-r.Context().Done()
		})),
	}
	if err := l.alternate(ctx, l.full(), l.clear, all...); err != nil {
		return err
	}
	heading("Webhooks", "The load of moves, by the players of one app. Each game of %d moves queues %d webhooks. "+
		"The receiver is part of the driver.", movesPerGame, webhooksPerGame)
	printResults(all...)
	columns("From a move to its webhook", "Webhooks", "Median", "p99")
	row(all[1].name, len(prompt.lags), millis(median(prompt.lags)), millis(quantile(prompt.lags, 0.99)))
	targets()
	for _, failing := range all[2:] {
		atLeast(failing.name+": moves/s against a prompt receiver", against(failing, all[1], result.rate), 0.95)
	}
	return nil
}

// appContender is the load of moves by the players of an app, whose webhooks go to a handler.
func (l *lab) appContender(name string, handler http.Handler) *contender {
	games := 0
	return &contender{name: name, run: func(ctx context.Context, ld load) (result, error) {
		backend := httptest.NewServer(handler)
		defer backend.Close()
		s, db, err := l.serveNew(ctx, l.binary(), "webhooks")
		if err != nil {
			return result{}, err
		}
		defer s.stop()
		key, err := addApp(ctx, db, backend.URL)
		if err != nil {
			return result{}, err
		}
		ld.signUp = func(c *client) error {
			_, err := c.newAppPlayer(key, uuid.NewString())
			return err
		}
		r, tables, err := ld.play(ctx, s.address, &meter{servers: []int{s.pid}, postmaster: l.postmaster, driver: os.Getpid()})
		if prompt, ok := handler.(*receiver); ok && err == nil {
			games += len(tables)
			err = prompt.awaitEnds(ctx, games)
		}
		if err != nil {
			return r, err
		}
		return r, checkLog(ctx, db, tables)
	}}
}
