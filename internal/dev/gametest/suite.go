// Package gametest holds the tests that every game inherits, and helpers for a game's own.
//
// A game calls the suite from its package:
//
//	func TestSuite(t *testing.T) {
//		gametest.Suite{Rules: Rules, Tables: []gametest.Table{{Seats: 2}}, Moves: everyMove, Recount: recount, Scales: scales}.Run(t)
//	}
//
// and runs it once with UPDATE_GOLDEN=1, which writes the logs and transcripts to commit in testdata/logs.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/game"
)

// gamesPerTable is how many seeds each test plays at each table.
const gamesPerTable = 6

// Suite describes one game to the inherited tests.
type Suite struct {
	Rules game.Rules
	// Tables are the seat counts and options to cover. The first should give a short game, for
	// its transcript is committed.
	Tables []Table
	// Moves are tried at random by any seat at any time. Include moves that are often refused.
	Moves []game.Move
	// Recount checks the figures of a lesson by a count of its own.
	Recount func(t *testing.T, m Moment)
	// Scales are patterns that find the numbers which a reason asks its reader to compare. Groups named pro
	// speak for the better move, and those named con against it. A # stands for a number.
	Scales []string

	// Disguise changes in place, at random, all of a state that the viewer may not see: the other
	// hands, say, and the pile with them. The state is at an open prompt. A game without secrets
	// leaves this and DisguiseEvent nil, and must then show everything to a spectator.
	Disguise func(s game.State, v game.Viewer, luck *rand.Rand)
	// DisguiseEvent returns a copy of an event in which all that the viewer may not see is changed
	// at random. It returns any other event as it is.
	DisguiseEvent func(seat int, e game.Event, v game.Viewer, luck *rand.Rand) game.Event
}

