package game

// Judgement says what a move costs beside the best one, and why.
type Judgement struct {
	Made, Best Valued
	ToWin      *Valued // a move that plays to win better than both, if there is one
	Cost       float64 // Best.Value less Made.Value
	Grade      Grade
	Lesson     Lesson // nil if it cost nothing
}

// rounding is more than arithmetic can put between two equal values.
const rounding = 1e-9

// Judge weighs one of the moves that a sight has ranked. One that is within the error of a sample costs nothing.
func Judge(sight Sight, ranked []Valued, made Valued, unit Unit) Judgement {
	j := Judgement{Made: made, Best: ranked[0], Cost: ranked[0].Value - made.Value}
	if made.Odds != nil {
		if toWin := BestToWin(ranked); compareToWin(toWin, made) > 0 && compareToWin(toWin, j.Best) > 0 {
			j.ToWin = &toWin
		}
	}
	switch {
	case j.Cost < rounding:
		return faultless(made, j.ToWin)
	case made.Odds != nil && compareToWin(made, j.Best) > 0:
		j.Grade, j.Lesson = GradeBest, PlayedToWin{Points: j.Cost, Chance: made.Odds.Chance, ChanceWithout: j.Best.Odds.Chance, Exact: made.Odds.Exact}
		if j.ToWin != nil {
			j.Grade = GradeGood
		}
		return j
	}
	j.Lesson = sight.Explain(made, j.Best)
	if sampled, ok := j.Lesson.(Sampled); ok {
		// The best move keeps its value, so that it has only one, whatever it is compared with.
		chance, better, margin := sampled.Sample()
		if better-chance <= margin {
			made.Value = j.Best.Value
			return faultless(made, j.ToWin)
		}
		j.Cost = min(better-chance, j.Best.Value)
		j.Made.Value = j.Best.Value - j.Cost
	}
	j.Grade = gradeOf(j.Cost, unit)
	return j
}

func faultless(made Valued, toWin *Valued) Judgement {
	return Judgement{Made: made, Best: made, ToWin: toWin, Grade: GradeBest}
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

// scales hold the least that each grade costs.
var scales = map[Unit]struct{ inaccuracy, mistake, blunder float64 }{
	Points:    {1, 3, 8},
	WinChance: {0.02, 0.05, 0.15},
}

func gradeOf(cost float64, unit Unit) Grade {
	switch scale := scales[unit]; {
	case cost < scale.inaccuracy:
		return GradeGood
	case cost < scale.mistake:
		return GradeInaccuracy
	case cost < scale.blunder:
		return GradeMistake
	}
	return GradeBlunder
}
