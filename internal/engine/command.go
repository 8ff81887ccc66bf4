package engine

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

const (
	// patience is how long a command goes on queueing and deciding again before it gives up.
	patience = 10 * time.Second
	// erasureThinking is how long bots may take over the games that an erased player leaves. The clock plays the rest.
	erasureThinking = time.Second
)

// errOvertaken is the verdict on a command that was decided on a table which had moved on. It ranks
// with the refusals that rest on a state, and Do never returns it.
var errOvertaken = refusal.New("overtaken", "The table has moved on.")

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
	for {
		outcome, err := e.do(ctx, terms{}, tableID, key, command)
		if !errors.Is(err, share.ErrNoTurn) {
			return outcome, err
		}
		// The client's own work is in the way. It waits for that out here, where the table does not.
		if err := share.Of(ctx).TakeTurn(); err != nil {
			return Outcome{}, err
		}
	}
}

func (e *Engine) do(ctx context.Context, t terms, tableID uuid.UUID, key RetryKey, command table.Command) (Outcome, error) {
	// A move is as early as its arrival, however long it then queues.
	arrived, giveUp, w := e.Now(), time.Now().Add(patience), e.worldOf(ctx, t)
	defer w.job.Rest()
	c, _, err := e.find(ctx, tableID)
	if err != nil {
		return Outcome{}, err
	}
	if err := c.awaitTurn(ctx); err != nil {
		return Outcome{}, err
	}
	defer c.passTurn()
	w.job.Hurry(true)
	defer w.job.Hurry(false)
	for time.Now().Before(giveUp) {
		if outcome, err := e.attempt(ctx, w, c, arrived, key, command); !errors.Is(err, errOvertaken) {
			return outcome, err
		}
	}
	return Outcome{}, errBusy
}

// attempt decides on the cached table. If that was behind, it catches it up and returns errOvertaken.
func (e *Engine) attempt(ctx context.Context, w world, c *cached, now time.Time, key RetryKey, command table.Command) (Outcome, error) {
	if err := w.job.Allow(share.Stored, w.overdraft); err != nil {
		return Outcome{}, err
	}
	before := c.table.Load()
	draft, verdict := table.Run(before, now, w, command)
	w.job.Rest()
	if len(draft.Log.Records) == 0 {
		// No append will prove that the verdict rests on the latest state, so ask.
		t, err := e.refresh(ctx, c)
		if err != nil {
			return Outcome{}, err
		}
		if t != before {
			return Outcome{}, errOvertaken
		}
		return e.unlessRetry(ctx, c, key, verdict)
	}

	a, err := e.appendOf(ctx, before, draft)
	if err != nil {
		return Outcome{}, err
	}
	if a.Woken = command == nil; verdict == nil {
		a.Key = key
	}
	w.job.Charge(share.Stored, a.Size())
	switch err := e.store.Append(a); {
	case errors.Is(err, ErrConflict):
		e.metrics.Conflicts.Inc()
		if _, err := e.refresh(ctx, c); err != nil {
			return Outcome{}, err
		}
		return e.unlessRetry(ctx, c, a.Key, errOvertaken)
	case err != nil:
		return Outcome{}, err
	}
	e.advance(c, draft.Table)
	if verdict == nil && !a.Woken && w.job != nil {
		c.noteMover(w.job.Client)
	}
	e.committed(a)
	if verdict != nil {
		return e.unlessRetry(ctx, c, key, verdict)
	}
	return Outcome{Table: draft.Table, Seq: draft.Seq}, nil
}

func (e *Engine) appendOf(ctx context.Context, before *table.Table, draft *table.Draft) (a Append, err error) {
	a = Append{Before: before, Draft: draft}
	if notices := draft.Notices(before); len(notices) > 0 && e.address != nil {
		a.Webhooks, err = e.address(ctx, notices)
	}
	return a, err
}

func (e *Engine) committed(a Append) {
	for _, report := range a.Draft.Reports {
		e.games.Set(report.ID, report.GameSummary)
		if report.Result != nil {
			e.confirmed.Set(endOf(report.GameSummary), true)
		}
	}
	e.mark(a)
	e.tellClock(a)
	for _, listener := range e.listeners {
		listener(a)
	}
}

// Create opens a table, or finds the one that the retry key opened before. allow is asked only
// if a new table is to be made.
func (e *Engine) Create(ctx context.Context, player uuid.UUID, key RetryKey, plan table.Plan, allow func() error) (Outcome, error) {
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); {
		if outcome, err := e.TryCreate(ctx, player, key, plan, allow); !errors.Is(err, ErrConflict) {
			return outcome, err
		}
	}
	return Outcome{}, errBusy
}

// TryCreate is one try at Create, which may end in ErrConflict.
func (e *Engine) TryCreate(ctx context.Context, player uuid.UUID, key RetryKey, plan table.Plan, allow func() error) (Outcome, error) {
	w := e.worldOf(ctx, terms{})
	draft, err := table.Create(player, plan, e.Now(), w)
	if w.job.Rest(); err != nil {
		return Outcome{}, err
	}
	key.Tableless = true
	if outcome, err := e.Retried(ctx, uuid.Nil, key); !errors.Is(err, ErrNoReceipt) {
		return outcome, err
	}
	if err := allow(); err != nil {
		return Outcome{}, err
	}
	a, err := e.appendOf(ctx, nil, draft)
	if a.Key = key; err != nil {
		return Outcome{}, err
	}
	if err := w.job.Spend(share.Stored, a.Size()); err != nil {
		return Outcome{}, err
	}
	if err := e.store.Append(a); err != nil {
		return Outcome{}, err
	}
	e.remember(draft.Table)
	e.committed(a)
	return Outcome{Table: draft.Table, Seq: draft.Seq}, nil
}

// LeaveAll takes a player from every table that is not closed, resigning their running games.
func (e *Engine) LeaveAll(ctx context.Context, player uuid.UUID) error {
	return e.atEachTableOf(ctx, player, table.Leave(player))
}

// Retire takes a player who can never return from every table, each when its running game ends.
func (e *Engine) Retire(ctx context.Context, player uuid.UUID) error {
	return e.atEachTableOf(ctx, player, table.Retire(player))
}

// atEachTableOf is refused by no share of storage.
func (e *Engine) atEachTableOf(ctx context.Context, player uuid.UUID, leave table.Command) error {
	ids, err := e.store.OpenTablesOf(ctx, player, time.Time{})
	if err != nil {
		return err
	}
	thinking, cancel := context.WithTimeout(ctx, erasureThinking)
	defer cancel()
	for _, id := range ids {
		_, err := e.do(ctx, terms{overdraft: math.MaxInt64, thinking: thinking}, id, RetryKey{}, leave)
		switch code := refusal.CodeOf(err); {
		case code == refusal.RateLimited: // for loading a long game; but that code would say that nothing was done
			return errBusy
		case err != nil && code != refusal.NotAMember && code != refusal.TableClosed:
			return err
		}
	}
	return nil
}
