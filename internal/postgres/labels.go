package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

type labelRow struct {
	TableID uuid.UUID
	table.Label
}

// addLabels also renames.
var addLabels = insertOf[labelRow](`
	INSERT INTO labels (table_id, id, author_id, text) VALUES (@TableID, @ID, nullif(@Author::uuid, '00000000-0000-0000-0000-000000000000'), @Text)
	ON CONFLICT (table_id, id) DO UPDATE SET text = excluded.text`)

// Labels reads labels. Those of an erased author are missing.
func (s *Store) Labels(ctx context.Context, keys []table.LabelKey) (table.Labels, error) {
	byTable := map[uuid.UUID][]uuid.UUID{}
	for _, key := range keys {
		byTable[key.TableID] = append(byTable[key.TableID], key.ID)
	}
	labels, reads := table.Labels{}, &pgx.Batch{}
	for tableID, ids := range byTable {
		queueRead(reads, pgx.RowToStructByPos[table.Label], func(l table.Label) { labels[l.ID] = l },
			`SELECT id, author_id, text FROM labels WHERE table_id = $1 AND id = ANY ($2::uuid[])`, tableID, ids)
	}
	return labels, s.readAll(ctx, reads)
}

// PlayerNames implements table.World.
func (s *Store) PlayerNames(ctx context.Context, players []uuid.UUID) ([]string, error) {
	return queryAll(ctx, s, pgx.RowTo[string], `SELECT name FROM players WHERE id = ANY ($1::uuid[]) AND name IS NOT NULL`, players)
}
