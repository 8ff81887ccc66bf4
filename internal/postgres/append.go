package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// ErrConflict means that nothing was appended, because the log has moved on or the retry key is taken.
var ErrConflict = errors.New("the table's log has moved on")

// Append is one command's addition to one table.
type Append struct {
	Before *table.Table // nil for a new table
	Draft  *table.Draft
	Key    RetryKey // zero if the request had none
}

// pending is an Append on its way to a commit.
type pending struct {
	Append
	data    [][]byte // each record's event
	expires time.Time
	done    chan error
}

// Append commits a draft's records with all that derives from them, and returns once they are
// durable. After an error other than ErrConflict the outcome is unknown.
func (s *Store) Append(a Append) error {
	p := &pending{Append: a, expires: time.Now().Add(queryTimeout), done: make(chan error, 1)}
	for _, r := range a.Draft.Log.Records {
		data, err := game.Encode(r.Event)
		if err != nil {
			return fmt.Errorf("write event %s: %w", r.Event.Type(), err)
		}
		p.data = append(p.data, data)
	}
	select {
	case s.appends <- p:
		if len(s.appends) >= maxBatch {
			signal(s.backlog)
		}
		return <-p.done
	default:
		return refusal.Later(refusal.Unavailable, time.Second, "Too many moves are waiting to be saved. Try again in a moment.")
	}
}

// appendSQL adds many tables' events in one statement, and returns the tables that it added to.
// A command's first event decides for the rest: it is the row with a last_seq, and it is left out
// if its seq or its retry key is taken, or if the database went back in time and no longer holds
// the event that it follows.
// Rows come in table order, so nodes cannot deadlock. IS TRUE makes each IN a hashed
// look-up, where a join could be planned as a loop within a loop.
const appendSQL = `
WITH e AS (
    SELECT * FROM unnest($1::uuid[], $2::timestamptz[], $3::int[], $4::int[], $5::int[], $6::text[], $7::json[],
                         $8::int[], $9::bigint[], $10::int[], $12::timestamptz[])
        AS e (table_id, at, seq, game, seat, type, data, last_seq, key, request, follows)
), won AS (
    INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
    SELECT table_id, at, seq, game, seat, $11::int, type, data FROM e
    WHERE last_seq > 0
      AND (seq = 1 OR (SELECT b.at = e.follows FROM events b WHERE b.table_id = e.table_id AND b.seq = e.seq - 1))
      AND (key IS NULL OR (SELECT true FROM retry_keys k WHERE k.table_id = e.table_id AND k.key = e.key) IS NULL)
    ON CONFLICT DO NOTHING
    RETURNING table_id
), rest AS (
    INSERT INTO events (table_id, at, seq, game, seat, version, type, data)
    SELECT table_id, at, seq, game, seat, $11::int, type, data FROM e
    WHERE last_seq = 0 AND (table_id IN (SELECT table_id FROM won)) IS TRUE
), keys AS (
    INSERT INTO retry_keys (table_id, key, at, request, seq)
    SELECT table_id, key, at, request, last_seq FROM e
    WHERE key IS NOT NULL AND (table_id IN (SELECT table_id FROM won)) IS TRUE
)
SELECT table_id FROM won`

// eventColumns are appendSQL's arrays.
type eventColumns struct {
	tables             []pgtype.UUID
	times, follows     []time.Time
	seqs, games, seats []int32
	lastSeqs, requests []int32
	types              []string
	data               [][]byte
	keys               []pgtype.Int8
}

func (c *eventColumns) add(p *pending) {
	for i, r := range p.Draft.Log.Records {
		var (
			key     RetryKey
			follows time.Time
		)
		lastSeq := 0
		if i == 0 {
			lastSeq, key = p.Draft.Seq, p.Key
		}
		if i == 0 && p.Before != nil {
			follows = p.Before.At
		}
		c.tables, c.times, c.follows = append(c.tables, dbID(p.Draft.ID)), append(c.times, r.At), append(c.follows, follows)
		c.seqs, c.games, c.seats = append(c.seqs, int32(r.Seq)), append(c.games, int32(r.Game)), append(c.seats, int32(r.Seat))
		c.types, c.data = append(c.types, r.Event.Type()), append(c.data, p.data[i])
		c.lastSeqs, c.requests = append(c.lastSeqs, int32(lastSeq)), append(c.requests, key.Request)
		c.keys = append(c.keys, pgtype.Int8{Int64: key.ID, Valid: key.Given()})
	}
}

func queueEvents(b *pgx.Batch, batch []*pending, won map[uuid.UUID]bool) {
	var c eventColumns
	for _, p := range batch {
		c.add(p)
	}
	b.Queue(appendSQL, c.tables, c.times, c.seqs, c.games, c.seats, c.types, c.data, c.lastSeqs, c.keys, c.requests,
		game.EventVersion, c.follows).Query(func(rows pgx.Rows) error {
		var id pgtype.UUID
		_, err := pgx.ForEachRow(rows, []any{&id}, func() error {
			won[id.Bytes] = true
			return nil
		})
		return err
	})
}

// write commits a batch of appends to different tables, sorted by table, and returns those that won.
// Most moves derive nothing, and then one statement does it all.
func (s *Store) write(ctx context.Context, batch []*pending, lockWait time.Duration) (won map[uuid.UUID]bool, err error) {
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Release() // which discards a connection that is left in a transaction

	won = make(map[uuid.UUID]bool, len(batch))
	if isLone(batch) {
		won[batch[0].Draft.ID], err = writeLone(ctx, conn, batch[0], lockWait)
		return won, err
	}
	var first, second pgx.Batch
	if !slices.ContainsFunc(batch, func(p *pending) bool { return p.derives() }) {
		queueTimeouts(&first, lockWait)
		queueEvents(&first, batch, won)
		return won, conn.SendBatch(ctx, &first).Close()
	}

	first.Queue(`BEGIN`)
	queueTimeouts(&first, lockWait)
	queueEvents(&first, batch, won)
	if err := conn.SendBatch(ctx, &first).Close(); err != nil {
		return nil, err
	}
	var rows derived
	for _, p := range batch {
		if won[p.Draft.ID] {
			rows.addAppend(p.Append)
		}
	}
	rows.queue(&second)
	second.Queue(`COMMIT`)
	return won, conn.SendBatch(ctx, &second).Close()
}
