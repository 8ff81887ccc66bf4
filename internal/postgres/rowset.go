package postgres

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/stats"
	"parlor/internal/table"
)

// rowSet gathers all that follows from a batch of claims, so that each kind of row takes one statement.
type rowSet struct {
	events       []eventRow
	creationKeys []creationKeyRow
	tables       []tableRow
	joined, left []membershipRow
	timers       []timerRow
	games        []gameRow
	history      []stats.Entry
	labels       []labelRow
}

// exceedsClaim reports whether addAppend finds any row to add.
func (p *pending) exceedsClaim() bool { return len(p.events) > 1 || p.changesTable() || p.DueSooner() }

func (p *pending) changesTable() bool {
	return slices.ContainsFunc(p.Draft.Log.Records, table.ChangesTable)
}

// addAppend must be called in the order of the tables' ids.
func (r *rowSet) addAppend(p *pending) {
	t := p.Draft.Table
	r.events = append(r.events, p.events[1:]...)
	if p.Before == nil && p.Key.Given() {
		r.creationKeys = append(r.creationKeys, creationKeyRow{p.Key, t.ID, t.At, t.Seq})
	}
	if p.changesTable() {
		r.addTable(t, p.Before)
	}
	// A timer may be early, so a move that only postpones it writes nothing.
	if p.DueSooner() || len(p.Draft.Reports) > 0 {
		r.timers = append(r.timers, timerOf(t))
	}
	r.addReports(t, p.Draft.Reports)
	for _, l := range p.Draft.NewLabels {
		r.labels = append(r.labels, labelRow{t.ID, l})
	}
}

// addTable adds a table's snapshot, and how its players differ from those stored before, if any were.
func (r *rowSet) addTable(t, before *table.Table) {
	r.tables = append(r.tables, tableRow{t.ID, t.Kind, t.Visibility, t.Status(), t.InviteCode, t})
	var were []uuid.UUID
	if before != nil {
		were = before.Players()
	}
	r.joined = append(r.joined, memberships(t.ID, t.Players(), were)...)
	r.left = append(r.left, memberships(t.ID, were, t.Players())...)
}

func (r *rowSet) addReports(t *table.Table, reports []table.Report) {
	for i, report := range reports {
		// A game that starts and ends in one command is written once, as it ended.
		if next := reports[i+1:]; len(next) == 0 || next[0].ID != report.ID {
			r.games = append(r.games, gameRow{t.ID, report.Number, report.ID, report.GameSummary})
			r.history = append(r.history, stats.Entries(t, report)...)
		}
	}
}

// queue writes the rows that belong to tables.
func (r *rowSet) queue(tx *transaction) {
	addEvents.queue(tx, r.events)
	addCreationKeys.queue(tx, r.creationKeys)
	setTables.queue(tx, r.tables)
	addMemberships.queue(tx, r.joined)
	deleteMemberships.queue(tx, r.left)
	setTimers.queue(tx, r.timers)
	setGames.queue(tx, r.games)
	setHistory.queue(tx, r.history)
}

// writePlayerRows writes the rows that belong to players, who are locked for it.
func (r *rowSet) writePlayerRows(ctx context.Context, tx *transaction) error {
	var players []uuid.UUID
	for _, l := range r.labels {
		players = append(players, l.Author)
	}
	finished := slices.DeleteFunc(slices.Clone(r.history), func(e stats.Entry) bool { return !e.Counts() })
	for _, e := range finished {
		players = append(players, e.Player)
	}
	locked := lockPlayers(tx, players)
	addLabels.queue(tx, r.labels)
	return locked.add(ctx, tx, finished)
}
