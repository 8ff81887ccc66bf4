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

	arrived time.Time // by the games' clock; a move is as early as its arrival, however long it then queues
	giveUp  time.Time
}

// run decides on the cached table, which may be behind the log. A successful append proves that it
// was not. Without one, run catches the table up, and decides again if that brought news.
func (e *Engine) run(ctx context.Context, tableID uuid.UUID, o order) (Outcome, error) {
	o.arrived, o.giveUp = e.Now(), time.Now().Add(patience)
	defer share.Rest(ctx)
	c, _, err := e.find(ctx, tableID)
	if err != nil {
		return Outcome{}, err
	}
	for caughtUp := false; ; caughtUp = true {
		a, refused, err := e.attempt(ctx, c, &o)
		if errors.Is(err, ErrConflict) {
			if outcome, err := e.afterConflict(ctx, c, a); !errors.Is(err, ErrNoReceipt) {
				return outcome, err
			}
			continue
		}
		if err != nil {
			return Outcome{}, err
		}
		recorded := len(a.Draft.Log.Records) > 0
		if recorded && refused == nil {
			return Outcome{Table: a.Draft.Table, Seq: a.Draft.Seq}, nil
		}
		if !recorded && !caughtUp {
			t, err := e.refresh(ctx, c)
			if err != nil {
				return Outcome{}, err
			}
			if t != a.Before {
				continue
			}
		}
		return e.unlessRetry(ctx, c, o.key, refused)
	}
}

// afterConflict catches the table up. It returns ErrNoReceipt, unless it was the retry key that was taken.
func (e *Engine) afterConflict(ctx context.Context, c *cached, a Append) (Outcome, error) {
	e.metrics.Conflicts.Inc()
	if _, err := e.refresh(ctx, c); err != nil {
		return Outcome{}, err
	}
	return e.Retried(ctx, a.Draft.ID, a.Key)
}

// attempt holds the table while it decides once and commits. Even a command that is refused may
// record something, such as a deadline that had passed.
func (e *Engine) attempt(ctx context.Context, c *cached, o *order) (a Append, refused, err error) {
	if err := e.take(ctx, c, o); err != nil {
		return a, nil, err
	}
	defer c.unlock()
	if err := share.Admit(ctx, share.Stored); err != nil {
		return a, nil, err
	}
	a = Append{Before: c.table.Load(), ByClock: o.byClock}
	a.Draft, refused = table.Run(a.Before, o.arrived, world{e, ctx, o.botsUntil}, o.command)
	share.Rest(ctx)
	if len(a.Draft.Log.Records) == 0 {
		return a, refused, nil
	}
	if refused == nil {
		a.Key = o.key
	}
	if err := e.store.Append(ctx, a); err != nil {
		return a, nil, err
	}
	e.advance(c, a.Draft.Table)
	if refused == nil && !o.byClock {
		c.noteMover(share.ClientOf(ctx))
	}
	e.committed(a)
	return a, refused, nil
}

// take locks the table, with a slot for its bots if the command needs them. Nobody may wait for a
// slot while they hold a table, so it lets the table go for that.
func (e *Engine) take(ctx context.Context, c *cached, o *order) error {
	share.Rest(ctx)
	for {
		if err := c.lock(ctx, o.giveUp); err != nil {
			return err
		}
		// A client who is past their share is refused only if a bot does think.
		if o.botsUntil != nil || !errors.Is(share.TryAdmit(ctx), share.ErrNoSlot) || !e.needsBots(ctx, c.table.Load(), o) {
			return nil
		}
		c.unlock()
		if err := share.Admit(ctx, share.Work); errors.Is(err, share.ErrGone) {
			return err
		}
		// The command arrives anew, or that wait would come off the next seat's clock.
		o.arrived, o.giveUp = e.Now(), time.Now().Add(patience)
	}
}

func (e *Engine) committed(a Append) {
	for _, report := range a.Draft.Reports {
		e.games.Set(report.ID, report.GameSummary)
		if report.Result != nil {
			e.confirmed.Set(report.End(), true)
		}
	}
	e.checkpoint(a)
	e.tellClock(a)
	for _, listener := range e.listeners {
		listener(a)
	}
}