// Run runs the inherited tests.
func (s Suite) Run(t *testing.T) {
	if len(s.Tables) == 0 || len(s.Moves) == 0 || s.Recount == nil || len(s.Scales) == 0 {
		t.Fatal("a suite needs tables, moves, a recount and scales")
	}
	for name, test := range map[string]func(*testing.T){
		"stored events fold to the live game":   s.testFolding,
		"advertised moves are accepted":         s.testAdvertisedMoves,
		"a game of time-outs alone ends":        s.testTimeOuts,
		"a game can be called off at any point": s.testCallingOff,
		"bots of every level finish a game":     s.testBots,
		"secrets change nothing for the others": s.testSecrets,
		"every reader gets plain sentences":     s.testWords,
		"an analysis adds up":                   s.testAnalysis,
		"stated figures favour the better move": s.testReasons,
		"committed logs still replay":           s.testCommittedLogs,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

// eachGame runs a test on that many fresh games at each table.
func (s Suite) eachGame(t *testing.T, games int, test func(t *testing.T, p *player)) {
	for _, table := range s.Tables {
		for i := range games {
			t.Run(fmt.Sprint(table, " game ", i), func(t *testing.T) {
				table.Number = i + 1
				p := newPlayer(t, Start(t, s.Rules, table, t.Name()), t.Name())
				p.stray = s.Moves
				test(t, p)
			})
		}
	}
}

// testFolding plays at random, refusals included, while a second game follows the stored events alone.
func (s Suite) testFolding(t *testing.T) {
	catalog := game.NewCatalog(s.Rules)
	s.eachGame(t, gamesPerTable, func(t *testing.T, p *player) {
		folded, err := catalog.Open(reload(t, catalog, p.Log.Records[0]))
		p.must(err)
		p.playOut(func() {
			for _, r := range p.Log.Records[folded.Seq:] {
				folded = applyToClone(t, folded, reload(t, catalog, r), p.luck)
			}
			if live, stored := snapshot(t, p.Game()), snapshot(t, folded); live != stored {
				t.Fatalf("after event %d the live game is\n%s\nbut its events fold to\n%s", folded.Seq, live, stored)
			}
			if folded.State.Draws() != p.Drawn() {
				t.Fatalf("after event %d the events account for %d draws of %d", folded.Seq, folded.State.Draws(), p.Drawn())
			}
		})
		checkEnd(t, catalog, p.Log.Records)
	})
}

// applyToClone takes one step as a server does, and checks that what was handed out before stays as it was.
func applyToClone(t *testing.T, g *game.Game, r game.Record, luck *rand.Rand) *game.Game {
	before, next := snapshot(t, g), g.Clone()
	view := next.State.View(everything)
	drawn := JSON(t, view)

	next.Apply(r)
	if snapshot(t, g) != before {
		t.Fatalf("event %d (%s) changed the state that its own was cloned from", r.Seq, r.Event.Type())
	}
	if JSON(t, view) != drawn {
		t.Fatalf("event %d (%s) changed a view that was made before it", r.Seq, r.Event.Type())
	}

	v := pick(luck, viewers(g))
	checkWire(t, next.State.View(v))
	checkWire(t, r.Event.Redact(r.Seat, v))
	if next.Over() && len(next.State.Waiting()) > 0 {
		t.Fatalf("after event %d the game is decided, yet waits for %v", r.Seq, next.State.Waiting())
	}
	return next
}

func (s Suite) testAdvertisedMoves(t *testing.T) {
	s.eachGame(t, 2, func(t *testing.T, p *player) {
		p.playOut(func() {
			g := p.Game()
			for seat := range g.Seats {
				for _, move := range g.State.Sight(seat).Moves() {
					checkAccepted(t, g, seat, p.thrown(move))
				}
				if g.State.Done(seat) && slices.Contains(g.State.Waiting(), seat) {
					t.Fatalf("after event %d seat %d is done, yet is waited for", g.Seq, seat)
				}
			}
			for _, seat := range firstOf(g.State.Waiting()) {
				checkRank(t, g.State.Sight(seat))
			}
		})
	})
}

func checkAccepted(t *testing.T, g *game.Game, seat int, move game.Move) {
	if actions := g.Actions([]int{seat}, g.At); !slices.Contains(actions, move.Action()) {
		t.Fatalf("after event %d seat %d may %s, but its actions are %v", g.Seq, seat, move.Action(), actions)
	}
	var log game.Log
	if err := g.Clone().Play(&log).Move(seat, move, g.State.Prompt()); err != nil {
		t.Fatalf("after event %d seat %d was offered %s, then refused: %v", g.Seq, seat, JSON(t, move), err)
	}
	if len(log.Records) == 0 || log.Records[0].Seat != seat || g.State.MoveOf(log.Records[0].Event) == nil {
		t.Fatalf("after event %d the move %s cannot be told from its first event", g.Seq, JSON(t, move))
	}
}

func checkRank(t *testing.T, sight game.Sight) {
	var offered, ranked []string
	for _, move := range sight.Moves() {
		offered = append(offered, string(move.Action())+JSON(t, move))
	}
	rank := sight.Rank()
	for i, v := range rank {
		ranked = append(ranked, string(v.Move.Action())+JSON(t, v.Move))
		if i > 0 && v.Value > rank[i-1].Value {
			t.Fatalf("the ranking %s is not best first", JSON(t, rank))
		}
	}
	slices.Sort(offered)
	slices.Sort(ranked)
	if !slices.Equal(slices.Compact(offered), ranked) {
		t.Fatalf("the distinct moves are %v, but %v are ranked", offered, ranked)
	}
}

func (s Suite) testTimeOuts(t *testing.T) {
	s.eachGame(t, 2, func(t *testing.T, p *player) {
		p.lateRate = 1
		p.playOut(func() {})
		checkEnd(t, game.NewCatalog(s.Rules), p.Log.Records)
	})
}

func (s Suite) testCallingOff(t *testing.T) {
	s.eachGame(t, 2, func(t *testing.T, p *player) {
		p.playOut(func() {
			log := game.Log{Seq: p.Log.Seq, Now: p.Log.Now, Records: slices.Clone(p.Log.Records)}
			g := p.Game().Clone()
			if g.Over() || p.luck.IntN(1+len(log.Records)/4) > 0 {
				return
			}
			p.must(g.Play(&log).CallOff())
			if waiting := g.State.Waiting(); !g.Over() || len(waiting) > 0 || len(g.Actions([]int{0}, g.At)) > 0 {
				t.Fatalf("called off after event %d, the game goes on, and waits for %v", g.Seq, waiting)
			}
			Verify(t, game.NewCatalog(s.Rules), log.Records)
		})
	})
}

func (s Suite) testBots(t *testing.T) {
	s.eachGame(t, 2, func(t *testing.T, p *player) {
		g := p.Game()
		for steps := 0; !g.Over() && steps < maxSteps; steps++ {
			seat := g.State.Waiting()[0]
			p.must(p.MoveForBot(seat, p.thrown(g.BotMove(seat, game.Bot{Level: pick(p.luck, levels)}))))
		}
		p.Finish()
		checkEnd(t, game.NewCatalog(s.Rules), p.Log.Records)
	})
}
