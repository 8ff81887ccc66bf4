package game

import (
	"reflect"
	"testing"
)

func TestPercentNeverRoundsADifferenceAway(t *testing.T) {
	for want, chances := range map[string][]float64{
		"52%": {0.5177}, "0%": {0}, "100%": {1}, "0.3%": {0.003}, "99.96%": {0.9996},
		"31%": {0.312, 0.35}, "31.2%": {0.312, 0.314}, "40%": {0.4, 0.4}, "0.6%": {0.0059, 0.0033}, "1.5%": {0.0146, 0.0158},
	} {
		if got := Percent(chances[0], chances[1:]...); got != want {
			t.Errorf("%v: got %s, want %s", chances, got, want)
		}
	}
}

func TestGradesFollowTheCost(t *testing.T) {
	grades := []Grade{GradeGood, GradeGood, GradeInaccuracy, GradeMistake, GradeMistake, GradeBlunder}
	for unit, costs := range map[Unit][]float64{Points: {0.001, 0.99, 1, 3, 7.99, 8}, WinChance: {0.001, 0.019, 0.02, 0.05, 0.149, 0.15}} {
		for i, cost := range costs {
			if got := gradeOf(cost, unit); got != grades[i] {
				t.Errorf("%v in %s is graded %s, want %s", cost, unit, got, grades[i])
			}
		}
	}
}

func TestRoundingIsNoMistake(t *testing.T) {
	ranked := []Valued{{Value: 200 + 1e-12}, {Value: 200}}
	if got, want := Judge(nil, ranked, ranked[1], Points), (Judgement{Made: ranked[1], Best: ranked[1], Grade: GradeBest}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheTurningPointIsAWinnersGreatestRise(t *testing.T) {
	c := chart{game: &Game{}}
	for i, chance := range []float64{0.5, 0, 0.125, 0.5, 0.75, 1} {
		c.prompt = i
		c.add(10*i, []float64{1 - chance, chance})
	}
	if got, want := c.turningPoint(), (&TurningPoint{Seq: 30, Prompt: new(3), Seat: 1, Before: 0.125, After: 0.5}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnEstimateMustPayForThePointsGivenUp(t *testing.T) {
	for _, c := range []struct {
		gain  float64
		exact bool
		want  float64
	}{{0.001, false, 250}, {0.003, false, 230}, {0.000001, true, 230}, {0, true, 250}} {
		ranked := []Valued{{Value: 250, Odds: &Odds{0.99, c.exact}}, {Value: 230, Odds: &Odds{0.99 + c.gain, c.exact}}}
		if got := BestToWin(ranked).Value; got != c.want {
			t.Errorf("%+v: took the move worth %v", c, got)
		}
	}
}
