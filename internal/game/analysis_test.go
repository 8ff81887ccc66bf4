package game_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
)

// study is a game that is played in order to be analysed.
type study struct {
	*testing.T
	rules game.Rules
	play  *game.Play
	log   *game.Log
}

func newStudy(t *testing.T, rules game.Rules, seats int, options, seed string) study {
	t.Helper()
	g := gametest.Start(t, rules, gametest.Table{Seats: seats, Options: options}, seed)
	return study{T: t, rules: rules, play: g.Play, log: g.Log}
}

func (s study) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s study) playOut(level game.Level) {
	s.Helper()
	for g := s.play.Game(); !g.Over(); {
		s.must(s.play.MoveBot(g.State.Waiting()[0], level))
	}
}

func (s study) analyse() *game.Analysis {
	s.Helper()
	s.play.Finish()
	analysis, err := game.NewCatalog(s.rules).Analyse(gametest.Each(s.log.Records))
	s.must(err)
	return analysis
}

// stumble makes one random step of Yahtzee: mostly a move, but also a freeze, a time-out or a resignation.
func (s study) stumble(luck *rand.Rand) {
	g := s.play.Game()
	seat := g.State.Waiting()[0]
	var err error
	switch n := luck.IntN(200); {
	case n == 0:
		err = s.play.Resign(luck.IntN(len(g.Seats)), game.GaveUp, 0)
	case n < 5:
		err = s.play.TimeOut()
	case n < 60:
		err = s.play.Move(seat, yahtzee.Freeze{Positions: luck.Perm(5)[:luck.IntN(6)]}, 0)
	case n < 110:
		err = s.play.Move(seat, yahtzee.Roll{}, 0)
	default:
		moves := g.State.Sight(seat).Moves()
		err = s.play.Move(seat, moves[luck.IntN(len(moves))], 0)
	}
	if refusal.CodeOf(err) == "" {
		s.must(err)
	}
}

func TestAnalysisSplitsEachYahtzeeTotal(t *testing.T) {
	t.Parallel()
	full, cutShort := 0, 0
	for seed := range 60 {
		options := []string{``, `{"rules":"basic","auto_yahtzee":true}`}[seed%2]
		s := newStudy(t, yahtzee.Rules, seed%3+1, options, strconv.Itoa(seed))
		for luck := rand.New(rand.NewPCG(uint64(seed), 0)); !s.play.Game().Over(); {
			s.stumble(luck)
		}
		scored, _ := s.play.Game().State.(game.Scored)
		for seat, a := range s.analyse().Seats {
			total, finished := scored.FinalScore(seat)
			if split := *a.Par + *a.Luck - a.Cost - *a.Unplayed; *a.Total != total || math.Abs(split-float64(total)) > 1e-6 {
				t.Errorf("seed %d, seat %d: total %d is given as %d and splits to %f", seed, seat, total, *a.Total, split)
			}
			if finished {
				full++
			} else {
				cutShort++
			}
			if finished && *a.Unplayed != 0 {
				t.Errorf("seed %d, seat %d: a full card has %f unplayed", seed, seat, *a.Unplayed)
			}
		}
	}
	if full < 20 || cutShort < 20 {
		t.Errorf("%d full cards and %d others: too few of one sort", full, cutShort)
	}
}

func TestAnalysisFindsNoCostInHardPlay(t *testing.T) {
	t.Parallel()
	for _, rules := range []game.Rules{yahtzee.Rules, blackjack.Rules, ninetynine.Rules} {
		s, info := newStudy(t, rules, 2, "", "hard"), rules.Info()
		s.playOut(game.Hard)
		analysis := s.analyse()
		if analysis.Unit != info.Unit || analysis.Estimate != info.Estimate {
			t.Errorf("%s: unit %s, estimate %t", info.Kind, analysis.Unit, analysis.Estimate)
		}
		for _, a := range analysis.Seats {
			if a.Decisions == 0 || a.Cost != 0 || (a.Par != nil) != (info.Unit == game.Points) {
				t.Errorf("%s: %+v", info.Kind, a)
			}
		}
	}
}

