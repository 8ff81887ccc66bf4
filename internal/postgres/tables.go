package postgres

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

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

// readTable reads a snapshot, the summary of its latest game, and a seq to put in place of its own, or null.
func readTable(row pgx.CollectableRow) (*table.Table, error) {
	var (
		t      table.Table
		latest *table.GameSummary
		seq    zeronull.Int4
	)
	if err := row.Scan(&t, &latest, &seq); err != nil {
		return nil, err
	}
	if t.Latest, t.Seq = latest, cmp.Or(int(seq), t.Seq); t.GamesPlayed > 0 && latest == nil {
		return nil, fmt.Errorf("table %s has no summary of its latest game: run parlor rebuild", t.ID)
	}
	return &t, nil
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

// Snapshots reads those of the tables that exist.
func (s *Store) Snapshots(ctx context.Context, ids []uuid.UUID) ([]table.Snapshot, error) {
	tables, err := queryAll(ctx, s, readTable, `
		SELECT snapshot, (SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1), NULL::int
		FROM tables t WHERE id = ANY ($1::uuid[])`, ids)
	if err != nil || len(tables) == 0 {
		return nil, err
	}
	snapshots, seqs := make([]table.Snapshot, len(tables)), make([]snapshotSeqs, len(tables))
	for i, t := range tables {
		snapshots[i].Table, seqs[i] = t, snapshotSeqs{ID: t.ID, Head: t.Seq}
		if t.Latest != nil {
			seqs[i].First, seqs[i].Last = t.Latest.FirstSeq, cmp.Or(t.Latest.LastSeq, t.Seq)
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

// Tables lists snapshots of tables, each with the latest seq of its log.
func (s *Store) Tables(ctx context.Context, f table.Filter) ([]*table.Table, error) {
	f.Before = cmp.Or(f.Before, uuid.Max)
	if f.Member != uuid.Nil {
		return queryAll(ctx, s, readTable, ownTables.sql, ownTables.args(f)...)
	}
	return queryAll(ctx, s, readTable, lobby.sql, lobby.args(f)...)
}

// lobby takes a page of each kind and status from one index, and merges them.
var lobby = statementOf[table.Filter](`
	SELECT (SELECT snapshot FROM tables WHERE id = t.id),
	       (SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
	       (SELECT max(seq) FROM events WHERE table_id = t.id)
	FROM (
		SELECT page.id FROM unnest(@Kinds::text[]) k, unnest(@Statuses::text[]) s, LATERAL (
			SELECT id FROM tables WHERE visibility = 'public' AND kind = k AND status = s AND (kind, status, id) < (k, s, @Before)
			ORDER BY id DESC LIMIT @Limit
		) page ORDER BY page.id DESC LIMIT @Limit
	) t ORDER BY t.id DESC`)

var ownTables = statementOf[table.Filter](`
	SELECT t.snapshot,
	       (SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
	       (SELECT max(seq) FROM events WHERE table_id = t.id)
	FROM memberships m, LATERAL (
		SELECT id, snapshot FROM tables WHERE id = m.table_id AND kind = ANY (@Kinds) AND status = ANY (@Statuses) LIMIT 1
	) t WHERE m.player_id = @Member AND m.table_id < @Before ORDER BY m.table_id DESC LIMIT @Limit`)

// TableByCode finds the table behind an invite code, or table.ErrNoInvite.
func (s *Store) TableByCode(ctx context.Context, code table.InviteCode) (uuid.UUID, error) {
	return queryOne(ctx, s, table.ErrNoInvite, pgx.RowTo[uuid.UUID], `SELECT id FROM tables WHERE invite_code = $1`, code)
}
