package yahtzee

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

const realDice = `{"real_dice":true}`

// throw gives a roll the dice that a real table might have.
func throw(gameState game.State, m game.Move, luck *rand.Rand) game.Move {
	roll, ok := m.(Roll)
	if !ok {
		return m
	}
	s := gameState.(*state)
	faces := s.players[s.current].dice
	for position := range faces {
		if !holdOf(roll.Frozen).has(position) {
			faces[position] = 1 + luck.IntN(scoring.Faces)
		}
	}
	roll.Dice, roll.Last = faces[:], luck.IntN(4) == 0
	return roll
}

func entered(text string, frozen ...int) Roll { return Roll{Frozen: frozen, Dice: dice(text)} }

func last(text string) Roll { return Roll{Dice: dice(text), Last: true} }

func TestRealDiceAreTakenAsTheyLie(t *testing.T) {
	t.Parallel()
	g := start(t, 1, 1, realDice, "")
	equal(t, "first roll", g.move(0, entered("6 2 6 3 1")), []game.Event{rolled("6 2 6 3 1", 2)})
	for what, roll := range map[string]Roll{
		"no dice": {}, "four": entered("1 2 3 4"), "a seven": entered("1 2 3 4 7"), "a frozen die turned": entered("6 6 5 1 1", 0, 2),
	} {
		events, code := g.try(0, roll)
		equal(t, what, fmt.Sprint(len(events), code), fmt.Sprint(0, refusal.InvalidRequest))
	}
	equal(t, "last roll", g.move(0, Roll{Frozen: []int{0, 2}, Dice: dice("6 6 6 1 1"), Last: true}),
		[]game.Event{frozen(0, 2), DiceRolled{Dice: dice("6 6 6 1 1"), Last: true}})
	_, code := g.try(0, entered("6 6 6 6 6"))
	equal(t, "one more", code, NoRollsLeft)
	equal(t, "draws", g.State.Draws(), 0)
}

func TestParlorsDiceCannotBeChosenOrTakenBack(t *testing.T) {
	t.Parallel()
	g := start(t, 1, 1, "", "").given(rolled("1 2 3 4 6", 2))
	for _, c := range []struct {
		move game.Move
		want refusal.Code
	}{{entered("6 6 6 6 6"), refusal.InvalidRequest}, {Roll{Last: true}, refusal.InvalidRequest}, {TakeBack{}, RealDiceOnly}} {
		_, code := g.try(0, c.move)
		equal(t, fmt.Sprint(c.move), code, c.want)
	}
}

func TestTakebacksLeadBackThroughEveryPosition(t *testing.T) {
	t.Parallel()
	g, luck := start(t, 1, 3, realDice, ""), rand.New(rand.NewPCG(1, 2))
	var views []View
	var seats []int
	for range game.MaxChanges {
		seat := g.State.Waiting()[0]
		moves := g.State.Sight(seat).Moves()
		move := throw(g.State, moves[luck.IntN(len(moves))], luck)
		views, seats = append(views, g.view()), append(seats, seat)
		g.move(seat, move)
		if g.view().Round == scoring.NumBoxes {
			break
		}
	}
	for i, want := range slices.Backward(views) {
		prompt := g.State.Prompt()
		_, code := g.try((seats[i]+1)%3, TakeBack{})
		equal(t, "another seat's takeback", code, refusal.NotYourTurn)
		g.move(seats[i], TakeBack{})
		equal(t, fmt.Sprint("before entry ", i), g.view(), want)
		equal(t, "the prompt", g.State.Prompt(), prompt+1)
	}
	_, code := g.try(0, TakeBack{})
	equal(t, "at the start", code, NothingToTakeBack)
}

func TestATakebackUndoesTheBonuses(t *testing.T) {
	t.Parallel()
	g := start(t, 1, 1, realDice, "").given(scored(Yahtzee, 50), scored(Fives, 25), scored(Fours, 20))
	g.move(0, last("6 6 6 6 6"))
	g.move(0, Score{Sixes})
	equal(t, "with both bonuses", g.view().Scorecards[0].Total, 95+30+35+100)
	g.move(0, TakeBack{})
	equal(t, "without", g.view().Scorecards[0], Scorecard{Scores: map[Category]int{Yahtzee: 50, Fives: 25, Fours: 20}, UpperTotal: 45, Total: 95})
	g.move(0, TakeBack{})
	story := gametest.Story(t, Rules, g.log.Records, 0)
	equal(t, "words", gametest.Lines(story[len(story)-2:]), "You took back the 30 in Sixes.\nYou took back the roll of 6, 6, 6, 6, 6.")
}

