package main

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"
)

// load is a closed loop: each client sends its next move once the last is done.
type load struct {
	clients          int
	warmup, duration time.Duration
	think            time.Duration // the mean wait before a move, at tables of four
}

// window is one client's part in a measurement.
type window struct {
	open, over *atomic.Bool
	times      []time.Duration
}

func (w *window) moved(took time.Duration) {
	if w.open.Load() {
		w.times = append(w.times, took)
	}
}

// measure runs the clients, each of which must stop once its window is over.
func (ld load) measure(ctx context.Context, m *meter, client func(ctx context.Context, i int, w *window) error) (r result, err error) {
	var open, over atomic.Bool
	keepTime := func(ctx context.Context) (err error) {
		defer over.Store(true)
		if err := sleep(ctx, ld.warmup); err != nil {
			return err
		}
		m.start()
		open.Store(true)
		interrupted := sleep(ctx, ld.duration)
		open.Store(false)
		r.usage, err = m.stop()
		return errors.Join(interrupted, err)
	}
	windows := slices.Repeat([]window{{open: &open, over: &over}}, ld.clients)
	err = together(ctx, ld.clients+1, func(ctx context.Context, i int) error {
		if i == ld.clients {
			return keepTime(ctx)
		}
		return client(ctx, i, &windows[i])
	})
	for _, w := range windows {
		r.times = append(r.times, w.times...)
	}
	return r, err
}
