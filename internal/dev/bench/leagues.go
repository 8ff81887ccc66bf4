package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"parlor/internal/league"
)

// society is a league of duels, whose organizer does not play.
type society struct {
	path      string
	organizer player
	size      int
}

func (h *harness) leagues(ctx context.Context) error {
	const target = 2 // seconds
	season := min(h.sized(league.MaxRounds), league.MaxRounds)
	heading("A league of 256", "All come from one address, and play Yahtzee duels. A first round is made on a new node with the default limits and shares. "+
		"With limits off, a season of %d rounds is then begun and ended, with no games, and read.", season)
	var first, later []time.Duration
	for range h.rounds {
		err := h.isolated(ctx, func() error {
			return h.inFullLeague(ctx, nil, func(c *client, s society) error {
				took, err := s.playRound(c, 1)
				first = append(first, took)
				return err
			})
		})
		if err != nil {
			return err
		}
	}
	return h.inFullLeague(ctx, []string{noLimits}, func(c *client, s society) error {
		for number := 1; number <= season; number++ {
			took, err := s.playRound(c, number)
			if err != nil {
				return err
			}
			later = append(later, took)
		}
		columns("Request", "Median", "Slowest")
		row("A first round, with limits", millis(median(first)), millis(slices.Max(first)))
		row("A round of the season", millis(median(later)), millis(slices.Max(later)))
		for _, read := range [][2]string{{"The league", ""}, {"Standings", "/standings"}, {"Standings by skill", "/standings?by=skill"}, {"Ten rounds", "/rounds"}} {
			times := make([]time.Duration, 10*h.rounds)
			for i := range times {
				var err error
				if times[i], err = s.read(c, read[1]); err != nil {
					return err
				}
			}
			row(read[0], millis(median(times)), millis(slices.Max(times)))
		}
		targets()
		atMost("The slowest round", max(slices.Max(first), slices.Max(later)).Seconds(), target, "s")
		return nil
	})
}

// inFullLeague runs a part of the scenario on a new node with those settings.
func (h *harness) inFullLeague(ctx context.Context, settings []string, part func(*client, society) error) error {
	db, err := h.newDatabase(ctx, "leagues")
	if err != nil {
		return err
	}
	node, err := h.serve(ctx, h.binary(), db, settings...)
	if err != nil {
		return err
	}
	c, err := dial(ctx, node.address)
	if err != nil {
		return err
	}
	defer c.close()
	players := make([]player, 1+league.MaxSize)
	for i := range players {
		if players[i], err = c.newPlayer(); err != nil {
			return err
		}
	}
	s, err := c.foundLeague(players[0], players[1:])
	if err != nil {
		return err
	}
	return part(c, s)
}

func (c *client) foundLeague(organizer player, members []player) (society, error) {
	c.token = organizer.token
	made, err := c.post("/v1/leagues", `{"name":"League","kind":"yahtzee","max_seats":2}`)
	s := society{"/v1/leagues/" + made.ID, organizer, len(members)}
	for i := 0; i < len(members) && err == nil; i++ {
		c.token = members[i].token
		_, err = c.do(http.MethodPost, s.path+"/members", `{"invite_code":"`+made.InviteCode+`"}`)
	}
	return s, err
}

// playRound times the making of a round, and then ends it.
func (s society) playRound(c *client, number int) (time.Duration, error) {
	c.token = s.organizer.token
	sent := time.Now()
	round, err := c.post(s.path+"/rounds", "")
	took := time.Since(sent)
	if err != nil {
		return 0, err
	}
	ended, err := c.post(fmt.Sprintf("%s/rounds/%d/end", s.path, number), "")
	if err == nil && (len(round.Tables) != s.size/2 || ended.Status != "ended") {
		err = fmt.Errorf("round %d has %d tables for %d players, and after its end is %s", number, len(round.Tables), s.size, ended.Status)
	}
	return took, err
}

func (s society) read(c *client, rest string) (time.Duration, error) {
	sent := time.Now()
	_, err := c.do(http.MethodGet, s.path+rest, "")
	return time.Since(sent), err
}
