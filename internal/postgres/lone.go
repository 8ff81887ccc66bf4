package postgres

import (
	"context"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"parlor/internal/game"
)

// loneSQL is appendSQL for one event with a retry key, which is most moves on a quiet server.
// Setting up the general statement takes PostgreSQL longer than the append itself.
// The lock timeout is set among the conditions, to spare a statement, so it bounds only a wait for a row.
const loneSQL = `
WITH won AS (
    INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
    SELECT $1::uuid, $2::timestamptz, $3::int, $4::int, $5::smallint, $6::smallint, $7::text, $8::json
    WHERE set_config('lock_timeout', $12, true) <> ''
      AND (SELECT at = $9 FROM events WHERE table_id = $1 AND seq = $3 - 1)
      AND NOT EXISTS (SELECT FROM retry_keys WHERE table_id = $1 AND key = $10)
    ON CONFLICT DO NOTHING
    RETURNING true
)
INSERT INTO retry_keys (table_id, key, at, request, seq) SELECT $1, $10, $2, $11, $3 FROM won`

func isLone(batch []*pending) bool {
	return len(batch) == 1 && len(batch[0].data) == 1 && batch[0].Key.Given() && !batch[0].derives()
}

func writeLone(ctx context.Context, conn *pgxpool.Conn, p *pending, lockWait time.Duration) (won bool, err error) {
	r := p.Draft.Log.Records[0]
	tag, err := conn.Exec(ctx, loneSQL, dbID(p.Draft.ID), r.At, r.Seq, r.Game, r.Seat, game.EventVersion, r.Event.Type(), p.data[0],
		p.Before.At, p.Key.ID, p.Key.Request, strconv.FormatInt(lockWait.Milliseconds(), 10))
	return tag.RowsAffected() == 1, err
}
