package game

import "slices"

// Ruling says where a result counts for other than it reads. It is made once, as the game ends, and
// stored. The zero Ruling is also that of each game which ended before there were rulings.
type Ruling struct {
	// Uncounted seats get no result in stats: the no-shows, and whoever won over nobody else.
	Uncounted []int `json:"uncounted,omitempty"`
	// Quitters lost by resigning, and bring no points to the leaderboards.
	Quitters []int `json:"quitters,omitempty"`
	// Earned says that the game was won by a resignation that came once it was under way.
	Earned bool `json:"earned,omitempty"`
	// Places order the seats of a rated game, from 1. Equal ones tied.
	Places []int `json:"places,omitempty"`
	// Early seats resigned from a rated game before it was under way, and so raise nobody's rating.
	Early []int `json:"early,omitempty"`
	// CalledOff says that the operator ended the game. Every seat is then Uncounted, and no rating changes.
	CalledOff bool `json:"called_off,omitempty"`
}

// Quit reports whether a seat is one of the Quitters.
func (r Ruling) Quit(seat int) bool { return slices.Contains(r.Quitters, seat) }

// Counts reports whether a seat's result goes into stats.
func (r Ruling) Counts(seat int) bool { return !slices.Contains(r.Uncounted, seat) }

// Void reports whether no person's result counts.
func (r Ruling) Void(seats []Seat) bool {
	for seat, s := range seats {
		if s.Bot == nil && r.Counts(seat) {
			return false
		}
	}
	return true
}

func (g *Game) rule(result *Result) (r Ruling) {
	for seat, fate := range result.Seats {
		if g.calledOff || g.NoShow(seat) || (fate.Outcome == Win && g.unopposed(seat)) {
			r.Uncounted = append(r.Uncounted, seat)
		}
		if fate.Outcome == Loss && g.Resigned(seat) {
			r.Quitters = append(r.Quitters, seat)
		}
		if g.Rated && g.conduct[seat].early {
			r.Early = append(r.Early, seat)
		}
	}
	r.CalledOff = g.calledOff
	r.Earned = result.Reason == Resignation && g.underWay
	if g.Rated {
		r.Places = g.places(result)
	}
	return r
}

// places puts those who are still in first, by their points. Then come the eliminated and last
// those who resigned, the earliest lowest.
func (g *Game) places(result *Result) []int {
	standing := func(seat int) []int {
		switch c := g.conduct[seat]; {
		case c.resigned != "":
			return []int{0, c.outAt}
		case c.outAt != 0:
			return []int{1, c.outAt}
		}
		return []int{2, result.Seats[seat].Points}
	}
	places := slices.Repeat([]int{1}, len(g.Seats))
	for seat := range places {
		for other := range places {
			if slices.Compare(standing(other), standing(seat)) > 0 {
				places[seat]++
			}
		}
	}
	return places
}

// unopposed reports whether all on the other sides are no-shows.
func (g *Game) unopposed(seat int) bool {
	for other := range g.Seats {
		if g.sideOf(other) != g.sideOf(seat) && !g.NoShow(other) {
			return false
		}
	}
	return true
}

// side is a team, or a seat that has none.
type side struct {
	team Team
	seat int
}

func (g *Game) sideOf(seat int) side {
	if team := g.Seats[seat].Side(); team != NoTeam {
		return side{team: team}
	}
	return side{seat: seat}
}

// allSidesCommitted reports whether the game is under way: two or more sides are in it, no-shows
// apart, and each has moved and is past the opening.
func (g *Game) allSidesCommitted() bool {
	opening, _ := g.State.(Opening)
	in, committed := map[side]bool{}, map[side]bool{}
	for seat, c := range g.conduct {
		if g.State.InPlay(seat) && !g.NoShow(seat) {
			in[g.sideOf(seat)] = true
		}
		if c.moved && (opening == nil || opening.PastOpening(seat)) {
			committed[g.sideOf(seat)] = true
		}
	}
	for s := range in {
		if !committed[s] {
			return false
		}
	}
	return len(in) > 1
}
