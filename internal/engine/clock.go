package engine

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

const (
	// clockPoll is how often the clock looks for timers that other nodes have set.
	clockPoll = 250 * time.Millisecond
	// clockRest keeps the clock from spinning on a due timer that someone else has locked.
	clockRest = 2 * time.Millisecond
	// lease is how long a claimed table waits for another try, if it fails or its node dies.
	// A lease that runs out early does no harm, since only one append can win.
	lease = 3 * time.Second
	// maxAwake is how many tables the clock wakes at once.
	maxAwake = 1024
	// A table whose payer is short of a share is put off, each time for twice as long, within these bounds.
	minPutOff, maxPutOff = 100 * time.Millisecond, time.Minute
)

// Timer is a claimed table, and when it is really due; the zero time means never.
type Timer struct {
	TableID    uuid.UUID
	Lease, Due time.Time
}

// clock claims the tables that are due and wakes each by itself, so that a slow one holds up no other.
type clock struct {
	*Engine
	wakers  sync.WaitGroup
	awake   int
	woken   chan Timer // a zero TableID for a table that failed
	settled []Timer    // to be given back
	failing bool
}

// Run wakes the tables that are due, until ctx ends. It outlasts any fault of the database.
func (e *Engine) Run(ctx context.Context) {
	c := &clock{Engine: e, woken: make(chan Timer, maxAwake)}
	for ctx.Err() == nil {
		wait, err := c.tick(ctx)
		if e.noteRound(err); err != nil && !c.failing {
			e.log.Warn("the clock cannot reach the database", "error", err)
		}
		c.failing = err != nil
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		case <-e.dueSoon:
		case timer := <-c.woken:
			c.collect(timer)
		}
	}
	e.noteRound(ctx.Err())
	c.wakers.Wait()
	if err := c.giveBack(ctx); err != nil {
		e.log.Warn("claimed tables will wait out their lease", "error", err)
	}
}

// tick gives back the timers of woken tables, claims those now due, and says how long to wait.
func (c *clock) tick(ctx context.Context) (wait time.Duration, err error) {
	if err := c.giveBack(ctx); err != nil || c.awake == maxAwake {
		return clockPoll, err
	}
	next, err := c.store.NextDue(ctx)
	if err != nil || next.IsZero() {
		return clockPoll, err
	}
	now := c.Now()
	if next.After(now) {
		return min(next.Sub(now), clockPoll), nil
	}
	until := now.Add(lease).Truncate(time.Microsecond)
	ids, err := c.store.ClaimDue(ctx, now, until, maxAwake-c.awake)
	if err != nil {
		return clockPoll, err
	}
	c.awake += len(ids)
	c.preload(ctx, ids)
	for _, id := range ids {
		c.wakers.Go(func() {
			due, err := c.doWhatIsDue(ctx, id)
			if err != nil {
				c.log.Warn("cannot wake a table", "table", id, "error", err)
				id = uuid.Nil
			}
			c.woken <- Timer{TableID: id, Lease: until, Due: due}
		})
	}
	return clockRest, nil
}

func (c *clock) collect(timer Timer) {
	c.awake--
	if timer.TableID != uuid.Nil {
		c.settled = append(c.settled, timer)
	}
}

func (c *clock) giveBack(ctx context.Context) error {
	for len(c.woken) > 0 {
		c.collect(<-c.woken)
	}
	if len(c.settled) == 0 {
		return nil
	}
	settled := c.settled
	c.settled = nil
	return c.store.Reschedule(ctx, settled)
}

// doWhatIsDue returns when to wake the table next. When ctx ends its bots stop, but what was done
// is still committed, or the table would sit out its lease.
func (e *Engine) doWhatIsDue(ctx context.Context, id uuid.UUID) (due time.Time, err error) {
	defer func() {
		if p := recover(); p != nil { // one broken table must not take the node down, again at every start
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	c, _, err := e.find(ctx, id)
	if err != nil {
		return due, err
	}
	// Others may be waiting for a deadline, so only a deep debt holds it up.
	before := c.table.Load()
	job, began := e.paidJob(context.WithoutCancel(ctx), c), e.Now().Truncate(time.Millisecond)
	outcome, err := e.do(job, terms{overdraft: share.Window, thinking: ctx}, id, RetryKey{}, nil)
	if refusal.CodeOf(err) == refusal.RateLimited {
		outcome.Table, err = c.table.Load(), nil
	}
	if err != nil {
		return due, err
	}
	if outcome.Table.Seq != before.Seq {
		c.putOffs.Store(0)
	}
	if due = outcome.Table.Due(); !due.IsZero() && !due.After(began) && ctx.Err() == nil {
		due = e.Now().Add(min(minPutOff<<min(c.putOffs.Add(1)-1, 10), maxPutOff))
	}
	return due, nil
}

// tellClock notes how late an append did what was due, and whether it brings the next thing near.
func (e *Engine) tellClock(a Append) {
	if a.Before != nil {
		if due := a.Before.Due(); !due.IsZero() && !due.After(a.Draft.At) {
			e.metrics.Woke(e.Now().Sub(due))
		}
	}
	if a.NeedsTimer() && a.Draft.Due().Sub(a.Draft.At) < clockPoll {
		e.dueSoon.Send()
	}
}
