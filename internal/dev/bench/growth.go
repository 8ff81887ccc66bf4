package main

import (
	"context"
	"slices"
	"time"
)

// weighing is the database's size at a moment.
type weighing struct {
	at      time.Time
	bytes   int
	limited bool // the greedy client had had a 429
}

func weigh(ctx context.Context, db *database, greedy *caller) (w weighing, err error) {
	_, w.limited = greedy.soFar()
	err = db.QueryRow(ctx, `SELECT pg_database_size(current_database())`).Scan(&w.bytes)
	w.at = time.Now()
	return w, err
}

// growth is what an address adds to the database.
type growth struct {
	burst  float64       // bytes, until the first 429
	steady float64       // bytes a second from then on
	over   time.Duration // how long the steady rate was measured
}

func (g growth) hour() float64 { return g.burst + g.steady*time.Hour.Seconds() }

// growthOf reads at least two weighings of a case. others is the bytes that others added between two moments.
func growthOf(weighings []weighing, others func(from, to time.Time) float64) growth {
	added := func(from, to weighing) float64 { return max(0, float64(to.bytes-from.bytes)-others(from.at, to.at)) }
	first, last := weighings[0], weighings[len(weighings)-1]
	// A 429 in the last tenth leaves too little to measure, and counts as none.
	turn := weighings[max(0, slices.IndexFunc(weighings[:len(weighings)*9/10], func(w weighing) bool { return w.limited }))]
	over := last.at.Sub(turn.at)
	return growth{burst: added(first, turn), steady: added(turn, last) / over.Seconds(), over: over}
}
