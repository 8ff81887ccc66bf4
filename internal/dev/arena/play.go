package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/game"
)

// player is a way of choosing moves.
type player struct {
	name   string
	choose func(g *game.Game, seat int, luck *rand.Rand) game.Move
	timed  bool
}

func bot(level game.Level) player { return playerOf(string(level), game.Bot{Level: level}) }

func playerOf(name string, bot game.Bot) player {
	return player{
		name:   name,
		choose: func(g *game.Game, seat int, _ *rand.Rand) game.Move { return g.BotMove(seat, bot) },
		timed:  bot.Level == game.Hard,
	}
}

var random = player{name: "random", choose: func(g *game.Game, seat int, luck *rand.Rand) game.Move {
	moves := g.State.Sight(seat).Moves()
	return moves[luck.IntN(len(moves))]
}}

// tally is how a contest's player has fared.
type tally struct {
	scores   sample
	chances  calibration
	moves    int // that were timed
	thinking time.Duration
}

func (t *tally) merge(other tally) {
	t.scores.merge(other.scores)
	t.chances.merge(&other.chances)
	t.moves += other.moves
	t.thinking += other.thinking
}

func (t tally) moveTime() time.Duration { return t.thinking / time.Duration(max(t.moves, 1)) }

// hold plays the contest's games on that many cores. The scores depend on the seed alone.
func (c contest) hold(seed string, cores int) (tally, error) {
	// A game that does not count lets a bot build its tables before it is timed.
	if err := c.play(seed, 0, &tally{}); err != nil {
		return tally{}, err
	}
	var (
		begun   atomic.Int64
		workers sync.WaitGroup
		parts   = make([]tally, cores)
		errs    = make([]error, cores)
	)
	for core := range cores {
		workers.Go(func() {
			var part tally
			for n := int(begun.Add(1)); n <= c.games && errs[core] == nil; n = int(begun.Add(1)) {
				errs[core] = c.play(seed, n, &part)
			}
			parts[core] = part
		})
	}
	workers.Wait()

	var total tally
	for _, part := range parts {
		total.merge(part)
	}
	return total, errors.Join(errs...)
}

// play adds game n to a tally. Seat 0 always opens, and the contest's player moves up a seat each game.
func (c contest) play(seed string, n int, t *tally) error {
	started := game.Started{
		Kind: c.rules.Info().Kind, Number: 1, Seats: c.seats(),
		Seed: game.SeedFrom(fmt.Sprintf("%s: %s, game %d", seed, c.name(), n)),
	}
	p, err := game.Begin(c.rules, started, &game.Log{})
	if err != nil {
		return err
	}
	g, own := p.Game(), n%len(started.Seats)
	luck := rand.New(rand.NewChaCha8(started.Seed))
	var positions [][]float64
	for !g.Over() {
		if c.sampled > 0 && luck.IntN(c.sampled) == 0 {
			positions = append(positions, g.State.WinChances())
		}
		seat, mover := g.State.Waiting()[0], c.rival
		mover.timed = false
		if seat == own {
			mover = c.player
		}
		if err := p.Move(seat, t.ask(mover, g, seat, luck), 0); err != nil {
			return fmt.Errorf("game %d: %s was refused: %w", n, mover.name, err)
		}
	}
	result := g.State.Result()
	shares := g.Shares(result)
	for _, chances := range positions {
		t.chances.add(chances, shares)
	}
	if c.rivals == 0 {
		t.scores.add(float64(result.Seats[own].Points))
	} else {
		t.scores.add(shares[own])
	}
	return nil
}

func (t *tally) ask(p player, g *game.Game, seat int, luck *rand.Rand) game.Move {
	if !p.timed {
		return p.choose(g, seat, luck)
	}
	start := time.Now()
	move := p.choose(g, seat, luck)
	t.thinking += time.Since(start)
	t.moves++
	return move
}

// seats puts each player on a team of their own, in a game that has teams.
func (c contest) seats() []game.Seat {
	seats := make([]game.Seat, 1+c.rivals)
	for i, team := range c.rules.Info().Teams {
		seats[i].Team = &team
	}
	return seats
}
