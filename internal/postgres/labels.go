package postgres

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

type labelRow struct {
	TableID uuid.UUID
	table.Label
}

// labels are the names that players type. Events hold none, so that they can be erased, and so no log gives them back.
var labels = projection{
	table: "labels",
	size:  func(c *change) int { return 400 * len(c.Draft.NewLabels) },
	players: func(c *change) (authors []uuid.UUID) {
		for _, l := range c.Draft.NewLabels {
			authors = append(authors, l.Author)
		}
		return authors
	},
	write: func(b *batch) error {
		addLabels.queue(b.transaction, gather(b, func(c *change) (rows []labelRow) {
			for _, l := range c.Draft.NewLabels {
				if !b.locked[l.Author].erased {
					rows = append(rows, labelRow{c.Draft.ID, l})
				}
			}
			return rows
		}))
		return nil
	},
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
	found, err := queryEach(ctx, s, pgx.RowToStructByPos[table.Label], `SELECT id, author_id, text FROM labels WHERE table_id = $1 AND id = ANY ($2::uuid[])`,
		slices.Collect(maps.Keys(byTable)), func(id uuid.UUID) []any { return []any{id, byTable[id]} })
	byID := table.Labels{}
	for _, l := range found {
		byID[l.ID] = l
	}
	return byID, err
}

// DeleteErasedLabels deletes any that a shard did not show yet when their author was erased, in the last day.
func (s *Store) DeleteErasedLabels(ctx context.Context) error {
	return s.transact(ctx, 0, func(tx *transaction) error {
		tx.Queue(`DELETE FROM labels WHERE author_id IN (SELECT id FROM players WHERE changed_at > now() - interval '1 day' AND name IS NULL)`)
		return nil
	})
}

// PlayerNames implements table.World.
func (s *Store) PlayerNames(ctx context.Context, players []uuid.UUID) ([]string, error) {
	return queryAll(ctx, s, pgx.RowTo[string], `SELECT name FROM players WHERE id = ANY ($1::uuid[]) AND name IS NOT NULL`, players)
}
