package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"time"
)

// ballot is a game of Blackjack as one captain sees it.
type ballot struct {
	Prompt     int
	TimeLeftMS int   `json:"time_left_ms"`
	YourSeats  []int `json:"your_seats"`
	Seats      []struct{ Team string }
	State      struct {
		Choices []string
		Teams   []hand
	}
}

type hand struct {
	Team  string
	Total int
}

func (g ballot) hand() hand {
	team := g.Seats[g.YourSeats[0]].Team
	return g.State.Teams[slices.IndexFunc(g.State.Teams, func(h hand) bool { return h.Team == team })]
}

// askCrowd opens a poll for a captain's ballot. It does not wait, since people take longer than 8 s.
func (b *backend) askCrowd(ctx context.Context, hook webhook) error {
	var g ballot
	read := request{as: hook.Data.ExternalID, route: "GET /games/" + hook.Data.GameID}
	if err := b.parlor.call(ctx, read, &g); err != nil {
		return err
	}
	if g.Prompt == hook.Data.Prompt && len(g.State.Choices) > 0 && b.isNew(hook) {
		go b.castMajority(context.WithoutCancel(ctx), hook, g)
	}
	return nil
}

// castMajority closes the poll in good time, and votes as most of the crowd did. A tie stands.
func (b *backend) castMajority(ctx context.Context, hook webhook, g ballot) {
	left := time.Duration(g.TimeLeftMS) * time.Millisecond
	polling, closePoll := context.WithTimeout(ctx, left-2*time.Second)
	defer closePoll()
	votes, choice := b.poll(polling, g.hand(), g.State.Choices), "stand"
	if votes["hit"] > votes["stand"] {
		choice = "hit"
	}
	fmt.Printf("%s has %d: %d hit, %d stand\n", g.hand().Team, g.hand().Total, votes["hit"], votes["stand"])
	vote := request{as: hook.Data.ExternalID, route: "PUT /games/" + hook.Data.GameID + "/vote", once: hook.id}
	vote.body = object{"prompt": g.Prompt, "choice": choice}
	if err := b.parlor.call(ctx, vote, nil); err != nil {
		log.Print(err)
	}
}

// poll stands in for your chat: show the hand to its own crowd alone, and count until ctx ends.
// Here each person hits below a total that they pick from 14 to 19.
func (b *backend) poll(ctx context.Context, h hand, choices []string) map[string]int {
	votes := map[string]int{}
	for i := 0; i < b.crowd && ctx.Err() == nil; i++ {
		if h.Total < 14+rand.IntN(6) && slices.Contains(choices, "hit") {
			votes["hit"]++
		} else {
			votes["stand"]++
		}
	}
	return votes
}
