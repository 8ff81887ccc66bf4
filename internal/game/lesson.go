package game

import (
	"fmt"
	"math"
	"strconv"
)

// Lesson is the reason why a move cost something. It marshals to its figures.
type Lesson interface {
	Code() LessonCode
	// Tell says it in plain words, which follow the name of whoever moved. Each number in them is one of the figures.
	Tell(who Person) string
}

// Sampled is a Lesson from a fresh sample of both moves. It gives the cost in place of the ranking, where
// the best move is partly just the luckiest.
type Sampled interface {
	// Sample gives the two values, and how far apart they can be by sampling error alone.
	Sample() (made, best, margin float64)
}

// LessonCode names a kind of Lesson.
type LessonCode string //@name ReasonCode

// PlayedToWinCode is the one lesson that tells of no mistake.
const PlayedToWinCode LessonCode = "played_to_win"

// PlayedToWin is the lesson of a move that gave up points for a better chance of winning.
type PlayedToWin struct {
	Points        float64 `json:"points" example:"2.1"`          // What it gave up, on average.
	Chance        float64 `json:"chance" example:"0.35"`         // Of winning after the move.
	ChanceWithout float64 `json:"chance_without" example:"0.31"` // Of winning after the move that is best for points.
	Exact         bool    `json:"exact"`                         // Whether those chances are.
} //@name PlayedToWin

// Code implements Lesson.
func (PlayedToWin) Code() LessonCode { return PlayedToWinCode }

// Tell implements Lesson.
func (l PlayedToWin) Tell(who Person) string {
	about := "about "
	if l.Exact {
		about = ""
	}
	return fmt.Sprintf("gave up %s points on average, which raised %s chance of winning from %s%s to %s.",
		Tenths(l.Points), who.Their, about, Percent(l.ChanceWithout, l.Chance), Percent(l.Chance, l.ChanceWithout))
}

// Tenths writes a positive number to one decimal, and never as nothing.
func Tenths(x float64) string {
	if x < 0.05 {
		return "under 0.1"
	}
	return strconv.FormatFloat(x, 'f', 1, 64)
}

// Percent writes a chance finely enough to show how far it is from none, from certainty and from those beside it.
func Percent(chance float64, beside ...float64) string {
	scale := 1.0
	for _, other := range append([]float64{0, 1}, beside...) {
		for gap := Tidy(math.Abs(chance - other)); gap > 0 && 100*gap*scale < 1; {
			scale *= 10
		}
	}
	return strconv.FormatFloat(math.Round(100*chance*scale)/scale, 'f', -1, 64) + "%"
}
