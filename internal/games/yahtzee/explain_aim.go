package yahtzee

import (
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

const (
	// worthTrying is the chance from which a box that was given up for 0 is the aim to tell of.
	worthTrying = 1.0 / 3
	// telling is the least part of a better roll's lead that its aim must account for.
	telling = 0.25
)

// target is at least some points in a box. Five alike are aimed at as a Yahtzee, wherever they would go.
type target struct {
	box    scoring.Box
	points int
}

func targetOf(e solver.Ending) target {
	if e.Alike {
		return target{box: scoring.Yahtzee, points: 1}
	}
	return target{e.Box, e.Entry.Points}
}

// aim finds the score that best shows why a roll is better than the move that was made, or nil.
func (s sight) aim(made, best choice) *Aim {
	if made.scores && made.box.Pattern() && s.entry(made.box).Points == 0 {
		if aim := s.aimAt(target{box: made.box}, made, best); aim != nil && aim.Chance >= worthTrying {
			return aim
		}
	}
	t, ok := s.widestLead(made, best)
	if !ok {
		return nil
	}
	if t.box.Pattern() {
		if aim := s.aimAt(target{box: t.box}, made, best); aim != nil || t.box == scoring.Yahtzee {
			return aim
		}
	}
	return s.aimAt(t, made, best)
}

// widestLead finds the target by which best play after the better roll gains most on the move made.
func (s sight) widestLead(made, best choice) (chosen target, ok bool) {
	turn, goal := s.planPoints(), solver.Exact(s.rules).Goal(s.card)
	par := s.value(turn, made).Float()
	gain := func(endings []solver.Ending, t target) (sum float64) {
		for _, e := range endings {
			if met := targetOf(e); met.box == t.box && met.points >= t.points {
				sum += e.Chance * max(0, goal(e.Box, e.Entry).Float()-par)
			}
		}
		return sum
	}
	var lesser []solver.Ending
	if !made.scores {
		lesser = turn.RollEndings(nil, made.keep.kept(s.dice), s.rollsLeft)
	}
	better, widest := turn.RollEndings(nil, best.keep.kept(s.dice), s.rollsLeft), telling*(s.value(turn, best).Float()-par)
	for _, e := range better {
		if t := targetOf(e); t.points > 0 && goal(e.Box, e.Entry).Float() > par {
			if lead := gain(better, t) - gain(lesser, t); lead > widest {
				chosen, widest, ok = t, lead, true
			}
		}
	}
	return chosen, ok
}

// aimAt is nil unless the better roll is likelier to meet the target. One of no points is the box's pattern.
func (s sight) aimAt(t target, made, best choice) *Aim {
	if t.box == scoring.Yahtzee {
		s.rules, s.card = scoring.Rules{}, scoring.Card{}
	}
	turn := s.planFor(t.box, func(e scoring.Entry) bool { return e.Points >= max(t.points, 1) })
	aim := &Aim{Category: categories[t.box], Points: t.points, Chance: s.chance(turn, best), ChanceMade: s.chance(turn, made)}
	if aim.Chance <= aim.ChanceMade {
		return nil
	}
	return aim
}
