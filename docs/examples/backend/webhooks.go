package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
)

// webhook holds the fields that this backend uses, of all three types.
type webhook struct {
	id   string
	Type string
	Data struct {
		ExternalID string `json:"external_id"`
		TableID    string `json:"table_id"`
		GameID     string `json:"game_id"`
		Kind       string
		Prompt     int
		Seats      []struct{ Name string }
		Result     struct{ Seats []seatResult }
		CalledOff  bool `json:"called_off"`
	}
}

type seatResult struct {
	Seat, Points int
	Outcome      string
}

// receive answers with success only once a webhook is dealt with. Otherwise Parlor sends it again.
func (b *backend) receive(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
	if err != nil || b.verifier.Verify(body, r.Header) != nil {
		log.Print("refused a webhook that does not verify with WEBHOOK_SECRET")
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	hook := webhook{id: r.Header.Get("webhook-id")}
	if err = json.Unmarshal(body, &hook); err == nil {
		err = b.handle(r.Context(), hook)
	}
	if err != nil && !tooLate(err) {
		log.Print(err)
		w.WriteHeader(http.StatusInternalServerError)
	}
}

func (b *backend) handle(ctx context.Context, hook webhook) error {
	switch data := hook.Data; {
	case hook.Type == "invitation.created":
		join := request{as: data.ExternalID, route: "POST /tables/" + data.TableID + "/members", once: hook.id}
		return b.parlor.call(ctx, join, nil)
	case hook.Type == "turn.started" && data.Kind == "yahtzee":
		return b.takeTurn(ctx, hook)
	case hook.Type == "turn.started" && data.Kind == "blackjack":
		return b.askCrowd(ctx, hook)
	case hook.Type == "game.finished" && b.isNew(hook):
		b.announce(hook)
	}
	return nil // a type that is unknown here is no error
}

// isNew guards what Parlor cannot make happen only once, such as a message to a user.
func (b *backend) isNew(hook webhook) bool {
	_, seen := b.seen.LoadOrStore(hook.id, true)
	return !seen
}

func (b *backend) announce(hook webhook) {
	if hook.Data.CalledOff {
		fmt.Println("Game", hook.Data.GameID, "was called off")
	} else {
		fmt.Println("Game", hook.Data.GameID, "is over")
		for _, r := range hook.Data.Result.Seats {
			fmt.Printf("%s: %s, %d\n", hook.Data.Seats[r.Seat].Name, r.Outcome, r.Points)
		}
	}
	if hook.Data.TableID == b.table {
		b.done()
	}
}
