package engine

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// RetryKeyLife is how long a retry key is kept at least: a day, and an hour for clocks that differ.
const RetryKeyLife = 25 * time.Hour

// RetryKeySize is what a retry key adds to the database, in bytes.
const RetryKeySize = 130

var (
	// ErrNoReceipt means that a retry key has not been used.
	ErrNoReceipt = errors.New("the retry key is new")

	// ErrKeyReused refuses a key that came with another request before.
	ErrKeyReused = refusal.New(refusal.IdempotencyKeyReused,
		"That Idempotency-Key was used for another request. Give each request a key of its own.")
)

// RetryKey is a player's or an app's Idempotency-Key and the request it came with, both hashed. The hashes are
// short because they need only tell apart the keys of one table, or one player, within a day.
type RetryKey struct {
	Player  uuid.UUID
	ID      int64
	Request int32
	// Tableless keys come with requests that make or find a table, and are kept by player as well.
	Tableless bool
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

// FirstAsked is when a request that records no event was first made: now, unless it is a retry.
// Its subject is a table or a player.
func (e *Engine) FirstAsked(ctx context.Context, subject uuid.UUID, key RetryKey) (time.Time, error) {
	now := e.Now().Truncate(time.Second)
	if !key.Given() {
		return now, nil
	}
	if err := share.Spend(ctx, share.Stored, RetryKeySize); err != nil {
		return now, err
	}
	return e.store.UseKey(ctx, subject, key, now)
}

// unlessRetry returns the refusal, if any, of a command that recorded nothing, unless its key shows
// that it has succeeded before.
func (e *Engine) unlessRetry(ctx context.Context, c *cached, key RetryKey, refused error) (Outcome, error) {
	t := c.table.Load()
	switch outcome, err := e.Retried(ctx, t.ID, key); {
	case errors.Is(err, ErrNoReceipt):
		return Outcome{Table: t, Seq: t.Seq}, refused
	case errors.Is(err, ErrKeyReused):
		return Outcome{}, refusal.First(refused, err)
	default:
		return outcome, err
	}
}

// Retried finds the outcome of a key's first use, at a table or, if it is Tableless, at any, or returns ErrNoReceipt.
func (e *Engine) Retried(ctx context.Context, tableID uuid.UUID, key RetryKey) (Outcome, error) {
	receipt, err := e.Receipt(ctx, tableID, key)
	if err != nil {
		return Outcome{}, err
	}
	t, err := e.Table(ctx, receipt.TableID)
	return Outcome{Table: t, Seq: receipt.Seq}, err
}

// Receipt finds a key's first use, or returns ErrNoReceipt or ErrKeyReused.
func (e *Engine) Receipt(ctx context.Context, subject uuid.UUID, key RetryKey) (Receipt, error) {
	if !key.Given() {
		return Receipt{}, ErrNoReceipt
	}
	receipt, err := e.store.Receipt(ctx, subject, key)
	if err == nil && receipt.Request != key.Request {
		err = ErrKeyReused
	}
	return receipt, err
}
