package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"time"

	"parlor/internal/games/yahtzee"
)

const (
	movesPerTurn = 6 // roll, freeze, roll, freeze, roll, score
	movesPerGame = 13 * movesPerTurn

	yahtzeeTable = `{"kind":"yahtzee"}`
)

var categories = yahtzee.Category("").Values()

func (g *group) playUntilOver(ctx context.Context, nodes []string) error {
	defer g.close()
	err := g.signUp(ctx, nodes, g.seats)
	for err == nil && !g.over.Load() {
		err = g.playNew(ctx, yahtzeeTable)
	}
	return err
}

// playNew plays a game at a new table.
func (g *group) playNew(ctx context.Context, plan string) error {
	if err := g.sitDown(plan); err != nil {
		return err
	}
	game, err := g.startGame()
	if err != nil {
		return err
	}
	if g.streaming {
		if err := g.openStreams(ctx, game); err != nil {
			return err
		}
	}
	return g.play(game)
}

// play makes every move of a game, or stops early when the window is over.
func (g *group) play(game answer) (err error) {
	var view []byte
	seats := len(g.tokens)
	for step := range seats * movesPerGame {
		if g.over.Load() {
			return nil
		}
		if g.think > 0 {
			time.Sleep(rand.N(2 * g.think))
		}
		round, mover := step/(seats*movesPerTurn), step/movesPerTurn%seats
		sent := time.Now()
		if view, err = g.as(mover).move(&game, round*movesPerTurn+step%movesPerTurn, view); err != nil {
			return err
		}
		took := time.Since(sent)
		g.played[g.table]++
		for i := range g.streams { // the mover's own comes last, and is not timed
			seat := (mover + 1 + i) % seats
			if err := g.streams[seat].awaitGame(game.Seq); err != nil {
				return fmt.Errorf("seat %d of table %s: %w", seat, g.table, err)
			}
			if seat != mover {
				took = time.Since(sent)
			}
		}
		if g.open.Load() {
			g.times = append(g.times, took)
		}
	}
	if !bytes.Contains(view, []byte(`"status":"finished"`)) {
		return fmt.Errorf("game %s is not over after %d moves", game.ID, seats*movesPerGame)
	}
	return nil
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
