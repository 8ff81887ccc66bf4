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
	Joinable   zeronull.Timestamptz
	Snapshot   *table.Table
	seedBytes  int
}

// snapshots keeps each table without its game. A rebuild overwrites the row, because it holds the table's lock on it.
var snapshots = changeRows[tableRow]{
	rowsOf:  tableRowOf,
	rowSize: 1000,
	extra: func(r tableRow) int { // large snapshots are compressed
		return 64*(len(r.Snapshot.Members)+len(r.Snapshot.Barred)+len(r.Snapshot.Invitations)+len(r.Snapshot.Declined)) + r.seedBytes
	},
	add: setTables,
}.projection().overwritten()

func tableRowOf(c *change) []tableRow {
	if !c.snapshot {
		return nil
	}
	t, seeds := c.Draft.Table, c.Draft.SeedBytes()
	if c.Before != nil {
		seeds = max(seeds, c.Before.SeedBytes()) // those that it no longer holds have gone into a game_started
	}
	return []tableRow{{t.ID, t.Kind, t.Visibility, t.Status(), zeronull.Timestamptz(t.JoinableUntil()), t, seeds}}
}

var setTables = insertOf[tableRow](`
	INSERT INTO tables (id, kind, visibility, status, joinable_until, snapshot) VALUES (@ID, @Kind, @Visibility, @Status, @Joinable, @Snapshot)
	ON CONFLICT (id) DO UPDATE SET (kind, visibility, status, joinable_until, snapshot) =
		(excluded.kind, excluded.visibility, excluded.status, excluded.joinable_until, excluded.snapshot)`)

// snapshotsOf selects what readSnapshot takes.
var snapshotsOf = perTableOf(func(id string) string {
	return `
		SELECT snapshot,
			(SELECT summary FROM games WHERE table_id = ` + id + ` ORDER BY number DESC LIMIT 1),
			(SELECT coalesce(max(seq), 0) FROM events WHERE table_id = ` + id + `)
		FROM tables t`
})

// readSnapshot reads a snapshot, the summary of its latest game, and the head of its log.
func readSnapshot(row pgx.CollectableRow) (s table.Snapshot, err error) {
	var latest *table.GameSummary
	if err := row.Scan(&s.Table, &latest, &s.Head); err != nil {
		return s, err
	}
	s.Table.Latest = latest
	if s.Table.GamesPlayed > 0 && latest == nil {
		return s, fmt.Errorf("table %s has no summary of its latest game: run parlor rebuild", s.Table.ID)
	}
	return s, nil
}

// Snapshots reads those of the tables that exist. One is Long if its latest game, or the
// reactions since, span more records than most.
func (s *Store) Snapshots(ctx context.Context, ids []uuid.UUID, most int) ([]table.Snapshot, error) {
	found, err := queryTables(ctx, s, readSnapshot, snapshotsOf, ids)
	if err != nil {
		return nil, err
	}
	var (
		reads   pgx.Batch
		players []uuid.UUID
	)
	for i := range found {
		snapshot, t := &found[i], found[i].Table
		var first, last int
		if t.Latest != nil {
			first, last = t.Latest.FirstSeq, cmp.Or(t.Latest.LastSeq, snapshot.Head)
		}
		players = append(players, t.Players()...)
		spans := [][2]int{{max(first, 1), last}, {max(last, t.Seq) + 1, snapshot.Head}}
		if snapshot.Long = max(last-first, snapshot.Head-t.Seq) >= most; snapshot.Long {
			spans = [][2]int{{snapshot.Head, snapshot.Head}}
		}
		for _, span := range spans {
			if span[0] <= span[1] {
				queueRead(&reads, s.readRecord, func(r game.Record) { snapshot.Records = append(snapshot.Records, r) },
					`SELECT `+recordColumns+` FROM events WHERE table_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq`, t.ID, span[0], span[1])
			}
		}
	}
	s.queueReach(&reads, players) // which spares each table a query at its next commit
	return found, s.readAll(ctx, &reads)
}
