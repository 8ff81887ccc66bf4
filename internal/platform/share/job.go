package share

import (
	"context"
	"errors"
	"time"

	"parlor/internal/platform/refusal"
)

const (
	// slice is how long a job works before it lets the next in line go.
	slice = 2 * time.Millisecond
	// maxStep is the most that one step is charged. A longer one waited for the database.
	maxStep = 100 * time.Millisecond
	// maxInLine is how many of an address's jobs may wait in Heavy.
	maxInLine = 128
)

var (
	// ErrGone ends the work of a caller who has hung up.
	ErrGone = refusal.Later(refusal.Unavailable, time.Second, "The request ended before its work was done. Send it again.")

	// ErrNoSlot means that TryAdmit found all of its client's slots taken.
	ErrNoSlot = errors.New("no slot is free")

	errUnread = refusal.Later(refusal.RateLimited, time.Second, "Too many large answers are on their way to you. Read those first.")

	overuse = [...]string{Work: "caused too much work", Stored: "stored too much", Sent: "been sent too much"}
)

// Terms say what becomes of a job whose client is short of a share. The zero Terms are a
// request's, which is refused past a share.
type Terms struct {
	// Overdraft is how far past the share of storage the client may be.
	Overdraft time.Duration
	// Personal charges the caller alone, and not their address.
	Personal bool
	// Wait, if given, is called wherever a step would be refused, with the time until it would not.
	// Such a job also waits to leave half of what may be Sent to the client's requests.
	Wait func(time.Duration) error
}

// job is one request, stream or wake-up of a table.
type job struct {
	context.Context
	Terms
	client          Client
	gate            semaphore
	caller, address *account

	admitted        bool // to Work, so it may go on to its end
	hasSlot, inGate bool
	working         time.Time // since when; zero between steps
}

type jobKey struct{}

// Begin starts a job on a client's account. Its context belongs to one goroutine, which must Rest when it is done.
func (l *Ledger) Begin(ctx context.Context, c Client, t Terms) context.Context {
	caller, address := l.accountsOf(c)
	return &job{Context: ctx, Terms: t, client: c, gate: l.gate, caller: caller, address: address, admitted: t.Wait != nil}
}

// Value implements context.Context.
func (j *job) Value(key any) any {
	if key == (jobKey{}) {
		return j
	}
	return j.Context.Value(key)
}

// jobOf is nil for the node's own work and the operator's, which is free and never waits.
func jobOf(ctx context.Context) *job {
	j, _ := ctx.Value(jobKey{}).(*job)
	return j
}

// ClientOf is who pays for a job.
func ClientOf(ctx context.Context) (c Client) {
	if j := jobOf(ctx); j != nil {
		c = j.client
	}
	return c
}

// Step comes before each piece of long work, which is charged up to the next Step or Rest. Only a
// job's first step can be refused for its share, so whatever was begun is finished. A step may
// include a query, but a slow one keeps other busy clients waiting.
func Step(ctx context.Context) (err error) {
	j := jobOf(ctx)
	if j == nil || (!j.working.IsZero() && time.Since(j.working) < slice) {
		return nil
	}
	j.pause()
	if j.Wait != nil {
		err = j.awaitShares()
	}
	if err == nil {
		err = j.admit(true)
	}
	if err == nil {
		now := time.Now()
		j.work(j.caller.busy(now) || j.address.busy(now))
	}
	return err
}

// Rest ends a step and frees the job's slot. It comes before any wait for a client, a table or a commit.
func Rest(ctx context.Context) {
	j := jobOf(ctx)
	if j == nil {
		return
	}
	j.pause()
	if j.hasSlot {
		j.address.slots.leave()
		j.caller.slots.leave()
		j.hasSlot = false
	}
}

// Spend charges an amount, or refuses a client who is past that share.
func Spend(ctx context.Context, r Resource, amount int) error {
	err := Admit(ctx, r)
	if err == nil {
		Charge(ctx, r, amount)
	}
	return err
}

// Admit is the first half of Spend, for an amount that is not known yet. For Work it also waits for
// a slot, so that no Step has to until the job rests.
func Admit(ctx context.Context, r Resource) error {
	j := jobOf(ctx)
	switch {
	case j == nil:
		return nil
	case r == Work:
		return j.admit(true)
	}
	return j.check(r)
}

