package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// firstRequest is one that may have to wait for Yahtzee's tables, or for much other work.
type firstRequest struct {
	name   string
	target time.Duration // on a warm node
	// prepare uses another node than the one that is timed.
	prepare func(*scene) (request, error)
	want    string // is in a right answer
}

const atOnce = 250 * time.Millisecond

var firstRequests = []firstRequest{
	{"Analysis of a duel", atOnce, func(s *scene) (request, error) { return s.get("/v1/games/" + s.duel + "/analysis"), nil }, `"win_chances":[{`},
	{"Analysis of 99 with eight seats", atOnce, func(s *scene) (request, error) { return s.get("/v1/games/" + s.crowd + "/analysis"), nil }, `"win_chances":[{`},
	{"Hint in a duel", atOnce, func(s *scene) (request, error) {
		game, err := s.rolledAgainstBot()
		return s.get("/v1/games/" + game + "/hint"), err
	}, `"win_chance":`},
	{"Advice with a rival", atOnce, func(s *scene) (request, error) {
		return write(s.token, http.MethodPost, "/v1/advice/yahtzee", `{"dice":[2,2,3,2,5],"rolls_left":2,"rivals":[{}]}`), nil
	}, `"win_chance":`},
	{"Turn of a bot that plays to win", atOnce, func(s *scene) (request, error) {
		game, err := s.rolledAgainstBot()
		return write(s.token, http.MethodPost, "/v1/games/"+game+"/scores", `{"category":"chance"}`), err
	}, `"round":2`},
	{"Progress over 50 duels", 100 * time.Millisecond, func(s *scene) (request, error) { return s.get("/v1/players/me/progress?kind=yahtzee"), nil }, `"mistakes":[{`},
}

// scene is a player who has a past.
type scene struct {
	*client
	duel, crowd string // finished games of Yahtzee and 99
}

// newScene plays so many duels, with a mistake in nearly every turn. Progress has to weigh each against the rival.
func newScene(ctx context.Context, address string, duels int) (_ *scene, err error) {
	s := new(scene)
	if s.client, err = dial(ctx, address); err != nil {
		return nil, err
	}
	if err = s.playDuels(ctx, duels); err == nil {
		err = s.playCrowd()
	}
	if err != nil {
		s.close()
	}
	return s, err
}

func (s *scene) playDuels(ctx context.Context, duels int) error {
	g, err := newTable(s.client, yahtzeeTable, 2)
	for i := 0; i < duels && err == nil; i++ {
		slices.Reverse(g.tokens) // the two take turns to open, as in rematches
		err = g.playNew(ctx, yahtzeeTable)
	}
	if err != nil {
		return err
	}
	table, err := g.as(0).call(http.MethodGet, "/v1/tables/"+g.table, "")
	s.duel = table.GameID
	return err
}

// playCrowd resigns, and so leaves seven bots to play the game out.
func (s *scene) playCrowd() error {
	game, err := s.startAgainst(`{"kind":"ninety_nine","bot_delay_ms":0,` + botsField(7, "normal") + `}`)
	if s.crowd = game; err == nil {
		_, err = s.post("/v1/games/"+game+"/resignations", `{}`)
	}
	return err
}

func (s *scene) rolledAgainstBot() (game string, err error) {
	game, err = s.startAgainst(`{"kind":"yahtzee","practice":true,"bot_delay_ms":0,"bots":[{"level":"hard","plays_to_win":true}]}`)
	if err == nil {
		_, err = s.post("/v1/games/"+game+"/rolls", `{}`)
	}
	return game, err
}

func (s *scene) startAgainst(plan string) (game string, err error) {
	g := newGroup(s.client, s.token)
	if err := g.sitDown(plan); err != nil {
		return "", err
	}
	started, err := g.startGame()
	return started.ID, err
}

func (s *scene) get(path string) request {
	return request{token: s.token, method: http.MethodGet, path: path}
}

// time sends a request to a node, and adds its wait to those of its name.
func (s *scene) time(ctx context.Context, w firstRequest, address string, waits map[string][]time.Duration) error {
	r, err := w.prepare(s)
	if err != nil {
		return err
	}
	c, err := dial(ctx, address)
	if err != nil {
		return err
	}
	defer c.close()
	c.token = r.token
	sent := time.Now()
	text, err := c.do(r.method, r.path, r.body)
	waits[w.name] = append(waits[w.name], time.Since(sent))
	if err == nil && !bytes.Contains(text, []byte(w.want)) {
		err = fmt.Errorf("%s: the answer lacks %s: %.300q", w.name, w.want, text)
	}
	return err
}
