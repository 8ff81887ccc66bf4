package table

import (
	"cmp"
	"fmt"
	"sort"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// Head is the latest record of a table's log. Its time tells it from a record of the same seq
// that was written after the database went back in time.
type Head struct {
	TableID uuid.UUID
	Seq     int
	At      time.Time
}

// Head is the latest record that the table has folded.
func (t *Table) Head() Head { return Head{t.ID, t.Seq, t.At} }

// IsAt reports whether the table has folded its log through that head, and no further.
func (t *Table) IsAt(h Head) bool { return t.Seq == h.Seq && t.At.Equal(h.At) }

// Span selects records of a table's log. A zero field sets no bound.
type Span struct {
	After, Through int  // seqs
	Game           int  // only the records of the game with this number
	Outline        bool // only the table's own records, and those that start and finish its games
	Limit          int
	From           bool // also the record at After, whatever it is
}

// Span selects those of the game's records that lie between two seqs.
func (g *GameSummary) Span(after, through int) Span {
	return Span{After: max(after, g.FirstSeq-1), Through: min(through, cmp.Or(g.LastSeq, through)), Game: g.Number}
}

// Snapshot is a table as it is stored, which spares a load its earlier games.
type Snapshot struct {
	Table *Table // without its Rules, Game and Labels
	Head  int    // the seq of its log's latest record
	// Records are those of its latest game, and then all after its Seq. If it is Long, they are only the one at Head.
	Records []game.Record
	Long    bool
}

// Restore makes the snapshot's table whole, but for its Labels.
func (s Snapshot) Restore(catalog *game.Catalog) (t *Table, err error) {
	t = s.Table
	defer t.containDamage(&err)
	if t.Rules, err = catalog.Rules(t.Kind); err != nil {
		return nil, err
	}
	known := sort.Search(len(s.Records), func(i int) bool { return s.Records[i].Seq > t.Seq })
	if t.Latest != nil {
		if t.Game, err = catalog.Fold(s.Records[:known]); err != nil {
			return nil, err
		}
	}
	return t, t.Extend(catalog, s.Records[known:]...)
}

// RestoreWith is Restore for a Long snapshot, given its latest game as of Head, if it has had one.
func (s Snapshot) RestoreWith(catalog *game.Catalog, g *game.Game) (t *Table, err error) {
	t = s.Table
	defer t.containDamage(&err)
	head := s.Records[0]
	if (head.Seq > t.Seq && ChangesTable(head)) || (g != nil && (g.Result == nil) != (t.Latest.Result == nil)) {
		return nil, fmt.Errorf("the snapshot of table %s is behind its log: run parlor rebuild", t.ID)
	}
	t.Game = g
	t.passTo(head.Seq, head.At)
	t.Rules, err = catalog.Rules(t.Kind)
	return t, err
}

// Skim applies the next records of a Span. The table is then right only in what those records concern.
func (t *Table) Skim(catalog *game.Catalog, records []game.Record) (err error) {
	defer t.containDamage(&err)
	for _, r := range records {
		if err := t.Apply(catalog, r); err != nil {
			return err
		}
	}
	return nil
}

// Extend applies the next records of a stored log. After an error the table is of no use.
func (t *Table) Extend(catalog *game.Catalog, records ...game.Record) (err error) {
	defer t.containDamage(&err)
	for _, r := range records {
		if r.Seq != t.Seq+1 {
			return fmt.Errorf("the log of table %s lacks event %d", t.ID, t.Seq+1)
		}
		if err := t.Apply(catalog, r); err != nil {
			return err
		}
	}
	return nil
}

// containDamage turns a panic into an error. Folding trusts the log, and one damaged event must
// not end the process, as it would in a background goroutine.
func (t *Table) containDamage(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("the log of table %s is damaged: %v", t.ID, p)
	}
}
