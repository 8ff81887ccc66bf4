package share

import (
	"context"
	"time"

	"parlor/internal/platform/refusal"
)

const (
	// slice is how long a job works before it lets the next in line go.
	slice = 2 * time.Millisecond
	// maxStep is the most that one step is charged. A longer one waited for the database.
	maxStep = 100 * time.Millisecond
	// maxInLine is how many of an address's jobs may wait for a HeavyStep.
	maxInLine = 128
)

var (
	// ErrNoTurn means that a job in a Hurry found its client's turns all taken.
	ErrNoTurn = refusal.Later(refusal.RateLimited, time.Second, "Too much of your work is under way. Wait for it.")

	// ErrGone ends the work of a caller who has hung up.
	ErrGone = refusal.Later(refusal.Unavailable, time.Second, "The request ended before its work was done. Send it again.")

	overuse = [resources]string{Work: "caused too much work", Stored: "stored too much", Sent: "been sent too much"}
)

// Job is one request, stream or wake-up of a table, on a client's account. It is the context of
// that work, and belongs to one goroutine. A nil Job is free, and never waits.
//
// Code that may take long calls Step between its pieces. The job first takes a turn, of which each
// client has a few: that bounds the memory and the debt which they can run up. If the client has been busy, each
// slice of work also takes a place in the gate, which goes round the addresses.
type Job struct {
	context.Context
	Client Client
	// Personal keeps the job off the shares of its address. It still takes turns as that address.
	Personal bool

	gate            queue
	caller, address *account

	allowed           bool // its share of work was checked, so it may go on to its end
	hurried           bool
	hasTurn, hasPlace bool
	held              int64
	working           time.Time // since when; zero in a pause
}

type jobKey struct{}

// Begin starts a job. The caller must End it.
func (l *Ledger) Begin(ctx context.Context, c Client) *Job {
	caller, address := l.accountsOf(c)
	return &Job{Context: ctx, Client: c, gate: l.gate, caller: caller, address: address}
}

// Of finds the job that a context belongs to, or nil.
func Of(ctx context.Context) *Job {
	j, _ := ctx.Value(jobKey{}).(*Job)
	return j
}

// Value implements context.Context.
func (j *Job) Value(key any) any {
	if key == (jobKey{}) {
		return j
	}
	return j.Context.Value(key)
}

// Charge puts an amount on the accounts of the caller and their address.
func (j *Job) Charge(r Resource, amount int) { j.charge(r, int64(amount)) }

func (j *Job) charge(r Resource, amount int64) {
	if j != nil {
		now := time.Now()
		j.caller.charge(r, amount, now, true)
		j.address.charge(r, amount, now, !j.Personal)
	}
}

func (j *Job) owed(r Resource) time.Duration {
	now := time.Now()
	if j.Personal {
		return j.caller.owed(r, now)
	}
	return max(j.caller.owed(r, now), j.address.owed(r, now))
}

// Allow refuses a client who is past a share by more than overdraft's worth of it.
func (j *Job) Allow(r Resource, overdraft time.Duration) error {
	if j == nil {
		return nil
	}
	if debt := j.owed(r) - Window; debt > overdraft {
		return refusal.Later(refusal.RateLimited, debt-overdraft,
			"You, or others at your address or of your app, have %s. Wait for as many seconds as Retry-After says.", overuse[r])
	}
	return nil
}

// Able reports whether the client could work and store at this moment, with no wait.
func (j *Job) Able() bool {
	return !j.caller.turns.full() && !j.address.turns.full() && j.owed(Work) <= Window && j.owed(Stored) <= Window
}

// Spend charges a client who is within a share, and refuses any other.
func (j *Job) Spend(r Resource, amount int) error {
	err := j.Allow(r, 0)
	if err == nil {
		j.Charge(r, amount)
	}
	return err
}

