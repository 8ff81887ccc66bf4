package table

import (
	"cmp"
	"fmt"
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
	After, Through int // seqs
	Game           int // only the records of the game with this number
	Limit          int
}

// Span selects those of the game's records that lie between two seqs.
func (g *GameSummary) Span(after, through int) Span {
	return Span{After: max(after, g.FirstSeq-1), Through: min(through, cmp.Or(g.LastSeq, through)), Game: g.Number}
}

// Snapshot is a table as it is stored, which spares a load its earlier games.
type Snapshot struct {
	Table   *Table        // without its Rules, Game and Labels
	Records []game.Record // those of its latest game, and then all after its Seq
}

// Restore makes the snapshot's table whole, but for its Labels.
func (s Snapshot) Restore(catalog *game.Catalog) (t *Table, err error) {
	t = s.Table
	defer t.containDamage(&err)
	if t.Rules, err = catalog.Rules(t.Kind); err != nil {
		return nil, err
	}
	known := 0
	for known < len(s.Records) && s.Records[known].Seq <= t.Seq {
		known++
	}
	if t.Latest != nil {
		if t.Game, err = catalog.Fold(s.Records[:known]); err != nil {
			return nil, err
		}
	}
	return t, t.Extend(catalog, s.Records[known:]...)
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
