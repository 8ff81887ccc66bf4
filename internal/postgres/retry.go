package postgres

import (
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

var addCreationKeys = statementOf[[]creationKeyRow](`
	INSERT INTO creation_keys (player_id, key, request, table_id, at, seq)
	SELECT * FROM unnest(@Player::uuid[], @ID::bigint[], @Request::int[], @TableID::uuid[], @At::timestamptz[], @Seq::int[])`)

// Receipt finds a retry key's first use at a table, or engine.ErrNoReceipt.
func (s *Store) Receipt(ctx context.Context, tableID uuid.UUID, key engine.RetryKey) (engine.Receipt, error) {
	return s.receipt(ctx, `SELECT table_id, request, seq, at FROM retry_keys WHERE table_id = $1 AND key = $2`, tableID, key.ID)
}

// CreationReceipt finds the table that a retry key created, or engine.ErrNoReceipt.
func (s *Store) CreationReceipt(ctx context.Context, key engine.RetryKey) (engine.Receipt, error) {
	return s.receipt(ctx, `SELECT table_id, request, seq, at FROM creation_keys WHERE player_id = $1 AND key = $2`, key.Player, key.ID)
}

// receipt gives out only what is durable, since a retry is answered on the strength of it.
func (s *Store) receipt(ctx context.Context, sql string, args ...any) (engine.Receipt, error) {
	receipt, err := queryOne(ctx, s, engine.ErrNoReceipt, pgx.RowToStructByPos[engine.Receipt], sql, args...)
	if err != nil {
		return receipt, err
	}
	return receipt, s.Confirm(ctx)
}

// UseKey notes the retry key of a request that records no event, and returns the key's first use.
func (s *Store) UseKey(ctx context.Context, tableID uuid.UUID, key engine.RetryKey, now time.Time) (engine.Receipt, error) {
	var first engine.Receipt
	err := s.save(ctx, func(_ context.Context, tx *transaction) error {
		queueRead(tx, pgx.RowToStructByPos[engine.Receipt], func(r engine.Receipt) { first = r }, `
			INSERT INTO retry_keys (table_id, key, at, request, seq) VALUES ($1, $2, $3, $4, 0)
			ON CONFLICT (table_id, key) DO UPDATE SET seq = retry_keys.seq -- so that the row is returned
			RETURNING table_id, request, seq, at`, tableID, key.ID, now, key.Request)
		return nil
	})
	return first, err
}

// ExpireRetryKeys deletes the keys that were first used before a time.
func (s *Store) ExpireRetryKeys(ctx context.Context, before time.Time) error {
	return errors.Join(s.sweep(ctx, "retry_keys", before), s.sweep(ctx, "creation_keys", before))
}

// sweep goes through a table's pages, a few to a transaction. An index by age would cost every move.
func (s *Store) sweep(ctx context.Context, name string, before time.Time) error {
	const stride = 256
	pages, err := queryOne(ctx, s, pgx.ErrNoRows, pgx.RowTo[uint32],
		`SELECT pg_relation_size($1::text::regclass) / current_setting('block_size')::int`, name)
	for page := uint32(0); page < pages && err == nil && ctx.Err() == nil; page += stride {
		_, err = s.exec(ctx, `DELETE FROM `+name+` WHERE ctid >= $1 AND ctid < $2 AND at < $3`,
			pgtype.TID{BlockNumber: page, Valid: true}, pgtype.TID{BlockNumber: page + stride, Valid: true}, before)
	}
	return err
}
