package main

import (
	"context"
	"fmt"
	"strings"
	"sync"
)

// workshop makes the fixtures of the greedy cases, on a node that has no limits.
type workshop struct {
	options
	address string

	longest func() (finishedGame, error) // several cases read it, and it is slow to make
}

type finishedGame struct {
	table, path string
	seq         int
}

func (g finishedGame) size() string { return fmt.Sprint(g.seq, " events") }

func newWorkshop(ctx context.Context, o options, address string) *workshop {
	w := &workshop{options: o, address: address}
	w.longest = sync.OnceValues(func() (finishedGame, error) { return w.longGame(ctx, w.sized(173_000)) })
	return w
}

// with lends a connection.
func (w *workshop) with(ctx context.Context, job func(c *client) error) error {
	return share(ctx, w.address, 1, func(c *client, _ int) error { return job(c) })
}

// voters seats two equal teams for a filibuster.
func (w *workshop) voters(ctx context.Context) (p *group, err error) {
	err = w.with(ctx, func(c *client) (err error) {
		p, err = gather(c, filibusterTable, 2*min(50, w.sized(50)))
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

// tables makes n alike. Five guests host them, so that the address's share runs out before a player's.
func (w *workshop) tables(ctx context.Context, plan string, n int) (tables []hosted, err error) {
	const guests = 5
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

// endless99 is a table whose extra magic cards keep the count low, so that its bots play on and on.
var endless99 = `{"kind":"ninety_nine","options":{"extra_magic":{"K":"halve","Q":"skip"}},"bot_delay_ms":0,` + bots(7, "hard") + `}`
