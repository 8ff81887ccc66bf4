package main

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/platform/refusal"
)

func sampleOf(values ...float64) sample {
	var s sample
	for _, x := range values {
		s.add(x)
	}
	return s
}

func TestSampleGivesTheMeanAndItsInterval(t *testing.T) {
	s := sampleOf(2, 4, 4)
	s.merge(sampleOf(4, 5, 5, 7, 9))
	// The squared deviations sum to 32, so the standard error is √(32 / 7 / 8).
	got := []float64{s.mean(), s.standardError(), s.low(), s.high()}
	for i, want := range []float64{5, 0.755929, 3.518406, 6.481594} {
		if math.Abs(got[i]-want) > 1e-6 {
			t.Errorf("figure %d is %f, want %f", i, got[i], want)
		}
	}
}

func TestTargetsHeedTheInterval(t *testing.T) {
	// The mean is 10 with a standard error of 1, so the interval is 8.04 to 11.96.
	r := row{tally: tally{scores: sampleOf(9, 11), moves: 2, thinking: 9 * time.Millisecond}, previous: sampleOf(5, 7)}
	for _, c := range []struct{ met, missed target }{
		{above(8, "8"), above(8.1, "8.1")},
		{notBelow(11.9, "11.9"), notBelow(12, "12")},
		{agreesWith(12.9), agreesWith(13.1)},
		{agreesWith(7.1), agreesWith(6.9)},
	} {
		if !c.met.met(r) || c.missed.met(r) {
			t.Errorf("want %q met and %q missed", c.met.text, c.missed.text)
		}
	}
	worse := r
	worse.previous, worse.thinking = sampleOf(6, 8), 10*time.Millisecond
	for _, target := range []target{abovePrevious("the last"), quick} {
		if !target.met(r) || target.met(worse) {
			t.Errorf("%q does not tell the rows apart", target.text)
		}
	}
}

func TestRowsReadAsMarkdown(t *testing.T) {
	r := row{
		contest: threeWayOf(bot(game.Hard), 4, above(-1, "nothing"), above(0.5, "half")),
		tally:   tally{scores: sampleOf(1, 0, 0, 0), moves: 2, thinking: 3 * time.Millisecond},
	}
	want := "| Ninety-Nine | hard | 2 × random | 4 | 25.0% ± 49.0 | 1.500 ms |"
	if r.String() != want {
		t.Errorf("got\n%s, want\n%s", r, want)
	}
	const missed = "ninety_nine, hard against 2 × random missed a target: above half"
	if got := r.misses(); len(got) != 1 || got[0].Error() != missed {
		t.Errorf("got the misses %q, want only %q", got, missed)
	}
}

func TestCalibrationComparesEachTenthWithItsResults(t *testing.T) {
	r := row{contest: threeWayOf(bot(game.Hard), 4)}
	var other calibration
	r.chances.add([]float64{0.71875, 0.28125, 0}, []float64{1, 0, 0})
	other.add([]float64{0.78125, 0.21875, 0}, []float64{0.5, 0.5, 0})
	if r.chances.merge(&other); !calibratedTo(2).met(r) {
		t.Errorf("true chances are out by %f", r.chances.widestGap())
	}
	if r.chances.add([]float64{1, 0, 0}, []float64{0, 0, 1}); calibratedTo(99).met(r) {
		t.Error("a certain win that was lost is not noticed")
	}
	for _, want := range []string{"| 0 to 10% | 0.0 → 25.0 |", "| 10 to 20% |  |", "| 70 to 80% | 75.0 → 75.0 |", "| Widest gap | 100.0 |"} {
		if table := calibrations([]row{r}); !strings.Contains(table, want) {
			t.Errorf("want %q in\n%s", want, table)
		}
	}
}

func threeWayOf(p player, games int, targets ...target) contest {
	return contest{rules: ninetynine.Rules, player: p, rival: random, rivals: 2, games: games, targets: targets}
}

func TestScoresDependOnTheSeedAlone(t *testing.T) {
	scores := func(seed string, cores int) sample {
		tally, err := threeWayOf(bot(game.Normal), 300).hold(seed, cores)
		if err != nil {
			t.Fatal(err)
		}
		return tally.scores
	}
	one, many, other := scores("a", 1), scores("a", 4), scores("b", 4)
	if one.n != 300 || one != many || one == other {
		t.Errorf("one core gives %v, four give %v, and another seed %v", one, many, other)
	}
}

func TestThePlayerSitsInEachSeatAlike(t *testing.T) {
	var sat [3]int
	var last *game.Game
	spy := player{choose: func(g *game.Game, seat int, luck *rand.Rand) game.Move {
		if g != last {
			last = g
			sat[seat]++
		}
		return random.choose(g, seat, luck)
	}}
	c := threeWayOf(spy, 0)
	c.rival = bot(game.Normal)
	for n := range 12 {
		if err := c.play("seats", n, &tally{}); err != nil {
			t.Fatal(err)
		}
	}
	if sat != [3]int{4, 4, 4} {
		t.Errorf("the player had the seats %v times", sat)
	}
}

func TestAnIllegalMoveStopsTheRun(t *testing.T) {
	cheat := player{choose: func(*game.Game, int, *rand.Rand) game.Move { return blackjack.Vote{Choice: blackjack.Hit} }}
	if err := run(nil, []contest{threeWayOf(cheat, 2)}, io.Discard); refusal.CodeOf(err) != refusal.WrongGameKind {
		t.Errorf("got %v", err)
	}
}

func TestAMissedTargetFailsTheRun(t *testing.T) {
	for p, want := range map[*player]error{new(bot(game.Normal)): nil, &random: errMissed} {
		if err := run(nil, []contest{threeWayOf(*p, 300, above(0.45, "45%"))}, io.Discard); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", p.name, err, want)
		}
	}
}

func TestFlagsChooseTheKindAndTheGames(t *testing.T) {
	for kind, want := range map[string]struct {
		name string
		rows int
	}{"yahtzee": {"Yahtzee", 5}, "blackjack": {blackjack.Rules.Info().Name, 9}, "ninety_nine": {"Ninety-Nine", 3}} {
		var out strings.Builder
		// So few games settle no target.
		if err := run([]string{"-kind", kind, "-games", "6"}, contests(), &out); err != nil && !errors.Is(err, errMissed) {
			t.Fatal(err)
		}
		rows, chances, _ := strings.Cut(strings.TrimPrefix(out.String(), header), "\n| Given → won | "+want.name)
		if !strings.Contains(chances, "| Games | 6 |") {
			t.Errorf("%s has no calibration in\n%s", kind, &out)
		}
		for _, part := range []string{"\n", "| " + want.name + " |", "| 6 |"} {
			if strings.Count(rows, part) != want.rows {
				t.Errorf("want %q %d times in\n%s", part, want.rows, rows)
			}
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-kind chess": "-kind must be one of yahtzee, blackjack, ninety_nine",
		"-games 1":    "-games must be at least 2",
		"-games -5":   "-games must be at least 2",
		"yahtzee":     `"yahtzee" is not a flag`,
	} {
		if _, err := parse(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
