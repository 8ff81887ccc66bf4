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

// addLabels also renames. It leaves out those whose author was erased in the meantime.
var addLabels = statementOf[[]labelRow](`
	INSERT INTO labels (table_id, id, author_id, text)
	SELECT table_id, id, nullif(author_id, '00000000-0000-0000-0000-000000000000'), text
	FROM unnest(@TableID::uuid[], @ID::uuid[], @Author::uuid[], @Text::text[]) l (table_id, id, author_id, text)
	WHERE (SELECT name IS NULL FROM players WHERE id = l.author_id) IS NOT TRUE
	ON CONFLICT (table_id, id) DO UPDATE SET text = excluded.text`)

var labelsAt = statementOf[[]table.LabelKey](`
	SELECT l.* FROM unnest(@TableID::uuid[], @ID::uuid[]) wanted (table_id, id),
	LATERAL (SELECT id, author_id, text FROM labels WHERE table_id = wanted.table_id AND id = wanted.id LIMIT 1) l`)

// Labels reads labels. Those of an erased author are missing.
func (s *Store) Labels(ctx context.Context, keys []table.LabelKey) (table.Labels, error) {
	labels := table.Labels{}
	if len(keys) == 0 {
		return labels, nil
	}
	found, err := queryAll(ctx, s, pgx.RowToStructByPos[table.Label], labelsAt.sql, labelsAt.args(keys)...)
	for _, l := range found {
		labels[l.ID] = l
	}
	return labels, err
}

// PlayerNames implements table.World.
func (s *Store) PlayerNames(ctx context.Context, players []uuid.UUID) ([]string, error) {
	return queryAll(ctx, s, pgx.RowTo[string], `SELECT name FROM players WHERE id = ANY ($1::uuid[]) AND name IS NOT NULL`, players)
}
