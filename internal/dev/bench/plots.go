package main

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
)

// These are the preparations that greeds lists.

const (
	// household is how many guests share the writing, so that the address's share binds and not a player's.
	household  = 5
	busyTables = 50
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
	return plot{size: fmt.Sprint(len(p.tokens), " guests"), run: func(ctx context.Context, c *caller) (err error) {
		for err == nil {
			_, err = filibuster(ctx, c, p, votesPerBallot, math.MaxInt)
		}
		return err
	}}, err
}

func reading(route string) preparation {
	return func(_ context.Context, w *workshop) (plot, error) {
		g, err := w.longest()
		// The very last moment is the cached table's.
		path := g.path + strings.ReplaceAll(route, "{late}", fmt.Sprint(g.seq-1))
		return plot{size: g.size(), run: repeating(12, get(path))}, err
	}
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

// atTables keeps a connection busy at each of the household's tables, at so many requests a second in all.
func atTables(ctx context.Context, w *workshop, plan string, rate int, turn func(context.Context, *line, hosted) error) (plot, error) {
	tables, err := w.tables(ctx, plan, w.sized(busyTables), household)
	return plot{size: fmt.Sprint(len(tables), " tables"), run: func(ctx context.Context, c *caller) error {
		c.pace = time.Tick(time.Second / time.Duration(rate))
		return c.loop(ctx, len(tables), func(ctx context.Context, l *line, i int) error { return turn(ctx, l, tables[i]) })
	}}, err
}

func resigning(level string, rate int) preparation {
	return func(ctx context.Context, w *workshop) (plot, error) {
		return atTables(ctx, w, endless99(level), rate, func(ctx context.Context, l *line, t hosted) error {
			start := startRequest(t.token, t.table)
			start.untimed = true
			g, err := l.ask(ctx, start)
			if err == nil && g.Status == "playing" {
				_, err = l.insist(ctx, resignRequest(t.token, g.ID))
			}
			return err
		})
	}
}

func abandoning(ctx context.Context, w *workshop) (plot, error) {
	plan := strings.Replace(endless99("hard"), "{", `{"move_seconds":1,`, 1)
	return atTables(ctx, w, plan, 10, func(ctx context.Context, l *line, t hosted) error {
		_, err := l.insist(ctx, startRequest(t.token, t.table))
		return err
	})
}

func erasing(ctx context.Context, w *workshop) (plot, error) {
	tables, err := w.tables(ctx, endless99("hard"), w.sized(busyTables), 1)
	if err != nil {
		return plot{}, err
	}
	token := tables[0].token
	err = share(ctx, w.address, len(tables), func(c *client, i int) error {
		c.token = token
		_, err := c.startGame(tables[i].table)
		return err
	})
	return plot{size: fmt.Sprint(len(tables), " tables"), run: func(ctx context.Context, c *caller) error {
		_, err := c.once(ctx, write(token, http.MethodDelete, "/v1/players/me", ""))
		return err
	}}, err
}

func browsing(ctx context.Context, w *workshop) (plot, error) {
	tables, err := w.tables(ctx, `{"kind":"blackjack","visibility":"public",`+bots(99, "normal")+`}`, w.sized(100), household)
	return plot{size: fmt.Sprint(len(tables), " tables"), run: repeating(100, get("/v1/tables"))}, err
}

func analysing(ctx context.Context, w *workshop) (plot, error) {
	long, err := w.forfeited(ctx, endless99("normal"), 1)
	if err != nil {
		return plot{}, err
	}
	analysis := func(g answer) request { return get("/v1/games/" + g.ID + "/analysis") }
	p := plot{size: fmt.Sprint(long[0].Seq, " events"), run: repeating(65, analysis(long[0])), errand: "analyses of short games"}
	short, err := w.forfeited(ctx, `{"kind":"blackjack",`+bots(1, "normal")+`}`, mostErrands)
	for _, g := range short {
		p.errands = append(p.errands, analysis(g))
	}
	return p, err
}

func guessing(ctx context.Context, w *workshop) (plot, error) {
	login := func(username string) string { return `{"username":"` + username + `","password":"only a benchmark"}` }
	right := write("", http.MethodPost, "/v1/tokens", login("bystander"))
	err := w.with(ctx, func(c *client) (err error) {
		if err = c.signUp(); err == nil {
			_, err = c.do(http.MethodPut, "/v1/players/me/login", right.body)
		}
		return err
	})
	return plot{errands: []request{right}, errand: "right sign-ins", run: func(ctx context.Context, c *caller) error {
		return c.loop(ctx, 140, func(ctx context.Context, l *line, _ int) error {
			// A new name each time keeps clear of the limits for one username.
			_, err := l.insist(ctx, write("", http.MethodPost, "/v1/tokens", login(uuid.NewString()[:8])))
			return err
		})
	}}, err
}

func streaking(games int) preparation {
	return func(ctx context.Context, w *workshop) (plot, error) {
		token, played, err := w.veteran(ctx, w.sized(games))
		if err != nil {
			return plot{}, err
		}
		tables := make([]answer, 5)
		err = share(ctx, w.address, len(tables), func(c *client, i int) (err error) {
			c.token = token
			tables[i], err = c.post("/v1/tables", botTable)
			return err
		})
		return plot{size: fmt.Sprint(played, " past games"), run: func(ctx context.Context, c *caller) (err error) {
			for err == nil {
				err = resignTogether(ctx, c, token, tables)
			}
			return err
		}}, err
	}
}

// resignTogether ends games so nearly at once that they commit out of order.
func resignTogether(ctx context.Context, c *caller, token string, tables []answer) error {
	var started sync.WaitGroup
	started.Add(len(tables))
	return c.lines(ctx, len(tables), func(ctx context.Context, l *line, i int) error {
		start := startRequest(token, tables[i].ID)
		start.untimed = true
		g, err := l.ask(ctx, start)
		if started.Done(); err != nil {
			return err
		}
		started.Wait()
		_, err = l.insist(ctx, resignRequest(token, g.ID))
		return err
	})
}

func retrying(joins int) preparation {
	return func(ctx context.Context, w *workshop) (plot, error) {
		var late request
		err := w.with(ctx, func(c *client) error {
			p, err := c.gather(soloTable, 1)
			if err != nil {
				return err
			}
			if err := churn(c, p, w.sized(joins)); err != nil {
				return err
			}
			late = write(c.token, http.MethodPatch, p.path(), `{"move_seconds":60}`)
			c.key = late.key
			if _, err := c.do(late.method, late.path, late.body); err != nil {
				return err
			}
			c.key = ""
			return churn(c, p, 1)
		})
		return plot{size: fmt.Sprint(w.sized(joins), " past joins"), run: repeating(1, late)}, err
	}
}
