package yahtzee

import (
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

var _ game.Prepared = rules{}

// Prepare implements game.Prepared.
func (rules) Prepare(goOn func() bool) { solver.Prepare(Options{Rules: Official}.scoring(), goOn) }

// Choose needs no luck: at every level, the same position gives the same move.
func (s sight) Choose(bot game.Bot, _ *rand.Rand) game.Move {
	switch {
	case s.rollsLeft == scoring.Rolls:
		return choice{}.move()
	case bot.Level == game.Easy:
		return s.beginner().move()
	case bot.Level != game.Hard:
		return s.best(s.ruleOfThumb).move()
	case bot.PlaysToWin && len(s.rivals) > 0:
		return game.BestToWin(s.Rank()).Move
	}
	return s.best(solver.Exact(s.rules)).move()
}

// best is the first of the choices that are worth most under an outlook.
func (s sight) best(outlook solver.Outlook) choice {
	return s.bestOf(s.plan(outlook.Goal(s.card)), s.choices())
}

func (s sight) bestOf(turn *solver.Turn, choices []choice) choice {
	best, most := choices[0], solver.Value(0)
	for _, c := range choices {
		if value := s.value(turn, c); value > most {
			best, most = c, value
		}
	}
	return best
}

// usual is roughly what a good player gets in each box.
var usual = [scoring.NumBoxes]int{2, 5, 8, 11, 14, 17, 20, 12, 20, 27, 30, 15, 22}

// ruleOfThumb is the normal bot's outlook. It needs no table, so that standing in for a seat that
// timed out never waits for one. Each open box is worth its usual score, and the upper bonus is
// worth more the further the card is ahead of three dice in each upper box.
func (s sight) ruleOfThumb(c scoring.Card) solver.Value {
	points, pace := 0, c.Upper
	for box := range c.Open().All() {
		points += usual[box]
		if box.Upper() {
			pace += 3 * box.Face()
		}
	}
	if s.rules.Bonuses && c.Upper < scoring.UpperTarget && c.Open()&scoring.UpperBoxes != 0 {
		points += min(max(scoring.UpperBonus/2+pace-scoring.UpperTarget, 0), scoring.UpperBonus)
	}
	return solver.Whole(points)
}

// contentWith is the score at which the easy bot stops rolling.
const contentWith = 25

// beginner chases the commonest face even when its box is filled, never draws to a straight,
// and takes the most points on offer with no thought for the bonus or for later turns.
func (s sight) beginner() choice {
	best, most := choice{scores: true}, -1
	for box := range s.rules.Legal(s.card, s.dice).All() {
		if points := s.rules.Score(s.card, s.dice, box).Points; points > most {
			best.box, most = box, points
		}
	}
	if s.rollsLeft == 0 || most >= contentWith || s.dice.FiveAlike() {
		return best
	}
	var keep hold
	for face := 1; face <= scoring.Faces; face++ {
		if alike := showing(face, s.dice); alike.size() >= keep.size() {
			keep = alike
		}
	}
	return choice{keep: keep}
}
