package host

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

// patience is how long a command goes on queueing and deciding again before it gives up.
const patience = 10 * time.Second

// ErrKeyReused refuses a retry key that was first used for another request.
var ErrKeyReused = refusal.New(refusal.IdempotencyKeyReused,
	"That Idempotency-Key was used for another request. Give each request a key of its own.")

// Outcome is a command's success.
type Outcome struct {
	Table *table.Table
	// Seq is the command's last event. For a retry, Table may have moved on from there.
	Seq int
}

// Do runs a command at a table, and returns once its events are durable. A command whose retry
// key was used before records nothing, and gets the first outcome again. After an unavailable
// error the command may or may not have happened.
func (h *Host) Do(ctx context.Context, tableID uuid.UUID, key postgres.RetryKey, command table.Command) (Outcome, error) {
	// A move is as early as its arrival, however long it then queues.
	arrived, giveUp := h.now(), time.Now().Add(patience)
	e, err := h.entry(ctx, tableID)
	if err != nil {
		return Outcome{}, err
	}
	if err := e.await(ctx); err != nil {
		return Outcome{}, err
	}
	defer e.pass()
	for time.Now().Before(giveUp) {
		outcome, err := h.attempt(ctx, e, arrived, key, command)
		if !errors.Is(err, postgres.ErrConflict) {
			return outcome, err
		}
	}
	return Outcome{}, errBusy
}

// attempt decides on the cached table. It returns ErrConflict if that was behind, having caught it up.
func (h *Host) attempt(ctx context.Context, e *entry, now time.Time, key postgres.RetryKey, command table.Command) (Outcome, error) {
	before := e.table.Load()
	draft, verdict := table.Run(before, now, world{h.now}, command)
	if len(draft.Log.Records) == 0 {
		// No append will prove that the verdict rests on the latest state, so ask.
		t, err := h.refresh(ctx, e)
		if err != nil {
			return Outcome{}, err
		}
		if t != before {
			return Outcome{}, postgres.ErrConflict
		}
		return h.unlessRetry(ctx, e, key, verdict)
	}

	a := postgres.Append{Before: before, Draft: draft}
	if verdict == nil {
		a.Key = key
	}
	switch err := h.store.Append(a); {
	case errors.Is(err, postgres.ErrConflict):
		h.metrics.Conflicts.Inc()
		if _, err := h.refresh(ctx, e); err != nil {
			return Outcome{}, err
		}
		return h.unlessRetry(ctx, e, a.Key, err)
	case err != nil:
		return Outcome{}, err
	}
	h.committed(e, a)
	if verdict != nil {
		return h.unlessRetry(ctx, e, key, verdict)
	}
	return Outcome{Table: draft.Table, Seq: draft.Seq}, nil
}

func (h *Host) committed(e *entry, a postgres.Append) {
	for _, report := range a.Draft.Reports {
		h.games.Add(report.ID, report.GameSummary)
	}
	h.publish(e, a.Draft.Table, a.Draft.Log.Records)
	if due := a.Before.Due(); !due.IsZero() && !due.After(a.Draft.At) {
		h.metrics.Woke(h.now().Sub(due))
	}
	if a.Hastens() && a.Draft.Due().Sub(a.Draft.At) < clockPoll {
		signal(h.hastened)
	}
}

// unlessRetry returns the verdict on a command that recorded nothing, unless its key shows that it
// has succeeded before.
func (h *Host) unlessRetry(ctx context.Context, e *entry, key postgres.RetryKey, verdict error) (Outcome, error) {
	t := e.table.Load()
	if !key.Given() {
		return Outcome{Table: t, Seq: t.Seq}, verdict
	}
	receipt, err := h.store.Receipt(ctx, t.ID, key)
	switch code := refusal.CodeOf(verdict); {
	case errors.Is(err, postgres.ErrNotFound):
		return Outcome{Table: t, Seq: t.Seq}, verdict
	case err != nil:
		return Outcome{}, err
	case receipt.Request == key.Request:
		if receipt.Seq > t.Seq {
			t, err = h.refresh(ctx, e)
		}
		return Outcome{Table: t, Seq: receipt.Seq}, err
	case code == refusal.NotFound || code == refusal.InvalidRequest:
		return Outcome{}, verdict // these outrank a reused key
	}
	return Outcome{}, ErrKeyReused
}

// Create opens a table, or finds the one that the retry key opened before. allow is asked only
// if a new table is to be made.
func (h *Host) Create(ctx context.Context, player uuid.UUID, key postgres.RetryKey, plan table.Plan, allow func() error) (Outcome, error) {
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); {
		draft, err := table.Create(player, plan, h.now(), world{h.now})
		if err != nil {
			return Outcome{}, err
		}
		if outcome, err := h.created(ctx, key); !errors.Is(err, postgres.ErrNotFound) {
			return outcome, err
		}
		if err := allow(); err != nil {
			return Outcome{}, err
		}
		if err = h.store.Append(postgres.Append{Draft: draft, Key: key}); err == nil {
			h.remember(draft.Table)
			return Outcome{Table: draft.Table, Seq: draft.Seq}, nil
		} else if !errors.Is(err, postgres.ErrConflict) {
			return Outcome{}, err
		}
	}
	return Outcome{}, errBusy
}

func (h *Host) created(ctx context.Context, key postgres.RetryKey) (Outcome, error) {
	if !key.Given() {
		return Outcome{}, postgres.ErrNotFound
	}
	receipt, err := h.store.CreationReceipt(ctx, key)
	if err != nil {
		return Outcome{}, err
	}
	if receipt.Request != key.Request {
		return Outcome{}, ErrKeyReused
	}
	t, err := h.Table(ctx, receipt.TableID)
	return Outcome{Table: t, Seq: receipt.Seq}, err
}

// LeaveAll takes a player from every table that is not closed, resigning their running games.
func (h *Host) LeaveAll(ctx context.Context, player uuid.UUID) error {
	ids, err := h.store.OpenTablesOf(ctx, player, time.Time{})
	if err != nil {
		return err
	}
	for _, id := range ids {
		_, err := h.Do(ctx, id, postgres.RetryKey{}, table.Leave(player))
		if code := refusal.CodeOf(err); err != nil && code != refusal.NotAMember && code != refusal.TableClosed {
			return err
		}
	}
	return nil
}
