package postgres

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// RetryKeyLife is how long a retry key is kept at least: a day, and an hour for clocks that differ.
const RetryKeyLife = 25 * time.Hour

// RetryKey is a player's Idempotency-Key and the request it came with, both hashed. The hashes are
// short because they need only tell apart the keys of one table, or one player, within a day.
type RetryKey struct {
	Player  uuid.UUID
	ID      int64
	Request int32
}

// NewRetryKey hashes a key and its request.
func NewRetryKey(player uuid.UUID, key string, request []byte) RetryKey {
	id, sum := sha256.Sum256(append(player[:], key...)), sha256.Sum256(request)
	return RetryKey{Player: player, ID: int64(binary.BigEndian.Uint64(id[:])), Request: int32(binary.BigEndian.Uint32(sum[:]))}
}

// Given reports whether there is a key. The zero RetryKey is none.
func (k RetryKey) Given() bool { return k.Player != uuid.Nil }

// Receipt is what a retry key was first used for.
type Receipt struct {
	TableID uuid.UUID
	Request int32
	Seq     int
	At      time.Time
}

// Receipt finds a retry key's first use at a table, or ErrNotFound.
func (s *Store) Receipt(ctx context.Context, tableID uuid.UUID, key RetryKey) (Receipt, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[Receipt],
		`SELECT table_id, request, seq, at FROM retry_keys WHERE table_id = $1 AND key = $2`, dbID(tableID), key.ID)
}

// CreationReceipt finds the table that a retry key created, or ErrNotFound.
func (s *Store) CreationReceipt(ctx context.Context, key RetryKey) (Receipt, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[Receipt],
		`SELECT table_id, request, seq, at FROM creation_keys WHERE player_id = $1 AND key = $2`, dbID(key.Player), key.ID)
}

// UseKey notes the retry key of a request that records no event, and returns the key's first use.
func (s *Store) UseKey(ctx context.Context, tableID uuid.UUID, key RetryKey, now time.Time) (Receipt, error) {
	_, err := s.exec(ctx, `INSERT INTO retry_keys (table_id, key, at, request, seq) VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING`,
		dbID(tableID), key.ID, now, key.Request)
	if err != nil {
		return Receipt{}, err
	}
	return s.Receipt(ctx, tableID, key)
}

// ExpireRetryKeys deletes the keys that were first used before a time.
func (s *Store) ExpireRetryKeys(ctx context.Context, before time.Time) error {
	return errors.Join(s.sweep(ctx, "retry_keys", before), s.sweep(ctx, "creation_keys", before))
}

// sweep goes through a table's pages, a few to a transaction. An index by age would cost every move.
func (s *Store) sweep(ctx context.Context, name string, before time.Time) error {
	const stride = 256
	pages, err := queryOne(ctx, s, pgx.RowTo[uint32],
		`SELECT pg_relation_size($1::text::regclass) / current_setting('block_size')::int`, name)
	for page := uint32(0); page < pages && err == nil && ctx.Err() == nil; page += stride {
		_, err = s.exec(ctx, `DELETE FROM `+name+` WHERE ctid >= $1 AND ctid < $2 AND at < $3`,
			pgtype.TID{BlockNumber: page, Valid: true}, pgtype.TID{BlockNumber: page + stride, Valid: true}, before)
	}
	return err
}
