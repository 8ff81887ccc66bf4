package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"parlor/internal/games/yahtzee"
)

const (
	movesPerTurn = 6 // roll, freeze, roll, freeze, roll, score
	movesPerGame = 13 * movesPerTurn

	soloTable = `{"kind":"yahtzee"}`
)

var categories = yahtzee.Category("").Values()

// solo plays whole games of Yahtzee, and remembers what it was told is saved.
type solo struct {
	*client
	moved  func(took time.Duration) // may be nil
	tables []string                 // each with one whole game
}

// playNew plays a game at a new table.
func (s *solo) playNew(plan string) error {
	table, err := s.post("/v1/tables", plan)
	if err == nil {
		s.tables = append(s.tables, table.ID)
		_, err = s.playAt(table.ID)
	}
	return err
}

// playAt plays a table's next game, and returns its id.
func (s *solo) playAt(table string) (string, error) {
	g, err := s.startGame(table)
	if err != nil {
		return "", err
	}
	var view []byte
	for step := range movesPerGame {
		sent := time.Now()
		if view, err = s.move(&g, step, view); err != nil {
			return "", err
		}
		if s.moved != nil {
			s.moved(time.Since(sent))
		}
	}
	if !bytes.Contains(view, []byte(`"status":"finished"`)) {
		return "", fmt.Errorf("game %s is not over after %d moves", g.ID, movesPerGame)
	}
	return g.ID, nil
}

// move makes the move that is a seat's step in a game, and brings g up to the view that it returns.
func (c *client) move(g *answer, step int, last []byte) (view []byte, err error) {
	method, route, fields := choose(step, last)
	if view, err = c.do(method, "/v1/games/"+g.ID+route, `{"prompt":`+strconv.Itoa(g.Prompt)+fields+`}`); err != nil {
		return nil, err
	}
	seq := numberAfter(view, `"seq":`)
	if seq <= g.Seq {
		return nil, fmt.Errorf("move %d did not advance game %s past seq %d: %q", step+1, g.ID, g.Seq, view)
	}
	g.Seq, g.Prompt = seq, numberAfter(view, `"prompt":`)
	return view, nil
}

// choose freezes up to four dice above 3, and fills the card from the top, as peer/driver.js does.
func choose(step int, view []byte) (method, route, fields string) {
	switch {
	case step%movesPerTurn == movesPerTurn-1:
		return http.MethodPost, "/scores", `,"category":"` + categories[step/movesPerTurn] + `"`
	case step%2 == 0:
		return http.MethodPost, "/rolls", ""
	}
	_, dice, _ := bytes.Cut(view, []byte(`"dice":[`))
	var positions []byte
	for i := 0; i < 5 && 2*i < len(dice) && len(positions) < len("0,1,2,3,"); i++ {
		if dice[2*i] > '3' {
			positions = append(positions, '0'+byte(i), ',')
		}
	}
	return http.MethodPut, "/frozen-dice", `,"positions":[` + string(bytes.TrimSuffix(positions, []byte(","))) + `]`
}

// play loads Parlor with solo games, and returns the measured window and every table played at.
// Games that are open when the window closes are played to their end.
func (ld load) play(ctx context.Context, address string, m *meter) (r result, tables []string, err error) {
	players := make([]solo, ld.clients)
	r, err = ld.measure(ctx, m, func(ctx context.Context, i int, w *window) error {
		players[i].moved = w.moved
		return players[i].playUntil(ctx, address, w.over)
	})
	for _, p := range players {
		tables = append(tables, p.tables...)
	}
	return r, tables, err
}

func (s *solo) playUntil(ctx context.Context, address string, over *atomic.Bool) (err error) {
	if s.client, err = dial(ctx, address); err != nil {
		return err
	}
	defer s.close()
	for err = s.signUp(); err == nil && !over.Load(); {
		err = s.playNew(soloTable)
	}
	return err
}

// checkLog is checkMoves for tables that each had one whole solo game.
func checkLog(ctx context.Context, db *database, tables []string) error {
	played := map[string]int{}
	for _, table := range tables {
		played[table] = movesPerGame
	}
	return checkMoves(ctx, db, played)
}

// checkMoves fails unless each table's log holds exactly the moves that were answered there, and no gap.
func checkMoves(ctx context.Context, db *database, played map[string]int) error {
	var wrong, logged, answered int
	err := db.QueryRow(ctx, `
		SELECT count(*) FILTER (WHERE coalesce(moves, 0) <> answered::int OR gap), coalesce(sum(moves), 0), coalesce(sum(answered::int), 0)
		FROM json_each_text($1) played (id, answered) LEFT JOIN (
			SELECT table_id, count(*) FILTER (WHERE type IN ('dice_rolled', 'dice_frozen', 'category_scored')) AS moves, max(seq) <> count(*) AS gap
			FROM events WHERE table_id = ANY ($2::uuid[]) GROUP BY 1 OFFSET 0
		) log ON table_id = played.id::uuid`, played, slices.Collect(maps.Keys(played))).Scan(&wrong, &logged, &answered)
	if err == nil && wrong > 0 {
		return fmt.Errorf("the log is wrong at %d of %d tables: it holds %d moves, and %d were answered", wrong, len(played), logged, answered)
	}
	return err
}
