package game

import (
	"fmt"
	"slices"
	"strconv"
)

// Lesson is the reason why a move cost something. It marshals to its figures.
type Lesson interface {
	Code() LessonCode
	// Tell says it in plain words, which follow "You". Each number in them is one of the figures.
	Tell() string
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
} //@name PlayedToWin

// Code implements Lesson.
func (PlayedToWin) Code() LessonCode { return PlayedToWinCode }

// Tell implements Lesson.
func (l PlayedToWin) Tell() string {
	return fmt.Sprintf("gave up %s points on average to raise your chance of winning from %s to %s.",
		Tenths(l.Points), Percent(l.ChanceWithout, l.Chance), Percent(l.Chance, l.ChanceWithout))
}

// Tenths writes a positive number to one decimal, and never as nothing.
func Tenths(x float64) string {
	if x < 0.05 {
		return "under 0.1"
	}
	return strconv.FormatFloat(x, 'f', 1, 64)
}

// Percent writes a chance with the fewest decimals that tell it from none, from certainty and from those beside it.
func Percent(chance float64, beside ...float64) string {
	others := append([]float64{0, 1}, beside...)
	for decimals := 0; ; decimals++ {
		write := func(p float64) string { return strconv.FormatFloat(100*p, 'f', decimals, 64) + "%" }
		alike := func(other float64) bool { return other != chance && write(other) == write(chance) }
		if !slices.ContainsFunc(others, alike) {
			return write(chance)
		}
	}
}
