package postgres

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"parlor/internal/game"
	"parlor/internal/table"
)

const selectRecords = `SELECT seq, at, game, seat, version, type, data FROM events`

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
func SpanOf(g *table.Game, after, through int) Span {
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

// LoadTable reads a table with its latest game, at a cost that does not grow with its earlier ones.
func (s *Store) LoadTable(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	t, err := queryOne(ctx, s, s.readSnapshot, `SELECT snapshot FROM tables WHERE id = $1`, dbID(id))
	if err != nil {
		return nil, err
	}
	first, last := 0, 0
	if t.Latest != nil {
		first, last = t.Latest.FirstSeq, cmp.Or(t.Latest.LastSeq, t.Seq)
	}
	records, err := queryAll(ctx, s, s.readRecord,
		selectRecords+` WHERE table_id = $1 AND seq BETWEEN $2 AND $3 UNION ALL `+
			selectRecords+` WHERE table_id = $1 AND seq > $4 ORDER BY seq`, dbID(id), first, last, t.Seq)
	if err != nil {
		return nil, err
	}
	if err := s.foldOnto(t, records); err != nil {
		return nil, err
	}
	t.Labels, err = s.Labels(ctx, LabelKeys(id, t.LabelIDs()))
	return t, err
}

// foldOnto gives a snapshot its latest game, and then the records that came after it was taken.
func (s *Store) foldOnto(t *table.Table, records []game.Record) (err error) {
	defer containDamage(t, &err)
	known := 0
	for known < len(records) && records[known].Seq <= t.Seq {
		known++
	}
	if t.Latest != nil {
		if t.Match, err = s.catalog.Fold(records[:known]); err != nil {
			return err
		}
	}
	return s.Apply(t, records[known:]...)
}

// Apply folds the next records of its log into a table, which is of no use after an error.
func (s *Store) Apply(t *table.Table, records ...game.Record) (err error) {
	defer containDamage(t, &err)
	for _, r := range records {
		if r.Seq != t.Seq+1 {
			return fmt.Errorf("the log of table %s lacks event %d", t.ID, t.Seq+1)
		}
		if err := t.Apply(s.catalog, r); err != nil {
			return err
		}
	}
	return nil
}

// containDamage turns a panic into an error. Folding trusts the log, and one damaged event must
// not end the process, as it would in a background goroutine.
func containDamage(t *table.Table, err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("the log of table %s is damaged: %v", t.ID, p)
	}
}

func (s *Store) readSnapshot(row pgx.CollectableRow) (*table.Table, error) {
	var snapshot []byte
	if err := row.Scan(&snapshot); err != nil {
		return nil, err
	}
	return s.decodeSnapshot(snapshot)
}

func (s *Store) decodeSnapshot(snapshot []byte) (t *table.Table, err error) {
	if err := json.Unmarshal(snapshot, &t); err != nil {
		return nil, err
	}
	t.Rules, err = s.catalog.Rules(t.Kind)
	return t, err
}

// TableAt reads a table, without its Match, as it stood after seq. It goes through the whole log
// up to there, so it is for the rare retry that comes after the table has moved on.
func (s *Store) TableAt(ctx context.Context, id uuid.UUID, seq int) (*table.Table, error) {
	concerning := []string{game.Started{}.Type(), game.Finished{}.Type()}
	records, err := queryAll(ctx, s, s.readRecord,
		selectRecords+` WHERE table_id = $1 AND seq <= $2 AND (game = 0 OR type = ANY ($3)) ORDER BY seq`, dbID(id), seq, concerning)
	if err != nil {
		return nil, err
	}
	t := &table.Table{ID: id}
	for _, r := range records {
		t.Note(r)
	}
	t.Seq = seq
	if t.Rules, err = s.catalog.Rules(t.Kind); err != nil {
		return nil, err
	}
	t.Labels, err = s.Labels(ctx, LabelKeys(id, t.LabelIDs()))
	return t, err
}
