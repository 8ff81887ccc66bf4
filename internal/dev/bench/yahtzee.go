package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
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
		method, route, fields := choose(step, view)
		sent := time.Now()
		view, err = s.do(method, "/v1/games/"+g.ID+route, `{"prompt":`+strconv.Itoa(g.Prompt)+fields+`}`)
		took := time.Since(sent)
		if err != nil {
			return "", err
		}
		seq := numberAfter(view, `"seq":`)
		if seq <= g.Seq {
			return "", fmt.Errorf("move %d did not advance game %s past seq %d: %q", step+1, g.ID, g.Seq, view)
		}
		g.Seq, g.Prompt = seq, numberAfter(view, `"prompt":`)
		if s.moved != nil {
			s.moved(took)
		}
	}
	if !bytes.Contains(view, []byte(`"status":"finished"`)) {
		return "", fmt.Errorf("game %s is not over after %d moves", g.ID, movesPerGame)
	}
	return g.ID, nil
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

// load is a closed loop: each client sends its next move once the last is answered.
type load struct {
	clients          int
	warmup, duration time.Duration
	signUp           func(*client) error // nil for guests
}

// play loads Parlor, and returns the measured window and every table played at. Games that are
// open when the window closes are played to their end.
func (ld load) play(ctx context.Context, address string, m *meter) (r result, tables []string, err error) {
	var (
		measuring, over atomic.Bool
		times           = make([][]time.Duration, ld.clients)
		players         = make([]solo, ld.clients)
	)
	keepTime := func(ctx context.Context) (err error) {
		defer over.Store(true)
		if err := sleep(ctx, ld.warmup); err != nil {
			return err
		}
		m.start()
		measuring.Store(true)
		interrupted := sleep(ctx, ld.duration)
		measuring.Store(false)
		r.usage, err = m.stop()
		return errors.Join(interrupted, err)
	}
	err = together(ctx, ld.clients+1, func(ctx context.Context, i int) error {
		if i == ld.clients {
			return keepTime(ctx)
		}
		players[i].moved = func(took time.Duration) {
			if measuring.Load() {
				times[i] = append(times[i], took)
			}
		}
		return players[i].playUntil(ctx, address, ld.signUp, &over)
	})
	for _, p := range players {
		tables = append(tables, p.tables...)
	}
	r.times = slices.Concat(times...)
	return r, tables, err
}

func (s *solo) playUntil(ctx context.Context, address string, signUp func(*client) error, over *atomic.Bool) (err error) {
	if signUp == nil {
		signUp = (*client).signUp
	}
	if s.client, err = dial(ctx, address); err != nil {
		return err
	}
	defer s.close()
	for err = signUp(s.client); err == nil && !over.Load(); {
		err = s.playNew(soloTable)
	}
	return err
}

// checkLog fails unless each table's log holds exactly the moves of one whole game, and no gap.
func checkLog(ctx context.Context, db *database, tables []string) error {
	var wrong, moves int
	err := db.QueryRow(ctx, `
		SELECT count(*) FILTER (WHERE moves <> $2 OR gap), coalesce(sum(moves), 0) FROM unnest($1::uuid[]) played (id), LATERAL (
			SELECT count(*) FILTER (WHERE type IN ('dice_rolled', 'dice_frozen', 'category_scored')) AS moves, max(seq) <> count(*) AS gap
			FROM events WHERE table_id = played.id
		) log`, tables, movesPerGame).Scan(&wrong, &moves)
	if err == nil && wrong > 0 {
		return fmt.Errorf("the log is wrong at %d of %d tables: it holds %d moves, and %d were answered",
			wrong, len(tables), moves, len(tables)*movesPerGame)
	}
	return err
}
