//go:build unix

package faults_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
)

// pause is how long a client waits before it retries or looks again.
const pause = 20 * time.Millisecond

// seat is one person in one game.
type seat struct {
	game   string
	number int
}

// room is what the clients of one table share.
type room struct {
	tableID   string
	automatic bool         // its games start by themselves
	byWebhook bool         // the app's player waits to be told of each turn
	lastGame  atomic.Value // the id of the game after which the first seat wants no other
	streamed  atomic.Int64 // the latest seq that a spectator's stream has brought
}

func (r *room) path() string { return "/v1/tables/" + r.tableID }

// player is one person at one table, who sends each request to either node.
type player struct {
	*trial
	nodetest.Client
	*room
	member string
	random *rand.Rand
	seen   int // the latest seq that the player has been told of

	answered   map[seat][]string // the moves that were answered with success, in order
	started    int               // the games whose start was
	readyAfter string            // the id of the game after which the player last said that they were ready
}

func (tr *trial) newPlayer(person nodetest.Client, r *room) *player {
	return &player{trial: tr, room: r, Client: person, random: rand.New(rand.NewPCG(tr.random.Uint64(), 0)), answered: map[seat][]string{}}
}

// insist repeats a request, under one key, until a node answers it for good.
func (p *player) insist(ctx context.Context, r nodetest.Request) nodetest.Answer {
	for r.Key = uuid.NewString(); ; time.Sleep(pause) {
		sent := p.failovers.Load()
		answer := p.At(p.nodes[p.random.IntN(len(p.nodes))].client()).Send(ctx, r)
		doubtful := strings.HasPrefix(r.Route, "GET") && p.failedOverSince(sent)
		if ctx.Err() != nil || (answer.Status != 0 && answer.Status != http.StatusServiceUnavailable && !doubtful) {
			return answer
		}
		p.retries.Add(1)
	}
}

// failedOverSince reports whether what was read since failovers had that count may hold a move
// that was never answered, and is lost with the primary.
func (tr *trial) failedOverSince(count int64) bool {
	return count%2 == 1 || tr.failovers.Load() != count
}

// ask decodes a success. A conflict is part of play, and any other answer is a finding.
func (p *player) ask(ctx context.Context, r nodetest.Request, into any) bool {
	answer := p.insist(ctx, r)
	if answer.OK() && json.Unmarshal(answer.Body, into) == nil {
		return true
	}
	if answer.Status != http.StatusConflict && ctx.Err() == nil {
		p.found("%s: %v", r.Route, answer)
	}
	return false
}

// play goes on, game after game, until the trial is winding down and a game ends, or it is halted.
func (p *player) play(ctx context.Context, g nodetest.Game) {
	for ignored := 0; ctx.Err() == nil && !p.halted.Load(); {
		path := g.Path()
		if g = (nodetest.Game{ID: g.ID}); !p.ask(ctx, nodetest.Get(path), &g) {
			continue
		}
		if g.Seq < p.seen {
			p.found("stale read: game %s at seq %d, after seq %d", g.ID, g.Seq, p.seen)
		}
		p.seen = g.Seq
		move, ok := g.Choose(p.random)
		switch {
		case g.Over() && p.lastGame.Load() == g.ID:
			return
		case g.Over() && p.windingDown.Load() && g.YourSeats[0] == 0 && p.readyAfter != g.ID:
			p.lastGame.Store(g.ID)
		case g.Over():
			g, ignored = p.rematch(ctx, g), 0
		case !ok || g.Prompt == ignored || p.awaitsWebhook(g):
			time.Sleep(pause)
		case move.Event == "vote_cast" && p.random.IntN(10) == 0:
			ignored = g.Prompt // which leaves this ballot to its deadline
		default:
			p.move(ctx, g, move)
		}
	}
}

// awaitsWebhook reports whether a turn has begun that the player may not take until their app hears of it.
func (p *player) awaitsWebhook(g nodetest.Game) bool {
	begun := slices.Contains(g.Actions, "score")
	return p.byWebhook && p.Player != "" && !begun && !p.app.took(turnStarted(g.ID, g.YourSeats[0], g.Prompt))
}

func (p *player) move(ctx context.Context, g nodetest.Game, move nodetest.Move) {
	var after nodetest.Game
	if !p.ask(ctx, move.Request, &after) {
		return
	}
	if move.Event == "dice_rolled" {
		move.Choice = fmt.Sprint(after.State.Dice)
	}
	at := seat{g.ID, g.YourSeats[0]}
	p.answered[at], p.seen = append(p.answered[at], move.Event+" "+move.Choice), after.Seq
	p.moves.Add(1)
}

// rematch finds the table's next game. At an automatic table both race to say that they are ready.
// At another the first seat starts it once the second has, who could otherwise time out and lose their seat.
func (p *player) rematch(ctx context.Context, over nodetest.Game) nodetest.Game {
	var (
		next  nodetest.Game
		table nodetest.Table
	)
	switch first := over.YourSeats[0] == 0; {
	case first && !p.automatic:
		if p.ask(ctx, nodetest.Get(p.path()), &table) && table.Members[2].Ready && p.ask(ctx, nodetest.Post(p.path()+"/games", ""), &next) {
			p.started++
			return next
		}
	case p.readyAfter != over.ID:
		ready := nodetest.Request{Route: "PATCH " + p.path() + "/members/" + p.member, Body: `{"ready": true, "client_seed": "` + uuid.NewString() + `"}`}
		if p.readyAfter = over.ID; p.ask(ctx, ready, &table) && table.GameID != over.ID {
			p.started++
		}
	}
	time.Sleep(pause)
	table.GameID = over.ID
	if p.ask(ctx, nodetest.Get(p.path()), &table) && p.automatic && table.GameID == over.ID && !table.Members[over.YourSeats[0]].Ready {
		p.readyAfter = "" // the offer lapsed, as a quick game began at another table
	}
	return nodetest.Game{ID: table.GameID}
}

// watch follows a table's stream from node to node, and expects each event once and in order.
func (tr *trial) watch(ctx context.Context, r *room) {
	var lastOpened int64 // the failovers before the stream that brought the last event
	for turn := 0; ctx.Err() == nil; turn++ {
		opened := tr.failovers.Load()
		stream, err := tr.nodes[turn%len(tr.nodes)].client().Stream(ctx, r.tableID, int(r.streamed.Load()))
		if err != nil {
			time.Sleep(pause)
			continue
		}
		mayGoBack := tr.failedOverSince(lastOpened)
		for seq, err := stream.Next(); err == nil; seq, err = stream.Next() {
			if last := r.streamed.Swap(int64(seq)); int64(seq) > last+1 || (int64(seq) <= last && !mayGoBack) {
				tr.found("the stream of table %s sent event %d after %d", r.tableID, seq, last)
			}
			lastOpened, mayGoBack = opened, false
		}
		_ = stream.Close()
	}
}
