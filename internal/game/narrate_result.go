package game

import (
	"cmp"
	"fmt"
	"slices"
)

// tellResult goes by places and not by the Result, in which a no-show can win.
func (g *Game) tellResult(r Reader) Words {
	if g.CalledOff {
		return Words{Text: "The game was called off.", Note: "It was stopped before its end, so it has no result."}
	}
	placed := g.seatsThat(func(seat int) bool { return g.Verdicts[seat].Place > 0 })
	slices.SortStableFunc(placed, func(a, b int) int { return cmp.Compare(g.Verdicts[a].Place, g.Verdicts[b].Place) })

	var reasons []string
	if g.Result.Reason == Completed {
		reasons = append(reasons, g.State.Conclude(r, slices.DeleteFunc(slices.Clone(placed), g.Resigned)))
	}
	quitters := g.notableQuitters(r)
	for _, seat := range quitters {
		reasons = append(reasons, g.tellResignation(r, seat))
	}
	if g.runnerUp(placed) != NoSeat {
		reasons = append(reasons, g.tellForfeit(quitters, placed[0]), g.tellNoShows(r))
	}
	for _, seat := range r.Seats {
		if turns := g.conduct[seat].standInTurns; turns > 0 {
			reasons = append(reasons, "A bot played "+Count(turns, "turn")+" for "+r.Person(seat).Object+".")
		}
	}
	return Words{Text: g.headline(r, placed), Note: Sentences(reasons...)}
}

// headline takes the seats that showed up, the best first.
func (g *Game) headline(r Reader, placed []int) string {
	if len(placed) == 0 {
		return "Nobody showed up."
	}
	first, second := placed[0], g.runnerUp(placed)
	who, team, points := r.Person(first), g.Seats[first].Side(), g.Result.Seats[first].Points
	stoodIn := g.Verdicts[first].StoodIn
	switch {
	case len(g.Seats) == 1 && stoodIn:
		return fmt.Sprintf("A bot scored %d for %s.", points, who.Object)
	case len(g.Seats) == 1:
		return fmt.Sprintf("%s scored %d.", who.Name, points)
	case second == NoSeat && team != NoTeam:
		return fmt.Sprintf("Only the %s team showed up.", team)
	case second == NoSeat:
		return "Only " + who.Object + " showed up."
	case g.Verdicts[second].Place == 1:
		return "It’s a draw."
	case team != NoTeam:
		return Capital(string(team)) + " team wins!"
	case stoodIn:
		return "A bot won for " + who.Object + "."
	}
	return who.Does("win") + "!"
}

// runnerUp is the best of the placed seats that is not on the side of the first, or NoSeat.
func (g *Game) runnerUp(placed []int) int {
	for _, seat := range placed {
		if sideOf(g.Seats, seat) != sideOf(g.Seats, placed[0]) {
			return seat
		}
	}
	return NoSeat
}

// notableQuitters lists, of the seats that resigned, the reader's and the last.
func (g *Game) notableQuitters(r Reader) []int {
	quitters := g.seatsThat(g.Resigned)
	if len(quitters) == 0 {
		return nil
	}
	last := slices.MaxFunc(quitters, func(a, b int) int { return cmp.Compare(g.OutBy(a), g.OutBy(b)) })
	return slices.DeleteFunc(quitters, func(seat int) bool { return seat != last && seat != r.you && !r.Plays(seat) })
}

// tellForfeit says why a quitter has lost, where the board would say otherwise.
func (g *Game) tellForfeit(quitters []int, best int) string {
	for _, seat := range quitters {
		switch {
		case g.Verdicts[seat].Place <= 1:
		case sideOf(g.Seats, seat) == sideOf(g.Seats, best):
			return "Whoever quits loses, whatever their team does."
		case g.Result.Seats[seat].Points > g.Result.Seats[best].Points:
			return "Whoever quits loses, whatever the score."
		}
	}
	return ""
}

// tellNoShows says why those whom the board has in front are not placed there.
func (g *Game) tellNoShows(r Reader) string {
	ahead := g.seatsThat(func(seat int) bool { return g.NoShow(seat) && g.Result.Seats[seat].Outcome != Loss })
	if len(ahead) == 0 {
		return ""
	}
	return r.Names(ahead) + " never showed up, and so took no place."
}

func (g *Game) seatsThat(are func(seat int) bool) (seats []int) {
	for seat := range g.Seats {
		if are(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}
