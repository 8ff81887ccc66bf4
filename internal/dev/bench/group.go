package main

import (
	"context"
	"time"
)

// group is some players who play together.
type group struct {
	load
	*window
	conns   []*client // one for each player, or one for all
	streams []*stream
	tokens  []string // the host's first
	table   string   // where they sit now

	times  []time.Duration // of each move in the window
	played map[string]int  // answered moves, by table
}

// newGroup is a group outside any load, which shares a connection and plays games to their end.
func newGroup(c *client, tokens ...string) *group {
	return &group{window: new(window), conns: []*client{c}, tokens: tokens, played: map[string]int{}}
}

// newTable seats new players at a new table.
func newTable(c *client, plan string, members int) (*group, error) {
	g := newGroup(c)
	for range members {
		if err := c.signUp(); err != nil {
			return nil, err
		}
		g.tokens = append(g.tokens, c.token)
	}
	return g, g.sitDown(plan)
}

// as returns a connection that acts for a seat.
func (g *group) as(seat int) *client {
	c := g.conns[seat%len(g.conns)]
	c.token = g.tokens[seat]
	return c
}

// sitDown moves the group to a new table.
func (g *group) sitDown(plan string) error {
	table, err := g.as(0).post("/v1/tables", plan)
	g.table = table.ID
	for seat := 1; seat < len(g.tokens) && err == nil; seat++ {
		_, err = g.as(seat).post("/v1/tables/"+g.table+"/members", `{}`)
	}
	return err
}

func (g *group) startGame() (answer, error) {
	return g.as(0).post("/v1/tables/"+g.table+"/games", `{}`)
}

// signUp adds new players, each with a connection to the next of the nodes.
func (g *group) signUp(ctx context.Context, nodes []string, players int) error {
	for seat := range players {
		c, err := dial(ctx, nodes[seat%len(nodes)])
		if err != nil {
			return err
		}
		g.conns = append(g.conns, c)
		if err := c.signUp(); err != nil {
			return err
		}
		g.tokens = append(g.tokens, c.token)
	}
	return nil
}

// openStreams gives each player a stream of the table, in place of any earlier one.
func (g *group) openStreams(ctx context.Context, game answer) error {
	closeAll(g.streams)
	g.streams = nil
	for _, c := range g.conns {
		s, err := openStream(ctx, c.host, g.table, c.token, g.query)
		if err != nil {
			return err
		}
		s.seq = game.Seq
		g.streams = append(g.streams, s)
	}
	return nil
}

func (g *group) close() {
	closeAll(g.streams)
	for _, c := range g.conns {
		c.close()
	}
}
