package yahtzee

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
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
		equal(t, "the lesson", l, ScoredEarly{r.filling(m.Made.Move), r.view.RollsLeft, r.better(l.Better), r.split(l.Split)})
	case KeptWrongDice:
		equal(t, "the lesson", l, KeptWrongDice{r.kept(m.Made.Move), r.better(l.Better), r.split(l.Split)})
	case RolledOn:
		best := r.filling(m.Best.Move)
		r.near("the chance", l.Chance, r.chance(m.Made.Move, best.Category, func(e scoring.Entry) bool { return e.Total() >= sum(best) }))
		equal(t, "the lesson", l, RolledOn{r.kept(m.Made.Move), best, l.Chance, r.split(l.Split)})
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

func (r recounter) split(told Split) Split {
	r.near("the parts", told.ThisTurn+told.Bonuses+told.OpenBoxes, r.Cost)
	if card := r.asked.card(); !r.rules.Bonuses || !card.Racing() {
		r.near("a bonus that is settled", told.UpperBonus, 0)
	}
	return told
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
	equal(r, "the lesson", l, WrongBox{made, best, l.Later, r.split(l.Split)})
	r.near("this turn", l.Split.ThisTurn, float64(best.Points-made.Points))
	r.near("later", l.Later, toCome(best.Category)-toCome(made.Category))
	r.near("the cost", float64(sum(best)-sum(made))+l.Later, r.Cost)
}

func TestLessonsInWords(t *testing.T) {
	t.Parallel()
	joker := []game.Event{scored(Yahtzee, 50), scored(Fours, 12)}
	// Twos and Chance are left, and two 2s make the upper bonus.
	lastTwo := []game.Event{
		scored(Ones, 3), scored(Threes, 9), scored(Fours, 8), scored(Fives, 15), scored(Sixes, 24), scored(ThreeOfAKind, 0),
		scored(FourOfAKind, 0), scored(FullHouse, 0), scored(SmallStraight, 0), scored(LargeStraight, 0), scored(Yahtzee, 0),
	}
	for _, c := range []struct {
		card []game.Event
		roll DiceRolled
		made game.Move
		want string
	}{
		{nil, rolled("6 1 6 2 6", 2), Score{FourOfAKind}, "scored 0 in Four of a kind with two rolls left. On average, keeping 6 6 6 gains 25.5 points this turn by going for Sixes."},
		{nil, rolled("6 1 6 2 6", 2), Score{Fours}, "scored 0 in Fours with two rolls left. On average, keeping 6 6 6 gains 25.5 points this turn by going for Sixes."},
		{nil, rolled("2 3 4 5 5", 1), Score{Chance}, "scored 19 in Chance with one roll left. On average, keeping 2 3 4 5 gains 14.3 points this turn, and makes Large straight 33% of the time."},
		{nil, rolled("2 3 4 5 5", 2), Roll{Frozen: []int{3, 4}}, "kept 5 5. Keeping 2 3 4 5 makes Large straight 56% of the time instead of 9%."},
		{nil, rolled("6 1 6 2 6", 1), Roll{Frozen: []int{}}, "kept nothing. On average, keeping 6 6 6 gains 10.3 points this turn by going for Sixes."},
		{nil, rolled("1 2 3 4 5", 1), Roll{Frozen: []int{0, 1, 2, 3}}, "rolled on when you could have scored 40 in Large straight. Keeping 1 2 3 4 gets that back 17% of the time, and on average scores 8.3 points less this turn."},
		{nil, rolled("1 5 5 5 4", 0), Score{Ones}, "scored 1 in Ones. On average, taking 15 in Fives gives up 8.8 points in later boxes, but gains 14 this turn."},
		{nil, rolled("2 3 4 5 6", 0), Score{SmallStraight}, "scored 30 in Small straight. Taking 40 in Large straight gains 10 points this turn."},
		{nil, rolled("1 1 2 4 6", 0), Score{Sixes}, "scored 6 in Sixes, 12 short of its share of the upper bonus. On average, taking 2 in Ones gives up 4 points this turn, but gains 12.9 by making the upper bonus easier and 10.7 by saving Sixes for later."},
		{nil, rolled("1 1 2 4 6", 0), Score{Chance}, "scored 14 in Chance. On average, taking 2 in Ones gives up 12 points this turn, but gains 19.8 by saving Chance for later."},
		{nil, rolled("4 4 4 2 2", 1), Score{FullHouse}, "scored 25 in Full house with one roll left. On average, keeping 4 4 4 gives up 9 points this turn, but gains 7 by saving Full house for later and 3.4 by making the bonuses easier."},
		{lastTwo, rolled("2 2 4 5 6", 2), Score{Chance}, "scored 19 in Chance with two rolls left. On average, keeping 2 2 gives up 13.2 points this turn, but gains 19.1 by saving Chance for later and 10.5 by making the upper bonus easier."},
		{lastTwo, rolled("2 3 4 5 5", 2), Roll{Frozen: []int{3, 4}}, "kept 5 5. On average, keeping 2 gives up 9.2 points this turn, but gains 9.6 by saving Chance for later and 5.3 by making the upper bonus easier."},
		{nil, rolled("6 6 6 6 6", 0), Score{Sixes}, "scored 30 in Sixes. On average, taking 50 in Yahtzee gains 25.1 points by opening the way to Yahtzee bonuses."},
		{lastTwo, rolled("2 2 1 3 3", 2), Roll{Frozen: []int{3, 4}}, "kept 3 3. Keeping 2 2 makes 6 or more in Twos 67% of the time instead of 10%."},
		{joker, rolled("4 4 1 4 4", 2), Roll{Frozen: []int{0, 1}}, "kept 4 4. Keeping 4 4 4 4 makes a Yahtzee 31% of the time instead of 3%."},
		{joker, rolled("4 4 4 4 4", 0), Score{Chance}, "scored 20 in Chance with a Yahtzee bonus. Taking 40 in Large straight with a Yahtzee bonus gains 20 points this turn."},
	} {
		s := start(t, 1, 1, "", "").given(c.card...).given(c.roll).State.Sight(0)
		ranked := s.Rank()
		made := ranked[slices.IndexFunc(ranked, func(v game.Valued) bool { return reflect.DeepEqual(v.Move, c.made) })]
		equal(t, "the lesson", s.Explain(made, ranked[0]).Tell(game.You), c.want)
	}
}

func TestNoAimIsMetAlready(t *testing.T) {
	t.Parallel()
	aims := 0
	for seed := range 4 {
		g := gametest.Start(t, Rules, gametest.Table{Seats: 1}, fmt.Sprint(seed))
		for !g.Game().Over() {
			s := g.Game().State.Sight(0).(sight)
			ranked := s.Rank()
			for _, move := range ranked {
				var told struct{ Better BetterRoll }
				lesson := game.Judge(s, ranked, move, game.Points).Lesson
				equal(t, "the figures", json.Unmarshal([]byte(gametest.JSON(t, lesson)), &told), nil)
				if aim := told.Better.Aim; aim != nil {
					aims++
					if box, _ := aim.Category.box(); box.Points(s.dice) >= max(aim.Points, 1) {
						t.Fatalf("with %v: %s", s.dice, lesson.Tell(game.You))
					}
				}
			}
			equal(t, "the move", g.MoveBot(0, game.Easy), nil)
		}
	}
	equal(t, "many have an aim", aims > 500, true)
}
