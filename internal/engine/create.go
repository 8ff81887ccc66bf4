package engine

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// Create opens a table, or finds the one that the retry key opened before. allow is asked only
// if a new table is to be made.
func (e *Engine) Create(ctx context.Context, player uuid.UUID, key RetryKey, plan table.Plan, allow func() error) (Outcome, error) {
	key.Tableless = true
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); {
		draft, err := e.Draft(ctx, player, plan)
		if err != nil {
			return Outcome{}, err
		}
		if outcome, err := e.Retried(ctx, uuid.Nil, key); !errors.Is(err, ErrNoReceipt) {
			return outcome, err
		}
		if err := allow(); err != nil {
			return Outcome{}, err
		}
		if outcome, err := e.Open(ctx, draft, key); !errors.Is(err, ErrConflict) {
			return outcome, err
		}
	}
	return Outcome{}, errBusy
}

// Draft makes a table that is not stored yet.
func (e *Engine) Draft(ctx context.Context, player uuid.UUID, plan table.Plan) (*table.Draft, error) {
	defer share.Rest(ctx)
	if len(plan.Bots) > 0 {
		_ = share.Admit(ctx, share.Work) // a refusal counts only if one does think
	}
	return table.Create(player, plan, e.Now(), world{engine: e, ctx: ctx})
}

// Open commits the Draft of a new table, or returns ErrConflict.
func (e *Engine) Open(ctx context.Context, draft *table.Draft, key RetryKey) (Outcome, error) {
	a := Append{Draft: draft, Key: key}
	if err := e.store.Append(ctx, a); err != nil {
		return Outcome{}, err
	}
	e.remember(draft.Table)
	e.committed(a)
	return Outcome{Table: draft.Table, Seq: draft.Seq}, nil
}
