package postgres

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"parlor/internal/table"
)

// Tables lists a page of snapshots of tables, each with the latest seq of its log.
func (s *Store) Tables(ctx context.Context, f table.Filter) (tables []*table.Table, more bool, err error) {
	f.Before = cmp.Or(f.Before, uuid.Max)
	list := lobby
	if f.Member != uuid.Nil {
		list = ownTables
	} else if f.Joinable {
		list = joinableTables
	}
	snapshots, more, err := queryPage(ctx, s, f.Limit, readSnapshot, list.sql, list.args(f)...)
	for _, snapshot := range snapshots {
		snapshot.Table.Seq = snapshot.Head
		tables = append(tables, snapshot.Table)
	}
	return tables, more, err
}

// listOf reads the tables whose ids a query selects.
func listOf(ids string) statement[table.Filter] {
	return statementOf[table.Filter](`
		SELECT (SELECT snapshot FROM tables WHERE id = t.id), ` + latestAndHead + `
		FROM (` + ids + ` ORDER BY 1 DESC LIMIT @Limit + 1) t (id) ORDER BY t.id DESC`)
}

// lobby takes a page of each kind and status from one index, and merges them.
var lobby = listOf(`
	SELECT page.id FROM unnest(@Kinds::text[]) k, unnest(@Statuses::text[]) s, LATERAL (
		SELECT id FROM tables WHERE visibility = 'public' AND kind = k AND status = s AND (kind, status, id) < (k, s, @Before)
		ORDER BY id DESC LIMIT @Limit + 1
	) page`)

// joinableTables sorts those that are joinable now. OFFSET keeps the planner from walking all that ever were, in order.
var joinableTables = listOf(`
	SELECT id FROM (SELECT id, kind FROM tables WHERE visibility = 'public' AND joinable_until > @Now OFFSET 0) joinable
	WHERE kind = ANY (@Kinds) AND 'open' = ANY (@Statuses) AND id < @Before`)

var ownTables = listOf(`
	SELECT m.table_id FROM memberships m, LATERAL (
		SELECT FROM tables WHERE id = m.table_id AND kind = ANY (@Kinds) AND status = ANY (@Statuses)
		AND (NOT @Joinable OR joinable_until > @Now) LIMIT 1
	) t WHERE m.player_id = @Member AND m.table_id < @Before`)
