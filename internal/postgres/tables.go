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
	Joinable   zeronull.Timestamptz
	Snapshot   *table.Table
}

func tableRowOf(t *table.Table) tableRow {
	return tableRow{t.ID, t.Kind, t.Visibility, t.Status(), t.InviteCode, zeronull.Timestamptz(t.JoinableUntil()), t}
}

var setTables = statementOf[[]tableRow](`
	INSERT INTO tables (id, kind, visibility, status, invite_code, joinable_until, snapshot)
	SELECT * FROM unnest(
		@ID::uuid[], @Kind::text[], @Visibility::text[], @Status::text[], @InviteCode::text[], @Joinable::timestamptz[], @Snapshot::json[])
	ON CONFLICT (id) DO UPDATE SET (kind, visibility, status, invite_code, joinable_until, snapshot) =
		(excluded.kind, excluded.visibility, excluded.status, excluded.invite_code, excluded.joinable_until, excluded.snapshot)`)

// latestAndHead are the columns that readSnapshot takes after the snapshot of a table t.
const latestAndHead = `
	(SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1),
	(SELECT coalesce(max(seq), 0) FROM events WHERE table_id = t.id)`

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
	snapshots, err := queryAll(ctx, s, readSnapshot, `SELECT snapshot, `+latestAndHead+` FROM tables t WHERE id = ANY ($1::uuid[])`, ids)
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

// TableByCode finds the table behind an invite code, or table.ErrNoInvite.
func (s *Store) TableByCode(ctx context.Context, code table.InviteCode) (uuid.UUID, error) {
	return queryOne(ctx, s, table.ErrNoInvite, pgx.RowTo[uuid.UUID], `SELECT id FROM tables WHERE invite_code = $1`, code)
}
