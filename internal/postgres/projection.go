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
// Appending, charging for storage, rebuilding and pruning all go by this list.
var projections = []projection{
	creationKeys, snapshots, seekNumbers, inviteCodes, runningGames, memberships, awaited, invitations, seeks, timers,
	gameSummaries, unconfirmedEnds, history, labels, webhooks, pushes, careers, leagueSeats,
}

// projection is one kind of row that follows from a table's log. Only size and write are required.
// Most are made from changeRows or stateRows.
type projection struct {
	// table holds the rows, if they have a table_id and are deleted with that table.
	table string
	// size is about how many bytes a change stores, and never much less. It is 0 only if write has nothing to do.
	size  func(*change) int
	write func(*batch) error
	// perMove says that a change which only moves the running game on can have rows too. Few can, and such moves are many.
	perMove bool
	// rebuild replaces a table's rows, given its whole log as one change. Without it they are left alone.
	rebuild func(*batch) error

	// prepare runs first, in the appender's goroutine, where a query holds up no other table. A reseed skips it.
	prepare func(context.Context, *Store, *change) error
	// players lists those who must be locked before read and write.
	players func(*change) []uuid.UUID
	// read queues what write must know. It shares the append's own round trip.
	read func(*batch)
	// committed runs once the change is durable. A reseed skips it.
	committed func(*Store, *change)
}

// change is one append as the projections see it.
type change struct {
	engine.Append
	snapshot bool // more has changed than the running game
	timer    bool // the table's timer must be set

	entries  []stats.Entry // see historyOf
	webhooks []webhookRow  // see addressWebhooks
	pushes   []pushRow     // see addressWebhooks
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
// deadlock, because all lock in this order: tables by id, then players by id, then leagues by id.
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
