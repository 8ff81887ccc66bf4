package yahtzee

import (
	"math"
	"strconv"
	"testing"

	"parlor/internal/game"
)

// soloTotal lets a bot play a whole game.
func soloTotal(tb testing.TB, level game.Level, options string, seed int) int {
	table := start(tb, 1, 1, options, strconv.Itoa(seed))
	for play := table.Play(table.log); !table.Over(); {
		if err := play.MoveBot(0, level); err != nil {
			tb.Fatal(err)
		}
	}
	return table.State.Result().Seats[0].Points
}

func TestMeansRiseWithTheLevel(t *testing.T) {
	t.Parallel()
	// A total's standard deviation is about 60, so a mean of 400 games is good to about 3.
	const games = 400
	for level, want := range map[game.Level][2]float64{game.Easy: {180, 210}, game.Normal: {220, 254}, game.Hard: {245, 264}} {
		sum := 0
		for seed := range games {
			sum += soloTotal(t, level, "", seed)
		}
		if mean := float64(sum) / games; mean < want[0] || mean > want[1] {
			t.Errorf("%s averages %.1f, want %v", level, mean, want)
		}
	}
}

func TestHardPlaysTheFirstRankedMove(t *testing.T) {
	t.Parallel()
	for seed := range 10 {
		for table := start(t, 1, 1, "", strconv.Itoa(seed)); !table.Over(); {
			move := table.BotMove(0, game.Bot{Level: game.Hard})
			equal(t, "move", move, table.State.Sight(0).Rank()[0].Move)
			table.move(0, move)
		}
	}
}

func TestChoices(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		level game.Level
		roll  DiceRolled
		want  game.Move
	}{
		{game.Easy, rolled("1 3 4 5 1", 2), Roll{Frozen: []int{0, 4}}},
		{game.Easy, rolled("2 3 4 5 5", 2), Score{SmallStraight}},
		{game.Normal, rolled("2 3 4 5 5", 2), Roll{Frozen: []int{0, 1, 2, 3}}},
		{game.Easy, rolled("2 2 2 2 6", 0), Score{ThreeOfAKind}},
		{game.Normal, rolled("2 2 2 2 6", 0), Score{Twos}},
		{game.Hard, rolled("6 6 6 6 6", 2), Score{Yahtzee}},
	} {
		equal(t, string(c.level), start(t, 1, 1, "", "").given(c.roll).BotMove(0, game.Bot{Level: c.level}), c.want)
	}
}

func TestMovesKeepEachSetOfFacesOnce(t *testing.T) {
	t.Parallel()
	for text, rolls := range map[string]int{"1 2 3 4 6": 31, "2 2 3 2 6": 15, "5 5 5 5 5": 5} {
		table := start(t, 1, 2, "", "").given(rolled(text, 1))
		equal(t, "moves with "+text, len(table.State.Sight(0).Moves()), 13+rolls)
		equal(t, "moves out of turn", len(table.State.Sight(1).Moves()), 0)
	}
}

func TestRankValuesTheFinalTotal(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 1, "", "").givenRounds(lastRound-1).given(CategoryScored{Category: Yahtzee, Points: 50}, rolled("6 1 5 4 2", 1))
	ranked := table.State.Sight(0).Rank()
	equal[game.Move](t, "best move", ranked[0].Move, Roll{Frozen: []int{0, 2, 3}})
	if want := 50.0 + 15 + 2*3.5; math.Abs(ranked[0].Value-want) > 1e-9 {
		t.Errorf("value = %f, want %f", ranked[0].Value, want)
	}
}

func BenchmarkChoose(b *testing.B) {
	sight := start(b, 1, 1, "", "").givenRounds(3).given(rolled("1 2 3 4 6", 2)).State.Sight(0)
	for _, level := range []game.Level{game.Easy, game.Normal, game.Hard} {
		b.Run(string(level), func(b *testing.B) {
			sight.Choose(game.Bot{Level: level}, nil)
			for b.Loop() {
				sight.Choose(game.Bot{Level: level}, nil)
			}
		})
	}
}

func BenchmarkSoloGame(b *testing.B) {
	for _, level := range []game.Level{game.Easy, game.Normal, game.Hard} {
		b.Run(string(level), func(b *testing.B) {
			soloTotal(b, level, "", 0)
			games, sum := 0, 0
			for ; b.Loop(); games++ {
				sum += soloTotal(b, level, "", games)
			}
			b.ReportMetric(float64(sum)/float64(games), "points/game")
		})
	}
}
