package game

import "slices"

// conduct is what the rules common to all games remember about one seat.
type conduct struct {
	resigned     Cause
	outAt        int  // the seq at which it resigned or was eliminated
	openedAt     int  // the seq at which it had moved, and was past the opening
	moved        bool // by its own hand, and not only by the stand-in's
	timedOut     bool // ever
	away         bool // it timed out, and has not been heard from since
	standInTurns int

	turn    int  // the last turn in which it moved or timed out
	late    bool // it timed out in that turn
	stoodIn bool // and the stand-in has moved in it
	lateRun int  // turns in a row that it timed out
}

// takeTurn notes that a seat is in the current turn. A turn that it played in time ends its late run.
func (g *Game) takeTurn(seat int) *conduct {
	c := &g.conduct[seat]
	if turn := g.State.Turn(); c.turn != turn {
		if !c.late {
			c.lateRun = 0
		}
		c.turn, c.late, c.stoodIn = turn, false, false
	}
	return c
}

func (g *Game) noteMove(seat int) {
	switch c := g.takeTurn(seat); {
	case !c.late:
		c.moved, c.away = true, false
	case !c.stoodIn:
		c.stoodIn = true
		c.standInTurns++
	}
}

func (g *Game) noteTimeOut(seat int) {
	c := g.takeTurn(seat)
	c.late, c.away, c.timedOut = true, true, true
	c.lateRun++
}

func (g *Game) noteResignation(seat int, cause Cause) {
	c := &g.conduct[seat]
	c.resigned, c.away = cause, c.away || cause == Abandoned
}

// noteProgress notes how far a seat has come, once a record of its own has been applied.
func (g *Game) noteProgress(seat, seq int) {
	c := &g.conduct[seat]
	if c.outAt == 0 && !g.State.InPlay(seat) {
		c.outAt = seq
	}
	if c.openedAt != 0 || !c.moved {
		return
	}
	if opening, ok := g.State.(Opening); !ok || opening.PastOpening(seat) {
		c.openedAt = seq
	}
}

// Untouched reports whether a seat is in play, and has yet to move by its own hand.
func (g *Game) Untouched(seat int) bool { return !g.conduct[seat].moved && g.State.InPlay(seat) }

// Resigned reports whether a seat has resigned.
func (g *Game) Resigned(seat int) bool { return g.conduct[seat].resigned != "" }

// Cause is why a seat resigned, or "" if it has not.
func (g *Game) Cause(seat int) Cause { return g.conduct[seat].resigned }

// NoShow reports whether a seat has left or let a deadline pass, and has neither moved nor resigned
// by its own hand. So is one that was eliminated, before its first turn, from a game that it had not agreed to.
func (g *Game) NoShow(seat int) bool {
	if g.Result != nil {
		return g.Verdicts[seat].NoShow()
	}
	c := g.conduct[seat]
	if c.moved || c.resigned == GaveUp {
		return false
	}
	return c.timedOut || c.resigned != "" || (c.outAt != 0 && !g.WasReady(seat))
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