func TestWhatCannotBeTakenBack(t *testing.T) {
	t.Parallel()
	resigned := start(t, 1, 3, realDice, "")
	resigned.move(0, last("1 2 3 4 5"))
	resigned.resign(1)

	finished := start(t, 1, 1, realDice, "").givenRounds(scoring.NumBoxes)

	fussy := start(t, 1, 1, realDice, "")
	for range game.MaxChanges {
		fussy.move(0, last("1 2 3 4 5"))
		fussy.move(0, TakeBack{})
	}
	fussy.move(0, last("1 2 3 4 5"))

	for want, g := range map[refusal.Code]table{NothingToTakeBack: resigned, refusal.GameOver: finished, refusal.TooManyChanges: fussy} {
		_, code := g.try(0, TakeBack{})
		equal(t, "the refusal", code, want)
		equal(t, "offered despite "+string(want), slices.Contains(g.State.Actions(0), ActionTakeBack), false)
	}
}

func (t table) analysis() *game.Analysis {
	t.Play(t.log).Finish()
	a, err := game.NewCatalog(Rules).Analyse(gametest.Each(t.log.Records))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// gist is an analysis without the seqs and prompts, which a takeback moves.
func gist(a *game.Analysis) (lines []string) {
	for _, d := range a.Decisions {
		lines = append(lines, fmt.Sprint(d.Seat, string(d.Position), d.Made.Move, d.Cost, d.Grade))
	}
	for _, step := range a.WinChances {
		lines = append(lines, fmt.Sprint(step.Seats))
	}
	for _, s := range a.Seats {
		lines = append(lines, fmt.Sprintf("%d %.6f %.6f %v", *s.Total, *s.Luck, s.Cost, s.Mistakes))
	}
	return lines
}

func TestAnAnalysisIsThatOfTheEntriesThatStand(t *testing.T) {
	t.Parallel()
	tidy, clumsy, luck := start(t, 1, 2, realDice, ""), start(t, 1, 2, realDice, ""), rand.New(rand.NewPCG(3, 4))
	anyMove := func(g table) (int, game.Move) {
		seat := g.State.Waiting()[0]
		moves := g.State.Sight(seat).Moves()
		return seat, throw(g.State, moves[luck.IntN(len(moves))], luck)
	}
	for !tidy.Over() {
		var slipped []int
		for range luck.IntN(3) * max(0, min(1, lastRound-tidy.view().Round)) {
			seat, move := anyMove(clumsy)
			clumsy.move(seat, move)
			slipped = append(slipped, seat)
		}
		for _, seat := range slices.Backward(slipped) {
			clumsy.move(seat, TakeBack{})
		}
		seat, move := anyMove(tidy)
		tidy.move(seat, move)
		clumsy.move(seat, move)
	}
	a := clumsy.analysis()
	equal(t, "the analysis", gist(a), gist(tidy.analysis()))
	for _, s := range a.Seats {
		if sum := *s.Par + *s.Luck - s.Cost; math.Abs(sum-float64(*s.Total)) > 1e-6 {
			t.Errorf("seat %d has %d, but par + luck - cost is %f", s.Seat, *s.Total, sum)
		}
	}
}

func TestARollIsJudgedOnlyIfItSaysWhatWasKept(t *testing.T) {
	t.Parallel()
	g := start(t, 1, 1, realDice, "")
	g.move(0, entered("6 6 6 6 1"))
	g.move(0, entered("6 6 6 6 2", 0, 1, 2, 3))
	g.move(0, Roll{Frozen: []int{}, Dice: dice("6 6 6 6 3"), Last: true})
	g.move(0, Score{Sixes})
	g.move(0, last("1 2 3 4 6"))
	g.move(0, Score{SmallStraight})
	for _, nothingFrozen := range []string{"5 5 5 1 2", "5 5 5 5 2", "5 5 5 5 5"} {
		g.move(0, entered(nothingFrozen))
	}
	g.move(0, Score{Yahtzee})
	g.resign(0)
	var judged []string
	for _, d := range g.analysis().Decisions {
		judged = append(judged, fmt.Sprint(d.Made.Move.Action(), " ", d.Grade))
	}
	equal(t, "decisions", judged, []string{"roll best", "score best", "score best", "score best"})
}
