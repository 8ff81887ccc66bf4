package main

import (
	"fmt"
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
)

// contest is one player's run of games against like rivals, or alone, under the default options.
type contest struct {
	rules   game.Rules
	player  player
	rival   player
	rivals  int
	games   int
	targets []target
}

func (c contest) name() string {
	return fmt.Sprintf("%s, %s against %s", c.rules.Info().Kind, c.player.name, c.opposition())
}

func (c contest) opposition() string {
	switch c.rivals {
	case 0:
		return "nobody"
	case 1:
		return c.rival.name
	default:
		return fmt.Sprintf("%d × %s", c.rivals, c.rival.name)
	}
}

// bestYahtzeeMean is the mean of a solo game under the official rules and best play.
const bestYahtzeeMean = 254.5877

// contests lists the table's rows.
func contests() []contest {
	easy, normal, hard := bot(game.Easy), bot(game.Normal), bot(game.Hard)
	alone := func(p player, games int, targets ...target) contest {
		return contest{rules: yahtzee.Rules, player: p, games: games, targets: targets}
	}
	duel := func(p, rival player, targets ...target) contest {
		return contest{rules: blackjack.Rules, player: p, rival: rival, rivals: 1, games: 40_000, targets: targets}
	}
	threeWay := func(p, rival player, games int, targets ...target) contest {
		return contest{rules: ninetynine.Rules, player: p, rival: rival, rivals: 2, games: games, targets: targets}
	}

	all := []contest{
		alone(easy, 10_000),
		alone(normal, 10_000, abovePrevious("easy"), above(220, "220")),
		alone(hard, 100_000, abovePrevious("normal"), agreesWith(bestYahtzeeMean), quick),
		duel(normal, easy, above(0.5, "50%")),
		duel(hard, normal, above(0.5, "50%"), quick),
	}
	for n := 13; n <= 19; n++ {
		all = append(all, duel(hard, standOn(n), notBelow(0.5, "50%")))
	}
	return append(all,
		threeWay(normal, random, 30_000, above(0.55, "55%")),
		threeWay(normal, easy, 30_000, above(1.0/3, "a third")),
		threeWay(hard, normal, 9_000, above(1.0/3, "a third"), quick),
	)
}

func standOn(n int) player {
	strategy := blackjack.StandOn(n)
	return player{
		name:   fmt.Sprint("stand on ", n),
		choose: func(g *game.Game, seat int, _ *rand.Rand) game.Move { return strategy(g.State.Sight(seat)) },
	}
}
