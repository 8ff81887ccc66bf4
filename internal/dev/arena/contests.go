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
	sampled int // if not 0, one position in so many has its chances of winning checked, in place of the result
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

// contests lists the rows of the table of strength, and the columns of that of calibration.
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
	toWin := func(rivals, games int, targets ...target) contest {
		p := playerOf("hard, playing to win", game.Bot{Level: game.Hard, PlaysToWin: true})
		return contest{rules: yahtzee.Rules, player: p, rival: hard, rivals: rivals, games: games, targets: targets}
	}
	alike := func(rules game.Rules, p player, seats, games, sampled int, targets ...target) contest {
		return contest{rules: rules, player: p, rival: p, rivals: seats - 1, games: games, sampled: sampled, targets: targets}
	}

	all := []contest{
		alone(easy, 10_000),
		alone(normal, 10_000, abovePrevious("easy"), above(220, "220")),
		alone(hard, 100_000, abovePrevious("normal"), agreesWith(bestYahtzeeMean), quick),
		toWin(1, 100_000, above(0.504, "50.4%"), quick),
		toWin(3, 40_000, above(0.25, "25%"), quick),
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
		alike(yahtzee.Rules, hard, 2, 30_000, 8, calibratedTo(2)),
		alike(yahtzee.Rules, hard, 4, 20_000, 16, calibratedTo(2)),
		alike(blackjack.Rules, hard, 2, 100_000, 2),
		alike(blackjack.Rules, normal, 2, 100_000, 2),
		alike(ninetynine.Rules, hard, 3, 5_000, 4),
		alike(ninetynine.Rules, normal, 3, 5_000, 8),
	)
}

// standOn hits below n and stands from there up, as a yardstick for the bots.
func standOn(n int) player {
	choose := func(g *game.Game, seat int, _ *rand.Rand) game.Move {
		view, _ := g.State.View(game.ViewerAt(g.Seats, seat)).(blackjack.View)
		for _, team := range view.Teams {
			if team.Team == g.Seats[seat].Side() && *team.Total < n {
				return blackjack.Vote{Choice: blackjack.Hit}
			}
		}
		return blackjack.Vote{Choice: blackjack.Stand}
	}
	return player{name: fmt.Sprint("stand on ", n), choose: choose}
}
