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
func (a Append) derives() bool { return a.concernsTable() || a.Hastens() }

func (a Append) concernsTable() bool {
	return slices.ContainsFunc(a.Draft.Log.Records, table.ChangesTable)
}

// Hastens reports whether the append makes its table due earlier than it was.
func (a Append) Hastens() bool {
	due := a.Draft.Due()
	return !due.IsZero() && (a.Before == nil || a.Before.Due().IsZero() || due.Before(a.Before.Due()))
}

// derived gathers all that follows from a batch of appends, so that each kind of row takes one statement.
type derived struct {
	creationKeys, snapshots, joined, left, timers, games, history bulk
	// These rows belong to players, who are locked first.
	players, labels, tallied, ranked, finished bulk
}

// addAppend must be called in the order of the tables' ids.
func (d *derived) addAppend(a Append) {
	t := a.Draft.Table
	var before []uuid.UUID
	if a.Before == nil && a.Key.Given() {
		d.creationKeys.add(dbID(a.Key.Player), a.Key.ID, dbID(t.ID), t.At, a.Key.Request, t.Seq)
	}
	if a.concernsTable() {
		if a.Before != nil {
			before = a.Before.Players()
		}
		d.addTable(t, before)
	}
	if a.Hastens() || len(a.Draft.Reports) > 0 {
		d.addTimer(t.ID, t.Due())
	}
	for i, r := range a.Draft.Reports {
		// A game that starts and ends in one command is written once, as it ended.
		if next := a.Draft.Reports[i+1:]; len(next) == 0 || next[0].ID != r.ID {
			d.addReport(t, r)
			d.addTally(t, r)
		}
	}
	for _, l := range a.Draft.NewLabels {
		d.players.add(dbID(l.Author))
		d.labels.add(dbID(t.ID), dbID(l.ID), dbID(l.Author), l.Text)
	}
}

// addTable writes a table's snapshot, and how its players differ from those that were stored before.
func (d *derived) addTable(t *table.Table, before []uuid.UUID) {
	d.snapshots.add(dbID(t.ID), string(t.Kind), string(t.Visibility), string(t.Status()), string(t.InviteCode), t)
	after := t.Players()
	for _, player := range after {
		if !slices.Contains(before, player) {
			d.joined.add(dbID(t.ID), dbID(player))
		}
	}
	for _, player := range before {
		if !slices.Contains(after, player) {
			d.left.add(dbID(t.ID), dbID(player))
		}
	}
}

func (d *derived) addTimer(tableID uuid.UUID, due time.Time) {
	d.timers.add(dbID(tableID), dbTime(due))
}

// addReport writes a game's summary, and a row of history for each player in it.
func (d *derived) addReport(t *table.Table, r table.Report) {
	d.games.add(dbID(t.ID), r.Number, dbID(r.ID), r.GameSummary)
	for i, seat := range r.Seats {
		if !table.IsPlayer(seat) {
			continue
		}
		var outcome, points, score any
		conceded := false
		if r.Result != nil {
			result := r.Result.Seats[i]
			outcome, points = string(result.Outcome), result.Points
			conceded = result.Outcome == game.Win && r.Result.Reason == game.Resignation
		}
		if s, ok := r.Scores[i]; ok {
			score = s
		}
		d.history.add(dbID(*seat.PlayerID), dbID(r.ID), dbTime(r.FinishedAt), points, score,
			t.Visibility == table.Public, !t.Practice, r.Ranked, conceded, string(r.Kind), string(seat.Side()), outcome)
	}
}

// addTally adds a finished game to its players' stats and standings.
func (d *derived) addTally(t *table.Table, r table.Report) {
	if r.Result == nil || t.Practice {
		return
	}
	for i, seat := range r.Seats {
		if !table.IsPlayer(seat) {
			continue
		}
		player := dbID(*seat.PlayerID)
		d.players.add(player)
		d.tallied.add(player, dbID(r.ID))
		if r.Result.Seats[i].Outcome != game.Solo {
			d.finished.add(player, string(r.Kind), r.FinishedAt)
		}
		if r.Ranked {
			d.ranked.add(player, dbID(r.ID))
		}
	}
}

// queue writes the rows. Every writer locks in one order: tables by id, then players by id.
func (d *derived) queue(b *pgx.Batch) {
	d.creationKeys.queue(b, `
		INSERT INTO creation_keys (player_id, key, table_id, at, request, seq)
		SELECT * FROM unnest($1::uuid[], $2::bigint[], $3::uuid[], $4::timestamptz[], $5::int[], $6::int[])`)
	d.snapshots.queue(b, `
		INSERT INTO tables (id, kind, visibility, status, invite_code, snapshot)
		SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[], $4::text[], $5::text[], $6::json[])
		ON CONFLICT (id) DO UPDATE SET (kind, visibility, status, invite_code, snapshot) =
			(excluded.kind, excluded.visibility, excluded.status, excluded.invite_code, excluded.snapshot)`)
	d.joined.queue(b, `INSERT INTO memberships (table_id, player_id) SELECT * FROM unnest($1::uuid[], $2::uuid[]) ON CONFLICT DO NOTHING`)
	d.left.queue(b, `
		DELETE FROM memberships
		WHERE table_id = ANY ($1::uuid[]) AND ((table_id, player_id) IN (SELECT * FROM unnest($1::uuid[], $2::uuid[]))) IS TRUE`)
	d.timers.queue(b, setTimersSQL(`SELECT * FROM unnest($1::uuid[], $2::timestamptz[])`))
	d.games.queue(b, `
		INSERT INTO games (table_id, number, id, summary) SELECT * FROM unnest($1::uuid[], $2::int[], $3::uuid[], $4::json[])
		ON CONFLICT (table_id, number) DO UPDATE SET (id, summary) = (excluded.id, excluded.summary)`)
	d.history.queue(b, `
		INSERT INTO history (player_id, game_id, finished_at, points, score, public, counted, ranked, conceded, kind, team, outcome)
		SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::timestamptz[], $4::int[], $5::int[], $6::bool[], $7::bool[], $8::bool[],
		                     $9::bool[], $10::text[], $11::text[], $12::text[])
		ON CONFLICT (player_id, game_id) DO UPDATE
		SET (finished_at, points, score, public, counted, ranked, conceded, kind, team, outcome) =
			(excluded.finished_at, excluded.points, excluded.score, excluded.public, excluded.counted, excluded.ranked,
			 excluded.conceded, excluded.kind, excluded.team, excluded.outcome)`)

	d.players.queue(b, lockPlayersSQL)
	// An author may have been erased in the meantime.
	d.labels.queue(b, `
		INSERT INTO labels (table_id, id, author_id, text)
		SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::text[]) l (table_id, id, author_id, text)
		WHERE (SELECT name IS NULL FROM players WHERE id = l.author_id) IS NOT TRUE`)
	d.tallied.queue(b, addStatsSQL(historyOfGames))
	d.ranked.queue(b, addStandingsSQL(historyOfGames))
	d.finished.queue(b, recountSQL)
}
