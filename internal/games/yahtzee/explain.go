package yahtzee

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

func (s sight) Explain(madeMove, bestMove game.Valued) game.Lesson {
	made, best := choiceOf(madeMove.Move), choiceOf(bestMove.Move)
	if made.scores && best.scores {
		return s.explainBox(made.box, best.box)
	}
	turn := s.planPoints()
	split := s.split(s.endings(turn, made), s.endings(turn, best))
	if best.scores {
		points := s.entry(best.box).Total()
		again := s.planFor(best.box, func(e scoring.Entry) bool { return e.Total() >= points })
		return RolledOn{Kept: s.kept(made), Better: s.filling(best.box), Chance: s.chance(again, made), Split: split}
	}
	roll := BetterRoll{Keep: s.kept(best), Gain: bestMove.Value - madeMove.Value}
	if t, ok := s.widestLead(turn, made, best); ok {
		roll.Aim = s.aimAt(t, made, best)
	}
	if made.scores {
		return ScoredEarly{Scored: s.filling(made.box), RollsLeft: s.rollsLeft, Better: roll, Split: split}
	}
	return KeptWrongDice{Kept: s.kept(made), Better: roll, Split: split}
}

// endings lists how the turn may end after a move, if best play follows.
func (s sight) endings(turn *solver.Turn, c choice) []solver.Ending {
	if c.scores {
		return s.endIn(c.box)
	}
	return turn.RollEndings(nil, c.keep.kept(s.dice), s.rollsLeft)
}

func (s sight) endIn(box scoring.Box) []solver.Ending {
	return []solver.Ending{{Box: box, Entry: s.entry(box), Alike: s.dice.FiveAlike(), Chance: 1}}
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

func (s sight) filling(box scoring.Box) Filling {
	e := s.entry(box)
	return Filling{Category: categories[box], Points: e.Points, Bonus: e.Total() - e.Points}
}

func (s sight) kept(c choice) []int {
	faces := c.keep.faces(s.dice)
	slices.Sort(faces)
	return faces
}

func (s sight) explainBox(made, best scoring.Box) game.Lesson {
	entry, better, outlook := s.entry(made), s.entry(best), solver.Exact(s.rules)
	l := WrongBox{
		Scored: s.filling(made), Better: s.filling(best),
		Later: outlook(s.card.Fill(best, better.Points)).Float() - outlook(s.card.Fill(made, entry.Points)).Float(),
		Split: s.split(s.endIn(made), s.endIn(best)),
	}
	const share = 3 // dice in each upper box make the bonus
	switch short := share*made.Face() - entry.Points; {
	case float64(better.Total()-entry.Total()) >= l.Later:
		return TookFewerPoints{l}
	case made.Upper() && s.rules.Bonuses && s.card.Racing() && entry.UpperBonus == 0 && short > 0:
		return HurtUpperBonus{l, short}
	}
	return l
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
