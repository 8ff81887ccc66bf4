package engine

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// ErrRewound means that the log no longer holds what was read from it, as after a restore from a
// backup or a failover that lost commits.
var ErrRewound = refusal.Later(refusal.Unavailable, time.Second, "The database went back in time. Read the table afresh.")

// Since returns a table as it stands at the head of its log, or ErrRewound. With it come the
// records that led there, unless they are many. A table with no news is returned itself.
func (e *Engine) Since(ctx context.Context, known *table.Table) (t *table.Table, news []game.Record, err error) {
	records, err := e.store.Records(ctx, known.ID, table.Span{After: known.Seq - 1, Limit: page})
	switch {
	case err != nil:
		return nil, nil, err
	case len(records) == 0 || !records[0].At.Equal(known.At):
		e.log.Warn("the database went back in time, or the table was pruned", "table", known.ID, "had_seq", known.Seq)
		return nil, nil, ErrRewound
	case len(records) == 1:
		return known, nil, nil
	case len(records) == page: // so far behind that loading it afresh is cheaper
		t, err = e.load(ctx, known.ID)
	default:
		news = records[1:]
		t, err = e.extend(ctx, known, news)
	}
	if err != nil {
		return nil, nil, err
	}
	e.remember(t)
	return t, news, nil
}

// extend returns a copy of a table with more records applied.
func (e *Engine) extend(ctx context.Context, t *table.Table, news []game.Record) (*table.Table, error) {
	t = t.Clone()
	if err := t.Extend(e.catalog, news...); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(news, func(r game.Record) bool { return r.Game == 0 }) {
		return t, nil
	}
	return t, e.addLabels(ctx, t)
}

// load reads a table with its latest game, at a cost that does not grow with its earlier ones.
func (e *Engine) load(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	snapshots, err := e.store.Snapshots(ctx, []uuid.UUID{id}, page)
	if err != nil {
		return nil, err
	}
	if len(snapshots) == 0 {
		return nil, table.ErrNotFound
	}
	t, err := e.restore(ctx, snapshots[0])
	if err != nil {
		return nil, err
	}
	return t, e.addLabels(ctx, t)
}

// loadShort reads those of the tables that exist, and whose snapshots are not Long, in as many queries as
// one takes. It fails if any does.
func (e *Engine) loadShort(ctx context.Context, ids []uuid.UUID) (tables []*table.Table, err error) {
	snapshots, err := e.store.Snapshots(ctx, ids, page)
	if err != nil {
		return nil, err
	}
	for _, snapshot := range snapshots {
		if !snapshot.Long {
			t, err := snapshot.Restore(e.catalog)
			if err != nil {
				return nil, err
			}
			tables = append(tables, t)
		}
	}
	if err := e.addLabels(ctx, tables...); err != nil {
		return nil, err
	}
	return tables, nil
}

func (e *Engine) restore(ctx context.Context, s table.Snapshot) (*table.Table, error) {
	if !s.Long {
		return s.Restore(e.catalog)
	}
	if s.Table.Latest == nil {
		return s.RestoreWith(e.catalog, nil)
	}
	defer share.Rest(ctx) // the caller may go on to wait
	g, err := e.GameAt(ctx, s.Table, s.Table.Latest, s.Head)
	if err != nil {
		return nil, err
	}
	return s.RestoreWith(e.catalog, g)
}

// addLabels gives tables their Labels, in one query.
func (e *Engine) addLabels(ctx context.Context, tables ...*table.Table) error {
	var keys []table.LabelKey
	for _, t := range tables {
		keys = append(keys, t.LabelKeys()...)
	}
	labels, err := e.store.Labels(ctx, keys)
	for _, t := range tables {
		t.Labels = table.Labels{}
		for _, key := range t.LabelKeys() {
			if l, ok := labels[key.ID]; ok {
				t.Labels[key.ID] = l
			}
		}
	}
	return err
}
