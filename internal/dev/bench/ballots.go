package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"slices"
	"time"
)

// ballot is one that nobody will vote in.
type ballot struct {
	table    string
	seq      int
	deadline time.Time
}

// expiry is how a node coped with many deadlines.
type expiry struct {
	usage                // from the first deadline until all were closed
	spread time.Duration // from the first deadline to the last
	latest time.Duration // the longest that a ballot outlived its own deadline
}

func (l *lab) ballots(ctx context.Context) error {
	n, builds := l.sized(10_000), l.programs()
	warm, err := l.expire(ctx, l.binary(), n, false)
	if err := errors.Join(err, l.clear(ctx)); err != nil {
		return fmt.Errorf("warm cache: %w", err)
	}
	restarted, rounds := make([][]expiry, len(builds)), 1
	if len(builds) > 1 {
		rounds = l.rounds
	}
	for range rounds {
		for i, b := range builds {
			e, err := l.expire(ctx, b.program, n, true)
			if err := errors.Join(err, l.clear(ctx)); err != nil {
				return fmt.Errorf("%s, restarted: %w", b.name, err)
			}
			log.Printf("%s, restarted: all closed in %s", b.name, millis(e.elapsed))
			restarted[i] = append(restarted[i], e)
		}
	}
	heading("Ballots that expire together", "%d Blackjack tables, each with two players of its own who never vote, "+
		"so that most deadlines also end a game. A ballot is closed once another connection sees that in the log.", n)
	columns("", "First to last deadline", "First deadline to all closed", "Longest past its own deadline", "Server CPU a ballot", "PostgreSQL CPU")
	warm.print("Parlor, warm cache", n)
	for i, b := range builds {
		middle(restarted[i]).print(b.name+", restarted", n)
	}
	targets()
	took := middle(restarted[0]).elapsed
	atMost("Warm cache, first deadline to all closed", warm.elapsed.Seconds(), 2, "s")
	atMost("Restarted, the same", took.Seconds(), 2, "s")
	for i, b := range builds[1:] {
		atMost("Restarted, against "+b.name, ratio(took, middle(restarted[i+1]).elapsed), 0.8, "×")
	}
	return nil
}

// middle is the round that took the median time.
func middle(rounds []expiry) expiry {
	return slices.SortedFunc(slices.Values(rounds), func(a, b expiry) int { return cmp.Compare(a.elapsed, b.elapsed) })[len(rounds)/2]
}

func (e expiry) print(name string, ballots int) {
	each := time.Duration(ballots)
	row(name, millis(e.spread), millis(e.elapsed), millis(e.latest), micros(e.server/each), micros(e.postgres/each))
}

func (l *lab) expire(ctx context.Context, program string, n int, restart bool) (e expiry, err error) {
	s, db, err := l.serveNew(ctx, program, "ballots")
	if err != nil {
		return e, err
	}
	ballots, err := openBallots(ctx, s.address, n)
	if err != nil {
		return e, err
	}
	if restart {
		s.stop()
		if s, err = l.serveBuild(ctx, program, db); err != nil {
			return e, err
		}
	}
	first := ballots[0].deadline
	if time.Now().After(first) {
		return e, errLate
	}
	if err := sleep(ctx, time.Until(first)); err != nil {
		return e, err
	}
	m := meter{servers: []int{s.pid}, postmaster: l.postmaster}
	m.start()
	if e.latest, err = awaitClosed(ctx, db, ballots); err != nil {
		return e, err
	}
	e.usage, err = m.stop()
	e.spread = ballots[n-1].deadline.Sub(first)
	return e, err
}

var errLate = errors.New("the ballots were not ready by their deadline: try again on a quieter machine")

// openBallots opens n ballots that end in the same second, and sorts them by deadline.
func openBallots(ctx context.Context, address string, n int) ([]ballot, error) {
	began, parties := time.Now(), make([]party, n)
	err := share(ctx, address, n, func(c *client, i int) (err error) {
		parties[i], err = c.gather(blackjackTable, 2)
		return err
	})
	if err != nil {
		return nil, err
	}
	// Starting the games takes half as many requests as seating the players did.
	second, ballots := time.Now().Add(time.Since(began)*5/4+4*time.Second).Truncate(time.Second), make([]ballot, n)
	err = share(ctx, address, n, func(c *client, i int) (err error) {
		ballots[i], err = openBallot(c, parties[i], second)
		return err
	})
	slices.SortFunc(ballots, func(a, b ballot) int { return a.deadline.Compare(b.deadline) })
	return ballots, err
}

// openBallot starts a game whose clock runs out in a given second. If the start slips into the next
// second, it resigns that game and tries again.
func openBallot(c *client, p party, second time.Time) (ballot, error) {
	const margin = 100 * time.Millisecond
	c.token = p.tokens[0]
	for {
		start := time.Now().Add(margin).Truncate(time.Second)
		if !start.Before(second) {
			return ballot{}, errLate
		}
		if _, err := c.do(http.MethodPatch, p.path(), fmt.Sprintf(`{"move_seconds":%d}`, second.Sub(start)/time.Second)); err != nil {
			return ballot{}, err
		}
		time.Sleep(time.Until(start))
		g, err := c.startGame(p.table)
		if err != nil || g.Deadline.Truncate(time.Second).Equal(second) {
			return ballot{p.table, g.Seq, g.Deadline}, err
		}
		if _, err := c.do(http.MethodPost, "/v1/games/"+g.ID+"/resignations", `{}`); err != nil {
			return ballot{}, err
		}
	}
}

// firstOpenSQL counts the ballots before the first that is open. It stops there, so polling costs little.
const firstOpenSQL = `
	SELECT coalesce((
		SELECT n - 1 FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY b (id, seq, n)
		WHERE (SELECT true FROM events e WHERE e.table_id = b.id AND e.seq > b.seq AND type = 'ballot_closed' LIMIT 1) IS NULL
		ORDER BY n LIMIT 1
	), cardinality($1))`

// awaitClosed follows the ballots in order of deadline, and returns the longest that one was overdue.
func awaitClosed(ctx context.Context, db *database, open []ballot) (latest time.Duration, err error) {
	const page, poll = 250, 20 * time.Millisecond
	for len(open) > 0 && err == nil {
		var (
			tables []string
			seqs   []int
			closed int
		)
		for _, b := range open[:min(page, len(open))] {
			tables, seqs = append(tables, b.table), append(seqs, b.seq)
		}
		err = db.QueryRow(ctx, firstOpenSQL, tables, seqs).Scan(&closed)
		if latest = max(latest, time.Since(open[0].deadline)); latest > patience {
			return latest, fmt.Errorf("the ballot at table %s is still open %s after its deadline", open[0].table, patience)
		}
		if open = open[closed:]; err == nil && closed < len(tables) {
			err = sleep(ctx, poll)
		}
	}
	return latest, err
}
