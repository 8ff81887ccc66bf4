package game

import "fmt"

// Introduce tells of the record that opened the game.
func (g *Game) Introduce(r Reader) Words {
	if len(g.Seats) == 1 {
		return Words{Text: fmt.Sprintf("Game %d has begun.", g.Number)}
	}
	name := r.name
	r.name = func(seat int) string {
		if bot := g.Seats[seat].Bot; bot != nil {
			return name(seat) + " (" + string(bot.Level) + " bot)"
		}
		return name(seat)
	}
	return Words{Text: fmt.Sprintf("Game %d: %s.", g.Number, r.Names(g.seatsThat(func(int) bool { return true })))}
}

// Tell is Apply that also puts the record into words, from what the reader may see.
func (g *Game) Tell(record Record, r Reader) (w Words) {
	seat, e := record.Seat, record.Event.Redact(record.Seat, r.Viewer)
	r.late = seat != NoSeat && g.late(seat)
	w = g.State.Narrate(r, seat, e)
	g.Apply(record)

	switch e := e.(type) {
	case SeatTimedOut:
		w = g.tellTimeOut(r, seat)
	case SeatResigned:
		if !e.CalledOff {
			// One's own choice is no news, and a result gives its own reason.
			w = Words{Text: g.tellResignation(r, seat), News: !g.Over() && (e.Cause != GaveUp || !r.Plays(seat))}
		}
	case ClockCalled:
		w = Words{Text: r.Person(seat).Name + " called the clock.", Note: "After one minute a bot plays the turn.", News: !r.Plays(seat)}
	case ClockRestarted:
		w = e.Words()
	case SeatReturned:
		w = Words{Text: r.Person(seat).Is() + " back."}
	case BotSpoke:
		w = Words{Text: r.Person(seat).Name + ": “" + e.Text + "”"}
	case Finished:
		w = g.tellResult(r)
		w.News = true
	}
	w.News = w.News && len(r.Seats) > 0
	return w
}

// Words are the same in a game and before one.
func (ClockRestarted) Words() Words {
	return Words{Text: "The server was away, so the clock began again.", News: true}
}

// TellClock says how a kind is played with a clock, and without one if it can be.
func (i Info) TellClock() (with, without string) {
	const standIn = " If a bot plays more than two of your turns, only a loss counts."
	with = "When time runs out, the votes so far decide."
	if i.Turns {
		with = "When time runs out, a bot plays the turn. The third such turn in a row forfeits the game." + standIn
	}
	if i.MoveSeconds == 0 {
		without = "Nobody is hurried. After two minutes another player may call the clock, and a bot then stands in." + standIn
	}
	return with, without
}

func (g *Game) tellTimeOut(r Reader, seat int) Words {
	who, left := r.Person(seat), MaxLateTurns-g.TimeOuts(seat)
	// A ballot's result says who missed it, and a resignation its cause.
	if _, ballot := g.State.(Ballot); ballot || (g.MoveSeconds != nil && left <= 0) {
		return Words{Text: who.Name + " ran out of time.", Minor: true}
	}
	w := Words{Text: who.Name + " ran out of time, so a bot played the turn.", News: true}
	switch {
	case g.MoveSeconds == nil:
		w.Text = "A bot played the turn for " + who.Object + "."
		w.Note = "The clock was called, so it plays on until " + who.They + " come back."
	case left == 1:
		w.Note = "One more missed turn forfeits the game."
	default:
		w.Note = "Three missed turns in a row forfeit the game."
	}
	return w
}

var resignations = map[Cause]string{
	GaveUp:    "gave up",
	LeftTable: "left the table, and so gave up",
	TimedOut:  "forfeited, by running out of time three turns in a row",
	Abandoned: "forfeited, by not moving for 30 days",
}

func (g *Game) tellResignation(r Reader, seat int) string {
	if g.RealDice && g.Cause(seat) == LeftTable { // which is also the cause when the host removed them
		return r.Person(seat).Is() + " no longer at the table, and so out of the game."
	}
	return r.Person(seat).Name + " " + resignations[g.Cause(seat)] + "."
}
