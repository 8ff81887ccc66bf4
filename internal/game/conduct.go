package game

import "slices"

// conduct is what the rules common to all games remember about one seat.
type conduct struct {
	resigned  Cause
	outAt     int  // in a rated game, the seq at which it resigned or was eliminated
	early     bool // it resigned before the game was under way
	moved     bool // by its own hand, and not only by a bot's after a time-out
	lateFirst bool // it timed out before it had moved
	away      bool // it timed out, and has not been heard from since

	turn    int  // the last turn in which it moved or timed out
	late    bool // it timed out in that turn
	lateRun int  // turns in a row that it timed out
}

// takeTurn notes that a seat is in the current turn. A turn that it played in time ends its late run.
func (g *Game) takeTurn(seat int) *conduct {
	c := &g.conduct[seat]
	if turn := g.State.Turn(); c.turn != turn {
		if !c.late {
			c.lateRun = 0
		}
		c.turn, c.late = turn, false
	}
	return c
}

func (g *Game) noteMove(seat int) {
	if c := g.takeTurn(seat); !c.late {
		c.moved, c.away = true, false
	}
}

func (g *Game) noteTimeOut(seat int) {
	c := g.takeTurn(seat)
	c.late, c.away, c.lateFirst = true, true, c.lateFirst || !c.moved
	c.lateRun++
}

func (g *Game) noteResignation(seat int, cause Cause) {
	g.underWay = g.underWay || g.allSidesCommitted()
	c := &g.conduct[seat]
	c.resigned, c.early, c.away = cause, !g.underWay, c.away || cause == Abandoned
}

func (g *Game) noteOut(r Record) {
	if g.Rated && r.Seat != NoSeat && g.conduct[r.Seat].outAt == 0 && !g.State.InPlay(r.Seat) {
		g.conduct[r.Seat].outAt = r.Seq
	}
}

// Untouched reports whether a seat is in play, and has yet to move by its own hand.
func (g *Game) Untouched(seat int) bool { return !g.conduct[seat].moved && g.State.InPlay(seat) }

// Resigned reports whether a seat has resigned.
func (g *Game) Resigned(seat int) bool { return g.conduct[seat].resigned != "" }

// Cause is why a seat resigned, or "" if it has not.
func (g *Game) Cause(seat int) Cause { return g.conduct[seat].resigned }

// NoShow reports whether a seat was not ready, and timed out or went out before any move of its own.
func (g *Game) NoShow(seat int) bool {
	c := g.conduct[seat]
	return (c.lateFirst || (!c.moved && !g.State.InPlay(seat))) && !g.WasReady(seat)
}

// Away reports whether a seat timed out, and has not been heard from since.
func (g *Game) Away(seat int) bool { return g.conduct[seat].away }

// TimeOuts is how many turns in a row a seat has timed out. A turn ends the run once it is over.
func (g *Game) TimeOuts(seat int) int {
	c := g.conduct[seat]
	if c.late || (c.lateRun > 0 && c.turn == g.State.Turn() && g.awaits(seat)) {
		return c.lateRun
	}
	return 0
}

// late reports whether a seat timed out in the current turn.
func (g *Game) late(seat int) bool {
	return g.conduct[seat].late && g.conduct[seat].turn == g.State.Turn()
}

func (g *Game) awaits(seat int) bool { return slices.Contains(g.State.Waiting(), seat) }
