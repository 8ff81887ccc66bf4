package yahtzee

import (
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

// worthTrying is the chance from which a box that was given up for 0 is the aim to tell of.
const worthTrying = 1.0 / 3

func (s sight) Explain(madeMove, bestMove game.Valued) game.Lesson {
	made, best := choiceOf(madeMove.Move), choiceOf(bestMove.Move)
	switch {
	case made.scores && best.scores:
		return s.explainBox(made.box, best.box)
	case best.scores:
		points := s.entry(best.box).Total()
		again := s.planFor(best.box, func(e scoring.Entry) bool { return e.Total() >= points })
		return RolledOn{Kept: s.kept(made), Category: categories[best.box], Points: points, Chance: s.chance(again, made)}
	}
	better := BetterRoll{Keep: s.kept(best), Gain: bestMove.Value - madeMove.Value, Aim: s.aim(made, best)}
	if made.scores {
		return ScoredEarly{Category: categories[made.box], Points: s.entry(made.box).Points, RollsLeft: s.rollsLeft, Better: better}
	}
	return KeptWrongDice{Kept: s.kept(made), Better: better}
}

func choiceOf(move game.Move) (c choice) {
	switch move := move.(type) {
	case Score:
		c.box, c.scores = move.Category.box()
	case Roll:
		c.keep = holdOf(move.Frozen)
	}
	return c
}

func (s sight) entry(box scoring.Box) scoring.Entry { return s.rules.Score(s.card, s.dice, box) }

func (s sight) kept(c choice) []int {
	faces := c.keep.faces(s.dice)
	slices.Sort(faces)
	return faces
}

func (s sight) explainBox(made, best scoring.Box) game.Lesson {
	entry, better, outlook := s.entry(made), s.entry(best), solver.Exact(s.rules)
	l := WrongBox{
		Category: categories[made], Points: entry.Total(), Better: categories[best], BetterPoints: better.Total(),
		Later: outlook(s.card.Fill(best, better.Points)).Float() - outlook(s.card.Fill(made, entry.Points)).Float(),
	}
	const share = 3 // dice in each upper box make the bonus
	switch short := share*made.Face() - entry.Points; {
	case float64(l.BetterPoints-l.Points) >= l.Later:
		return TookFewerPoints{l}
	case made.Upper() && s.rules.Bonuses && s.card.Racing() && entry.UpperBonus == 0 && short > 0:
		return HurtUpperBonus{l, short}
	}
	return l
}

// aim finds the score that best shows why a roll is better than the move that was made, or nil.
func (s sight) aim(made, best choice) *Aim {
	if made.scores && !made.box.Upper() && s.entry(made.box).Points == 0 {
		if aim := s.aimAt(made.box, 1, made, best); aim != nil && aim.Chance >= worthTrying {
			return aim
		}
	}
	// Each box is played for what it can bring beyond the worth of the move made.
	points, par := solver.Exact(s.rules).Goal(s.card), s.value(s.planPoints(), made)
	var chosen scoring.Box
	var enough int
	var widest float64
	for box := range s.card.Open().All() {
		least := math.MaxInt
		turn := s.plan(func(b scoring.Box, e scoring.Entry) solver.Value {
			if b != box || points(b, e) <= par {
				return 0
			}
			if e.YahtzeeBonus == 0 {
				least = min(least, e.Points)
			}
			return points(b, e) - par
		})
		if lead := s.value(turn, best).Float() - s.value(turn, made).Float(); lead > widest && least != math.MaxInt {
			chosen, enough, widest = box, least, lead
		}
	}
	if widest == 0 {
		return nil
	}
	if chosen.Fixed() {
		enough = 1
	}
	return s.aimAt(chosen, enough, made, best)
}

// aimAt is nil unless the better roll is likelier to put that many points in the box.
func (s sight) aimAt(box scoring.Box, points int, made, best choice) *Aim {
	turn := s.planFor(box, func(e scoring.Entry) bool { return e.Points >= points })
	aim := &Aim{Category: categories[box], Points: points, Chance: s.chance(turn, best), ChanceMade: s.chance(turn, made)}
	if aim.Chance <= aim.ChanceMade || points == 0 {
		return nil
	}
	return aim
}

// planFor plans the turn for nothing but a good enough entry in one box.
func (s sight) planFor(box scoring.Box, enough func(scoring.Entry) bool) *solver.Turn {
	return s.plan(func(b scoring.Box, e scoring.Entry) solver.Value {
		if b == box && enough(e) {
			return solver.One
		}
		return 0
	})
}

func (s sight) chance(turn *solver.Turn, c choice) float64 {
	return roundTo(exactParts, s.value(turn, c).Float())
}
