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

type oneTable struct {
	claim
	Events []eventRow
}

// appendOne is for Citus, and for a quiet server, where setting up appendMany would take longer than the insert.
var appendOne = statementOf[oneTable](`
	SELECT append_events(@TableID, @Follows, @Key, @Request, @Version, @Events.At, @Events.Seq, @Events.Game, @Events.Seat, @Events.Type, @Events.Data)`)

type manyTables struct {
	Claims []claim
	Rest   []eventRow
}

// appendMany has look-ups where joins could be planned as a loop within a loop. IS TRUE makes each IN a hashed one.
var appendMany = statementOf[manyTables](`
	WITH claims AS (
		SELECT * FROM unnest(
			@Claims.TableID::uuid[], @Claims.At::timestamptz[], @Claims.Seq::int[], @Claims.Game::int[], @Claims.Seat::int[],
			@Claims.Version::int[], @Claims.Type::text[], @Claims.Data::json[],
			@Claims.Follows::timestamptz[], @Claims.Key::bigint[], @Claims.Request::int[], @Claims.LastSeq::int[]
		) c (table_id, at, seq, game, seat, version, type, data, follows, key, request, last_seq)
	), won AS (
		INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
		SELECT table_id, at, seq, game, seat, version, type, data FROM claims c
		WHERE (seq = 1 OR (SELECT at = c.follows FROM events WHERE table_id = c.table_id AND seq = c.seq - 1))
		  AND (key IS NULL OR (SELECT true FROM retry_keys WHERE table_id = c.table_id AND key = c.key) IS NULL)
		ON CONFLICT DO NOTHING
		RETURNING table_id
	), rest AS (
		INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
		SELECT * FROM unnest(
			@Rest.TableID::uuid[], @Rest.At::timestamptz[], @Rest.Seq::int[], @Rest.Game::int[], @Rest.Seat::int[],
			@Rest.Version::int[], @Rest.Type::text[], @Rest.Data::json[]
		) r (table_id) WHERE (table_id IN (SELECT table_id FROM won)) IS TRUE
	), keys AS (
		INSERT INTO retry_keys (table_id, key, at, request, seq)
		SELECT table_id, key, at, request, last_seq FROM claims
		WHERE key IS NOT NULL AND (table_id IN (SELECT table_id FROM won)) IS TRUE
	)
	SELECT table_id FROM won`)

// queueAppends notes the tables whose claims win.
func queueAppends(tx *transaction, appends []*pending, won map[uuid.UUID]bool) {
	if len(appends) == 1 {
		p := appends[0]
		queueRead(tx, pgx.RowTo[bool], func(ok bool) { won[p.Draft.ID] = ok }, appendOne.sql, appendOne.args(oneTable{p.claim(), p.events})...)
		return
	}
	all := manyTables{Claims: make([]claim, len(appends))}
	for i, p := range appends {
		all.Claims[i], all.Rest = p.claim(), append(all.Rest, p.events[1:]...)
	}
	queueRead(tx, pgx.RowTo[pgtype.UUID], func(id pgtype.UUID) { won[id.Bytes] = true }, appendMany.sql, appendMany.args(all)...)
}

// write commits appends to different tables, sorted by table, and returns the tables whose claims won.
func (s *Store) write(ctx context.Context, appends []*pending, lockWait time.Duration) (map[uuid.UUID]bool, error) {
	won := make(map[uuid.UUID]bool, len(appends))
	var changes []*change
	for _, p := range appends {
		if p.projected > 0 || p.prunable() {
			changes = append(changes, p.change)
		}
	}
	if len(changes) == 0 { // as for most moves
		return won, s.transactOnOneServer(ctx, lockWait, func(tx *transaction) error {
			queueAppends(tx, appends, won)
			return nil
		})
	}
	return won, s.transact(ctx, lockWait, func(tx *transaction) error {
		for _, c := range changes {
			if c.prunable() {
				holdFromPruning(tx, c.Before.ID)
			}
		}
		queueAppends(tx, appends, won)
		b := &batch{transaction: tx, ctx: ctx, changes: changes}
		b.lock()
		if err := tx.flush(ctx); err != nil {
			return err
		}
		b.changes = slices.DeleteFunc(changes, func(c *change) bool { return !won[c.Draft.ID] })
		return b.write()
	})
}
