package yahtzee

import (
	"cmp"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/race"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

// sight is what one seat decides on.
type sight struct {
	rules     scoring.Rules
	card      scoring.Card
	total     int
	dice      scoring.Dice
	rollsLeft int
	inTurn    bool
	rivals    []race.Player // in the order in which they play after it
}

func (s *state) Sight(seat int) game.Sight { return s.sight(seat) }

func (s *state) sight(seat int) sight {
	p := &s.players[seat]
	v := sight{rules: s.rules, card: p.card, total: p.total, dice: p.dice, rollsLeft: p.rollsLeft, inTurn: s.inTurn(seat)}
	for _, rival := range s.rivalsOf(seat) {
		v.rivals = append(v.rivals, race.Player{Card: s.players[rival].card, Total: s.players[rival].total})
	}
	return v
}

// rivalsOf lists the other seats that are still in, in the order in which they play after a seat.
func (s *state) rivalsOf(seat int) (rivals []int) {
	for step := 1; step < s.seats; step++ {
		if rival := (seat + step) % s.seats; s.InPlay(rival) {
			rivals = append(rivals, rival)
		}
	}
	return rivals
}

// choice is a move in a form that costs no allocation: a box to score, or else dice to keep.
type choice struct {
	scores bool
	box    scoring.Box
	keep   hold
}

func (c choice) move() game.Move {
	if c.scores {
		return Score{Category: categories[c.box]}
	}
	return Roll{Frozen: c.keep.positions()}
}

// choices lists the boxes, then one roll for each set of faces that can be kept.
func (s sight) choices() []choice {
	if !s.inTurn {
		return nil
	}
	if s.rollsLeft == scoring.Rolls {
		return []choice{{}}
	}
	choices := make([]choice, 0, scoring.NumBoxes+int(allDice))
	for box := range s.rules.Legal(s.card, s.dice).All() {
		choices = append(choices, choice{scores: true, box: box})
	}
	for keep := range allDice {
		if s.rollsLeft > 0 && keep == keep.leftmost(s.dice) {
			choices = append(choices, choice{keep: keep})
		}
	}
	return choices
}

func (s sight) Moves() []game.Move {
	choices := s.choices()
	moves := make([]game.Move, len(choices))
	for i, c := range choices {
		moves[i] = c.move()
	}
	return moves
}

// Listed implements game.Aliased: rolls that keep the same faces are one move. One that does
// not say what was kept is none of them.
func (s sight) Listed(m game.Move) game.Move {
	if roll, ok := m.(Roll); ok && roll.saysWhatWasKept() {
		return Roll{Frozen: holdOf(roll.Frozen).leftmost(s.dice).positions()}
	}
	return m
}

// Rank values each move as the seat's mean final total, if best play follows it. Against rivals, each has its odds too.
func (s sight) Rank() []game.Valued {
	choices := s.choices()
	if len(choices) == 0 {
		return []game.Valued{}
	}
	ranked := s.valued(s.planPoints(), choices)
	if len(s.rivals) > 0 {
		var toWin solver.Turn
		r := s.race()
		r.Plan(&toWin)
		s.addOdds(ranked, choices, &toWin, r.Exact())
	}
	slices.SortStableFunc(ranked, func(a, b game.Valued) int { return cmp.Compare(b.Value, a.Value) })
	return ranked
}

// valued gives each choice's move its mean final total, in a turn that was planned for points.
func (s sight) valued(turn *solver.Turn, choices []choice) []game.Valued {
	moves := make([]game.Valued, len(choices))
	for i, c := range choices {
		moves[i] = game.Valued{Move: c.move(), Value: float64(s.total) + s.value(turn, c).Float()}
		if c.scores {
			moves[i].Points = new(s.entry(c.box).Points)
		}
	}
	return moves
}

func (s sight) value(turn *solver.Turn, c choice) solver.Value {
	if c.scores {
		return turn.Score(s.dice, c.box)
	}
	return turn.Roll(c.keep.kept(s.dice), s.rollsLeft)
}

func (s sight) plan(goal solver.Goal) *solver.Turn {
	turn := new(solver.Turn)
	turn.Plan(s.rules, s.card, goal)
	return turn
}

// planPoints plans the turn for the most points, in it and in those that follow.
func (s sight) planPoints() *solver.Turn { return s.plan(solver.Exact(s.rules).Goal(s.card)) }

// toCome is the mean of the points still to come under best play.
func (s sight) toCome() float64 {
	if s.rollsLeft == scoring.Rolls {
		return solver.Exact(s.rules)(s.card).Float()
	}
	return s.planPoints().Best(s.dice, s.rollsLeft).Float()
}
