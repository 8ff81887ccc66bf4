package engine

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// patience is how long a command goes on queueing and deciding again before it gives up.
const patience = 10 * time.Second

// Outcome is a command's success.
type Outcome struct {
	Table *table.Table
	// Seq is the command's last event. For a retry, Table may have moved on from there.
	Seq int
}

// Do runs a command at a table, and returns once its events are durable. A command whose retry
// key was used before records nothing, and gets the first outcome again. After an unavailable
// error the command may or may not have happened.
func (e *Engine) Do(ctx context.Context, tableID uuid.UUID, key RetryKey, command table.Command) (Outcome, error) {
	return e.run(ctx, tableID, order{command: command, key: key})
}

// order is a command, and the way to run it.
type order struct {
	command table.Command
	key     RetryKey
	byClock bool
	// botsUntil, if given, lets the command go ahead without its bots: once it is closed, and wherever
	// they would be refused. The clock then plays them. Otherwise the command is done whole, or refused.
	botsUntil <-chan struct{}
}

// run decides on the cached table, which may be behind the log. A successful append proves that it
// was not. Without one, run catches the table up and decides again.
func (e *Engine) run(ctx context.Context, tableID uuid.UUID, o order) (Outcome, error) {
	// A move is as early as its arrival, however long it then queues.
	arrived, giveUp := e.Now(), time.Now().Add(patience)
	defer share.Rest(ctx)
	c, _, err := e.find(ctx, tableID)
	if err != nil {
		return Outcome{}, err
	}
	for caughtUp := false; time.Now().Before(giveUp); caughtUp = true {
		w, waited := e.admit(ctx, c.table.Load(), arrived, o)
		// That wait is the client's own doing, and must not come off the next seat's clock.
		arrived, giveUp = arrived.Add(waited), giveUp.Add(waited)

		a, refused, err := e.attempt(ctx, w, c, arrived, o)
		conflict := errors.Is(err, ErrConflict)
		switch {
		case conflict:
			e.metrics.Conflicts.Inc()
		case err != nil:
			return Outcome{}, err
		case len(a.Draft.Log.Records) > 0 && refused == nil:
			return Outcome{Table: a.Draft.Table, Seq: a.Draft.Seq}, nil
		case len(a.Draft.Log.Records) > 0 || caughtUp:
			return e.unlessRetry(ctx, c, o.key, refused)
		}
		if _, err := e.refresh(ctx, c); err != nil {
			return Outcome{}, err
		}
		if conflict { // the retry key may be what was taken
			if outcome, err := e.Retried(ctx, tableID, a.Key); !errors.Is(err, ErrNoReceipt) {
				return outcome, err
			}
		}
	}
	return Outcome{}, errBusy
}

// admit settles whether bots may think, before the table is taken, since nobody may wait for a slot
// while they hold a table.
func (e *Engine) admit(ctx context.Context, t *table.Table, now time.Time, o order) (w world, waited time.Duration) {
	w = world{engine: e, ctx: ctx, botsUntil: o.botsUntil, noBots: table.ErrBotsRest}
	share.Rest(ctx)
	if !t.MayNeedBots(now) {
		return w, 0
	}
	asked := e.Now()
	w.noBots = share.Admit(ctx, share.Work)
	return w, e.Now().Sub(asked)
}

// attempt holds the table while it decides once and commits. Even a command that is refused may
// record something, such as a deadline that had passed.
func (e *Engine) attempt(ctx context.Context, w world, c *cached, now time.Time, o order) (a Append, refused, err error) {
	if err := c.lock(ctx); err != nil {
		return a, nil, err
	}
	defer c.unlock()
	if err := share.Admit(ctx, share.Stored); err != nil {
		return a, nil, err
	}
	a = Append{Before: c.table.Load(), ByClock: o.byClock}
	a.Draft, refused = table.Run(a.Before, now, w, o.command)
	share.Rest(ctx)
	if len(a.Draft.Log.Records) == 0 {
		return a, refused, nil
	}
	if refused == nil {
		a.Key = o.key
	}
	if err := e.append(ctx, a); err != nil {
		return a, nil, err
	}
	e.advance(c, a.Draft.Table)
	if refused == nil && !o.byClock {
		c.noteMover(share.ClientOf(ctx))
	}
	e.committed(a)
	return a, refused, nil
}

func (e *Engine) append(ctx context.Context, a Append) error {
	size, err := e.store.Append(ctx, a)
	share.Charge(ctx, share.Stored, size)
	return err
}

func (e *Engine) committed(a Append) {
	for _, report := range a.Draft.Reports {
		e.games.Set(report.ID, report.GameSummary)
		if report.Result != nil {
			e.confirmed.Set(endOf(report.GameSummary), true)
		}
	}
	e.checkpoint(a)
	e.tellClock(a)
	for _, listener := range e.listeners {
		listener(a)
	}
}
