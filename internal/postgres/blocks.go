package postgres

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/engine"
	"parlor/internal/pairing"
	"parlor/internal/table"
)

// Block adds to a player's blocks, or returns pairing.ErrTooManyBlocks.
func (s *Store) Block(ctx context.Context, player, other uuid.UUID, key engine.RetryKey, now time.Time) error {
	return s.saveOnce(ctx, key, now, func(ctx context.Context, tx *transaction) (refused error) {
		lockPlayers(tx, []uuid.UUID{player})
		tx.Queue(`INSERT INTO blocks (player_id, blocked_id) SELECT id, $2 FROM players WHERE id = $1 AND name IS NOT NULL ON CONFLICT DO NOTHING`, player, other)
		queueRead(tx, pgx.RowTo[int], func(int) { refused = pairing.ErrTooManyBlocks },
			`SELECT 1 FROM blocks WHERE player_id = $1 OFFSET $2`, player, pairing.MaxBlocks)
		err := tx.flush(ctx)
		return cmp.Or(err, refused)
	})
}

// Unblock takes from a player's blocks.
func (s *Store) Unblock(ctx context.Context, player, other uuid.UUID, key engine.RetryKey, now time.Time) error {
	return s.saveOnce(ctx, key, now, func(_ context.Context, tx *transaction) error {
		tx.Queue(`DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2`, player, other)
		return nil
	})
}

// BlocksAmong lists the blocks between any two of some players.
func (s *Store) BlocksAmong(ctx context.Context, players []uuid.UUID) ([]table.Block, error) {
	if len(players) < 2 {
		return nil, nil
	}
	return queryAll(ctx, s, pgx.RowToStructByPos[table.Block],
		`SELECT player_id, blocked_id FROM blocks WHERE player_id = ANY ($1::uuid[]) AND blocked_id = ANY ($1) ORDER BY 1, 2`, players)
}

// Blocks lists a page of those whom a player has blocked, by their ids, below one; uuid.Nil starts at the highest.
func (s *Store) Blocks(ctx context.Context, player, before uuid.UUID, limit int) (blocked []uuid.UUID, more bool, err error) {
	return queryPage(ctx, s, limit, pgx.RowTo[uuid.UUID],
		`SELECT blocked_id FROM blocks WHERE player_id = $1 AND blocked_id < $2 ORDER BY blocked_id DESC LIMIT $3`,
		player, cmp.Or(before, uuid.Max), limit+1)
}
