package game

// Judgement says what a move costs beside the best one, and why.
type Judgement struct {
	Made, Best Valued
	ToWin      *Valued // a move that plays to win better than both, if there is one
	Cost       float64 // Best.Value less Made.Value
	Grade      Grade
	Lesson     Lesson // nil if it cost nothing
}

// Judge weighs one of the moves that a sight has ranked.
func Judge(sight Sight, ranked []Valued, made Valued, unit Unit) Judgement {
	j := Judgement{Made: made, Best: ranked[0], Cost: ranked[0].Value - made.Value}
	if made.Odds != nil {
		if toWin := BestToWin(ranked); compareToWin(toWin, made) > 0 && compareToWin(toWin, j.Best) > 0 {
			j.ToWin = &toWin
		}
	}
	j.Grade = gradeOf(j.Cost, unit)
	switch {
	case j.Cost == 0:
		j.Best = made
	case made.Odds != nil && compareToWin(made, j.Best) > 0:
		j.Grade, j.Lesson = GradeBest, PlayedToWin{Points: j.Cost, Chance: made.Odds.Chance, ChanceWithout: j.Best.Odds.Chance, Exact: made.Odds.Exact}
		if j.ToWin != nil {
			j.Grade = GradeGood
		}
	default:
		j.Lesson = sight.Explain(made, j.Best)
	}
	return j
}

// Grade says how good a decision was.
type Grade string //@name Grade

// The grades, from the best.
const (
	GradeBest       Grade = "best"
	GradeGood       Grade = "good"
	GradeInaccuracy Grade = "inaccuracy"
	GradeMistake    Grade = "mistake"
	GradeBlunder    Grade = "blunder"
)

// scales hold the least that each grade costs. An estimated chance may be out by what a good move loses.
var scales = map[Unit]struct{ inaccuracy, mistake, blunder float64 }{
	Points:    {1, 3, 8},
	WinChance: {0.02, 0.05, 0.15},
}

func gradeOf(cost float64, unit Unit) Grade {
	switch scale := scales[unit]; {
	case cost == 0:
		return GradeBest
	case cost < scale.inaccuracy:
		return GradeGood
	case cost < scale.mistake:
		return GradeInaccuracy
	case cost < scale.blunder:
		return GradeMistake
	}
	return GradeBlunder
}
