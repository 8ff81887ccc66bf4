package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
)

// workshop makes the fixtures of the greedy cases, on a node that has no limits.
type workshop struct {
	options
	address string
	db      *database

	longest func() (finishedGame, error) // several cases read it, and it is slow to make
}

type finishedGame struct {
	table, path string
	seq         int
}

func (g finishedGame) size() string { return fmt.Sprint(g.seq, " events") }

func newWorkshop(ctx context.Context, o options, address string, db *database) *workshop {
	w := &workshop{options: o, address: address, db: db}
	w.longest = sync.OnceValues(func() (finishedGame, error) { return w.longGame(ctx, w.sized(173_000)) })
	return w
}

// with lends a connection.
func (w *workshop) with(ctx context.Context, job func(c *client) error) error {
	return share(ctx, w.address, 1, func(c *client, _ int) error { return job(c) })
}

// voters seats two equal teams for a filibuster.
func (w *workshop) voters(ctx context.Context) (p party, err error) {
	err = w.with(ctx, func(c *client) (err error) {
		p, err = c.gather(filibusterTable, 2*min(50, w.sized(50)))
		return err
	})
	return p, err
}

func (w *workshop) longGame(ctx context.Context, votes int) (finishedGame, error) {
	p, err := w.voters(ctx)
	if err != nil {
		return finishedGame{}, err
	}
	// A caller never gives up, and this one has no window to end it.
	ctx, cancel := context.WithTimeout(ctx, 15*patience)
	defer cancel()
	g, err := filibuster(ctx, &caller{server: w.address}, p, votesPerBallot, votes)
	return finishedGame{p.table, "/v1/games/" + g.ID, g.Seq}, err
}

// hosted is a table, and its host's token.
type hosted struct{ table, token string }

// tables makes n alike, and shares them among so many new guests.
func (w *workshop) tables(ctx context.Context, plan string, n, guests int) (tables []hosted, err error) {
	err = w.with(ctx, func(c *client) error {
		for i := range n {
			if i >= guests {
				c.token = tables[i-guests].token
			} else if err := c.signUp(); err != nil {
				return err
			}
			table, err := c.post("/v1/tables", plan)
			if err != nil {
				return err
			}
			tables = append(tables, hosted{table.ID, c.token})
		}
		return nil
	})
	return tables, err
}

func bots(n int, level string) string {
	return `"bots":[` + strings.TrimSuffix(strings.Repeat(`{"level":"`+level+`"},`, n), ",") + `]`
}

// endless99 is a table whose house magic keeps the count low, so that its bots play on and on.
func endless99(level string) string {
	return `{"kind":"ninety_nine","options":{"extra_magic":{"K":"halve","Q":"skip"}},"bot_delay_ms":0,` + bots(7, level) + `}`
}

// forfeit has a member start a game, and so be ready for it, and resign it.
func forfeit(c *client, p party, member int) (answer, error) {
	c.token = p.tokens[member]
	g, err := c.startGame(p.table)
	if err != nil {
		return g, err
	}
	return c.post("/v1/games/"+g.ID+"/resignations", `{}`)
}

// forfeited has a new guest resign n games at one table.
func (w *workshop) forfeited(ctx context.Context, plan string, n int) ([]answer, error) {
	games := make([]answer, n)
	return games, w.with(ctx, func(c *client) error {
		p, err := c.gather(plan, 1)
		for i := 0; i < n && err == nil; i++ {
			games[i], err = forfeit(c, p, 0)
		}
		return err
	})
}

// veteran makes a guest who has played about so many games, and won three in four.
func (w *workshop) veteran(ctx context.Context, games int) (token string, played int, err error) {
	losers := []int{0, 0, 0, 1} // the veteran is the second
	times := max(1, games/len(losers))
	err = w.with(ctx, func(c *client) error {
		p, err := c.gather(soloTable, 2)
		if err != nil {
			return err
		}
		for _, loser := range losers {
			if _, err := forfeit(c, p, loser); err != nil {
				return err
			}
		}
		token, c.token = p.tokens[1], p.tokens[1]
		me, _, err := c.timeGet("/v1/players/me")
		if err != nil {
			return err
		}
		return lengthenCareer(ctx, w.db, me.ID, times)
	})
	return token, times * len(losers), err
}

// churn has so many bots join a table and leave it.
func churn(c *client, p party, joins int) error {
	for range joins {
		table, err := c.do(http.MethodPost, p.path()+"/members", `{"bot":{}}`)
		if err != nil {
			return err
		}
		// The newest member is the last thing in a table to have an id.
		newest := table[bytes.LastIndex(table, []byte(`"id":"`))+len(`"id":"`):]
		id, _, _ := bytes.Cut(newest, []byte(`"`))
		if _, err := c.do(http.MethodDelete, p.path()+"/members/"+string(id), ""); err != nil {
			return err
		}
	}
	return nil
}
