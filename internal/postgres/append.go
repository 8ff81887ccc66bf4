package postgres

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// claim is an append's first event, with its retry key. Whoever inserts it has won the table's next
// seq, and with that the right to write the rest. It is not inserted if that seq or the key is
// taken, or if the database went back in time and no longer holds the event that it follows.
type claim struct {
	eventRow
	Follows time.Time // the time of the event before
	Key     pgtype.Int8
	Request int32
	LastSeq int
}

func (p *pending) claim() claim {
	c := claim{eventRow: p.events[0], Key: pgtype.Int8{Int64: p.Key.ID, Valid: p.Key.Given()}, Request: p.Key.Request, LastSeq: p.Draft.Seq}
	if p.Before != nil {
		c.Follows = p.Before.At
	}
	return c
}

// claimOne is for a quiet server, where setting up claimMany would take longer than the insert.
var claimOne = statementOf[claim](`
	WITH won AS (
		INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
		SELECT @TableID::uuid, @At::timestamptz, @Seq::int, @Game::int, @Seat::int, @Version::int, @Type::text, @Data::json
		WHERE (@Seq = 1 OR (SELECT at = @Follows FROM events WHERE table_id = @TableID AND seq = @Seq - 1))
		  AND NOT EXISTS (SELECT FROM retry_keys WHERE table_id = @TableID AND key = @Key)
		ON CONFLICT DO NOTHING
		RETURNING table_id
	), keys AS (
		INSERT INTO retry_keys (table_id, key, at, request, seq)
		SELECT table_id, @Key, @At, @Request::int, @LastSeq::int FROM won WHERE @Key IS NOT NULL
	)
	SELECT table_id FROM won`)

// claimMany has look-ups where joins could be planned as a loop within a loop. IS TRUE makes the IN a hashed one.
var claimMany = statementOf[claim](`
	WITH claims AS (
		SELECT * FROM unnest(
			@TableID::uuid[], @At::timestamptz[], @Seq::int[], @Game::int[], @Seat::int[], @Version::int[], @Type::text[], @Data::json[],
			@Follows::timestamptz[], @Key::bigint[], @Request::int[], @LastSeq::int[]
		) c (table_id, at, seq, game, seat, version, type, data, follows, key, request, last_seq)
	), won AS (
		INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
		SELECT table_id, at, seq, game, seat, version, type, data FROM claims c
		WHERE (seq = 1 OR (SELECT at = c.follows FROM events WHERE table_id = c.table_id AND seq = c.seq - 1))
		  AND (key IS NULL OR (SELECT true FROM retry_keys WHERE table_id = c.table_id AND key = c.key) IS NULL)
		ON CONFLICT DO NOTHING
		RETURNING table_id
	), keys AS (
		INSERT INTO retry_keys (table_id, key, at, request, seq)
		SELECT table_id, key, at, request, last_seq FROM claims
		WHERE key IS NOT NULL AND (table_id IN (SELECT table_id FROM won)) IS TRUE
	)
	SELECT table_id FROM won`)

// write commits appends to different tables, sorted by table, and returns the tables whose claims won.
func (s *Store) write(ctx context.Context, batch []*pending, lockWait time.Duration) (map[uuid.UUID]bool, error) {
	won, claims := make(map[uuid.UUID]bool, len(batch)), make([]claim, len(batch))
	for i, p := range batch {
		claims[i] = p.claim()
	}
	return won, s.transact(ctx, lockWait, func(tx *transaction) error {
		keep := func(id pgtype.UUID) { won[id.Bytes] = true }
		if len(claims) == 1 {
			queueRead(tx, pgx.RowTo[pgtype.UUID], keep, claimOne.sql, claimOne.fields(claims[0])...)
		} else {
			queueRead(tx, pgx.RowTo[pgtype.UUID], keep, claimMany.sql, claimMany.columns(claims)...)
		}
		if !slices.ContainsFunc(batch, (*pending).exceedsClaim) {
			return nil // as for most moves
		}
		if err := tx.flush(ctx); err != nil {
			return err
		}
		var rest rowSet
		for _, p := range batch {
			if won[p.Draft.ID] {
				rest.addAppend(p)
			}
		}
		rest.queue(tx)
		return rest.writePlayerRows(ctx, tx)
	})
}
