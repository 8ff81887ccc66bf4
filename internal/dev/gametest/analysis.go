package gametest

import (
	"math"
	"slices"
	"testing"

	"parlor/internal/game"
)

// Moment is a decision that has a lesson, and the records that came before it.
type Moment struct {
	game.Decision
	Game   *game.Game // as they left it
	Before []game.Record
}

// testAnalysis analyses random games, and has each lesson recounted.
func (s Suite) testAnalysis(t *testing.T) {
	catalog := game.NewCatalog(s.Rules)
	s.eachGame(t, gamesPerTable, func(t *testing.T, p *player) {
		p.playOut(func() {})
		records := p.Log.Records
		analysis, err := catalog.Analyse(Each(records))
		p.must(err)
		checkChances(t, analysis, p.Game())
		if analysis.Unit == game.Points { // only a Ledger has a shorter way to them
			CheckSums(t, catalog, records, analysis)
		}
		for _, d := range analysis.Decisions {
			m := Moment{Decision: d, Before: records[:d.Seq-1]}
			m.Game, err = catalog.Fold(m.Before)
			p.must(err)
			if checkDecision(t, m, records[d.Seq-1]); d.Lesson != nil && d.Lesson.Code() != game.PlayedToWinCode {
				s.Recount(t, m)
			}
		}
	})
}

func checkDecision(t *testing.T, m Moment, r game.Record) {
	if seen := JSON(t, m.Game.State.View(game.ViewerAt(m.Game.Seats, m.Seat))); string(m.Position) != seen || r.Seat != m.Seat {
		t.Fatalf("before event %d seat %d saw\n%s\nbut is given\n%s", m.Seq, m.Seat, seen, m.Position)
	}
	timedOut := slices.ContainsFunc(append(slices.Clip(m.Before), r), func(late game.Record) bool {
		_, ok := late.Event.(game.SeatTimedOut)
		return ok && late.Seat == m.Seat && late.At.Equal(r.At) // what follows from a time-out shares its time
	})
	if m.TimedOut != timedOut || (m.Lesson != nil) != (m.Cost > 0) || (m.Cost == 0 && m.Grade != game.GradeBest) {
		t.Fatalf("the decision is %+v, and timed out: %t", m.Decision, timedOut)
	}
	if m.Lesson != nil {
		checkWire(t, m.Lesson)
		checkSentence(t, m.Sentence(game.You), JSON(t, m.Lesson))
	}
}

func checkChances(t *testing.T, a *game.Analysis, g *game.Game) {
	steps := a.WinChances
	if len(g.Seats) == 1 {
		if len(steps) > 0 || a.TurningPoint != nil {
			t.Fatalf("a game for one has the chances %v", steps)
		}
		return
	}
	last := steps[len(steps)-1]
	if steps[0].Seq != g.FirstSeq || last.Seq != g.Seq {
		t.Fatalf("the chances run from event %d to %d, and the game from %d to %d", steps[0].Seq, last.Seq, g.FirstSeq, g.Seq)
	}
	for seat, fate := range g.Result.Seats {
		if share := last.Seats[seat]; (share == 0) != (fate.Outcome == game.Loss) || (fate.Outcome == game.Win && share != 1) {
			t.Fatalf("the chances end at %v, and the game in %+v", last.Seats, g.Result)
		}
	}
	for i, step := range steps {
		if math.Abs(sumOfSides(g, step.Seats)-1) > 1e-6 || slices.Min(step.Seats) < 0 {
			t.Fatalf("the chances after event %d are %v", step.Seq, step.Seats)
		}
		if i > 0 && (step.Seq <= steps[i-1].Seq || (step.Seq != last.Seq && slices.Equal(step.Seats, steps[i-1].Seats))) {
			t.Fatalf("%v follows %v", step, steps[i-1])
		}
	}
}

func sumOfSides(g *game.Game, chances []float64) (sum float64) {
	teams := map[game.Team]float64{}
	for seat, chance := range chances {
		if team := g.Seats[seat].Side(); team == game.NoTeam {
			sum += chance
		} else if chance > teams[team] {
			sum, teams[team] = sum+chance-teams[team], chance
		}
	}
	return sum
}
