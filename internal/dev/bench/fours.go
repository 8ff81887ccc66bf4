package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"time"
)

const fourSeats = 4

// fours is a load whose every client is a table of four. Its seats take the nodes in turn.
type fours struct {
	load
	addresses []string
	streams   bool
}

// play returns the measured window, and how many moves were answered at each table.
func (f fours) play(ctx context.Context, m *meter) (result, map[string]int, error) {
	groups := make([]foursome, f.clients)
	r, err := f.measure(ctx, m, func(ctx context.Context, i int, w *window) error {
		groups[i] = foursome{fours: f, window: w, played: map[string]int{}}
		return groups[i].playOn(ctx)
	})
	played := map[string]int{}
	for _, g := range groups {
		maps.Copy(played, g.played)
	}
	return r, played, err
}

// foursome plays Yahtzee, each game at a new table, and breaks off when the window has closed.
type foursome struct {
	fours
	*window
	players []*client
	played  map[string]int
}

func (f *foursome) playOn(ctx context.Context) (err error) {
	for seat := range fourSeats {
		c, err := dial(ctx, f.addresses[seat%len(f.addresses)])
		if err != nil {
			return err
		}
		defer c.close()
		if err := c.signUp(); err != nil {
			return err
		}
		f.players = append(f.players, c)
	}
	for err == nil && !f.over.Load() {
		err = f.playGame(ctx)
	}
	return err
}

func (f *foursome) playGame(ctx context.Context) error {
	p, g, err := f.sitDown()
	if err != nil {
		return err
	}
	var screens []*stream
	defer func() { closeAll(screens) }()
	for seat := 0; f.streams && seat < fourSeats; seat++ {
		s, err := openStream(ctx, f.players[seat].host, p, seat)
		if err != nil {
			return err
		}
		s.seq, screens = g.Seq, append(screens, s)
	}
	var view []byte
	for step := 0; step < fourSeats*movesPerGame && !f.over.Load(); step++ {
		if f.think > 0 {
			time.Sleep(rand.N(2 * f.think))
		}
		round, mover := step/(fourSeats*movesPerTurn), step/movesPerTurn%fourSeats
		sent := time.Now()
		if view, err = f.players[mover].move(&g, round*movesPerTurn+step%movesPerTurn, view); err != nil {
			return err
		}
		f.played[p.table]++
		took := time.Since(sent)
		for i := range screens { // the mover's own comes last, and is not timed
			seat := (mover + 1 + i) % fourSeats
			if err := screens[seat].awaitGame(g.Seq); err != nil {
				return fmt.Errorf("seat %d of table %s: %w", seat, p.table, err)
			}
			if seat != mover {
				took = time.Since(sent)
			}
		}
		f.moved(took)
	}
	return nil
}

// sitDown starts a game at a new table.
func (f *foursome) sitDown() (p party, g answer, err error) {
	path, body := "/v1/tables", soloTable
	for _, c := range f.players {
		table, err := c.post(path, body)
		if err != nil {
			return p, g, err
		}
		p.table, p.tokens = table.ID, append(p.tokens, c.token)
		path, body = p.path()+"/members", `{}`
	}
	g, err = f.players[0].startGame(p.table)
	return p, g, err
}
