package postgres

import (
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/table"
)

// derives reports whether an append writes more than events and a retry key.
func (p *pending) derives() bool { return p.concernsTable() || p.Hastens() }

func (p *pending) concernsTable() bool {
	return slices.ContainsFunc(p.Draft.Log.Records, table.Concerns)
}

// Hastens reports whether the append makes its table due earlier than it was.
func (a Append) Hastens() bool {
	due := a.Draft.Due()
	return !due.IsZero() && (a.Before == nil || a.Before.Due().IsZero() || due.Before(a.Before.Due()))
}

// queueDerived writes all that follows from appends that are sorted by table.
// Every writer locks in one order: tables by id, then players by id.
func queueDerived(b *pgx.Batch, batch []*pending) {
	var players []uuid.UUID
	for _, p := range batch {
		queueTable(b, p)
		for _, l := range p.Draft.NewLabels {
			if l.Author != uuid.Nil {
				players = append(players, l.Author)
			}
		}
		for _, report := range p.Draft.Reports {
			players = append(players, toTally(p.Draft.Table, report)...)
		}
	}
	if len(players) > 0 {
		b.Queue(lockPlayersSQL, dbIDs(players))
	}
	for _, p := range batch {
		for _, l := range p.Draft.NewLabels {
			queueLabel(b, p.Draft.ID, l)
		}
		for _, report := range p.Draft.Reports {
			queueTally(b, toTally(p.Draft.Table, report), report.Game)
		}
	}
	// A recount sees the history of the whole batch, so no tally may add to it afterwards.
	for _, p := range batch {
		for _, report := range p.Draft.Reports {
			queueRecount(b, toTally(p.Draft.Table, report), report.Game)
		}
	}
}

func queueTable(b *pgx.Batch, p *pending) {
	t := p.Draft.Table
	var before []uuid.UUID
	if p.Before != nil {
		before = p.Before.Players()
	} else if p.Key.ID != uuid.Nil {
		queueCreationKey(b, p.Key, t)
	}
	if p.concernsTable() {
		queueSnapshot(b, t)
		if !slices.Equal(before, t.Players()) {
			queueMemberships(b, t)
		}
	}
	for _, report := range p.Draft.Reports {
		queueReport(b, t, report)
	}
	if p.Hastens() || len(p.Draft.Reports) > 0 {
		queueTimer(b, t.ID, t.Due())
	}
}

func queueSnapshot(b *pgx.Batch, t *table.Table) {
	b.Queue(`
		INSERT INTO tables (id, kind, visibility, status, invite_code, snapshot) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (id) DO UPDATE SET (kind, visibility, status, invite_code, snapshot) =
			(excluded.kind, excluded.visibility, excluded.status, excluded.invite_code, excluded.snapshot)`,
		dbID(t.ID), string(t.Kind), string(t.Visibility), string(t.Status()), string(t.InviteCode), t)
}

func queueMemberships(b *pgx.Batch, t *table.Table) {
	b.Queue(`
		WITH gone AS (DELETE FROM memberships WHERE table_id = $1 AND player_id <> ALL ($2::uuid[]))
		INSERT INTO memberships (table_id, player_id) SELECT $1, unnest($2::uuid[]) ON CONFLICT DO NOTHING`,
		dbID(t.ID), dbIDs(t.Players()))
}

func queueTimer(b *pgx.Batch, tableID uuid.UUID, due time.Time) {
	if due.IsZero() {
		b.Queue(`DELETE FROM timers WHERE table_id = $1`, dbID(tableID))
		return
	}
	b.Queue(`INSERT INTO timers (table_id, due_at) VALUES ($1, $2) ON CONFLICT (table_id) DO UPDATE SET due_at = $2`,
		dbID(tableID), due)
}

// queueReport writes a game's summary, and a row of history for each player in it.
func queueReport(b *pgx.Batch, t *table.Table, r table.Report) {
	b.Queue(`
		INSERT INTO games (table_id, number, id, summary) VALUES ($1, $2, $3, $4)
		ON CONFLICT (table_id, number) DO UPDATE SET (id, summary) = (excluded.id, excluded.summary)`,
		dbID(t.ID), r.Number, dbID(r.ID), r.Game)
	for i, seat := range r.Seats {
		if !table.IsPlayer(seat) {
			continue
		}
		var (
			finishedAt    *time.Time
			outcome       *game.Outcome
			points, score *int
		)
		ranked := r.Ranked
		if r.Result != nil {
			finishedAt, outcome, points = &r.FinishedAt, &r.Result.Seats[i].Outcome, &r.Result.Seats[i].Points
			ranked = ranked && (*outcome != game.Win || r.Result.Reason != game.Resignation)
		}
		if s, ok := r.Scores[i]; ok {
			score = &s
		}
		b.Queue(`
			INSERT INTO history (player_id, game_id, finished_at, points, score, public, counted, ranked, kind, team, outcome)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
			ON CONFLICT (player_id, game_id) DO UPDATE
			SET (finished_at, points, score, public, counted, ranked, kind, team, outcome) = ($3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			dbID(*seat.PlayerID), dbID(r.ID), finishedAt, points, score, t.Visibility == table.Public, !t.Practice, ranked,
			string(r.Kind), seat.Team, outcome)
	}
}

// toTally lists the players whose stats a report changes.
func toTally(t *table.Table, r table.Report) (players []uuid.UUID) {
	if r.Result == nil || t.Practice {
		return nil
	}
	for _, seat := range r.Seats {
		if table.IsPlayer(seat) {
			players = append(players, *seat.PlayerID)
		}
	}
	return players
}
