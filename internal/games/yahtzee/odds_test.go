package yahtzee

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/race"
	"parlor/internal/games/yahtzee/scoring"
)

var toWin = game.Bot{Level: game.Hard, PlaysToWin: true}

// lastTurn counts out a turn with one box open, given what each final total is worth.
func lastTurn(rules scoring.Rules, p race.Player, worth func(total int) float64) counter {
	known, box := map[int]float64{}, slices.Collect(p.Card.Open().All())[0]
	return count(func(d scoring.Dice) float64 {
		total := p.Total + rules.Score(p.Card, d, box).Total()
		if _, ok := known[total]; !ok {
			known[total] = worth(total)
		}
		return known[total]
	})
}

func share(own, other int) float64 { return float64(cmp.Compare(own, other)+1) / 2 }

func TestTheLastRoundIsExact(t *testing.T) {
	t.Parallel()
	luck, undecided := rand.New(rand.NewPCG(1, 2)), 0
	player := func(box int) race.Player {
		card := scoring.Card{Filled: scoring.AllBoxes &^ scoring.Only(scoring.Box(box)), Upper: 45 + luck.IntN(20)}
		card.Fifty = card.Filled.Has(scoring.Yahtzee) && luck.IntN(2) == 0
		return race.Player{Card: card, Total: 200 + luck.IntN(15)}
	}
	for i := range 2 * scoring.NumBoxes {
		own, rival := player(i/2), player(luck.IntN(scoring.NumBoxes))
		s := sight{rules: Options{}.scoring(), card: own.Card, total: own.Total, inTurn: true, rollsLeft: luck.IntN(3)}
		worth := func(total int) float64 {
			return 1 - lastTurn(s.rules, rival, func(theirs int) float64 { return share(theirs, total) }).after(nil, 3)
		}
		if i%2 == 1 {
			rival.Card.Filled, worth = scoring.AllBoxes, func(total int) float64 { return share(total, rival.Total) }
		}
		for position := range s.dice {
			s.dice[position] = 1 + luck.IntN(6)
		}
		s.rivals = []race.Player{rival}
		plain, ranked := lastTurn(s.rules, own, worth), s.Rank()
		for _, v := range ranked {
			want := plain.worth(s.dice)
			if roll, ok := v.Move.(Roll); ok {
				want = plain.after(holdOf(roll.Frozen).faces(s.dice), s.rollsLeft)
			}
			if !v.Odds.Exact || math.Abs(v.Odds.Chance-want) > 1e-9 {
				t.Errorf("%+v: %v has %+v, want exactly %v", s, v.Move, v.Odds, want)
			}
		}
		best := game.BestOdds(ranked).Chance
		if chances := s.race().Chances(s.dice, s.rollsLeft); math.Abs(chances[0]-best)+math.Abs(chances[1]-(1-best)) > 2e-9 {
			t.Errorf("%+v: the chances are %v, and the best move's is %v", s, chances, best)
		}
		if best > 0.05 && best < 0.95 {
			undecided++
		}
	}
	equal(t, "enough are undecided", undecided >= 10, true)
}

// TestPlayingToWin follows whole games between bots that do.
func TestPlayingToWin(t *testing.T) {
	t.Parallel()
	gambles := 0
	for seed := range 9 {
		table := start(t, 1, 2+seed%3, "", strconv.Itoa(seed))
		for !table.Over() {
			seat := table.State.Waiting()[0]
			ranked, move := table.State.Sight(seat).Rank(), table.BotMove(seat, toWin)
			best := game.BestOdds(ranked)
			made := ranked[slices.IndexFunc(ranked, func(v game.Valued) bool { return reflect.DeepEqual(v.Move, move) })]
			if lost := best.Chance - made.Odds.Chance; lost > 0.005 || (best.Exact && lost > 0) {
				t.Errorf("seed %d, event %d: the bot passed up %v", seed, table.Seq, lost)
			}
			equal(t, "the advice", adviceAt(table, seat).Odds, best)
			if chance := table.State.WinChances()[seat]; math.Abs(chance-best.Chance) > 1e-8 {
				t.Errorf("seed %d, event %d: the seat's chance is %v, and its best move's %v", seed, table.Seq, chance, best)
			}
			table.move(seat, move)
		}
		table.Play(table.log).Finish()
		analysis, err := game.NewCatalog(Rules).Analyse(gametest.Each(table.log.Records))
		equal(t, "the error", err, nil)
		for _, d := range analysis.Decisions {
			if equal(t, "the grade", d.Grade, game.GradeBest); d.Cost > 0 {
				gambles++
				equal(t, "the lesson", d.Lesson.Code(), game.PlayedToWinCode)
			}
		}
		equal(t, "mistakes", analysis.Seats[0].Mistakes, game.Mistakes{})
	}
	equal(t, "there were gambles", gambles > 20, true)
}