// Delay is how long a job that cannot be refused, such as a stream, must wait for its shares. It
// leaves half of what may be sent to the client's requests. The job's steps are not refused after it.
func (j *Job) Delay() time.Duration {
	j.allowed = true
	return max(0, j.owed(Work)-Window, j.owed(Sent)-Window/2)
}

// Hold claims memory until the job ends, for an answer that its client may be slow to take.
func (j *Job) Hold(bytes int) error {
	j.held += int64(bytes)
	if caller, address := j.caller.hold(int64(bytes)), j.address.hold(int64(bytes)); !caller || !address {
		return refusal.Later(refusal.RateLimited, time.Second, "Too many large answers are on their way to you. Read those first.")
	}
	return nil
}

// Step comes before each piece of long work, which is charged up to the next Rest. Only a
// job's first step is refused for its share, so whatever was begun is finished.
func (j *Job) Step() error {
	if j == nil || (!j.working.IsZero() && time.Since(j.working) < slice) {
		return nil
	}
	j.pause()
	if err := j.TakeTurn(); err != nil {
		return err
	}
	if !j.allowed {
		if err := j.Allow(Work, 0); err != nil {
			return err
		}
		j.allowed = true
	}
	now := time.Now()
	j.work(j.caller.heavy(now) || j.address.heavy(now))
	return nil
}

// HeavyStep is a Step that always takes a place, for work that needs much memory. It is refused
// for the length of its address's line, and never for its share, so it needs a rate limit of its own.
func (j *Job) HeavyStep() error {
	if j == nil {
		return nil
	}
	j.pause()
	defer j.address.inLine.Add(-1)
	if j.address.inLine.Add(1) > maxInLine {
		code := refusal.RateLimited
		if j.address.scale == 0 {
			code = refusal.Unavailable
		}
		return refusal.Later(code, 2*time.Second, "Too much work from your address is waiting. Try again in a moment.")
	}
	err := j.TakeTurn()
	if err == nil {
		j.work(true)
	}
	return err
}

// work starts the meter. An address has no more jobs in line than the gate has places, so the line goes round the addresses.
func (j *Job) work(gated bool) {
	if j.hasPlace = gated; gated {
		j.address.places.enter()
		j.gate.enter()
	}
	j.working = time.Now()
}

// TakeTurn takes the turn that the job's first step would, until it rests.
func (j *Job) TakeTurn() error {
	if j == nil || j.hasTurn {
		return nil
	}
	if err := j.await(j.caller.turns); err != nil {
		return err
	}
	if err := j.await(j.address.turns); err != nil {
		j.caller.turns.leave()
		return err
	}
	j.hasTurn = true
	return nil
}

// Hurry makes the job fail with ErrNoTurn where it would wait for a turn. It is for the time in
// which the job holds something that others wait for.
func (j *Job) Hurry(on bool) {
	if j != nil {
		j.hurried = on
	}
}

func (j *Job) await(turns queue) error {
	switch {
	case turns.tryEnter():
		return nil
	case j.hurried:
		return ErrNoTurn
	case turns.enterUnless(j.Done()):
		return nil
	}
	return ErrGone
}

// pause ends a step, and keeps the job's turn.
func (j *Job) pause() {
	if j == nil || j.working.IsZero() {
		return
	}
	j.charge(Work, int64(min(time.Since(j.working), maxStep)))
	if j.hasPlace {
		j.gate.leave()
		j.address.places.leave()
	}
	j.working, j.hasPlace = time.Time{}, false
}

// Rest ends a step and gives up the job's turn, before any wait for a client, a table or a commit.
func (j *Job) Rest() {
	if j.pause(); j != nil && j.hasTurn {
		j.address.turns.leave()
		j.caller.turns.leave()
		j.hasTurn = false
	}
}

// End lets go of all that the job holds.
func (j *Job) End() {
	if j.Rest(); j != nil && j.held != 0 {
		j.caller.hold(-j.held)
		j.address.hold(-j.held)
		j.held = 0
	}
}
