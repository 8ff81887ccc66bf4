package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// floodLines is a few more than the requests that a node has in progress.
const floodLines = 4200

// flooding is what a node made of requests that piled up.
type flooding struct {
	answers  outcomes
	recovery time.Duration
	peak     int
}

func (l *lab) overload(ctx context.Context) (err error) {
	builds := l.programs()
	floods := make([]flooding, len(builds))
	for i, b := range builds {
		if floods[i], err = l.flood(ctx, b.program); err != nil {
			return err
		}
	}
	heading("Overload", "%d connections loop a request that waits for a lock, and hang up after %s. The lock is then released.", floodLines, l.duration)
	columns("", "Answers", "Served again after", "Peak memory")
	for i, f := range floods {
		row(builds[i].name, f.answers, millis(f.recovery), megabytes(f.peak))
	}
	targets()
	atMost("Peak memory", ratio(floods[0].peak, 1<<20), 512, "MB")
	return nil
}

func (l *lab) flood(ctx context.Context, program string) (f flooding, err error) {
	s, db, err := l.serveNew(ctx, program, "overload")
	if err != nil {
		return f, err
	}
	defer s.stop()
	player, crowd := &caller{server: s.address}, &caller{server: s.address}
	guest, err := player.once(ctx, signUpRequest())
	if err != nil {
		return f, err
	}
	stats := request{token: guest.Token, method: http.MethodGet, path: "/v1/players/me/stats"}
	err = l.whileLocked(ctx, db, "stats", func(ctx context.Context) error { return repeating(floodLines, stats)(ctx, crowd) })
	if err != nil {
		return f, err
	}
	unlocked := time.Now()
	if _, err := player.once(ctx, stats); err != nil {
		return f, err
	}
	f.answers, f.recovery = crowd.all, time.Since(unlocked)
	f.peak, err = peakMemory(s.pid)
	return f, err
}

// whileLocked holds a table's lock for the measured window, and runs what must last as long.
func (l *lab) whileLocked(ctx context.Context, db *database, table string, run func(context.Context) error) error {
	tx, err := db.Begin(ctx)
	if err != nil {
		return err
	}
	defer tx.Rollback(ctx)
	if _, err := tx.Exec(ctx, `LOCK `+table); err != nil {
		return err
	}
	window, cancel := context.WithTimeout(ctx, l.duration)
	defer cancel()
	if err := run(window); window.Err() == nil {
		return fmt.Errorf("while %s was locked: %w", table, err)
	}
	return ctx.Err()
}
