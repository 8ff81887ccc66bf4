package postgres

import (
	"slices"

	"parlor/internal/table"
)

// mirror is a table of rows that repeat part of each snapshot, so that a player can be found in it.
type mirror[Row comparable] struct {
	rowsOf func(*table.Table) []Row
	add    insert[Row]
	remove forRows[Row]
}

// change is a table as an append found it and left it. It has no before if none of its rows is stored.
type change struct{ before, after *table.Table }

// queue writes the rows that differ.
func (m mirror[Row]) queue(tx *transaction, changes []change) {
	var added, removed []Row
	for _, c := range changes {
		var were []Row
		if c.before != nil {
			were = m.rowsOf(c.before)
		}
		are := m.rowsOf(c.after)
		added, removed = append(added, without(are, were)...), append(removed, without(were, are)...)
	}
	m.remove.queue(tx, removed)
	m.add.queue(tx, added)
}

func without[Row comparable](rows, others []Row) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return slices.Contains(others, row) })
}
