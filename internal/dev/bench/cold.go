package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// series is a table's latest game, and that game's number.
type series struct {
	game   string
	number int
}

func (l *lab) cold(ctx context.Context) error {
	const warming, pairs = 6, 4
	long := max(2, l.sized(1000))
	s, db, err := l.serveNew(ctx, l.binary(), "cold")
	if err != nil {
		return err
	}
	tables := make([]series, warming+2*pairs)
	err = share(ctx, s.address, len(tables), func(c *client, i int) (err error) {
		if tables[i].number = 1; i >= warming && i%2 == 1 {
			tables[i].number = long
		}
		tables[i].game, err = playSeries(c, tables[i].number)
		return err
	})
	if s.stop(); err != nil {
		return err
	}
	times := map[int][]time.Duration{}
	for range 5 * l.rounds {
		took, err := l.readCold(ctx, db, tables)
		if err != nil {
			return err
		}
		for i := warming; i < len(tables); i++ {
			times[tables[i].number] = append(times[tables[i].number], took[i])
		}
	}
	heading("A long series, read cold", "A restarted node reads a few other tables, and then for the first time a table's "+
		"latest game, which has %d moves. The games before it were resigned. PostgreSQL's own cache is warm.", movesPerGame)
	columns("Game", "Reads", "Median")
	for _, number := range []int{1, long} {
		row(number, len(times[number]), millis(median(times[number])))
	}
	targets()
	atMost(fmt.Sprintf("Game %d against game 1", long), ratio(median(times[long]), median(times[1])), 1+slack, "×")
	return nil
}

// playSeries plays so many games at a new table, and returns the id of the last.
func playSeries(c *client, games int) (string, error) {
	p, err := c.gather(soloTable, 1)
	if err != nil {
		return "", err
	}
	for range games - 1 {
		g, err := c.startGame(p.table)
		if err != nil {
			return "", err
		}
		if _, err := c.do(http.MethodPost, "/v1/games/"+g.ID+"/resignations", `{}`); err != nil {
			return "", err
		}
	}
	return (&solo{client: c}).playAt(p.table)
}

// readCold reads each table's latest game on a new node.
func (l *lab) readCold(ctx context.Context, db *database, tables []series) (times []time.Duration, err error) {
	c, leave, err := l.visit(ctx, db)
	if err != nil {
		return nil, err
	}
	defer leave()
	for _, t := range tables {
		g, took, err := c.timeGet("/v1/games/" + t.game)
		if err != nil {
			return nil, err
		} else if g.Number != t.number {
			return nil, fmt.Errorf("game %s has number %d, not %d", t.game, g.Number, t.number)
		}
		times = append(times, took)
	}
	return times, nil
}