func TestAnalysisJudgesARollByTheDiceItKept(t *testing.T) {
	t.Parallel()
	s := newStudy(t, yahtzee.Rules, 1, "", "demo-10919823")
	s.must(s.play.Move(0, yahtzee.Roll{}, 0)) // 2 4 3 2 5
	s.must(s.play.Move(0, yahtzee.Freeze{Positions: []int{4}}, 0))
	s.must(s.play.Move(0, yahtzee.Freeze{Positions: []int{3}}, 0))
	s.must(s.play.Move(0, yahtzee.Roll{}, 0))
	seq := s.log.Seq
	s.must(s.play.Resign(0, game.GaveUp, 0))

	decisions := s.analyse().Decisions
	if len(decisions) != 1 {
		t.Fatalf("decisions = %+v, want the second roll alone", decisions)
	}
	d := decisions[0]
	moves, want := []game.Move{d.Made.Move, d.Best.Move}, []game.Move{yahtzee.Roll{Frozen: []int{3}}, yahtzee.Roll{Frozen: []int{0, 1, 2, 4}}}
	if d.Seq != seq || d.Prompt != 2 || d.Cost <= 0 || !reflect.DeepEqual(moves, want) {
		t.Errorf("decision = %+v", d)
	}
}

func TestAnalysisCountsTheLastOfChangedVotes(t *testing.T) {
	t.Parallel()
	s := newStudy(t, blackjack.Rules, 4, "", "cards-3") // red holds 3C 4S
	hit, stand := blackjack.Vote{Choice: blackjack.Hit}, blackjack.Vote{Choice: blackjack.Stand}
	s.must(s.play.Move(0, hit, 0))
	s.must(s.play.Move(2, hit, 0))
	s.must(s.play.Move(0, stand, 0))
	s.playOut(game.Normal)

	var made []game.Move
	for _, d := range s.analyse().Decisions {
		if d.Prompt == 1 && d.Seat%2 == 0 {
			made = append(made, d.Made.Move)
			if (d.Cost > 0) != (d.Seat == 0) {
				t.Errorf("decision = %+v", d)
			}
		}
	}
	if want := []game.Move{hit, stand}; !reflect.DeepEqual(made, want) {
		t.Errorf("red's first ballot = %v, want %v", made, want)
	}
}

func TestATimeOutIsADecisionToDoAsTheTeamDid(t *testing.T) {
	t.Parallel()
	s := newStudy(t, blackjack.Rules, 4, "", "cards-3") // red holds 3C 4S
	s.must(s.play.Move(0, blackjack.Vote{Choice: blackjack.Hit}, 0))
	s.must(s.play.TimeOut())
	s.must(s.play.TimeOut())
	s.playOut(game.Normal)

	var told []string
	for _, d := range s.analyse().Decisions {
		if d.Seat == 2 && d.Prompt <= 2 {
			if told = append(told, fmt.Sprint(d.Made.Move, " ", d.TimedOut, " ", d.Grade)); d.Lesson != nil {
				told = append(told, d.Sentence(game.You))
			}
		}
	}
	want := []string{"{hit} true best", "{stand} true blunder", "Your time ran out, and you stood on 15, which was likely to lose to a team that stood on 2 cards with a 7 showing. Hitting raises your chance of winning from about 3% to 35%."}
	if !reflect.DeepEqual(told, want) {
		t.Errorf("got %q, want %q", told, want)
	}
}

func BenchmarkAnalyse(b *testing.B) {
	for _, rules := range []game.Rules{yahtzee.Rules, blackjack.Rules, ninetynine.Rules} {
		g, catalog := gametest.Start(b, rules, gametest.Table{Seats: 2}, "benchmark"), game.NewCatalog(rules)
		for !g.Game().Over() {
			if err := g.MoveBot(g.Game().State.Waiting()[0], game.Easy); err != nil {
				b.Fatal(err)
			}
		}
		g.Finish()
		analyse := func() {
			if _, err := catalog.Analyse(gametest.Each(g.Log.Records)); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(string(rules.Info().Kind), func(b *testing.B) {
			for analyse(); b.Loop(); {
				analyse()
			}
		})
	}
}

func TestAnalysisNeedsAWholeGame(t *testing.T) {
	t.Parallel()
	s, catalog := newStudy(t, blackjack.Rules, 2, "", ""), game.NewCatalog(blackjack.Rules)
	if _, err := catalog.Analyse(gametest.Each(nil)); err == nil {
		t.Error("no records were analysed")
	}
	if _, err := catalog.Analyse(gametest.Each(s.log.Records)); refusal.CodeOf(err) != refusal.GameNotOver {
		t.Errorf("a running game: %v", err)
	}
	cutOff := func(yield func(game.Record, error) bool) {
		_ = yield(s.log.Records[0], nil) && yield(game.Record{}, context.Canceled)
	}
	if _, err := catalog.Analyse(cutOff); !errors.Is(err, context.Canceled) {
		t.Errorf("a read that failed: %v", err)
	}
}
