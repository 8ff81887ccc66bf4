package game_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
)

func (s study) checkSums() *game.Analysis {
	s.Helper()
	analysis := s.analyse()
	gametest.CheckSums(s.T, game.NewCatalog(s.rules), s.log.Records, analysis)
	return analysis
}

func TestASeatsSumsAreThoseOfTheAnalysis(t *testing.T) {
	t.Parallel()
	told := map[game.LessonCode]bool{}
	for seed := range 32 {
		options := []string{``, `{"rules":"basic","auto_yahtzee":true}`}[seed/4%2]
		s := newStudy(t, yahtzee.Rules, seed%4+1, options, strconv.Itoa(seed))
		for g, luck := s.play.Game(), rand.New(rand.NewPCG(uint64(seed), 0)); !g.Over(); {
			if seat := g.State.Waiting()[0]; luck.IntN(2) == 0 {
				s.must(s.play.Move(seat, g.BotMove(seat, game.Bot{Level: game.Hard, PlaysToWin: true}), 0))
			} else {
				s.stumble(luck)
			}
		}
		for _, d := range s.checkSums().Decisions {
			if d.Lesson != nil {
				told[d.Lesson.Code()] = true
			}
		}
	}
	for _, lesson := range append(yahtzee.Rules.Lessons(), game.PlayedToWin{}) {
		if !told[lesson.Code()] {
			t.Errorf("no game had a case of %s", lesson.Code())
		}
	}
	for _, rules := range []game.Rules{blackjack.Rules, ninetynine.Rules} {
		s := newStudy(t, rules, 2, "", "sums")
		s.playOut(game.Easy)
		s.checkSums()
	}
}

func BenchmarkSumUp(b *testing.B) {
	for _, seats := range []int{1, 2, 4} {
		g, catalog := gametest.Start(b, yahtzee.Rules, gametest.Table{Seats: seats}, "benchmark"), game.NewCatalog(yahtzee.Rules)
		for !g.Game().Over() {
			if err := g.MoveBot(g.Game().State.Waiting()[0], game.Easy); err != nil {
				b.Fatal(err)
			}
		}
		g.Finish()
		sumUp := func() {
			if _, err := catalog.SumUp(gametest.Each(g.Log.Records), 0); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(strconv.Itoa(seats)+" seats", func(b *testing.B) {
			for sumUp(); b.Loop(); {
				sumUp()
			}
		})
	}
}
