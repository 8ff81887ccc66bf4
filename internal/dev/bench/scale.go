package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// slack is how much more the large case may cost than the small one.
const slack = 0.2

// archive is a database of games, nearly all finished.
type archive struct {
	contender
	db      *database
	players []player    // of the sample
	listed  int         // players on the board
	ranks   map[int]int // by player
	sought  answer      // the table of the seeker's last seek

	reads   [][]time.Duration // by page
	plans   []string          // by page
	surveys []time.Duration   // of the board's milestones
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
		if err := a.timeMilestones(ctx, 5*l.rounds); err != nil {
			return err
		}
		if err := l.explainPages(ctx, a); err != nil {
			return err
		}
	}
	if err := l.alternate(ctx, l.brief(clients), l.checkpoint, &small.contender, &large.contender); err != nil {
		return err
	}
	heading("Ten times the games", "Two databases of copies of %d whole games, %d of them rated duels that seeks made, and of their %d players and one app, "+
		"%d running games, %d waiting seeks, %d invitations and %d blocks. The inbox holds %d turns and %d invitations. "+
		"Pages are asked for through HTTP from each in turn, and then each takes the load of moves.",
		sampleGames, duels, 1+casualPlayers, runningGames, waitingSeeks, casualPlayers*invitationsEach, casualPlayers, runningGames, invitationsEach)
	columns("Median", small.name, large.name)
	for i, p := range pages {
		row(p.name, millis(median(small.reads[i])), millis(median(large.reads[i])))
	}
	row("The board's milestones, once a minute", millis(median(small.surveys)), millis(median(large.surveys)))
	columns("", small.name, large.name)
	row("Players on the board", small.listed, large.listed)
	row("Rank, mid-board", small.ranks[middling], large.ranks[middling])
	row("Rank, counted from the top", small.ranks[climber], large.ranks[climber])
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
	sample, err := l.newDatabase(ctx, "sample")
	if err != nil {
		return nil, err
	}
	players, err := l.fillWithSample(ctx, sample)
	if err != nil {
		return nil, err
	}
	sample.Close() // a template may have no connection
	copies := l.sized(10_000 / sampleGames)
	for _, times := range []int{copies, 10 * copies} {
		db, err := l.copyDatabase(ctx, "scale", sample.name)
		if err != nil {
			return nil, err
		}
		a, err := l.archiveOf(ctx, db, players, times)
		if err != nil {
			return nil, err
		}
		archives = append(archives, a)
	}
	return archives, l.checkpoint(ctx)
}

func (l *lab) fillWithSample(ctx context.Context, db *database) ([]player, error) {
	s, err := l.serve(ctx, db)
	if err != nil {
		return nil, err
	}
	players, err := playSample(ctx, s.address, db)
	if s.stop(); err != nil {
		return nil, err
	}
	return players, settleSample(ctx, db)
}

// archiveOf multiplies the sample in a database.
func (l *lab) archiveOf(ctx context.Context, db *database, players []player, times int) (*archive, error) {
	a, began := &archive{db: db, players: players, reads: make([][]time.Duration, len(pages))}, time.Now()
	a.name = fmt.Sprint(times*sampleGames, " games")
	a.run = func(ctx context.Context, ld load) (result, error) { return l.runBuild(ctx, l.binary(), db, ld) }
	if err := multiply(ctx, db, times); err != nil {
		return nil, err
	}
	log.Printf("seeded %s in %s", a.name, time.Since(began).Round(time.Second))
	return a, a.placePlayers(ctx)
}

// visit starts a server and connects to it. leave undoes both.
func (l *lab) visit(ctx context.Context, db *database) (c *client, leave func(), err error) {
	s, err := l.serve(ctx, db)
	if err != nil {
		return nil, nil, err
	}
	if c, err = dial(ctx, s.address); err != nil {
		return nil, nil, err
	}
	return c, func() { c.close(); s.stop() }, nil
}

func (l *lab) timePages(ctx context.Context, archives []*archive) error {
	var visitors []*visitor
	for _, a := range archives {
		c, leave, err := l.visit(ctx, a.db)
		if err != nil {
			return err
		}
		defer leave()
		visitors = append(visitors, &visitor{c, a})
	}
	for i, p := range pages {
		for turn := range 100 * l.rounds * len(archives) {
			v := visitors[turn%len(visitors)]
			took, err := v.ask(p, nil)
			if err != nil {
				return err
			}
			v.reads[i] = append(v.reads[i], took)
		}
	}
	return nil
}

// explainOptions make PostgreSQL log EXPLAIN (ANALYZE, BUFFERS) of each query that a connection runs.
const explainOptions = "&session_preload_libraries=auto_explain&auto_explain.log_min_duration=0" +
	"&auto_explain.log_analyze=on&auto_explain.log_buffers=on"

var (
	loggedPlan = regexp.MustCompile(`plan:\n((?:\t.*\n)+)`)
	background = regexp.MustCompile(`FROM (timers|webhooks|\w+_keys)|FROM apps ORDER|changed_at >|WHERE lapses_at <`)
	estimate   = regexp.MustCompile(` +\(cost=[^)]*\)`)
)

// explainPages records the plans of the very queries that the server runs for each page.
func (l *lab) explainPages(ctx context.Context, a *archive) error {
	c, leave, err := l.visit(ctx, &database{name: a.db.name, url: a.db.url + explainOptions})
	if err != nil {
		return err
	}
	defer leave()
	v, logPath := &visitor{c, a}, filepath.Join(l.dir, "postgres.log")
	for _, p := range pages {
		var before os.FileInfo
		mark := func() (err error) {
			before, err = os.Stat(logPath)
			return err
		}
		// PostgreSQL settles on a prepared statement's plan after five runs on a connection.
		for range 30 {
			if _, err := v.ask(p, mark); err != nil {
				return err
			}
		}
		logged, err := os.ReadFile(logPath) //nolint:gosec // the lab made it
		if err != nil {
			return err
		}
		var plans strings.Builder
		for _, found := range loggedPlan.FindAllSubmatch(logged[before.Size():], -1) {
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
