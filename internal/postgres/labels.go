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
		SELECT id, author_id, text FROM unnest($1::uuid[], $2::uuid[]) wanted (table_id, id) JOIN labels USING (table_id, id)`,
		dbIDs(tableIDs), dbIDs(ids))
	for _, l := range found {
		labels[l.ID] = l
	}
	return labels, err
}

// queueLabel writes a label, unless its author, who is locked, was erased in the meantime.
func queueLabel(b *pgx.Batch, tableID uuid.UUID, l table.Label) {
	b.Queue(`
		INSERT INTO labels (table_id, id, author_id, text) SELECT $1, $2, $3::uuid, $4
		WHERE NOT EXISTS (SELECT FROM players WHERE id = $3::uuid AND name IS NULL)`,
		dbID(tableID), dbID(l.ID), dbID(l.Author), l.Text)
}
