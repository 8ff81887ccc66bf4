package host

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/postgres"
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
)

// clock claims the tables that are due and wakes each by itself, so that a slow one holds up no other.
type clock struct {
	*Host
	wakers  sync.WaitGroup
	awake   int
	woken   chan postgres.Timer // a zero TableID for a table that failed
	settled []postgres.Timer    // to be given back
	failing bool
}

func (h *Host) keepTime(ctx context.Context) {
	c := &clock{Host: h, woken: make(chan postgres.Timer, maxAwake)}
	for ctx.Err() == nil {
		wait, err := c.tick(ctx)
		if err != nil && !c.failing {
			h.log.Warn("the clock cannot reach the database", "error", err)
		}
		c.failing = err != nil
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		case <-h.hastened:
		case timer := <-c.woken:
			c.collect(timer)
		}
	}
	c.wakers.Wait()
	if err := c.giveBack(ctx); err != nil {
		h.log.Warn("claimed tables will wait out their lease", "error", err)
	}
}

// tick gives back the timers of woken tables, claims those now due, and says how long to wait.
func (c *clock) tick(ctx context.Context) (wait time.Duration, err error) {
	if err := c.giveBack(ctx); err != nil || c.awake == maxAwake {
		return clockPoll, err
	}
	next, err := c.store.NextDue(ctx)
	if errors.Is(err, postgres.ErrNotFound) {
		return clockPoll, nil
	} else if err != nil {
		return clockPoll, err
	}
	now := c.now()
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
			due, err := c.wake(context.WithoutCancel(ctx), id) // a shutdown waits, or the table would sit out its lease
			if err != nil {
				c.log.Warn("cannot wake a table", "table", id, "error", err)
				id = uuid.Nil
			}
			c.woken <- postgres.Timer{TableID: id, Lease: until, Due: due}
		})
	}
	return clockRest, nil
}

func (c *clock) collect(timer postgres.Timer) {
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

// wake does what is due at a table, and returns when it is due next.
func (h *Host) wake(ctx context.Context, id uuid.UUID) (due time.Time, err error) {
	defer func() {
		if p := recover(); p != nil { // one broken table must not take the node down, again at every start
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	outcome, err := h.Do(ctx, id, postgres.RetryKey{}, nil)
	if err != nil {
		return due, err
	}
	return outcome.Table.Due(), nil
}
