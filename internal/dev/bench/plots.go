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

// repeating sends one request again and again, on n connections.
func repeating(n int, r request) func(context.Context, *caller) error {
	return func(ctx context.Context, c *caller) error {
		return c.loop(ctx, n, func(ctx context.Context, l *line, _ int) error {
			_, err := l.insist(ctx, r)
			return err
		})
	}
}

func voting(ctx context.Context, w *workshop) (plot, error) {
	p, err := w.voters(ctx)
	if err != nil {
		return plot{}, err
	}
	return plot{size: fmt.Sprint(len(p.tokens), " guests"), run: func(ctx context.Context, c *caller) (err error) {
		for err == nil {
			_, err = filibuster(ctx, c, p, votesPerBallot, math.MaxInt)
		}
		return err
	}}, nil
}

func replaying(_ context.Context, w *workshop) (plot, error) {
	g, err := w.longest()
	return plot{size: g.size(), run: repeating(12, get(g.path+"/replay?limit=1"))}, err
}

func cachedAnalysis(_ context.Context, w *workshop) (plot, error) {
	g, err := w.longest()
	path := g.path + "/analysis"
	return plot{size: g.size(), run: repeating(12, get(path)), cached: path}, err
}

func stepping(ctx context.Context, w *workshop) (plot, error) {
	g, err := w.longGame(ctx, w.sized(30_000))
	r := get("/v1/tables/" + g.table + "/stream?after=0&steps=true")
	r.exchange = func(_ context.Context, c *client) (int, error) {
		s := &stream{client: c}
		status, err := s.open(r.path)
		if err == nil {
			_, _, err = s.readThrough("game_finished")
		}
		return status, err
	}
	return plot{size: g.size(), run: func(ctx context.Context, c *caller) (err error) {
		for err == nil { // a stream uses up its connection
			_, err = c.once(ctx, r)
		}
		return err
	}}, err
}

// atTables keeps a connection busy at each of 50 tables, at 10 requests a second in all.
func atTables(ctx context.Context, w *workshop, plan string, turn func(context.Context, *line, hosted) error) (plot, error) {
	tables, err := w.tables(ctx, plan, w.sized(50))
	return plot{size: fmt.Sprint(len(tables), " tables"), run: func(ctx context.Context, c *caller) error {
		c.pace = time.Tick(time.Second / 10)
		return c.loop(ctx, len(tables), func(ctx context.Context, l *line, i int) error { return turn(ctx, l, tables[i]) })
	}}, err
}

func resigning(ctx context.Context, w *workshop) (plot, error) {
	return atTables(ctx, w, endless99, func(ctx context.Context, l *line, t hosted) error {
		g, err := l.ask(ctx, startRequest(t.token, t.table))
		if err == nil && g.Status == "playing" {
			_, err = l.insist(ctx, resignRequest(t.token, g.ID))
		}
		return err
	})
}

func abandoning(ctx context.Context, w *workshop) (plot, error) {
	plan := strings.Replace(endless99, "{", `{"move_seconds":1,`, 1)
	return atTables(ctx, w, plan, func(ctx context.Context, l *line, t hosted) error {
		_, err := l.insist(ctx, startRequest(t.token, t.table))
		return err
	})
}

func browsing(ctx context.Context, w *workshop) (plot, error) {
	tables, err := w.tables(ctx, `{"kind":"blackjack","visibility":"public",`+bots(99, "normal")+`}`, w.sized(100))
	return plot{size: fmt.Sprint(len(tables), " tables"), run: repeating(100, get("/v1/tables"))}, err
}

func guessing(ctx context.Context, w *workshop) (plot, error) {
	login := func(username string) string { return `{"username":"` + username + `","password":"` + password + `"}` }
	right := write("", http.MethodPost, "/v1/tokens", login("bystander"))
	err := w.with(ctx, func(c *client) error {
		_, err := c.register("bystander")
		return err
	})
	return plot{probe: &right, run: func(ctx context.Context, c *caller) error {
		return c.loop(ctx, 140, func(ctx context.Context, l *line, _ int) error {
			// A new name each time keeps clear of the limits for one username.
			_, err := l.insist(ctx, write("", http.MethodPost, "/v1/tokens", login(uuid.NewString()[:8])))
			return err
		})
	}}, err
}