// TryAdmit is Admit for Work, in a job that others are waiting for. It returns ErrNoSlot where that would wait.
func TryAdmit(ctx context.Context) error {
	if j := jobOf(ctx); j != nil {
		return j.admit(false)
	}
	return nil
}

// Charge is the second half of Spend. A negative amount gives back what was Held.
func Charge(ctx context.Context, r Resource, amount int) {
	if j := jobOf(ctx); j != nil {
		j.charge(r, int64(amount))
	}
}

// Heavy does work that needs much memory, always inside the gate. It is refused for the length of
// its address's line and never for a share, so it needs a rate limit of its own.
func Heavy(ctx context.Context, work func()) error {
	if j := jobOf(ctx); j != nil {
		defer Rest(j)
		if err := j.queueForGate(); err != nil {
			return err
		}
	}
	work()
	return nil
}

// admit takes the slot first, so that the check sees what the client's earlier jobs have cost.
func (j *job) admit(wait bool) error {
	if err := j.takeSlot(wait); err != nil || j.admitted {
		return err
	}
	if err := j.check(Work); err != nil {
		Rest(j)
		return err
	}
	j.admitted = true
	return nil
}

func (j *job) queueForGate() error {
	j.pause()
	defer j.address.inLine.Add(-1)
	if j.address.inLine.Add(1) > maxInLine {
		code := refusal.RateLimited
		if j.address.scale == 0 {
			code = refusal.Unavailable
		}
		return refusal.Later(code, 2*time.Second, "Too much work from your address is waiting. Try again in a moment.")
	}
	err := j.takeSlot(true)
	if err == nil {
		j.work(true)
	}
	return err
}

func (j *job) check(r Resource) error {
	if r == Held {
		if j.caller.holdsTooMuch() || j.address.holdsTooMuch() {
			return errUnread
		}
		return nil
	}
	wait := j.owed(r) - Window
	if r == Stored {
		wait = max(0, wait) - j.Overdraft
	}
	if wait > 0 {
		return refusal.Later(refusal.RateLimited, wait,
			"You, or others at your address or of your app, have %s. Wait for as many seconds as Retry-After says.", overuse[r])
	}
	return nil
}

func (j *job) awaitShares() error {
	for {
		wait := max(j.owed(Work)-Window, j.owed(Sent)-Window/2)
		if wait <= 0 {
			return nil
		}
		Rest(j)
		if err := j.Wait(wait); err != nil {
			return err
		}
	}
}

func (j *job) owed(r Resource) time.Duration {
	now := time.Now()
	if j.Personal {
		return j.caller.owed(r, now)
	}
	return max(j.caller.owed(r, now), j.address.owed(r, now))
}

func (j *job) charge(r Resource, amount int64) {
	now := time.Now()
	j.caller.charge(r, amount, now, true)
	j.address.charge(r, amount, now, !j.Personal)
}

func (j *job) takeSlot(wait bool) error {
	if j.hasSlot {
		return nil
	}
	if err := j.await(j.caller.slots, wait); err != nil {
		return err
	}
	if err := j.await(j.address.slots, wait); err != nil {
		j.caller.slots.leave()
		return err
	}
	j.hasSlot = true
	return nil
}

func (j *job) await(slots semaphore, wait bool) error {
	select {
	case slots <- struct{}{}:
		return nil
	default:
	}
	if !wait {
		return ErrNoSlot
	}
	select {
	case slots <- struct{}{}:
		return nil
	case <-j.Done():
		return ErrGone
	}
}

// work starts the meter. An address has no more jobs in line than the gate lets in, so the line goes round the addresses.
func (j *job) work(gated bool) {
	j.inGate = gated
	if gated {
		j.address.line.enter()
		j.gate.enter()
	}
	j.working = time.Now()
}

// pause ends a step, and keeps the job's slot.
func (j *job) pause() {
	if j.working.IsZero() {
		return
	}
	j.charge(Work, int64(min(time.Since(j.working), maxStep)))
	if j.inGate {
		j.gate.leave()
		j.address.line.leave()
	}
	j.working, j.inGate = time.Time{}, false
}
