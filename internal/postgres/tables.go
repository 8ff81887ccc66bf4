package postgres

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/table"
)

type tableRow struct {
	ID         uuid.UUID
	Kind       game.Kind
	Visibility table.Visibility
	Status     table.Status
	InviteCode table.InviteCode
	Snapshot   *table.Table
}

var setTables = statementOf[[]tableRow](`
	INSERT INTO tables (id, kind, visibility, status, invite_code, snapshot)
	SELECT * FROM unnest(@ID::uuid[], @Kind::text[], @Visibility::text[], @Status::text[], @InviteCode::text[], @Snapshot::json[])
	ON CONFLICT (id) DO UPDATE SET (kind, visibility, status, invite_code, snapshot) =
		(excluded.kind, excluded.visibility, excluded.status, excluded.invite_code, excluded.snapshot)`)

// readSnapshot reads a snapshot, the summary of its latest game, and the head of its log.
func readSnapshot(row pgx.CollectableRow) (s table.Snapshot, err error) {
	var latest *table.GameSummary
	if err := row.Scan(&s.Table, &latest, &s.Head); err != nil {
		return s, err
	}
	if s.Table.Latest = latest; s.Table.GamesPlayed > 0 && latest == nil {
		return s, fmt.Errorf("table %s has no summary of its latest game: run parlor rebuild", s.Table.ID)
	}
	return s, nil
}

// snapshotSeqs are where a table's latest game, and its snapshot, lie in its log.
type snapshotSeqs struct {
	ID                uuid.UUID
	First, Last, Head int
}

var snapshotRecords = statementOf[[]snapshotSeqs](`
	SELECT e.*, n FROM unnest(@ID::uuid[], @First::int[], @Last::int[], @Head::int[]) WITH ORDINALITY t (id, first, last, head, n),
	LATERAL (
		SELECT seq, at, game, seat, version, type, data FROM events WHERE table_id = t.id AND seq BETWEEN first AND last
		UNION ALL
		SELECT seq, at, game, seat, version, type, data FROM events WHERE table_id = t.id AND seq > head ORDER BY seq
	) e ORDER BY n, seq`)

// Snapshots reads those of the tables that exist. One whose latest game spans more records than most is Long.
func (s *Store) Snapshots(ctx context.Context, ids []uuid.UUID, most int) ([]table.Snapshot, error) {
	snapshots, err := queryAll(ctx, s, readSnapshot, `
		SELECT snapshot, (SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
		       (SELECT coalesce(max(seq), 0) FROM events WHERE table_id = t.id)
		FROM tables t WHERE id = ANY ($1::uuid[])`, ids)
	if err != nil || len(snapshots) == 0 {
		return nil, err
	}
	seqs := make([]snapshotSeqs, len(snapshots))
	for i, snapshot := range snapshots {
		t := snapshot.Table
		switch g := t.Latest; {
		case g == nil:
			seqs[i] = snapshotSeqs{ID: t.ID, Head: t.Seq}
		case cmp.Or(g.LastSeq, snapshot.Head)-g.FirstSeq < most:
			seqs[i] = snapshotSeqs{ID: t.ID, First: g.FirstSeq, Last: cmp.Or(g.LastSeq, t.Seq), Head: t.Seq}
		default:
			snapshots[i].Long = true
		}
	}
	_, err = queryAll(ctx, s, func(row pgx.CollectableRow) (n int, err error) {
		r, err := s.scanRecord(row, &n)
		if err == nil {
			snapshots[n-1].Records = append(snapshots[n-1].Records, r)
		}
		return n, err
	}, snapshotRecords.sql, snapshotRecords.args(seqs)...)
	return snapshots, err
}

// Tables lists a page of snapshots of tables, each with the latest seq of its log.
func (s *Store) Tables(ctx context.Context, f table.Filter) (tables []*table.Table, more bool, err error) {
	f.Before = cmp.Or(f.Before, uuid.Max)
	list := lobby
	if f.Member != uuid.Nil {
		list = ownTables
	}
	snapshots, more, err := queryPage(ctx, s, f.Limit, readSnapshot, list.sql, list.args(f)...)
	for _, snapshot := range snapshots {
		snapshot.Table.Seq = snapshot.Head
		tables = append(tables, snapshot.Table)
	}
	return tables, more, err
}

// lobby takes a page of each kind and status from one index, and merges them.
var lobby = statementOf[table.Filter](`
	SELECT (SELECT snapshot FROM tables WHERE id = t.id),
	       (SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
	       (SELECT coalesce(max(seq), 0) FROM events WHERE table_id = t.id)
	FROM (
		SELECT page.id FROM unnest(@Kinds::text[]) k, unnest(@Statuses::text[]) s, LATERAL (
			SELECT id FROM tables WHERE visibility = 'public' AND kind = k AND status = s AND (kind, status, id) < (k, s, @Before)
			ORDER BY id DESC LIMIT @Limit + 1
		) page ORDER BY page.id DESC LIMIT @Limit + 1
	) t ORDER BY t.id DESC`)

var ownTables = statementOf[table.Filter](`
	SELECT t.snapshot,
	       (SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
	       (SELECT coalesce(max(seq), 0) FROM events WHERE table_id = t.id)
	FROM memberships m, LATERAL (
		SELECT id, snapshot FROM tables WHERE id = m.table_id AND kind = ANY (@Kinds) AND status = ANY (@Statuses) LIMIT 1
	) t WHERE m.player_id = @Member AND m.table_id < @Before ORDER BY m.table_id DESC LIMIT @Limit + 1`)

// TableByCode finds the table behind an invite code, or table.ErrNoInvite.
func (s *Store) TableByCode(ctx context.Context, code table.InviteCode) (uuid.UUID, error) {
	return queryOne(ctx, s, table.ErrNoInvite, pgx.RowTo[uuid.UUID], `SELECT id FROM tables WHERE invite_code = $1`, code)
}
