package game

import (
	"slices"
	"time"

	"parlor/internal/platform/refusal"
)

// MaxLateTurns is how many turns in a row a seat times out before it resigns, in a game with a clock.
const MaxLateTurns = 3

// The times of a game with no clock.
const (
	// IdleLimit is how long a prompt stays open before its seat resigns.
	IdleLimit = 30 * 24 * time.Hour
	// CallAfter is how long a prompt is open before the others may call the clock.
	CallAfter = 2 * time.Minute
	// CalledTime is what a called clock gives.
	CalledTime = time.Minute
	// AwayTime is what each later turn gives a seat that let a called clock run out: enough to come back by moving.
	AwayTime = 5 * time.Second
)

// The actions of a game with no clock.
const (
	CallClock Action = "call_clock"
	Return    Action = "return"
)

// ClockPer says what a clock gives its time for.
type ClockPer string //@name ClockPer

// What a clock may give its time for.
const (
	PerMove ClockPer = "move"
	PerTurn ClockPer = "turn"
)

// Values lists them.
func (ClockPer) Values() []string { return []string{string(PerMove), string(PerTurn)} }

// maxRestarts is how many outages one wait outlasts. A server that keeps failing must not keep it open for ever.
const maxRestarts = 3

// Wait is the time that someone has been given to act.
type Wait struct {
	Since    time.Time `json:"since"`
	Restarts int       `json:"restarts,omitempty"` // by outages
}

// Restarted is the wait as it begins again after an outage.
func (w Wait) Restarted(at time.Time) Wait { return Wait{at, w.Restarts + 1} }

// MayRestart reports whether an outage still begins the wait again.
func (w Wait) MayRestart() bool { return w.Restarts < maxRestarts }

// allowance is the time that the open wait has, and whether a clock gives it.
func (g *Game) allowance() (_ time.Duration, clocked bool) {
	switch {
	case g.MoveSeconds != nil:
		return time.Duration(*g.MoveSeconds) * time.Second, true
	case g.called:
		return CalledTime, true
	case slices.ContainsFunc(g.State.Waiting(), g.Away):
		return AwayTime, true
	}
	return IdleLimit, false
}

// Expiry is when the open prompt has waited long enough: at its Deadline, or else at the IdleLimit.
func (g *Game) Expiry() time.Time {
	allowance, _ := g.allowance()
	return g.Wait.Since.Add(allowance)
}

// Deadline is when the open prompt times out, or the zero time if no clock is running.
func (g *Game) Deadline() time.Time {
	if allowance, clocked := g.allowance(); clocked {
		return g.Wait.Since.Add(allowance)
	}
	return time.Time{}
}

// CallableAt is when the clock may be called, or the zero time if one is running, no person is waited for, or no bot could stand in.
func (g *Game) CallableAt() time.Time {
	if g.RealDice || !g.Deadline().IsZero() || !slices.ContainsFunc(g.State.Waiting(), func(seat int) bool { return g.Seats[seat].Bot == nil }) {
		return time.Time{}
	}
	return g.Wait.Since.Add(CallAfter)
}

// StoodInFor reports whether a bot plays a seat's turns until it returns.
func (g *Game) StoodInFor(seat int) bool {
	return g.MoveSeconds == nil && g.Away(seat) && g.State.InPlay(seat) && !g.Over()
}

// mayCallClock reports whether the holder of those seats may. It is asked for each view of a game, so it words no refusal.
func (g *Game) mayCallClock(seats []int, now time.Time) bool {
	at := g.CallableAt()
	return len(seats) > 0 && !at.IsZero() && !now.Before(at) && !slices.ContainsFunc(seats, g.awaits)
}

// CallClock gives the open prompt a deadline, for the holder of those seats. A prompt other than 0 must be the open one.
func (p *Play) CallClock(seats []int, prompt int) error {
	g, now := p.game, p.log.Now
	switch err := p.checkPrompt(prompt); {
	case err != nil:
		return err
	case g.mayCallClock(seats, now):
		p.Emit(seats[0], ClockCalled{Prompt: g.State.Prompt(), Deadline: now.Add(CalledTime).UTC()})
		return nil
	case g.RealDice:
		return refusal.New(refusal.RealDice, "A game with real dice has no clock. Wait, or have the host remove whoever has gone.")
	case slices.ContainsFunc(seats, g.awaits):
		return refusal.New(refusal.YourTurn, "The game is waiting for you. Make your move.")
	case g.CallableAt().IsZero():
		return refusal.New(refusal.ClockRunning, "This turn will end by itself. Wait for it.")
	}
	wait := (g.CallableAt().Sub(now) + time.Second - 1) / time.Second
	return refusal.New(refusal.TooEarly, "The clock may be called once a prompt has been open for two minutes. Wait %d s more.", int(wait))
}

// Return takes those of the seats back that a bot stands in for.
func (p *Play) Return(seats []int) error {
	if !slices.ContainsFunc(seats, p.game.StoodInFor) {
		return refusal.New(refusal.NotAway, "No bot is standing in for you. Just play on.")
	}
	for _, seat := range seats {
		if p.game.StoodInFor(seat) {
			p.Emit(seat, SeatReturned{})
		}
	}
	return nil
}

// Deadline is when a wait that begins now expires.
func (p *Play) Deadline() time.Time {
	allowance, _ := p.game.allowance()
	return p.log.Now.Add(allowance).UTC()
}

// RestartClock gives the open prompt its full time again, in a game that is not over.
func (p *Play) RestartClock() { p.Emit(NoSeat, ClockRestarted{Deadline: p.Deadline()}) }

// TimeOut acts on the deadline of the open prompt, in a game that is not over.
func (p *Play) TimeOut() error {
	g := p.game
	waiting := g.State.Waiting()
	for _, seat := range waiting {
		p.Emit(seat, SeatTimedOut{Prompt: g.State.Prompt()})
	}
	if ballot, ok := g.State.(Ballot); ok {
		ballot.Close(p)
		return nil
	}
	seat := waiting[0]
	if g.MoveSeconds != nil && g.conduct[seat].lateRun >= MaxLateTurns {
		return p.Resign(seat, TimedOut, 0)
	}
	for turn := g.State.Turn(); !g.Over() && g.State.Turn() == turn; {
		if err := p.MoveBot(seat, Normal); err != nil {
			return err
		}
	}
	return nil
}
