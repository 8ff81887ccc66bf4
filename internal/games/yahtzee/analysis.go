package yahtzee

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/race"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/games/yahtzee/solver"
)

var (
	_ game.Scored   = (*state)(nil)
	_ game.Reckoned = (*state)(nil)
	_ game.Aliased  = sight{}
)

// ledger keeps its latest plans, since one serves all the rolls and moves of a turn.
type ledger struct {
	state *state

	forPoints solver.Turn
	card      *scoring.Card // that forPoints is for
	toWin     solver.Turn
	players   []race.Player // that toWin is for
}

// Ledger implements game.Reckoned.
func (s *state) Ledger() game.Ledger { return &ledger{state: s} }

func (l *ledger) planPoints(card scoring.Card) *solver.Turn {
	if rules := l.state.rules; l.card == nil || *l.card != card {
		l.forPoints.Plan(rules, card, solver.Exact(rules).Goal(card))
		l.card = new(card)
	}
	return &l.forPoints
}

func (l *ledger) planToWin(r race.Race) *solver.Turn {
	if !slices.Equal(l.players, r.Players) {
		r.Plan(&l.toWin)
		l.players = r.Players
	}
	return &l.toWin
}

func (l *ledger) Standing(seat int) (total int, toCome float64) {
	return l.state.players[seat].total, l.state.sight(seat).toCome()
}

func (l *ledger) Luck(seat int, e game.Event) float64 { return l.luckIn(l.state, seat, e) }

// luckIn is what the dice that came are worth, less the mean over all that could have.
// A takeback undoes that of its entry.
func (l *ledger) luckIn(s *state, seat int, e game.Event) float64 {
	switch e := e.(type) {
	case DiceRolled:
		player := &s.players[seat]
		turn := l.planPoints(player.card)
		mean := turn.Roll(s.frozen.kept(player.dice), player.rollsLeft)
		if player.rolled() && !s.rollOf(e).saysWhatWasKept() { // so that is taken to be the best
			mean = turn.Best(player.dice, player.rollsLeft)
		}
		return turn.Best(scoring.Dice(e.Dice), e.RollsLeft).Float() - mean.Float()
	case EntryTakenBack:
		before := *s
		before.undo()
		before.frozen = s.last.frozen
		return -l.luckIn(&before, seat, s.last.event)
	}
	return 0
}

func (l *ledger) Glance(seat int, move game.Move) game.Sight {
	g := glance{sight: l.state.sight(seat)}
	if move.Action() != ActionRoll && move.Action() != ActionScore {
		return g
	}
	choices := g.choices()
	if len(choices) < 2 {
		return g
	}
	turn := l.planPoints(g.card)
	pair := []choice{g.bestOf(turn, choices), choiceOf(g.Listed(move))}
	g.ranked = g.valued(turn, pair)
	// Odds can only excuse a move, so one that cost nothing needs none.
	if len(g.rivals) > 0 && g.ranked[1].Value < g.ranked[0].Value {
		r := g.race()
		g.addOdds(g.ranked, pair, l.planToWin(r), r.Exact())
	}
	return g
}

// glance is a sight that has weighed only the best move and the one made.
type glance struct {
	sight
	ranked []game.Valued
}

func (g glance) Rank() []game.Valued { return g.ranked }

func (g glance) Moves() []game.Move {
	moves := make([]game.Move, len(g.ranked))
	for i, v := range g.ranked {
		moves[i] = v.Move
	}
	return moves
}

// Explain leaves out the figures that would need another plan.
func (g glance) Explain(madeMove, bestMove game.Valued) game.Lesson {
	switch made, best := choiceOf(madeMove.Move), choiceOf(bestMove.Move); {
	case made.scores && best.scores:
		return g.explainBox(made.box, best.box)
	case best.scores:
		return RolledOn{}
	case made.scores:
		return ScoredEarly{}
	}
	return KeptWrongDice{}
}
