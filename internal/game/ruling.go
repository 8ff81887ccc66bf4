package game

import (
	"cmp"
	"math"
	"slices"
)

// MaxStandInTurns is how many of a seat's turns the stand-in may play before only a loss is still the seat's own.
const MaxStandInTurns = 2

// StoodIn reports whether the stand-in has played more than that of a seat.
func (g *Game) StoodIn(seat int) bool { return g.conduct[seat].standInTurns > MaxStandInTurns }

// Strikes lists the no-shows who had agreed to play, and stood an opponent up. Theirs is a loss, unless it is their first of the day.
func (g *Game) Strikes() (seats []int) {
	for seat := range g.Seats {
		if g.NoShow(seat) && g.WasReady(seat) && !allOpponents(g.Seats, seat, g.NoShow) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// rule judges a decided game. The repeaters are those of its Strikes who have had another lately.
func (g *Game) rule(result *Result, repeaters []int) Ruling {
	verdicts, strikes := g.placed(result), g.Strikes()
	raisesNobody := func(seat int) bool { return g.NoShow(seat) || verdicts[seat].Early }
	for seat := range verdicts {
		v := &verdicts[seat]
		v.StoodIn, v.Strike = g.StoodIn(seat), slices.Contains(strikes, seat)
		if v.StoodIn {
			v.Points = 0
		}
		switch {
		case slices.Contains(repeaters, seat):
			v.Exclusion, v.Quit = RepeatedNoShow, true
		case g.NoShow(seat):
			v.Exclusion = NoShow
		case len(g.Seats) > 1 && allOpponents(g.Seats, seat, g.NoShow):
			v.Exclusion = Unopposed
		case v.StoodIn:
			v.Exclusion = StandIn
		case v.Outcome == Win && allOpponents(g.Seats, seat, raisesNobody) && !g.playedOut(seat):
			v.Exclusion = EarlyWin
		}
	}
	return Ruling{Seats: verdicts}
}

// playedOut reports whether a seat has a final score, which no opponent can take from it by resigning.
func (g *Game) playedOut(seat int) (ok bool) {
	if scored, is := g.State.(Scored); is {
		_, ok = scored.FinalScore(seat)
	}
	return ok
}

// placed gives each seat the result that it would have had if no no-show had sat. A no-show loses, with no place.
func (g *Game) placed(result *Result) []Verdict {
	places, first, underWay := g.places(result), map[side]bool{}, g.underWayAfter()
	for seat, place := range places {
		if place == 1 {
			first[sideOf(g.Seats, seat)] = true
		}
	}
	verdicts := make([]Verdict, len(places))
	for seat, fate := range result.Seats {
		v := Verdict{Place: places[seat], Outcome: Loss, Points: fate.Points}
		switch {
		case g.NoShow(seat):
			v.Points = 0
		case fate.Outcome == Solo:
			v.Outcome = Solo
		case v.Place > 1:
			v.Quit = g.Resigned(seat)
			v.Early = v.Quit && g.conduct[seat].outAt <= underWay
		case len(first) > 1:
			v.Outcome = Draw
		case g.Rules.Info().Scored:
			v.Outcome = Win
		default:
			v.Outcome, v.Points = Win, 1
		}
		verdicts[seat] = v
	}
	return verdicts
}

// standing orders seats: first those who outlasted every opponent who came; then those who are still in, by
// their points; then the eliminated, and last those who resigned, the earliest lowest. Team-mates who stayed have the same.
type standing struct {
	tier, merit int
	side        side
}

func (s standing) above(other standing) bool {
	return cmp.Or(cmp.Compare(s.tier, other.tier), cmp.Compare(s.merit, other.merit)) > 0
}

// places counts from 1, and leaves 0 to the no-shows. Sides that tie share a place.
func (g *Game) places(result *Result) []int {
	bySeat, all := map[int]standing{}, map[standing]bool{}
	for seat, c := range g.conduct {
		s := standing{2, result.Seats[seat].Points, sideOf(g.Seats, seat)}
		switch {
		case allOpponents(g.Seats, seat, func(other int) bool { return g.NoShow(other) || g.OutBy(other) < g.OutBy(seat) }):
			s.tier, s.merit = 3, 0
		case c.resigned != "":
			s.tier, s.merit = 0, c.outAt
		case c.outAt != 0:
			s.tier, s.merit = 1, c.outAt
		}
		if !g.NoShow(seat) {
			bySeat[seat], all[s] = s, true
		}
	}
	places := make([]int, len(g.Seats))
	for seat, own := range bySeat {
		places[seat] = 1
		for other := range all {
			if other.above(own) {
				places[seat]++
			}
		}
	}
	return places
}

// OutBy is the seq at which a seat went out, or the highest number if it never did.
func (g *Game) OutBy(seat int) int { return cmp.Or(g.conduct[seat].outAt, math.MaxInt) }

// underWayAfter is the seq after which each side, no-shows apart, was past the opening or out of the game.
func (g *Game) underWayAfter() (seq int) {
	opened, out := map[side]int{}, map[side]int{}
	for seat, c := range g.conduct {
		if s := sideOf(g.Seats, seat); !g.NoShow(seat) {
			opened[s] = min(cmp.Or(opened[s], math.MaxInt), cmp.Or(c.openedAt, math.MaxInt))
			out[s] = max(out[s], g.OutBy(seat))
		}
	}
	for s := range opened {
		seq = max(seq, min(opened[s], out[s]))
	}
	return seq
}

// side is a team, or a seat that has none.
type side struct {
	team Team
	seat int
}

func sideOf(seats []Seat, seat int) side {
	if team := seats[seat].Side(); team != NoTeam {
		return side{team: team}
	}
	return side{seat: seat}
}

// Opponents lists the seats on other sides than a seat's.
func Opponents(seats []Seat, seat int) (others []int) {
	for other := range seats {
		if sideOf(seats, other) != sideOf(seats, seat) {
			others = append(others, other)
		}
	}
	return others
}

func allOpponents(seats []Seat, seat int, are func(seat int) bool) bool {
	return !slices.ContainsFunc(Opponents(seats, seat), func(other int) bool { return !are(other) })
}
