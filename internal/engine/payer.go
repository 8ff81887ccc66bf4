package engine

import (
	"context"
	"slices"

	"parlor/internal/platform/share"
)

// maxMovers is how many of its latest movers a table remembers.
const maxMovers = 4

// noteMover is called while the table is held.
func (c *cached) noteMover(client share.Client) {
	var before []share.Client
	if movers := c.movers.Load(); movers != nil {
		before = *movers
	}
	if client == (share.Client{}) || (before != nil && before[0] == client) {
		return
	}
	movers := []share.Client{client}
	for _, m := range before {
		if m.Player != client.Player && len(movers) < maxMovers {
			movers = append(movers, m)
		}
	}
	c.movers.Store(&movers)
}

// payer is who pays for what a table does by itself: whoever last moved it on, or else its host.
// If they cannot, an earlier mover who is still in the game does, and so is held up by nobody.
func (e *Engine) payer(ctx context.Context, c *cached) share.Client {
	t, known := c.table.Load(), c.movers.Load()
	if known == nil {
		return share.Client{Player: t.HostID}
	}
	payer := (*known)[0]
	for _, mover := range (*known)[1:] {
		if t.Game != nil && slices.ContainsFunc(t.ViewerIn(t.Latest, mover.Player).Seats, t.Game.State.InPlay) && !e.canPay(ctx, payer) {
			payer = mover
		}
	}
	return payer
}

func (e *Engine) canPay(ctx context.Context, client share.Client) bool {
	ctx = e.shares.Begin(ctx, client, share.Terms{})
	defer share.Rest(ctx)
	return share.Admit(ctx, share.Stored) == nil && share.TryAdmit(ctx) == nil
}
