package postgres

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/stats"
	"parlor/internal/table"
)

// derived gathers all that follows from a batch of appends, so that each kind of row takes one statement.
type derived struct {
	creationKeys []creationKeyRow
	tables       []tableRow
	changes      []change
	seekNumbers  []seekNumberRow
	timers       []timerRow
	games        []gameRow
	ends         []uuid.UUID // of games
	history      []stats.Entry
	rated        []*table.GameSummary
	labels       []labelRow
	webhooks     []webhookRow
}

// derives reports whether addAppend finds any row to add.
func (p *pending) derives() bool { return p.changesTable() || p.NeedsTimer() || len(p.Webhooks) > 0 }

func (p *pending) changesTable() bool {
	return slices.ContainsFunc(p.Draft.Log.Records, table.ChangesTable)
}

func derive(batch []*pending) *derived {
	var d derived
	for _, p := range batch {
		d.addAppend(p)
	}
	return &d
}

func (d *derived) addAppend(p *pending) {
	t := p.Draft.Table
	if p.Key.Tableless && p.Key.Given() {
		d.creationKeys = append(d.creationKeys, creationKeyRow{p.Key, t.ID, t.At, t.Seq})
	}
	if p.Draft.SeekNumber != 0 {
		d.seekNumbers = append(d.seekNumbers, seekNumberRow{t.Pool(), p.Draft.SeekNumber, t.At})
	}
	if p.changesTable() {
		d.addTable(t, p.Before)
	}
	// A timer may be early, so a move that only postpones it writes nothing.
	if p.NeedsTimer() || len(p.Draft.Reports) > 0 {
		d.timers = append(d.timers, timerOf(t))
	}
	d.addReports(t, p.Draft.Reports)
	d.ends = append(d.ends, endsOf(p.Draft)...)
	for _, l := range p.Draft.NewLabels {
		d.labels = append(d.labels, labelRow{t.ID, l})
	}
	for _, w := range p.Webhooks {
		d.webhooks = append(d.webhooks, webhookRow{uuid.Must(uuid.NewV7()), t.ID, t.At, w})
	}
}

func (d *derived) addTable(t, before *table.Table) {
	d.tables, d.changes = append(d.tables, tableRowOf(t)), append(d.changes, change{before, t})
}

func (d *derived) addReports(t *table.Table, reports []table.Report) {
	for i, report := range reports {
		// A game that starts and ends in one command is written once, as it ended.
		if next := reports[i+1:]; len(next) == 0 || next[0].ID != report.ID {
			d.games = append(d.games, gameRow{t.ID, report.Number, report.ID, report.GameSummary})
			d.history = append(d.history, stats.Entries(t, report)...)
		}
		if report.Rated && report.Result != nil {
			d.rated = append(d.rated, report.GameSummary)
		}
	}
}

// lock locks the players whose labels or careers change, and reads what those careers need.
func (d *derived) lock(tx *transaction) careers {
	var players []uuid.UUID
	for _, l := range d.labels {
		players = append(players, l.Author)
	}
	// A rating moves by those of all who sat, even if the game counts for nothing of theirs.
	finished := slices.DeleteFunc(slices.Clone(d.history), func(e stats.Entry) bool {
		return !e.Counts() && !slices.ContainsFunc(d.rated, func(g *table.GameSummary) bool { return g.ID == e.GameID })
	})
	for _, e := range finished {
		players = append(players, e.Player)
	}
	if len(players) == 0 {
		return nil
	}
	// Tables come first, or one that is stuck would hold up its players at every other.
	for _, t := range d.tables {
		tx.Queue(`SELECT FROM tables WHERE id = $1 FOR NO KEY UPDATE`, t.ID)
	}
	locked := lockPlayers(tx, players)
	locked.queueLoad(tx, finished)
	return locked
}

func (d *derived) queue(tx *transaction) {
	addCreationKeys.queue(tx, d.creationKeys)
	setTables.queue(tx, d.tables)
	slices.SortFunc(d.seekNumbers, func(a, b seekNumberRow) int { return cmp.Compare(a.Pool, b.Pool) }) // as every writer does
	addSeekNumbers.queue(tx, d.seekNumbers)
	inviteCodes.queue(tx, d.changes)
	runningGames.queue(tx, d.changes)
	memberships.queue(tx, d.changes)
	invitations.queue(tx, d.changes)
	seeks.queue(tx, d.changes)
	setTimers.queue(tx, d.timers)
	setGames.queue(tx, d.games)
	markEnds(tx, d.ends)
	setHistory.queue(tx, d.history)
	addLabels.queue(tx, d.labels)
	addWebhooks.queue(tx, d.webhooks)
}
