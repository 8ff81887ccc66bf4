package postgres

import (
	"cmp"
	"context"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"parlor/internal/game"
	"parlor/internal/table"
)

const selectRecords = `SELECT seq, at, game, seat, version, type, data FROM events`

func (s *Store) readRecord(row pgx.CollectableRow) (game.Record, error) { return s.scanRecord(row) }

// scanRecord reads the columns of selectRecords, and any that follow them into more.
func (s *Store) scanRecord(row pgx.CollectableRow, more ...any) (r game.Record, err error) {
	var (
		version   int
		eventType string
		data      pgtype.DriverBytes
	)
	if err := row.Scan(append([]any{&r.Seq, &r.At, &r.Game, &r.Seat, &version, &eventType, &data}, more...)...); err != nil {
		return r, err
	}
	r.At = r.At.UTC()
	r.Event, err = s.catalog.Decode(eventType, version, data)
	return r, err
}

// Span selects records of a table's log. A zero field sets no bound.
type Span struct {
	After, Through int // seqs
	Game           int // only the records of the game with this number
	Limit          int
}

// SpanOf selects those of a game's records that lie between two seqs.
func SpanOf(g *table.GameSummary, after, through int) Span {
	return Span{After: max(after, g.FirstSeq-1), Through: min(through, cmp.Or(g.LastSeq, through)), Game: g.Number}
}

// Records reads part of a table's log, oldest first.
func (s *Store) Records(ctx context.Context, tableID uuid.UUID, span Span) ([]game.Record, error) {
	return queryAll(ctx, s, s.readRecord,
		selectRecords+` WHERE table_id = $1 AND seq > $2 AND seq <= $3 AND $4 IN (0, game) ORDER BY seq LIMIT $5`,
		dbID(tableID), span.After, cmp.Or(span.Through, math.MaxInt32), span.Game, cmp.Or(span.Limit, math.MaxInt32))
}

// Head is the latest seq of a table's log.
type Head struct {
	TableID uuid.UUID
	Seq     int
}

// headSQL is the latest seq of the table t.id.
const headSQL = `coalesce((SELECT max(seq) FROM events WHERE table_id = t.id), 0)`

// Heads reads many tables' latest seqs at once.
func (s *Store) Heads(ctx context.Context, tableIDs []uuid.UUID) ([]Head, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[Head], `SELECT t.id, `+headSQL+` FROM unnest($1::uuid[]) t (id)`, dbIDs(tableIDs))
}
