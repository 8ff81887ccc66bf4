package yahtzee

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

// counter finds, by trying every die and every hold, the best mean worth of a turn's last dice.
type counter struct {
	worth func(scoring.Dice) float64
	known map[[scoring.NumDice + 1]int]float64
}

func count(worth func(scoring.Dice) float64) counter {
	return counter{worth, map[[scoring.NumDice + 1]int]float64{}}
}

// after keeps those faces and rolls the others, with that many rolls left.
func (c counter) after(kept []int, rollsLeft int) (mean float64) {
	key := [scoring.NumDice + 1]int{rollsLeft}
	copy(key[1:], slices.Sorted(slices.Values(kept)))
	if known, ok := c.known[key]; ok {
		return known
	}
	if len(kept) < scoring.NumDice {
		for face := 1; face <= 6; face++ {
			mean += c.after(append(slices.Clip(kept), face), rollsLeft) / 6
		}
	} else {
		mean = c.worth(scoring.Dice(kept))
		for keep := 0; keep < 31 && rollsLeft > 1; keep++ {
			mean = max(mean, c.after(hold(keep).faces(scoring.Dice(kept)), rollsLeft-1))
		}
	}
	c.known[key] = mean
	return mean
}

// recounter reads a decision from its position alone.
type recounter struct {
	*testing.T
	gametest.Moment
	view  View
	asked Position // the seat's card, between turns
	rules scoring.Rules
}

func recount(t *testing.T, m gametest.Moment) {
	r := recounter{T: t, Moment: m, asked: Position{RollsLeft: 3}}
	equal(t, "the position", json.Unmarshal(m.Position, &r.view), nil)
	equal(t, "the options", json.Unmarshal(m.Game.Options, &r.asked), nil)
	r.asked.Scores, r.rules = r.view.Scorecards[m.Seat].Scores, Options{r.asked.Rules, r.asked.AutoYahtzee}.scoring()

	switch l := m.Lesson.(type) {
	case ScoredEarly:
		made := m.Made.Move.(Score).Category
		equal(t, "the lesson", l, ScoredEarly{made, r.view.Scorable[made], r.view.RollsLeft, r.better(l.Better)})
	case KeptWrongDice:
		equal(t, "the lesson", l, KeptWrongDice{r.kept(m.Made.Move), r.better(l.Better)})
	case RolledOn:
		best := m.Best.Move.(Score).Category
		points := r.entry(best).Total()
		r.near("the chance", l.Chance, r.chance(m.Made.Move, best, func(e scoring.Entry) bool { return e.Total() >= points }))
		equal(t, "the lesson", l, RolledOn{r.kept(m.Made.Move), best, points, l.Chance})
	case TookFewerPoints:
		r.boxes(l.WrongBox)
		equal(t, "it took fewer", l.Points < l.BetterPoints, true)
	case HurtUpperBonus:
		r.boxes(l.WrongBox)
		equal(t, "short", l.Short, 3*(slices.Index(categories[:6], l.Category)+1)-r.view.Scorable[l.Category])
		equal(t, "it matters", l.Short > 0 && l.Later > 0 && r.view.UpperBonusAt != nil && r.view.Scorecards[m.Seat].UpperBonus == 0, true)
	case WrongBox:
		r.boxes(l)
		equal(t, "more is left", l.Later > 0, true)
	default:
		t.Errorf("%T is not recounted", l)
	}
}

func (r recounter) near(what string, got, want float64) {
	r.Helper()
	if math.Abs(got-want) > 1e-8 {
		r.Errorf("%s of %q is %v, want %v, in %s", what, r.Sentence(), got, want, r.Position)
	}
}

func (r recounter) kept(roll game.Move) []int {
	faces := []int{}
	for _, position := range roll.(Roll).Frozen {
		faces = append(faces, r.view.Dice[position])
	}
	slices.Sort(faces)
	return faces
}

