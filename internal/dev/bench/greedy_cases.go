package main

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
)

// greedyCase is one way for a client to cost far more than its count of requests.
type greedyCase struct {
	name, what string
	prepare    func(*fixtures, context.Context) (workload, error)
	expected   int  // a refusal that belongs to the case
	writes     bool // the database's growth is measured
}

// workload is what a case sends, once its data exists.
type workload struct {
	size string
	run  func(context.Context, *caller) error // until its context ends

	cached string // a path that someone else reads beforehand
	// probe is sent steadily from another address, where what the case crowds out is not a move.
	probe *request
}

// greedyCases each exhaust something different.
var greedyCases = []greedyCase{
	{name: "votes", what: "Storage: every seat at Blackjack votes 100 times a ballot", prepare: (*fixtures).votes, writes: true},
	{name: "replay", what: "Reading a long log: 12 connections loop `replay?limit=1` on such a game", prepare: (*fixtures).replay},
	{name: "analysis", what: "Large answers: 12 connections loop that game's cached analysis", prepare: (*fixtures).analysis},
	{name: "stream", what: "Streams: one connection loops `stream?after=0&steps=true`", prepare: (*fixtures).stream},
	{
		name: "bots", what: "Bots in a request: five guests start and resign 99 with seven hard bots",
		prepare: (*fixtures).bots, expected: http.StatusConflict, writes: true,
	},
	{
		name: "abandoned", what: "Bots after a deadline: they start such games, and leave them to a 1 s clock",
		prepare: (*fixtures).abandoned, expected: http.StatusConflict, writes: true,
	},
	{name: "lobby", what: "Lists: 100 connections loop a lobby of Blackjack tables with 99 bots", prepare: (*fixtures).lobby},
	{name: "sign-ins", what: "Password hashes: 140 connections loop wrong sign-ins", prepare: (*fixtures).signIns, expected: http.StatusUnauthorized},
}

// fixtures makes the data of the cases, on a node that has no limits.
type fixtures struct {
	options
	*client
	longest answer // two cases read this game, and it is slow to make
}

// repeating sends one request again and again, on n connections.
func repeating(n int, r request) func(context.Context, *caller) error {
	return func(ctx context.Context, c *caller) error {
		return c.loop(ctx, n, func(ctx context.Context, c *caller, _ int) error {
			_, err := c.do(ctx, r)
			return err
		})
	}
}

func (f *fixtures) votes(context.Context) (workload, error) {
	g, err := f.twoTeams()
	if err != nil {
		return workload{}, err
	}
	return workload{size: fmt.Sprint(len(g.tokens), " guests"), run: func(ctx context.Context, c *caller) (err error) {
		for err == nil {
			_, err = playLongGame(ctx, c, g, votesPerBallot, math.MaxInt)
		}
		return err
	}}, nil
}

func (f *fixtures) replay(ctx context.Context) (workload, error) {
	return f.readLongest(ctx, "/replay?limit=1")
}

func (f *fixtures) analysis(ctx context.Context) (workload, error) {
	w, err := f.readLongest(ctx, "/analysis")
	w.cached = "/v1/games/" + f.longest.ID + "/analysis"
	return w, err
}

func (f *fixtures) readLongest(ctx context.Context, route string) (_ workload, err error) {
	if f.longest.ID == "" {
		_, f.longest, err = f.longGame(ctx, f.sized(173_000))
	}
	return workload{size: fmt.Sprint(f.longest.Seq, " events"), run: repeating(12, get("/v1/games/"+f.longest.ID+route))}, err
}

func (f *fixtures) stream(ctx context.Context) (workload, error) {
	table, game, err := f.longGame(ctx, f.sized(30_000))
	r := get("/v1/tables/" + table + "/stream?after=0&steps=true")
	r.exchange = func(_ context.Context, c *client) (int, error) {
		s := &stream{client: c}
		status, err := s.open(r.path)
		if err == nil {
			_, _, err = s.readThrough("game_finished")
		}
		return status, err
	}
	return workload{size: fmt.Sprint(game.Seq, " events"), run: func(ctx context.Context, c *caller) (err error) {
		for err == nil { // a stream uses up its connection
			_, err = c.callOnce(ctx, r)
		}
		return err
	}}, err
}

func (f *fixtures) bots(context.Context) (workload, error) {
	return f.atBotTables("", func(ctx context.Context, c *caller, host string, game answer) (err error) {
		if game.Status == "playing" {
			_, err = c.do(ctx, resignRequest(host, game.ID))
		}
		return err
	})
}

func (f *fixtures) abandoned(context.Context) (workload, error) {
	return f.atBotTables(`"move_seconds":1,`, func(context.Context, *caller, string, answer) error { return nil })
}

// atBotTables starts game after game of 99 at 50 tables, at 10 requests a second in all.
func (f *fixtures) atBotTables(settings string, started func(ctx context.Context, c *caller, host string, game answer) error) (workload, error) {
	// The extra magic cards keep the count low, so that the bots play on and on.
	plan := `{"kind":"ninety_nine","options":{"extra_magic":{"K":"halve","Q":"skip"}},"bot_delay_ms":0,` + settings + botsField(7, "hard") + `}`
	tables, err := f.tables(plan, f.sized(50))
	return workload{size: fmt.Sprint(len(tables), " tables"), run: func(ctx context.Context, c *caller) error {
		c.pace = time.Tick(time.Second / 10)
		return c.loop(ctx, len(tables), func(ctx context.Context, c *caller, i int) error {
			host := tables[i].tokens[0]
			game, err := c.call(ctx, startRequest(host, tables[i].table))
			if err != nil {
				return err
			}
			return started(ctx, c, host, game)
		})
	}}, err
}

func (f *fixtures) lobby(context.Context) (workload, error) {
	tables, err := f.tables(`{"kind":"blackjack","visibility":"public",`+botsField(99, "normal")+`}`, f.sized(100))
	return workload{size: fmt.Sprint(len(tables), " tables"), run: repeating(100, get("/v1/tables"))}, err
}

func (f *fixtures) signIns(context.Context) (workload, error) {
	const connections = 140
	_, err := f.register("bystander")
	right := write("", http.MethodPost, "/v1/tokens", login("bystander"))
	return workload{size: fmt.Sprint(connections, " connections"), probe: &right, run: func(ctx context.Context, c *caller) error {
		return c.loop(ctx, connections, func(ctx context.Context, c *caller, _ int) error {
			// A new name each time keeps clear of the limits for one username.
			_, err := c.do(ctx, write("", http.MethodPost, "/v1/tokens", login(uuid.NewString()[:8])))
			return err
		})
	}}, err
}

// tables makes n alike. Five guests host them, so that the address's share runs out before a player's.
func (f *fixtures) tables(plan string, n int) (tables []*group, err error) {
	const guests = 5
	for i := range n {
		if i >= guests {
			f.token = tables[i-guests].tokens[0]
		} else if err := f.signUp(); err != nil {
			return nil, err
		}
		tables = append(tables, newGroup(f.client, f.token))
		if err := tables[i].sitDown(plan); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

func botsField(n int, level string) string {
	return `"bots":[` + strings.TrimSuffix(strings.Repeat(`{"level":"`+level+`"},`, n), ",") + `]`
}
