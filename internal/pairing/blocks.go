package pairing

import (
	"context"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

const (
	// MaxBlocks is how many others a player may block.
	MaxBlocks = 1000
	// blockSize is what a block and its retry key store, in bytes.
	blockSize = 300
)

// ErrTooManyBlocks refuses one more than MaxBlocks.
var ErrTooManyBlocks = refusal.New(refusal.TooManyBlocks, "You have blocked %d players, which is the limit. Unblock one first.", MaxBlocks)

// Block keeps another player from inviting a player, being paired with them or putting them into a game.
func (d *Desk) Block(ctx context.Context, player, other uuid.UUID, key engine.RetryKey) error {
	if other == player {
		return refusal.Field("player_id", "must be another player's")
	}
	if _, err := d.Accounts.Player(ctx, other); err != nil {
		return err
	}
	if err := share.Spend(ctx, share.Stored, blockSize); err != nil {
		return err
	}
	defer d.Feeds.Announce(player)
	return d.Store.Block(ctx, player, other, key, d.Engine.Now())
}

// Unblock undoes Block, if there is anything to undo.
func (d *Desk) Unblock(ctx context.Context, player, other uuid.UUID, key engine.RetryKey) error {
	if err := share.Spend(ctx, share.Stored, blockSize); err != nil {
		return err
	}
	defer d.Feeds.Announce(player)
	return d.Store.Unblock(ctx, player, other, key, d.Engine.Now())
}
