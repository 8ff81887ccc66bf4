package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

// LabelKey finds one label.
type LabelKey struct{ TableID, ID uuid.UUID }

// LabelKeys finds several labels of one table.
func LabelKeys(tableID uuid.UUID, ids []uuid.UUID) []LabelKey {
	keys := make([]LabelKey, len(ids))
	for i, id := range ids {
		keys[i] = LabelKey{tableID, id}
	}
	return keys
}

// Labels reads labels. Those of an erased author are missing.
func (s *Store) Labels(ctx context.Context, keys []LabelKey) (table.Labels, error) {
	labels := table.Labels{}
	if len(keys) == 0 {
		return labels, nil
	}
	tableIDs, ids := make([]uuid.UUID, len(keys)), make([]uuid.UUID, len(keys))
	for i, key := range keys {
		tableIDs[i], ids[i] = key.TableID, key.ID
	}
	found, err := queryAll(ctx, s, pgx.RowToStructByPos[table.Label], `
		SELECT l.* FROM unnest($1::uuid[], $2::uuid[]) wanted (table_id, id),
		LATERAL (SELECT id, author_id, text FROM labels WHERE table_id = wanted.table_id AND id = wanted.id LIMIT 1) l`,
		dbIDs(tableIDs), dbIDs(ids))
	for _, l := range found {
		labels[l.ID] = l
	}
	return labels, err
}

// labelsOf reads the labels of many tables at once.
func (s *Store) labelsOf(ctx context.Context, tables []*table.Table) (table.Labels, error) {
	var keys []LabelKey
	for _, t := range tables {
		keys = append(keys, LabelKeys(t.ID, t.LabelIDs())...)
	}
	return s.Labels(ctx, keys)
}
