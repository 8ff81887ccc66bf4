package admin

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/wake"
)

// maxErased is how many guests are erased between two pauses. Every node reads them all, each second, until they are deleted.
const maxErased = 10_000

// Pruned counts what a prune has deleted, or would.
type Pruned struct {
	DryRun  bool `json:"dry_run"`
	Guests  int  `json:"guests"`
	Tables  int  `json:"tables"`
	Leagues int  `json:"leagues"`
}

// Prune deletes the tables that never had a game and the leagues that never had a round, and then the guests who never
// played and are part of none that stays, if they have been idle for that long. It may be interrupted, and may run beside live nodes.
func (a *Admin) Prune(ctx context.Context, idle time.Duration, dryRun bool, report func(Pruned)) (Pruned, error) {
	since, done := a.Now().Add(-idle), Pruned{DryRun: dryRun}
	pruneTables, pruneLeagues, pruneGuests := a.Store.DeleteIdleTables, a.Store.DeleteIdleLeagues, a.Store.EraseIdleGuests
	if dryRun {
		pruneTables, pruneLeagues, pruneGuests = a.Store.IdleTables, a.Store.IdleLeagues, a.Store.IdleGuests
	}
	visited := map[uuid.UUID]bool{}
	err := eachPage(ctx, a.Store.LoggedTableIDs, func(ids []uuid.UUID) error {
		tables, err := pruneTables(ctx, ids, since)
		done.Tables += len(tables)
		report(done)
		if err != nil {
			return err
		}
		visitors, err := a.Store.Visitors(ctx, ids, since)
		for _, id := range visitors {
			visited[id] = true
		}
		return err
	})
	if err == nil {
		err = eachPage(ctx, a.Store.LeagueIDs, func(ids []uuid.UUID) error {
			leagues, err := pruneLeagues(ctx, ids, since)
			done.Leagues += len(leagues)
			return err
		})
	}
	if err != nil {
		return done, err
	}
	var erased []uuid.UUID
	err = eachPage(ctx, a.Store.PlayerIDs, func(ids []uuid.UUID) error {
		guests, err := pruneGuests(ctx, slices.DeleteFunc(ids, func(id uuid.UUID) bool { return visited[id] }), since)
		done.Guests += len(guests)
		report(done)
		if err != nil || dryRun {
			return err
		}
		erased = append(erased, guests...)
		if len(erased) >= maxErased {
			err, erased = a.deleteErased(ctx, erased), nil
		}
		return err
	})
	if err == nil && len(erased) > 0 {
		err = a.deleteErased(ctx, erased)
	}
	return done, err
}

// deleteErased first lets the nodes see that the guests were erased, since a missing row tells them nothing.
func (a *Admin) deleteErased(ctx context.Context, guests []uuid.UUID) error {
	if !wake.Sleep(ctx, account.Spread) {
		return ctx.Err()
	}
	return a.Store.DeleteErasedGuests(ctx, guests)
}
