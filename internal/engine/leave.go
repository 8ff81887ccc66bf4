package engine

import (
	"context"
	"math"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// erasureThinking is how long bots may take over the games that an erased player leaves. The clock plays
// the rest, and each such table closes when its game ends.
const erasureThinking = time.Second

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
	if client := share.ClientOf(ctx); client != (share.Client{}) {
		share.Rest(ctx)
		ctx = e.shares.Begin(ctx, client, share.Terms{Overdraft: math.MaxInt64})
	}
	for _, id := range ids {
		_, err := e.run(ctx, id, order{command: leave, botsUntil: thinking.Done()})
		switch code := refusal.CodeOf(err); {
		case code == refusal.RateLimited: // for loading a long game; but that code would say that nothing was done
			return errBusy
		case err != nil && code != refusal.NotAMember && code != refusal.TableClosed:
			return err
		}
	}
	return nil
}
