package postgres

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/stats"
	"parlor/internal/table"
)

// projections are all that commits with a table's events, in the order in which it is written.
// Appending, charging for storage, rebuilding, reseeding and pruning all go by this list.
var projections = []projection{
	creationKeys, snapshots, seekNumbers, inviteCodes, runningGames, memberships, invitations, seeks, timers,
	gameSummaries, unconfirmedEnds, history, labels, webhooks, careers,
}

// projection is one kind of row that follows from a table's log. Only size and write are required.
// Most are made by ofChanges or ofTables.
type projection struct {
	// table holds the rows, if they have a table_id and are deleted with that table.
	table string
	// size is about how many bytes a change stores, and never much less. It is 0 only if write has nothing to do.
	size  func(*change) int
	write func(*batch) error
	// rebuild replaces a table's rows, given its whole log as one change. Without it they are left alone.
	rebuild func(*batch) error

	// prepare runs first, in the appender's goroutine, where a query holds up no other table.
	prepare func(context.Context, *Store, *change) error
	// players lists those who must be locked before read and write.
	players func(*change) []uuid.UUID
	// read queues what write must know. It shares the append's own round trip.
	read func(*batch)
	// committed runs once the change is durable.
	committed func(*Store, *change)
}

// change is one append as the projections see it.
type change struct {
	engine.Append
	snapshot bool // more has changed than the running game
	timer    bool // the table's timer must be set

	entries  []stats.Entry // see historyOf
	webhooks []webhookRow  // see addressWebhooks
}

func changeOf(a engine.Append) *change {
	// A timer may fire early, so a move that only postpones the deadline need not write it.
	return &change{Append: a, snapshot: slices.ContainsFunc(a.Draft.Log.Records, table.ChangesTable), timer: a.NeedsTimer() || len(a.Draft.Reports) > 0}
}

// batch is changes to different tables, sorted by table, in one transaction. Each kind of row takes one statement for all.
type batch struct {
	*transaction
	ctx     context.Context
	changes []*change
	locked  lockedPlayers
}

// lock takes the locks that the projections ask for, and queues their reads. Writers cannot
// deadlock, because all lock in this order: tables by id, then players by id.
func (b *batch) lock() {
	var players []uuid.UUID
	for _, p := range projections {
		if p.players != nil {
			players = append(players, gather(b, p.players)...)
		}
	}
	if len(players) > 0 {
		// Otherwise a table that is stuck would hold up its players at every other.
		for _, c := range b.changes {
			if c.snapshot {
				b.Queue(`SELECT FROM tables WHERE id = $1 FOR NO KEY UPDATE`, c.Draft.ID)
			}
		}
		b.locked = lockPlayers(b.transaction, players)
	}
	for _, p := range projections {
		if p.read != nil {
			p.read(b)
		}
	}
}

func (b *batch) write() error {
	for _, p := range projections {
		if err := p.write(b); err != nil {
			return err
		}
	}
	return nil
}

// gather joins the rows of all the changes in a batch.
func gather[Row any](b *batch, rowsOf func(*change) []Row) (rows []Row) {
	for _, c := range b.changes {
		rows = append(rows, rowsOf(c)...)
	}
	return rows
}

// writer is a statement for any number of rows.
type writer[Row any] interface {
	queue(tx *transaction, rows []Row)
}

// ofChanges is a projection to which each change adds some rows.
func ofChanges[Row any](rowsOf func(*change) []Row, size func(Row) int, add writer[Row]) projection {
	return projection{
		size: func(c *change) (bytes int) {
			for _, row := range rowsOf(c) {
				bytes += size(row)
			}
			return bytes
		},
		write: func(b *batch) error {
			add.queue(b.transaction, gather(b, rowsOf))
			return nil
		},
	}
}

// each is the size of rows that are all alike.
func each[Row any](bytes int) func(Row) int { return func(Row) int { return bytes } }

// rowIf is for a projection that has one row or none.
func rowIf[Row any](wanted bool, row func() Row) []Row {
	if !wanted {
		return nil
	}
	return []Row{row()}
}

// ofTables is a projection whose rows repeat part of a table's state, so that the table can be
// found by it. It writes only the rows that differ.
func ofTables[Row comparable](rowsOf func(*table.Table) []Row, size int, add, remove writer[Row]) projection {
	diff := func(c *change) (added, removed []Row) {
		if !c.snapshot {
			return nil, nil
		}
		if c.Before == nil {
			return rowsOf(c.Draft.Table), nil
		}
		were, are := rowsOf(c.Before), rowsOf(c.Draft.Table)
		return without(are, were), without(were, are)
	}
	return projection{
		size: func(c *change) int {
			added, removed := diff(c)
			return len(added)*size + len(removed)
		},
		write: func(b *batch) error {
			var added, removed []Row
			for _, c := range b.changes {
				more, fewer := diff(c)
				added, removed = append(added, more...), append(removed, fewer...)
			}
			remove.queue(b.transaction, removed)
			add.queue(b.transaction, added)
			return nil
		},
	}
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
