package postgres

import (
	"slices"

	"parlor/internal/table"
)

// writer is a statement for any number of rows.
type writer[Row any] interface {
	queue(tx *transaction, rows []Row)
}

// changeRows describes a projection to which a change adds or overwrites rows.
type changeRows[Row any] struct {
	rowsOf  func(*change) []Row
	rowSize int           // in bytes, with indexes
	extra   func(Row) int // if given, what a large row takes beyond that
	add     writer[Row]
}

func (r changeRows[Row]) projection() projection {
	return projection{
		size: func(c *change) (bytes int) {
			for _, row := range r.rowsOf(c) {
				bytes += r.rowSize
				if r.extra != nil {
					bytes += r.extra(row)
				}
			}
			return bytes
		},
		write: func(b *batch) error {
			r.add.queue(b.transaction, gather(b, r.rowsOf))
			return nil
		},
	}
}

// stateRows describes a projection that repeats part of a table's state, so that the table can be
// found by it. Only the rows that differ are written.
type stateRows[Row comparable] struct {
	rowsOf      func(*table.Table) []Row
	rowSize     int // in bytes, with indexes
	add, remove writer[Row]
}

func (r stateRows[Row]) projection() projection {
	return projection{
		size: func(c *change) int {
			return len(r.added(c))*r.rowSize + len(r.removed(c)) // a removal stores nothing, but must not count as nothing to do
		},
		write: func(b *batch) error {
			r.remove.queue(b.transaction, gather(b, r.removed))
			r.add.queue(b.transaction, gather(b, r.added))
			return nil
		},
	}
}

func (r stateRows[Row]) added(c *change) []Row   { return r.onlyIn(c, c.Draft.Table, c.Before) }
func (r stateRows[Row]) removed(c *change) []Row { return r.onlyIn(c, c.Before, c.Draft.Table) }

func (r stateRows[Row]) onlyIn(c *change, t, other *table.Table) []Row {
	switch {
	case !c.snapshot || t == nil:
		return nil
	case other == nil:
		return r.rowsOf(t)
	}
	return without(r.rowsOf(t), r.rowsOf(other))
}

func without[Row comparable](rows, others []Row) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return slices.Contains(others, row) })
}

// rebuiltIn names the SQL table that holds a projection's rows by table_id. They are rebuilt by
// deleting them and writing them again.
func (p projection) rebuiltIn(name string) projection {
	p.table = name
	p.rebuild = func(b *batch) error {
		b.Queue(`DELETE FROM `+name+` WHERE table_id = $1`, b.changes[0].Draft.ID)
		return p.write(b)
	}
	return p
}

// overwritten is for a projection that is rebuilt by writing it again.
func (p projection) overwritten() projection {
	p.rebuild = p.write
	return p
}
