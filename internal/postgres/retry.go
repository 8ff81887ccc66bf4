package postgres

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"parlor/internal/engine"
)

type creationKeyRow struct {
	engine.RetryKey
	TableID uuid.UUID
	At      time.Time
	Seq     int
}

// creationKeys keeps by player the retry keys of requests that name no table.
var creationKeys = changeRows[creationKeyRow]{
	rowsOf: func(c *change) []creationKeyRow {
		if !c.Key.Tableless || !c.Key.Given() {
			return nil
		}
		return []creationKeyRow{{c.Key, c.Draft.ID, c.Draft.At, c.Draft.Seq}}
	},
	rowSize: 200,
	add:     addCreationKeys,
}.projection()

var addCreationKeys = insertOf[creationKeyRow](`
	INSERT INTO creation_keys (player_id, key, request, table_id, at, seq) VALUES (@Player, @ID, @Request, @TableID, @At, @Seq)`)

// Receipt finds a retry key's first use, at a table or, if it is Tableless, at any, or engine.ErrNoReceipt.
// It gives out only what is durable, since a retry is answered on the strength of it.
func (s *Store) Receipt(ctx context.Context, tableID uuid.UUID, key engine.RetryKey) (receipt engine.Receipt, err error) {
	var reads pgx.Batch
	keep := func(r engine.Receipt) { receipt = cmp.Or(receipt, r) }
	if tableID != uuid.Nil {
		queueRead(&reads, pgx.RowToStructByPos[engine.Receipt], keep, receiptSQL, tableID, key.ID)
	}
	if key.Tableless {
		queueRead(&reads, pgx.RowToStructByPos[engine.Receipt], keep,
			`SELECT table_id, request, seq, at FROM creation_keys WHERE player_id = $1 AND key = $2`, key.Player, key.ID)
	}
	if err := s.readAll(ctx, &reads); err != nil || receipt.TableID == uuid.Nil {
		return receipt, cmp.Or(err, engine.ErrNoReceipt)
	}
	return receipt, s.untilSettled(ctx, func() (bool, error) {
		found, err := s.exec(ctx, receiptSQL+` FOR KEY SHARE`, receipt.TableID, key.ID) // the witness on its shard
		return found > 0 || !s.settling(receipt.At), err
	})
}

const receiptSQL = `SELECT table_id, request, seq, at FROM retry_keys WHERE table_id = $1 AND key = $2`

// UseKey notes the retry key of a request that records no event, under the id of the table or the
// player that it is about. It returns when the key was first used, or engine.ErrKeyReused.
func (s *Store) UseKey(ctx context.Context, subject uuid.UUID, key engine.RetryKey, now time.Time) (first time.Time, err error) {
	err = s.save(ctx, func(ctx context.Context, tx *transaction) (err error) {
		first, _, err = useKey(ctx, tx, subject, key, now)
		return err
	})
	return first, err
}

func useKey(ctx context.Context, tx *transaction, subject uuid.UUID, key engine.RetryKey, now time.Time) (first time.Time, fresh bool, err error) {
	var receipt engine.Receipt
	queueRead(tx, pgx.RowTo[bool], func(bool) { fresh = true },
		`INSERT INTO retry_keys (table_id, key, at, request, seq) VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING RETURNING true`,
		subject, key.ID, now, key.Request)
	queueRead(tx, pgx.RowToStructByPos[engine.Receipt], func(r engine.Receipt) { receipt = r }, receiptSQL, subject, key.ID)
	if err = tx.flush(ctx); err == nil && receipt.Request != key.Request {
		err = engine.ErrKeyReused
	}
	return receipt.At, fresh, err
}

// saveOnce is save for a change to a player, which a retry does not make again.
func (s *Store) saveOnce(ctx context.Context, key engine.RetryKey, now time.Time, work func(ctx context.Context, tx *transaction) error) error {
	_, err := s.saveFirst(ctx, key, now, work)
	return err
}

// saveFirst is saveOnce, and tells when the change was first asked for: now, unless this is a retry.
func (s *Store) saveFirst(ctx context.Context, key engine.RetryKey, now time.Time, work func(ctx context.Context, tx *transaction) error) (first time.Time, err error) {
	first = now
	err = s.save(ctx, func(ctx context.Context, tx *transaction) (err error) {
		if key.Given() {
			var fresh bool
			if first, fresh, err = useKey(ctx, tx, key.Player, key, now); err != nil || !fresh {
				return err
			}
		}
		return work(ctx, tx)
	})
	return first, err
}

// Expire deletes the retry keys that were first used before a time, and the seeks' numbers and the players' presence, which matter for less long.
func (s *Store) Expire(ctx context.Context, before time.Time) (err error) {
	for _, name := range []string{"retry_keys", "creation_keys", "seek_numbers", "presence"} {
		err = errors.Join(err, s.sweep(ctx, name, before))
	}
	return err
}

// sweep goes through a table's pages, a few of each shard to a transaction. An index by age would cost every move.
func (s *Store) sweep(ctx context.Context, name string, before time.Time) error {
	const stride = 256
	for page := uint32(0); ctx.Err() == nil; page += stride {
		from, until := pgtype.TID{BlockNumber: page, Valid: true}, pgtype.TID{BlockNumber: page + stride, Valid: true}
		left, err := queryLong(ctx, s, pgx.RowTo[bool], `SELECT true FROM `+name+` WHERE ctid >= $1 LIMIT 1`, from)
		if err != nil || len(left) == 0 {
			return err
		}
		if _, err := s.exec(ctx, `DELETE FROM `+name+` WHERE ctid >= $1 AND ctid < $2 AND at < $3`, from, until, before); err != nil {
			return err
		}
	}
	return nil
}
