package game

import "testing"

func TestPercentNeverRoundsADifferenceAway(t *testing.T) {
	for want, chances := range map[string][]float64{
		"52%": {0.5177}, "0%": {0}, "100%": {1}, "0.3%": {0.003}, "99.96%": {0.9996},
		"31%": {0.312, 0.35}, "31.2%": {0.312, 0.314}, "40%": {0.4, 0.4},
	} {
		if got := Percent(chances[0], chances[1:]...); got != want {
			t.Errorf("%v: got %s, want %s", chances, got, want)
		}
	}
}

func TestGradesFollowTheCost(t *testing.T) {
	grades := []Grade{GradeBest, GradeGood, GradeGood, GradeInaccuracy, GradeMistake, GradeMistake, GradeBlunder}
	for unit, costs := range map[Unit][]float64{Points: {0, 0.001, 0.99, 1, 3, 7.99, 8}, WinChance: {0, 0.001, 0.019, 0.02, 0.05, 0.149, 0.15}} {
		for i, cost := range costs {
			if got := gradeOf(cost, unit); got != grades[i] {
				t.Errorf("%v in %s is graded %s, want %s", cost, unit, got, grades[i])
			}
		}
	}
}

func TestTheTurningPointIsAWinnersGreatestRise(t *testing.T) {
	c := chart{steps: []WinChances{{1, []float64{0.5, 0.5}}, {4, []float64{1, 0}}, {7, []float64{0.875, 0.125}}, {9, []float64{0.5, 0.5}}, {11, []float64{0.25, 0.75}}, {12, []float64{0, 1}}}}
	if got, want := *c.turningPoint(), (TurningPoint{Seq: 9, Seat: 1, Before: 0.125, After: 0.5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
