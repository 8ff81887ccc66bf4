package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// slack is how much more the large case may cost than the small one.
const slack = 0.2

// page is a list that a frontend reads.
type page struct {
	name, path string
	items      int
}

var pages = []page{
	{"Lobby", "/v1/tables", pageSize},
	{"Joinable tables", "/v1/tables?joinable=true", pageSize},
	{"History page", "/v1/players/me/games", pageSize},
	{"Stats", "/v1/players/me/stats", 1},
	{"Leaderboard", "/v1/leaderboards/yahtzee?by=points", pageSize},
}

// archive is a database of finished games.
type archive struct {
	contender
	db    *database
	token string            // of the regular player
	reads [][]time.Duration // by page
	plans []string          // by page
}

func (l *lab) scale(ctx context.Context) error {
	archives, err := l.seedArchives(ctx)
	if err != nil {
		return err
	}
	small, large := archives[0], archives[1]
	if err := l.timePages(ctx, archives); err != nil {
		return err
	}
	for _, a := range archives {
		if err := l.explainPages(ctx, a); err != nil {
			return err
		}
	}
	if err := l.alternate(ctx, l.brief(clients), l.checkpoint, &small.contender, &large.contender); err != nil {
		return err
	}
	heading("Ten times the games", "Two databases of copies of %d whole games and their %d players. "+
		"Pages are read through HTTP from each in turn, and then each takes the load of moves.", sampleGames, 1+casualPlayers)
	columns("Median", small.name, large.name)
	for i, p := range pages {
		row(p.name, millis(median(small.reads[i])), millis(median(large.reads[i])))
	}
	printResults(&small.contender, &large.contender)
	targets()
	atLeast("Moves/s, large against small", against(&large.contender, &small.contender, result.rate), 1-slack)
	for i, p := range pages {
		atMost(p.name+", large against small", ratio(median(large.reads[i]), median(small.reads[i])), 1+slack, "×")
	}
	for i, p := range pages {
		for _, a := range archives {
			fmt.Printf("\n<details><summary>%s, plans with %s</summary>\n\n```\n%s```\n\n</details>\n", p.name, a.name, a.plans[i])
		}
	}
	return nil
}

func (l *lab) seedArchives(ctx context.Context) (archives []*archive, err error) {
	s, sample, err := l.serveNew(ctx, "sample")
	if err != nil {
		return nil, err
	}
	token, err := playSample(ctx, s.address)
	if s.stop(); err != nil {
		return nil, err
	}
	if err := expireRetryKeys(ctx, sample); err != nil {
		return nil, err
	}
	sample.Close() // a template may have no connection
	copies := l.sized(10_000 / sampleGames)
	for _, times := range []int{copies, 10 * copies} {
		a := &archive{token: token, reads: make([][]time.Duration, len(pages))}
		a.name = fmt.Sprint(times*sampleGames, " games")
		a.run = func(ctx context.Context, ld load) (result, error) { return l.runBuild(ctx, l.binary(), a.db, ld) }
		began := time.Now()
		if a.db, err = l.copyDatabase(ctx, "scale", sample.name); err != nil {
			return nil, err
		}
		if err := multiply(ctx, a.db, times); err != nil {
			return nil, err
		}
		log.Printf("seeded %s in %s", a.name, time.Since(began).Round(time.Second))
		archives = append(archives, a)
	}
	return archives, l.checkpoint(ctx)
}

// visit starts a server and connects to it as a player. leave undoes both.
func (l *lab) visit(ctx context.Context, db *database, token string) (c *client, leave func(), err error) {
	s, err := l.serve(ctx, db)
	if err != nil {
		return nil, nil, err
	}
	if c, err = dial(ctx, s.address); err != nil {
		return nil, nil, err
	}
	c.token = token
	return c, func() { c.close(); s.stop() }, nil
}

func (l *lab) timePages(ctx context.Context, archives []*archive) error {
	var readers []*client
	for _, a := range archives {
		c, leave, err := l.visit(ctx, a.db, a.token)
		if err != nil {
			return err
		}
		defer leave()
		readers = append(readers, c)
	}
	for i, p := range pages {
		for turn := range 100 * l.rounds * len(archives) {
			which := turn % len(archives)
			list, took, err := readers[which].timeGet(p.path)
			if err != nil {
				return err
			} else if len(list.Items) < p.items {
				return fmt.Errorf("%s lists %d items, not %d", p.path, len(list.Items), p.items)
			}
			archives[which].reads[i] = append(archives[which].reads[i], took)
		}
	}
	return nil
}

// explainOptions make PostgreSQL log EXPLAIN (ANALYZE, BUFFERS) of each query that a connection runs.
const explainOptions = "&session_preload_libraries=auto_explain&auto_explain.log_min_duration=0" +
	"&auto_explain.log_analyze=on&auto_explain.log_buffers=on"

var (
	loggedPlan = regexp.MustCompile(`plan:\n((?:\t.*\n)+)`)
	background = regexp.MustCompile(`FROM (timers|\w+_keys)|changed_at >`)
	estimate   = regexp.MustCompile(` +\(cost=[^)]*\)`)
)

// explainPages records the plans of the very queries that the server runs for each page.
func (l *lab) explainPages(ctx context.Context, a *archive) error {
	c, leave, err := l.visit(ctx, &database{name: a.db.name, url: a.db.url + explainOptions}, a.token)
	if err != nil {
		return err
	}
	defer leave()
	for _, p := range pages {
		var before, after []byte
		// PostgreSQL settles on a prepared statement's plan after five runs on a connection.
		for range 30 {
			if _, err := c.do(http.MethodGet, p.path, ""); err != nil {
				return err
			}
			before = after
			if after, err = os.ReadFile(filepath.Join(l.dir, "postgres.log")); err != nil {
				return err
			}
		}
		var plans strings.Builder
		for _, found := range loggedPlan.FindAllSubmatch(after[len(before):], -1) {
			if !background.Match(found[1]) {
				plans.Write(estimate.ReplaceAll(found[1], nil))
			}
		}
		if plans.Len() == 0 {
			return fmt.Errorf("PostgreSQL logged no plan for %s", p.path)
		}
		a.plans = append(a.plans, strings.ReplaceAll("\n"+plans.String(), "\n\t", "\n")[1:])
	}
	return nil
}
