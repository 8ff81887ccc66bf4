package postgres

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"parlor/internal/game"
	"parlor/internal/table"
)

// LoadTable reads a table with its latest game, at a cost that does not grow with its earlier ones.
func (s *Store) LoadTable(ctx context.Context, id uuid.UUID) (*table.Table, error) {
	tables, err := s.LoadTables(ctx, []uuid.UUID{id})
	if err != nil {
		return nil, err
	}
	if len(tables) == 0 {
		return nil, ErrNotFound
	}
	return tables[0], nil
}

// LoadTables reads those of the tables that exist, in as many queries as one takes. It fails if any does.
func (s *Store) LoadTables(ctx context.Context, ids []uuid.UUID) ([]*table.Table, error) {
	tables, err := queryAll(ctx, s, s.readSnapshot, `SELECT t.snapshot, `+latestSQL+` FROM tables t WHERE id = ANY ($1::uuid[])`, dbIDs(ids))
	if err != nil || len(tables) == 0 {
		return nil, err
	}
	records, err := s.recordsFor(ctx, tables)
	if err != nil {
		return nil, err
	}
	for i, t := range tables {
		if err := s.foldOnto(t, records[i]); err != nil {
			return nil, err
		}
	}
	labels, err := s.labelsOf(ctx, tables)
	if err != nil {
		return nil, err
	}
	for _, t := range tables {
		t.Labels = table.Labels{}
		for _, id := range t.LabelIDs() {
			if l, ok := labels[id]; ok {
				t.Labels[id] = l
			}
		}
	}
	return tables, nil
}

// recordsFor reads, for each snapshot, its latest game and whatever came after it was taken.
func (s *Store) recordsFor(ctx context.Context, tables []*table.Table) ([][]game.Record, error) {
	var (
		ids                  []pgtype.UUID
		firsts, lasts, heads []int
	)
	for _, t := range tables {
		first, last := 0, 0
		if t.Latest != nil {
			first, last = t.Latest.FirstSeq, cmp.Or(t.Latest.LastSeq, t.Seq)
		}
		ids, firsts, lasts, heads = append(ids, dbID(t.ID)), append(firsts, first), append(lasts, last), append(heads, t.Seq)
	}
	records := make([][]game.Record, len(tables))
	_, err := queryAll(ctx, s, func(row pgx.CollectableRow) (n int, err error) {
		r, err := s.scanRecord(row, &n)
		if err == nil {
			records[n-1] = append(records[n-1], r)
		}
		return n, err
	}, `
		SELECT e.*, n FROM unnest($1::uuid[], $2::int[], $3::int[], $4::int[]) WITH ORDINALITY t (id, first, last, head, n), LATERAL (
			`+selectRecords+` WHERE table_id = t.id AND seq BETWEEN first AND last UNION ALL
			`+selectRecords+` WHERE table_id = t.id AND seq > head ORDER BY seq
		) e ORDER BY n, seq`, ids, firsts, lasts, heads)
	return records, err
}

// foldOnto gives a snapshot its latest game, and then the records that came after it was taken.
func (s *Store) foldOnto(t *table.Table, records []game.Record) (err error) {
	defer containDamage(t, &err)
	known := 0
	for known < len(records) && records[known].Seq <= t.Seq {
		known++
	}
	if t.Latest != nil {
		if t.Game, err = s.catalog.Fold(records[:known]); err != nil {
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

// latestSQL is the summary of the latest game at the table t.id.
const latestSQL = `(SELECT summary FROM games WHERE table_id = t.id ORDER BY number DESC LIMIT 1)`

func (s *Store) readSnapshot(row pgx.CollectableRow) (*table.Table, error) {
	return s.scanSnapshot(row)
}

// scanSnapshot reads a snapshot and latestSQL, and any columns that follow them into more.
func (s *Store) scanSnapshot(row pgx.CollectableRow, more ...any) (t *table.Table, err error) {
	var latest *table.GameSummary
	t = &table.Table{}
	if err := row.Scan(append([]any{t, &latest}, more...)...); err != nil {
		return nil, err
	}
	t.Latest = latest
	if t.GamesPlayed > 0 && latest == nil {
		return nil, fmt.Errorf("table %s has no summary of its latest game: run parlor rebuild", t.ID)
	}
	t.Rules, err = s.catalog.Rules(t.Kind)
	return t, err
}

// TableAt reads a table, without its Game, as it stood after seq. It goes through the whole log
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
		t.ApplyToTable(r)
	}
	t.Seq = seq
	if t.Rules, err = s.catalog.Rules(t.Kind); err != nil {
		return nil, err
	}
	t.Labels, err = s.Labels(ctx, LabelKeys(id, t.LabelIDs()))
	return t, err
}
