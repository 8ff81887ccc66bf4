package node

import (
	"context"
	"time"

	"parlor/internal/game"
	"parlor/internal/platform/wake"
)

// The warm-up rests often, and by sleeping: a goroutine that only yields keeps its core from PostgreSQL,
// and a node that has one core from reading its sockets.
const (
	warmUpWork = 2 * time.Millisecond
	warmUpRest = time.Millisecond
)

// warmUp builds what the games would otherwise make a first request wait for, on part of one core.
func (n *Node) warmUp(ctx context.Context) {
	began := time.Now()
	rested := began
	goOn := func() bool {
		if time.Since(rested) >= warmUpWork && wake.Sleep(ctx, warmUpRest) {
			rested = time.Now()
		}
		return ctx.Err() == nil
	}
	for _, rules := range n.catalog.All() {
		if p, ok := rules.(game.Prepared); ok {
			p.Prepare(goOn)
		}
	}
	if ctx.Err() == nil {
		n.log.Info("warmed up", "ms", time.Since(began).Milliseconds())
	}
}
