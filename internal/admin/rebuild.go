package admin

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// Progress counts what a rebuild has done so far.
type Progress struct{ Tables, Events, Players int }

// Rebuild recomputes every derived row from the log. Each table, and then each player,
// is one transaction under the locks that appends take, so it may be interrupted, and may run
// beside live nodes. A table whose log is damaged is logged and passed over, and fails the rebuild at its end.
func (a *Admin) Rebuild(ctx context.Context, report func(Progress)) error {
	var (
		done    Progress
		damaged []uuid.UUID
	)
	err := eachID(ctx, a.Store.LoggedTableIDs, func(id uuid.UUID) error {
		switch events, err := a.rebuildTable(ctx, id); {
		case err == nil:
			done.Tables, done.Events = done.Tables+1, done.Events+events
			report(done)
		case ctx.Err() != nil || refusal.CodeOf(err) == refusal.Unavailable:
			return fmt.Errorf("rebuild table %s: %w", id, err)
		default:
			a.Log.Error("cannot rebuild a table", "table", id, "error", err)
			damaged = append(damaged, id)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := a.Store.DeleteStrays(ctx); err != nil {
		return fmt.Errorf("delete the rows that no log accounts for: %w", err)
	}
	err = eachID(ctx, a.Store.PlayerIDs, func(id uuid.UUID) error {
		if err := a.Store.RebuildPlayer(ctx, id); err != nil {
			return fmt.Errorf("rebuild player %s: %w", id, err)
		}
		done.Players++
		report(done)
		return nil
	})
	if err == nil && len(damaged) > 0 {
		return fmt.Errorf("rebuilt all but %d tables, the first being %s: see the log for why", len(damaged), damaged[0])
	}
	return err
}

func (a *Admin) rebuildTable(ctx context.Context, id uuid.UUID) (events int, err error) {
	t := &table.Table{ID: id}
	// Most of the log is folded before the table is locked, so that it plays on meanwhile.
	reports, err := a.foldRest(ctx, t, nil)
	if err != nil {
		return 0, err
	}
	err = a.Store.RebuildTable(ctx, id, func() (*table.Table, []table.Report, error) {
		reports, err := a.foldRest(ctx, t, reports)
		if err == nil && t.Status() == table.Playing {
			reports = append(reports, t.Report())
		}
		return t, reports, err
	})
	return t.Seq, err
}

// foldRest applies the rest of its log to a table, and adds a report of each game that finished in it.
func (a *Admin) foldRest(ctx context.Context, t *table.Table, reports []table.Report) ([]table.Report, error) {
	for {
		records, err := a.Store.Records(ctx, t.ID, table.Span{After: t.Seq, Limit: page})
		if err != nil {
			return nil, err
		}
		for _, r := range records {
			if err := t.Extend(a.Catalog, r); err != nil {
				return nil, err
			}
			if _, ok := r.Event.(game.Finished); ok {
				reports = append(reports, t.Report())
			}
		}
		if len(records) < page {
			return reports, nil
		}
	}
}
