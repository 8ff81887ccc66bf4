package postgres

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"parlor/internal/pairing"
	"parlor/internal/table"
)

type seekRow struct {
	TableID, Player        uuid.UUID
	Pool                   table.Pool
	Since                  time.Time
	LapsesAt               zeronull.Timestamptz
	Automated, AutomatedOK bool
}

var seeks = stateRows[seekRow]{
	rowsOf: func(t *table.Table) (rows []seekRow) {
		for _, m := range t.Members {
			if s := m.Seek; s != nil {
				rows = append(rows, seekRow{t.ID, *m.PlayerID, t.Pool(), s.Since, zeronull.Timestamptz(t.LapsesAt(m)), s.Automated, s.AutomatedOK})
			}
		}
		return rows
	},
	rowSize: 500,
	add: insertOf[seekRow](`
		INSERT INTO seeks (table_id, player_id, pool, since, lapses_at, automated, automated_ok)
		VALUES (@TableID, @Player, @Pool, @Since, @LapsesAt, @Automated, @AutomatedOK) ON CONFLICT DO NOTHING`),
	remove: forRowsOf[seekRow](`
		DELETE FROM seeks WHERE table_id = ANY (@TableID::uuid[])
		AND ((table_id, player_id) IN (SELECT * FROM unnest(@TableID::uuid[], @Player::uuid[]))) IS TRUE`),
}.projection().rebuiltIn("seeks")

type seekNumberRow struct {
	Pool   table.Pool
	Number int
	At     time.Time
}

var addSeekNumbers = insertOf[seekNumberRow](`INSERT INTO seek_numbers (pool, number, at) VALUES (@Pool, @Number, @At)`)

// seekNumbers fails an append whose pool has had another table since its seeker looked.
var seekNumbers = projection{
	size: func(c *change) int { return 200 * len(seekNumberOf(c)) },
	write: func(b *batch) error {
		rows := gather(b, seekNumberOf)
		slices.SortFunc(rows, func(a, b seekNumberRow) int { return cmp.Compare(a.Pool, b.Pool) }) // as every writer does
		addSeekNumbers.queue(b.transaction, rows)
		return nil
	},
}

func seekNumberOf(c *change) []seekNumberRow {
	if c.Draft.SeekNumber == 0 {
		return nil
	}
	return []seekNumberRow{{c.Draft.Pool(), c.Draft.SeekNumber, c.Draft.At}}
}

type seeker struct {
	table.Seek
	Pool table.Pool
	Now  time.Time
}

// These hold if the seeker accepts that of a row s, and the other way round.
const (
	accepts  = `((@AutomatedOK OR NOT s.automated) AND (SELECT true FROM blocks WHERE player_id = @Player AND blocked_id = s.player_id) IS NULL)`
	accepted = `((s.automated_ok OR NOT @Automated) AND (SELECT true FROM blocks WHERE player_id = s.player_id AND blocked_id = @Player) IS NULL)`
)

// prospects is one statement, so that it sees one moment. It passes over a table that should have
// closed, or one that is damaged would stop its whole pool.
var prospects = statementOf[seeker](`
	SELECT own.table_id, others.count = 0 AND own.lapses_at IS NOT NULL, others.unwelcome AND own.lapses_at IS NOT NULL,
	       oldest.table_id, oldest.company, (SELECT coalesce(max(number), 0) + 1 FROM seek_numbers WHERE pool = @Pool)
	FROM (SELECT) one LEFT JOIN (
		SELECT table_id, lapses_at FROM seeks WHERE player_id = @Player AND pool = @Pool
		ORDER BY lapses_at IS NULL, since DESC, table_id DESC LIMIT 1
	) own ON true LEFT JOIN (
		SELECT table_id, array_agg(player_id) AS company FROM seeks s WHERE pool = @Pool AND lapses_at IS NOT NULL
		GROUP BY table_id HAVING max(lapses_at) > @Now AND bool_and(player_id <> @Player AND ` + accepts + ` AND ` + accepted + `)
		ORDER BY table_id LIMIT 1
	) oldest ON true, LATERAL (
		SELECT count(*), bool_or(NOT ` + accepts + `) IS TRUE AS unwelcome FROM seeks s WHERE table_id = own.table_id AND player_id <> @Player
	) others`)

// Prospects finds where a seek may go.
func (s *Store) Prospects(ctx context.Context, seek table.Seek, pool table.Pool, now time.Time) (p pairing.Prospects, err error) {
	err = s.untilSettled(ctx, func() (bool, error) {
		p, err = queryOne(ctx, s, pgx.ErrNoRows, pgx.RowToStructByPos[pairing.Prospects], prospects.sql, prospects.args(seeker{seek, pool, now})...)
		if err != nil {
			return false, err
		}
		// The seeker may be about to meet either table. One that is out of reach fails them only if they do.
		shown, _ := s.shownSeqs(ctx, without([]uuid.UUID{p.Own, p.Oldest}, []uuid.UUID{uuid.Nil}))
		return !slices.Contains(slices.Collect(maps.Values(shown)), 0), nil
	})
	return p, err
}

// LapsingSeeks lists the seeks that lapse before a time.
func (s *Store) LapsingSeeks(ctx context.Context, before time.Time) ([]pairing.Seeker, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[pairing.Seeker], `SELECT table_id, player_id FROM seeks WHERE lapses_at < $1 ORDER BY lapses_at`, before)
}
