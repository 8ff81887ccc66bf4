package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// Table reads a table with every commit that any node has answered. It checks nobody's right to.
func (e *Engine) Table(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	c, fresh, err := e.find(ctx, id)
	if err != nil || fresh != nil {
		return fresh, err
	}
	return e.refresh(ctx, c)
}

// KnownSeq is how far this node knows a table's log without reading it, or 0.
func (e *Engine) KnownSeq(id uuid.UUID) int {
	if c, ok := e.tables.Get(id); ok {
		return c.table.Load().Seq
	}
	return 0
}

// tablesPerStep is how many tables TablesByID reads in one step of work.
const tablesPerStep = 50

// TablesByID is Table for many, in few queries. It leaves out one that does not exist or is
// damaged, which must not take the others with it.
func (e *Engine) TablesByID(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]*table.Table, error) {
	tables := make(map[uuid.UUID]*table.Table, len(ids))
	for some := range slices.Chunk(ids, tablesPerStep) {
		if err := share.Step(ctx); err != nil {
			return nil, err
		}
		e.preload(ctx, some)
		heads, err := e.store.Heads(ctx, some)
		if err != nil {
			return nil, err
		}
		for _, head := range heads {
			switch t, err := e.tableAt(ctx, head); {
			case err == nil:
				tables[t.ID] = t
			case refusal.CodeOf(err) == "":
				e.log.Error("cannot read a table", "table", head.TableID, "error", err)
			case !errors.Is(err, table.ErrNotFound):
				return nil, err
			}
		}
	}
	return tables, nil
}

// tableAt reads a table through a head of its log, or further.
func (e *Engine) tableAt(ctx context.Context, head table.Head) (*table.Table, error) {
	if c, ok := e.tables.Get(head.TableID); ok && c.table.Load().IsAt(head) {
		return c.table.Load(), nil
	}
	return e.Table(ctx, head.TableID)
}

// Tables lists a page of tables, without their Game.
func (e *Engine) Tables(ctx context.Context, f table.Filter) (tables []*table.Table, more bool, err error) {
	if tables, more, err = e.store.Tables(ctx, f); err != nil {
		return nil, false, err
	}
	for _, t := range tables {
		if t.Rules, err = e.catalog.Rules(t.Kind); err != nil {
			return nil, false, err
		}
	}
	return tables, more, e.addLabels(ctx, tables...)
}
