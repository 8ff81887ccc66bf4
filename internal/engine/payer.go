package engine

import (
	"context"
	"slices"

	"parlor/internal/platform/share"
)

// maxMovers is how many of its latest movers a table remembers.
const maxMovers = 4

// noteMover is called in the table's turn.
func (c *cached) noteMover(client share.Client) {
	var before []share.Client
	if movers := c.movers.Load(); movers != nil {
		if before = *movers; before[0] == client {
			return
		}
	}
	movers := []share.Client{client}
	for _, m := range before {
		if m.Player != client.Player && len(movers) < maxMovers {
			movers = append(movers, m)
		}
	}
	c.movers.Store(&movers)
}

// paidJob is the job for what a table does by itself. Whoever last moved it on pays, or else its
// host. If they cannot, an earlier mover who is still in the game does, and so is held up by nobody.
func (e *Engine) paidJob(ctx context.Context, c *cached) *share.Job {
	t, known := c.table.Load(), c.movers.Load()
	if known == nil {
		return e.shares.Begin(ctx, share.Client{Player: t.HostID})
	}
	job := e.shares.Begin(ctx, (*known)[0])
	for _, mover := range (*known)[1:] {
		if !job.Able() && t.Game != nil && slices.ContainsFunc(t.ViewerIn(t.Latest, mover.Player).Seats, t.Game.State.InPlay) {
			job = e.shares.Begin(ctx, mover)
		}
	}
	return job
}
