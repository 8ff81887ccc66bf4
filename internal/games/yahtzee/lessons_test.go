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
	r.asked.Scores, r.rules = r.view.Scorecards[m.Seat].Scores, Options{Rules: r.asked.Rules, AutoYahtzee: r.asked.AutoYahtzee}.scoring()

	switch l := m.Lesson.(type) {
	case ScoredEarly:
		equal(t, "the lesson", l, ScoredEarly{r.filling(m.Made.Move), r.view.RollsLeft, r.better(l.Better)})
	case KeptWrongDice:
		equal(t, "the lesson", l, KeptWrongDice{r.kept(m.Made.Move), r.better(l.Better)})
	case RolledOn:
		best := r.filling(m.Best.Move)
		r.near("the chance", l.Chance, r.chance(m.Made.Move, best.Category, func(e scoring.Entry) bool { return e.Total() >= sum(best) }))
		equal(t, "the lesson", l, RolledOn{r.kept(m.Made.Move), best, l.Chance})
	case TookFewerPoints:
		r.boxes(l.WrongBox)
		equal(t, "it took fewer", sum(l.Scored) < sum(l.Better), true)
	case HurtUpperBonus:
		r.boxes(l.WrongBox)
		equal(t, "short", l.Short, 3*(slices.Index(categories[:6], l.Scored.Category)+1)-l.Scored.Points)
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
		r.Errorf("%s of %q is %v, want %v, in %s", what, r.Sentence(game.You), got, want, r.Position)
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

// filling makes the move, and sees what it adds to the card.
func (r recounter) filling(move game.Move) Filling {
	g, category := r.Game.Clone(), move.(Score).Category
	equal(r, "the move", g.Play(&game.Log{}).Move(r.Seat, move, 0), nil)
	card := g.State.View(game.Viewer{}).(View).Scorecards[r.Seat]
	return Filling{category, card.Scores[category], card.Total - r.view.Scorecards[r.Seat].Total - card.Scores[category]}
}

func sum(f Filling) int { return f.Points + f.Bonus }

// chance is that of a good enough entry in a box, after a move.
func (r recounter) chance(move game.Move, c Category, enough func(scoring.Entry) bool) float64 {
	box, _ := c.box()
	card := r.asked.card()
	made := func(d scoring.Dice) float64 {
		if (c == Yahtzee && d.FiveAlike()) || (r.rules.Legal(card, d).Has(box) && enough(r.rules.Score(card, d, box))) {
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
		enough := func(e scoring.Entry) bool { return e.Points > 0 && e.Points >= aim.Points }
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
	made, best := r.filling(r.Made.Move), r.filling(r.Best.Move)
	equal(r, "the lesson", l, WrongBox{made, best, l.Later})
	r.near("later", l.Later, toCome(best.Category)-toCome(made.Category))
	r.near("the cost", float64(sum(best)-sum(made))+l.Later, r.Cost)
}

func TestLessonsInWords(t *testing.T) {
	t.Parallel()
	joker := []game.Event{scored(Yahtzee, 50), scored(Fours, 12)}
	for _, c := range []struct {
		card []game.Event
		roll DiceRolled
		made game.Move
		want string
	}{
		{nil, rolled("6 1 6 2 6", 2), Score{FourOfAKind}, "scored 0 in Four of a kind with two rolls left. Keeping 6 6 6 makes it 52% of the time."},
		{nil, rolled("6 1 6 2 6", 2), Score{Fours}, "scored 0 in Fours with two rolls left. Keeping 6 6 6 makes 18 or more in Sixes 100% of the time."},
		{nil, rolled("2 3 4 5 5", 1), Score{Chance}, "scored 19 in Chance with one roll left. Keeping 2 3 4 5 makes Large straight 33% of the time."},
		{nil, rolled("2 3 4 5 5", 2), Roll{Frozen: []int{3, 4}}, "kept 5 5. Keeping 2 3 4 5 makes Large straight 56% of the time, against 9%."},
		{nil, rolled("6 1 6 2 6", 1), Roll{Frozen: []int{}}, "kept nothing. Keeping 6 6 6 makes 18 or more in Sixes 100% of the time, against 4%."},
		{nil, rolled("1 2 3 4 5", 1), Roll{Frozen: []int{0, 1, 2, 3}}, "rolled on when you could have scored 40 in Large straight. Keeping 1 2 3 4 gets that back 17% of the time."},
		{nil, rolled("2 3 4 5 6", 0), Score{SmallStraight}, "scored 30 in Small straight when you could have scored 40 in Large straight."},
		{nil, rolled("1 1 2 4 6", 0), Score{Sixes}, "scored 6 in Sixes, 12 short of its share of the upper bonus. Scoring 2 in Ones leaves 23.7 points more to come, on average."},
		{nil, rolled("1 1 2 4 6", 0), Score{Chance}, "scored 14 in Chance. Scoring 2 in Ones leaves 20.4 points more to come, on average."},
		{joker, rolled("4 4 1 4 4", 2), Roll{Frozen: []int{0, 1}}, "kept 4 4. Keeping 4 4 4 4 makes a Yahtzee 31% of the time, against 3%."},
		{joker, rolled("4 4 4 4 4", 0), Score{Chance}, "scored 20 in Chance and a bonus of 100 when you could have scored 40 in Large straight and a bonus of 100."},
	} {
		s := start(t, 1, 1, "", "").given(c.card...).given(c.roll).State.Sight(0)
		equal(t, "the lesson", s.Explain(game.Valued{Move: c.made}, s.Rank()[0]).Tell(game.You), c.want)
	}
}
