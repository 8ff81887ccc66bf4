package engine

import (
	"context"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/lease"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

const (
	// clockPoll is how often the clock looks for timers that other nodes have set.
	clockPoll = 250 * time.Millisecond
	// timerLease is how long a claimed table waits for another try, if it fails or its node dies.
	// A lease that runs out early does no harm, since only one append can win.
	timerLease = 3 * time.Second
	// maxAwake is how many tables the clock wakes at once.
	maxAwake = 1024
	// A table whose payer is short of a share is put off, each time for twice as long, within these bounds.
	minPutOff, maxPutOff = 100 * time.Millisecond, time.Minute
)

// Timer is a claimed table, and when it is really due as of a seq; the zero time means never.
type Timer struct {
	TableID    uuid.UUID
	Seq        int
	Lease, Due time.Time
}

// LogValue implements slog.LogValuer.
func (t Timer) LogValue() slog.Value { return slog.GroupValue(slog.Any("table", t.TableID)) }

// Run wakes the tables that are due, until ctx ends.
func (e *Engine) Run(ctx context.Context) {
	lease.Work(ctx, timers{e}, lease.Terms{
		Lease: timerLease, Poll: clockPoll, Most: maxAwake, Soon: e.dueSoon, Now: e.now, Log: e.log.With("queue", "timers"), Round: e.noteRound,
	})
}

// timers is the clock's lease.Queue.
type timers struct{ *Engine }

func (q timers) NextDue(ctx context.Context) (time.Time, error) { return q.store.NextDue(ctx) }

func (q timers) Claim(ctx context.Context, now, until time.Time, limit int) ([]Timer, error) {
	claimed, err := q.store.ClaimDue(ctx, now, until, limit)
	if err != nil {
		return nil, err
	}
	ids := make([]uuid.UUID, len(claimed))
	for i, t := range claimed {
		ids[i] = t.TableID
	}
	q.preload(ctx, ids)
	return claimed, nil
}

func (q timers) GiveBack(ctx context.Context, done []Timer) error {
	return q.store.Reschedule(ctx, done)
}

// Do does what is due, and returns the timer as it is to be set next. When ctx ends its bots stop,
// but what was done is still committed, or the table would sit out its lease.
func (q timers) Do(ctx context.Context, timer Timer) (Timer, error) {
	c, _, err := q.find(ctx, timer.TableID)
	if err != nil {
		return timer, err
	}
	before, began := c.table.Load(), q.Now().Truncate(time.Millisecond)
	// Others may be waiting for a deadline, so only a deep debt holds it up.
	job := q.shares.Begin(context.WithoutCancel(ctx), q.payer(ctx, c), share.Terms{Overdraft: share.Window})
	outcome, err := q.run(job, timer.TableID, order{command: table.Tick, byClock: true, botsUntil: ctx.Done()})
	if refusal.CodeOf(err) == refusal.RateLimited {
		outcome.Table, err = c.table.Load(), nil
	}
	if err != nil {
		return timer, err
	}
	if outcome.Table.Seq != before.Seq {
		c.putOffs.Store(0)
	}
	timer.Seq, timer.Due = outcome.Table.Seq, outcome.Table.Due()
	if !timer.Due.IsZero() && !timer.Due.After(began) && ctx.Err() == nil {
		timer.Due = q.Now().Add(min(minPutOff<<min(c.putOffs.Add(1)-1, 10), maxPutOff))
	}
	return timer, nil
}

// tellClock notes how late an append did what was due, and whether it brings the next thing near.
func (e *Engine) tellClock(a Append) {
	if a.Before != nil {
		if due := a.Before.Due(); !due.IsZero() && !due.After(a.Draft.At) {
			e.metrics.Woke(e.Now().Sub(due))
		}
	}
	if a.Draft.Due().Sub(a.Draft.At) < clockPoll && a.NeedsTimer() {
		e.dueSoon.Send()
	}
}
