package postgres

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

// Tables lists a page of snapshots of tables, each with the latest seq of its log.
func (s *Store) Tables(ctx context.Context, f table.Filter) (tables []*table.Table, more bool, err error) {
	ids, err := s.tableIDs(ctx, f)
	if err != nil {
		return nil, false, err
	}
	// A table may have changed since it was picked.
	snapshots, more, err := queryPageOf(ctx, s, ids, f.Limit, readSnapshot,
		snapshotsOf.many+` AND status = ANY ($2::text[]) AND (visibility = 'public' OR $3) ORDER BY id DESC`, f.Statuses, f.Member != uuid.Nil)
	for _, snapshot := range snapshots {
		snapshot.Table.Seq = snapshot.Head
		tables = append(tables, snapshot.Table)
	}
	return tables, more, err
}

// tableIDs picks more than a page of tables, if there are.
func (s *Store) tableIDs(ctx context.Context, f table.Filter) ([]uuid.UUID, error) {
	f.Before = cmp.Or(f.Before, uuid.Max)
	switch {
	case f.Member != uuid.Nil:
		return queryAll(ctx, s, pgx.RowTo[uuid.UUID], ownTables.sql, ownTables.args(f)...)
	case f.Joinable:
		return queryAll(ctx, s, pgx.RowTo[uuid.UUID], joinableTables.sql, joinableTables.args(f)...)
	}
	// The lobby takes a page of each kind and status from one index, and merges them.
	var shelves []shelf
	for _, kind := range f.Kinds {
		for _, status := range f.Statuses {
			shelves = append(shelves, shelf{kind, status, f.Before, f.Limit + 1})
		}
	}
	ids, err := queryEach(ctx, s, pgx.RowTo[uuid.UUID], shelvedTables.sql, shelves, shelvedTables.args)
	slices.SortFunc(ids, func(a, b uuid.UUID) int { return bytes.Compare(b[:], a[:]) })
	return slices.Compact(ids), err
}

// shelf is a page of the public tables of one kind and status.
type shelf struct {
	Kind, Status string
	Before       uuid.UUID
	Limit        int
}

var shelvedTables = statementOf[shelf](`
	SELECT id FROM tables WHERE visibility = 'public' AND kind = @Kind AND status = @Status AND (kind, status, id) < (@Kind, @Status, @Before)
	ORDER BY id DESC LIMIT @Limit`)

// joinableTables sorts those that are joinable now. OFFSET keeps the planner from walking all that ever were, in order.
var joinableTables = statementOf[table.Filter](`
	SELECT id FROM (SELECT id, kind FROM tables WHERE visibility = 'public' AND joinable_until > @Now OFFSET 0) joinable
	WHERE kind = ANY (@Kinds) AND 'open' = ANY (@Statuses) AND id < @Before ORDER BY id DESC LIMIT @Limit + 1`)

var ownTables = statementOf[table.Filter](`
	SELECT m.table_id FROM memberships m, LATERAL (
		SELECT FROM tables WHERE id = m.table_id AND kind = ANY (@Kinds) AND status = ANY (@Statuses)
		AND (NOT @Joinable OR joinable_until > @Now) LIMIT 1
	) t WHERE m.player_id = @Member AND m.table_id < @Before ORDER BY 1 DESC LIMIT @Limit + 1`)
