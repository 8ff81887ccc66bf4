package gametest

import (
	"math/rand/v2"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

// maxSteps is far more than any game takes.
const maxSteps = 20_000

// PlayRandom plays the game of that seed to its end, and returns its records, Started to Finished.
// Its moves are legal and random. In about half of all seeds, seats also time out and resign.
func PlayRandom(t testing.TB, rules game.Rules, table Table, seed string) []game.Record {
	t.Helper()
	playout := Start(t, rules, table, seed)
	newPlayer(t, playout, seed).playOut(func() {})
	return playout.Log.Records
}

// player plays every seat of a game at random.
type player struct {
	Playout
	t     testing.TB
	luck  *rand.Rand
	stray []game.Move // tried now and then, whether legal or not

	lateRate, resignRate float64 // a step
}

func newPlayer(t testing.TB, playout Playout, seed string) *player {
	p := &player{Playout: playout, t: t, luck: luckOf(seed)}
	if p.luck.IntN(2) == 0 {
		p.lateRate, p.resignRate = pick(p.luck, []float64{0.05, 0.4}), pick(p.luck, []float64{0, 0.02, 0.2})
	}
	return p
}

// playOut ends the game. It calls between at each point where a table could be stored and loaded again.
func (p *player) playOut(between func()) {
	for steps := 0; !p.Game().Over(); steps++ {
		if steps == maxSteps {
			p.t.Fatalf("the game has not ended after %d steps", steps)
		}
		between()
		p.step()
	}
	p.Finish()
	between()
}

func (p *player) step() {
	g := p.Game()
	waiting := g.State.Waiting()
	if len(waiting) == 0 {
		p.t.Fatalf("after event %d the game is not over, yet waits for nobody", g.Seq)
	}
	p.Log.Now = p.Log.Now.Add(100 * time.Millisecond)

	anyone := p.luck.IntN(len(g.Seats))
	switch late := p.luck.Float64() < p.lateRate; {
	case late && g.RealDice:
		p.must(p.Resign(waiting[0], game.Abandoned, 0))
	case late:
		p.Log.Now = g.Deadline()
		p.must(p.TimeOut())
	case p.luck.Float64() < p.resignRate && g.State.InPlay(anyone):
		p.must(p.Resign(anyone, game.GaveUp, 0))
	case len(p.stray) > 0 && p.luck.IntN(3) == 0:
		p.try(pick(p.luck, []int{anyone, waiting[0]}), pick(p.luck, p.stray))
	default:
		// A seat that is not waited for may still have moves, such as changing its vote.
		seat, moves := anyone, g.State.Sight(anyone).Moves()
		if len(moves) == 0 {
			seat = pick(p.luck, waiting)
			moves = g.State.Sight(seat).Moves()
		}
		if len(moves) == 0 {
			p.t.Fatalf("after event %d seat %d is waited for, yet has no move", g.Seq, seat)
		}
		p.must(p.Move(seat, p.thrown(pick(p.luck, moves)), g.State.Prompt()))
	}
}

// thrown is a move as its player would send it.
func (p *player) thrown(move game.Move) game.Move {
	if p.table.Throw == nil {
		return move
	}
	return p.table.Throw(p.Game().State, move, p.luck)
}

// try makes a move that may be refused. If it is, nothing must have changed.
func (p *player) try(seat int, move game.Move) {
	before, records, draws := snapshot(p.t, p.Game()), len(p.Log.Records), p.Drawn()
	err := p.Move(seat, move, 0)
	switch {
	case err == nil:
	case refusal.CodeOf(err) == "":
		p.t.Fatalf("seat %d was refused %s with no code: %v", seat, JSON(p.t, move), err)
	case len(p.Log.Records) != records || p.Drawn() != draws || snapshot(p.t, p.Game()) != before:
		p.t.Fatalf("seat %d was refused %s (%v), yet the game changed", seat, JSON(p.t, move), err)
	}
}

func (p *player) must(err error) {
	if err != nil {
		p.t.Fatalf("after event %d: %v", p.Game().Seq, err)
	}
}
