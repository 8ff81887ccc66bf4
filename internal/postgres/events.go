package postgres

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"parlor/internal/game"
	"parlor/internal/table"
)

type eventRow struct {
	TableID                  uuid.UUID
	At                       time.Time
	Seq, Game, Seat, Version int
	Type                     string
	Data                     []byte
}

func eventRows(d *table.Draft) ([]eventRow, error) {
	rows := make([]eventRow, len(d.Log.Records))
	for i, r := range d.Log.Records {
		data, err := game.Encode(r.Event)
		if err != nil {
			return nil, fmt.Errorf("write event %s: %w", r.Event.Type(), err)
		}
		rows[i] = eventRow{d.ID, r.At, r.Seq, r.Game, r.Seat, game.EventVersion, r.Event.Type(), data}
	}
	return rows, nil
}

const recordColumns = `seq, at, game, seat, version, type, data`

func (s *Store) readRecord(row pgx.CollectableRow) (r game.Record, err error) {
	var (
		version   int
		eventType string
		data      pgtype.DriverBytes
	)
	if err := row.Scan(&r.Seq, &r.At, &r.Game, &r.Seat, &version, &eventType, &data); err != nil {
		return r, err
	}
	r.At = r.At.UTC()
	r.Event, err = s.decode(eventType, version, data)
	return r, err
}

// Records reads part of a table's log, oldest first.
func (s *Store) Records(ctx context.Context, tableID uuid.UUID, span table.Span) ([]game.Record, error) {
	return queryAll(ctx, s, s.readRecord, selectSpan, spanArgs(tableID, span)...)
}

// FirstRecords reads up to limit records of each finished game, in one round trip.
func (s *Store) FirstRecords(ctx context.Context, games []*table.GameSummary, limit int) ([][]game.Record, error) {
	var reads pgx.Batch
	records := make([][]game.Record, len(games))
	for i, g := range games {
		span := g.Span(0, g.LastSeq)
		span.Limit = limit
		reads.Queue(selectSpan, spanArgs(g.TableID, span)...).Query(func(rows pgx.Rows) (err error) {
			records[i], err = pgx.AppendRows(make([]game.Record, 0, min(limit, span.Through-span.After)), rows, s.readRecord)
			return err
		})
	}
	err := s.readAll(ctx, &reads)
	return records, err
}

const selectSpan = `
	SELECT ` + recordColumns + ` FROM events
	WHERE table_id = $1 AND seq BETWEEN $2 AND $3
	  AND (seq = $4 OR ($5 IN (0, game) AND (NOT $6 OR game = 0 OR type IN ('game_started', 'game_finished'))))
	ORDER BY seq LIMIT $7`

func spanArgs(tableID uuid.UUID, span table.Span) []any {
	first, always := span.After+1, 0
	if span.From {
		first, always = span.After, span.After
	}
	return []any{tableID, first, cmp.Or(span.Through, math.MaxInt32), always, span.Game, span.Outline, cmp.Or(span.Limit, math.MaxInt32)}
}

var heads = perTableOf(func(id string) string {
	return `SELECT t.id, seq, at FROM tables t, LATERAL (SELECT seq, at FROM events WHERE table_id = ` + id + ` ORDER BY seq DESC LIMIT 1) head`
})

// Heads reads the heads of many logs at once. That of a table which does not exist has seq 0.
// Beside an error, it returns those that it could read.
func (s *Store) Heads(ctx context.Context, tableIDs []uuid.UUID) ([]table.Head, error) {
	found, err := queryTables(ctx, s, pgx.RowToStructByPos[table.Head], heads, tableIDs)
	if err != nil {
		return found, err
	}
	byID := make(map[uuid.UUID]table.Head, len(found))
	for _, head := range found {
		byID[head.TableID] = head
	}
	all := make([]table.Head, len(tableIDs))
	for i, id := range tableIDs {
		all[i] = cmp.Or(byID[id], table.Head{TableID: id})
	}
	return all, nil
}
