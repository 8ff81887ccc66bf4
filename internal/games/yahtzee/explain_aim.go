package yahtzee

import (
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

// target is at least some points in a box. Five alike are aimed at as a Yahtzee, wherever they would go.
type target struct {
	box    scoring.Box
	points int
}

func targetOf(e solver.Ending) target {
	if e.Alike {
		return target{box: scoring.Yahtzee}
	}
	if e.Box.Pattern() && e.Entry.Points > 0 {
		return target{box: e.Box}
	}
	return target{e.Box, max(e.Entry.Points, 1)}
}

// metBy takes a target of no points to be the box's pattern.
func (t target) metBy(points int) bool { return points >= max(t.points, 1) }

// widestLead finds the target by which best play after the better roll gains most on the move made, if that is
// most of the cost. A target must be more than the dice already show, and more than the move made scored.
func (s sight) widestLead(turn *solver.Turn, made, best choice) (chosen target, ok bool) {
	goal, par, scored := solver.Exact(s.rules).Goal(s.card), s.value(turn, made).Float(), 0
	if made.scores {
		scored = s.entry(made.box).Points
	}
	gain := func(endings []solver.Ending, t target) (sum float64) {
		for _, e := range endings {
			if targetOf(e).box == t.box && (e.Alike || t.metBy(e.Entry.Points)) {
				sum += e.Chance * max(0, goal(e.Box, e.Entry).Float()-par)
			}
		}
		return sum
	}
	lesser, better, widest := s.endings(turn, made), s.endings(turn, best), (s.value(turn, best).Float()-par)/2
	for _, e := range better {
		if t := targetOf(e); (e.Alike || e.Entry.Points > scored) && goal(e.Box, e.Entry).Float() > par && !t.metBy(t.box.Points(s.dice)) {
			if lead := gain(better, t) - gain(lesser, t); lead > widest {
				chosen, widest, ok = t, lead, true
			}
		}
	}
	return chosen, ok
}

// aimAt is nil unless the better roll is likelier to meet the target.
func (s sight) aimAt(t target, made, best choice) *Aim {
	if t.box == scoring.Yahtzee {
		s.rules, s.card = scoring.Rules{}, scoring.Card{}
	}
	turn := s.planFor(t.box, func(e scoring.Entry) bool { return t.metBy(e.Points) })
	aim := &Aim{Category: categories[t.box], Points: t.points, Chance: s.chance(turn, best), ChanceMade: s.chance(turn, made)}
	if aim.Chance <= aim.ChanceMade {
		return nil
	}
	return aim
}