func (r recounter) entry(c Category) scoring.Entry {
	box, _ := c.box()
	return r.rules.Score(r.asked.card(), scoring.Dice(r.view.Dice), box)
}

// chance is that of a good enough entry in a box, after a move.
func (r recounter) chance(move game.Move, c Category, enough func(scoring.Entry) bool) float64 {
	box, _ := c.box()
	card := r.asked.card()
	made := func(d scoring.Dice) float64 {
		if r.rules.Legal(card, d).Has(box) && enough(r.rules.Score(card, d, box)) {
			return 1
		}
		return 0
	}
	if score, ok := move.(Score); ok {
		return map[Category]float64{c: made(scoring.Dice(r.view.Dice))}[score.Category]
	}
	return count(made).after(r.kept(move), r.view.RollsLeft)
}

func (r recounter) better(told BetterRoll) BetterRoll {
	if aim := told.Aim; aim != nil {
		enough := func(e scoring.Entry) bool { return e.Points >= aim.Points }
		r.near("the chance", aim.Chance, r.chance(r.Best.Move, aim.Category, enough))
		r.near("the chance of the move made", aim.ChanceMade, r.chance(r.Made.Move, aim.Category, enough))
		equal(r, "the better roll is likelier", aim.Chance > aim.ChanceMade, true)
	}
	return BetterRoll{r.kept(r.Best.Move), r.Cost, told.Aim}
}

func (r recounter) boxes(l WrongBox) {
	toCome := func(c Category) float64 {
		p := r.asked
		p.Scores = maps.Clone(p.Scores)
		p.Scores[c] = r.view.Scorable[c]
		advice, err := Advise(p)
		equal(r, "the advice", err, nil)
		return advice.ExpectedRemaining
	}
	made, best := r.Made.Move.(Score).Category, r.Best.Move.(Score).Category
	equal(r, "the lesson", l, WrongBox{made, r.entry(made).Total(), best, r.entry(best).Total(), l.Later})
	r.near("later", l.Later, toCome(best)-toCome(made))
	r.near("the cost", float64(l.BetterPoints-l.Points)+l.Later, r.Cost)
}

func TestLessonsInWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		roll DiceRolled
		made game.Move
		want string
	}{
		{rolled("6 1 6 2 6", 2), Score{FourOfAKind}, "scored 0 in Four of a kind with two rolls left. Keeping 6 6 6 makes it 52% of the time."},
		{rolled("2 3 4 5 5", 1), Score{Chance}, "scored 19 in Chance with one roll left. Keeping 2 3 4 5 makes Small straight 100% of the time."},
		{rolled("2 3 4 5 5", 2), Roll{[]int{3, 4}}, "kept 5 5. Keeping 2 3 4 5 makes Large straight 56% of the time, against 9%."},
		{rolled("6 1 6 2 6", 1), Roll{[]int{}}, "kept nothing. Keeping 6 6 6 makes 18 or more in Sixes 100% of the time, against 4%."},
		{rolled("1 2 3 4 5", 1), Roll{[]int{0, 1, 2, 3}}, "rolled on when Large straight would have brought 40. Keeping 1 2 3 4 gets that back 17% of the time."},
		{rolled("2 3 4 5 6", 0), Score{SmallStraight}, "took 30 for Small straight, where Large straight would have brought 40."},
		{rolled("1 1 2 4 6", 0), Score{Sixes}, "took 6 for Sixes, 12 short of its share of the upper bonus. Taking 2 for Ones leaves 23.7 points more to come, on average."},
		{rolled("1 1 2 4 6", 0), Score{Chance}, "took 14 for Chance. Taking 2 for Ones leaves 20.4 points more to come, on average."},
	} {
		s := start(t, 1, 1, "", "").given(c.roll).State.Sight(0)
		equal(t, "the lesson", s.Explain(game.Valued{Move: c.made}, s.Rank()[0]).Tell(), c.want)
	}
}
