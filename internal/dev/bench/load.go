package main

import (
	"context"
	"errors"
	"maps"
	"sync/atomic"
	"time"
)

// load is a closed loop: each table makes its next move once the last is done.
type load struct {
	tables, seats    int
	streaming        bool          // every player has one open
	query            string        // of those streams
	think            time.Duration // the mean wait before a move
	warmup, duration time.Duration
}

// window is the measured part of a load.
type window struct{ open, over atomic.Bool }

// run returns the measured window, and how many moves were answered at each table. A table's
// players are spread over the nodes.
func (ld load) run(ctx context.Context, nodes []string, m *meter) (r result, played map[string]int, err error) {
	var w window
	keepTime := func(ctx context.Context) (err error) {
		defer w.over.Store(true)
		if err := sleep(ctx, ld.warmup); err != nil {
			return err
		}
		m.start()
		w.open.Store(true)
		interrupted := sleep(ctx, ld.duration)
		w.open.Store(false)
		r.usage, err = m.stop()
		return errors.Join(interrupted, err)
	}
	groups := make([]group, ld.tables)
	err = concurrently(ctx, len(groups)+1, func(ctx context.Context, i int) error {
		if i == len(groups) {
			return keepTime(ctx)
		}
		groups[i] = group{load: ld, window: &w, played: map[string]int{}}
		return groups[i].playUntilOver(ctx, nodes)
	})
	played = map[string]int{}
	for _, g := range groups {
		r.times = append(r.times, g.times...)
		maps.Copy(played, g.played)
	}
	return r, played, err
}
