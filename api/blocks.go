package api

import (
	"context"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/wire"
)

func bindBlocks(r router) {
	r.forPlayers("GET /v1/players/me/blocks", listBlocks)
	r.forPlayers("PUT /v1/players/me/blocks/:player_id", block)
	r.forPlayers("DELETE /v1/players/me/blocks/:player_id", unblock)
}

// PlayerPage is a page of players.
type PlayerPage struct {
	Items      []wire.Player `json:"items"`
	NextCursor *string       `json:"next_cursor" extensions:"x-nullable"`
} //@name PlayerPage

// @ID			listBlocks
// @Summary	List the players whom you have blocked
// @Tags		Between tables
// @Security	token
// @Success	200	{object}	PlayerPage
// @x-paged	true
// @Router		/v1/players/me/blocks [get]
func listBlocks(c *call) error {
	var before uuid.UUID
	q := c.query()
	limit := q.page(&before)
	if q.err != nil {
		return q.err
	}
	blocked, more, err := c.store.Blocks(c.ctx(), c.Player, before, limit)
	if err != nil {
		return err
	}
	names, err := c.names.Of(c.ctx(), nil, nil, blocked...)
	if err != nil {
		return err
	}
	return answerPage(c, blocked, more, func(id uuid.UUID) any { return names.Player(id) }, func(id uuid.UUID) any { return id })
}

// @ID			block
// @Summary	Block a player
// @Description	Their invitations and reactions no longer reach you, and no seek pairs the two of you. They cannot join a table that you host. If they start a game at a table that you share, or it starts by itself, you sit out. They are not told why.
// @Tags		Between tables
// @Security	token
// @Param		player_id	path	string	true	"The other player's id."	format(uuid)
// @Success	204
// @x-codes	["invalid_request","too_many_blocks"]
// @Router		/v1/players/me/blocks/{player_id} [put]
func block(c *call) error { return c.changeBlocks(c.pairing.Block) }

// @ID			unblock
// @Summary	Unblock a player
// @Description	Invitations that they sent while blocked stay unseen.
// @Tags		Between tables
// @Security	token
// @Param		player_id	path	string	true	"The other player's id."	format(uuid)
// @Success	204
// @x-codes	["invalid_request"]
// @Router		/v1/players/me/blocks/{player_id} [delete]
func unblock(c *call) error { return c.changeBlocks(c.pairing.Unblock) }

func (c *call) changeBlocks(change func(ctx context.Context, player, other uuid.UUID, key engine.RetryKey) error) error {
	other := c.pathPlayerID("player_id")
	if other == uuid.Nil {
		return account.ErrNoPlayer
	}
	if err := c.decode(&struct{}{}); err != nil {
		return err
	}
	return c.noContent(change(c.ctx(), c.Player, other, c.retryKey(nil)))
}