// adviceAt asks about a game as someone would who copied its cards.
func adviceAt(t table, seat int) Advice {
	view := t.view()
	var cards []Card
	for _, c := range slices.Concat(view.Scorecards[seat:], view.Scorecards[:seat]) {
		cards = append(cards, Card{c.Scores, c.YahtzeeBonus})
	}
	advice, err := Advise(Position{Card: cards[0], Rivals: cards[1:], Dice: view.Dice, RollsLeft: view.RollsLeft})
	equal(t, "the error", err, nil)
	return advice
}

func TestOnlyHardWithRivalsPlaysToWin(t *testing.T) {
	t.Parallel()
	// Chance is left. Standing pat on 23 loses by 2.
	behind := func(seats int) table {
		g := start(t, 1, seats, "", "").givenRounds(lastRound)
		if seats > 1 {
			g.given(scored(Chance, 25))
		}
		return g.given(rolled("4 4 5 5 5", 1))
	}
	equal[game.Move](t, "hard", behind(2).BotMove(1, game.Bot{Level: game.Hard}), Score{Chance})
	equal[game.Move](t, "to win", behind(2).BotMove(1, toWin), Roll{Frozen: []int{2, 3, 4}})
	equal[game.Move](t, "normal", behind(2).BotMove(1, game.Bot{Level: game.Normal, PlaysToWin: true}), Score{Chance})
	equal[game.Move](t, "alone", behind(1).BotMove(0, toWin), Score{Chance})
}

func TestAnalysisOfALastGamble(t *testing.T) {
	t.Parallel()
	// Beside 5 5 5, two dice beat 25 in 3 throws of 36, and tie it in 3.
	decide := func(e ...game.Event) game.Decision {
		g := start(t, 1, 2, "", "").givenRounds(lastRound).given(scored(Chance, 25), rolled("4 4 5 5 5", 1)).given(e...)
		g.Play(g.log).Finish()
		analysis, err := game.NewCatalog(Rules).Analyse(gametest.Each(g.log.Records))
		equal(t, "the error", err, nil)
		return analysis.Decisions[len(analysis.Decisions)-1]
	}
	gamble := decide(frozen(2, 3, 4), rolled("1 1 5 5 5", 0), scored(Chance, 17))
	equal(t, "the grade", gamble.Grade, game.GradeBest)
	equal(t, "the lesson", gamble.Sentence(game.You), "You gave up 1.0 points on average, which raised your chance of winning from 0% to 13%.")
	equal(t, "a lesser gamble", decide(frozen(0, 2, 3, 4), rolled("4 1 5 5 5", 0), scored(Chance, 20)).Grade, game.GradeGood)

	pat := decide(scored(Chance, 23))
	equal(t, "the cost", pat.Cost, 0)
	equal[game.Move](t, "the move to win", pat.ToWin.Move, Roll{Frozen: []int{2, 3, 4}})
	equal(t, "its odds", pat.ToWin.Odds, &game.Odds{Chance: 0.125, Exact: true})
}

func TestFullCardsSplitFirstPlace(t *testing.T) {
	t.Parallel()
	card := func(chance int) string {
		return `"scores":{"chance":` + strconv.Itoa(chance) + `,` + allButChance + `}`
	}
	for want, rivals := range map[float64]string{
		1:           `{` + card(19) + `}`,
		0:           `{` + card(19) + `},{` + card(21) + `}`,
		0.333333333: `{` + card(20) + `},{` + card(5) + `},{` + card(20) + `}`,
		0.25:        `{` + card(20) + `},{` + card(20) + `},{` + card(20) + `}`,
	} {
		advice, err := advise(`{"rolls_left":3,` + card(20) + `,"rivals":[` + rivals + `]}`)
		equal(t, "the error", err, nil)
		equal(t, "the odds", advice.Odds, &game.Odds{Chance: want, Exact: true})
	}
}

func BenchmarkPlayToWin(b *testing.B) {
	for name, g := range map[string]table{
		"two seats":  start(b, 1, 2, "", "").givenRounds(3),
		"four seats": start(b, 1, 4, "", "").givenRounds(3),
		"last round": start(b, 1, 2, "", "").givenRounds(lastRound),
	} {
		b.Run(name, func(b *testing.B) {
			s := g.given(rolled("1 2 3 4 6", 2)).State.Sight(0)
			s.Choose(toWin, nil)
			for b.Loop() {
				s.Choose(toWin, nil)
			}
		})
	}
}
