// Package lease works off rows that come due, beside any number of other nodes. A worker claims a
// row by putting it off for a while. If the worker dies, the row simply comes due again.
package lease

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"parlor/internal/platform/wake"
)

// rest keeps a worker from spinning on a due row that someone else has locked.
const rest = 2 * time.Millisecond

// Queue is rows of one kind, and what is to be done about each.
type Queue[Row any] interface {
	// NextDue is the zero time if there is no row.
	NextDue(ctx context.Context) (time.Time, error)
	// Claim takes rows that are due by now, and puts them off until the end of their lease.
	Claim(ctx context.Context, now, lease time.Time, limit int) ([]Row, error)
	// Do returns the row as it is to be given back. After an error, it waits out its lease instead.
	Do(ctx context.Context, row Row) (Row, error)
	GiveBack(ctx context.Context, rows []Row) error
}

// Terms say how a queue is worked.
type Terms struct {
	Lease time.Duration
	Poll  time.Duration // between looks for rows that other nodes have added
	Most  int           // rows in hand at once
	Soon  wake.Signal   // says that a row is due before the next look
	Now   func() time.Time
	Log   *slog.Logger
	Round func(error) // if given, it hears how each look at the database went, and of the end
}

type worker[Row any] struct {
	Terms
	queue   Queue[Row]
	doing   sync.WaitGroup
	inHand  int
	done    chan *Row // nil for one that failed
	settled []Row     // to be given back
}

// Work does each row that is due by itself, so that a slow one holds up no other, until ctx ends.
// It outlasts any fault of the database.
func Work[Row any](ctx context.Context, queue Queue[Row], terms Terms) {
	if terms.Round == nil {
		terms.Round = func(error) {}
	}
	w := &worker[Row]{Terms: terms, queue: queue, done: make(chan *Row, terms.Most)}
	for failing := false; ctx.Err() == nil; {
		wait, err := w.look(ctx)
		w.Round(err)
		if err != nil && !failing && ctx.Err() == nil {
			w.Log.Warn("cannot reach the database for what is due", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		case <-w.Soon:
		case row := <-w.done:
			w.collect(row)
		}
	}
	w.Round(ctx.Err())
	w.doing.Wait()
	if err := w.giveBack(ctx); err != nil {
		w.Log.Warn("what was claimed will wait out its lease", "error", err)
	}
}

// look gives back the rows that are done, claims those now due, and says how long to wait.
func (w *worker[Row]) look(ctx context.Context) (wait time.Duration, err error) {
	if err := w.giveBack(ctx); err != nil || w.inHand == w.Most {
		return w.Poll, err
	}
	next, err := w.queue.NextDue(ctx)
	if err != nil || next.IsZero() {
		return w.Poll, err
	}
	now := w.Now()
	if next.After(now) {
		return min(next.Sub(now), w.Poll), nil
	}
	rows, err := w.queue.Claim(ctx, now, now.Add(w.Lease).Truncate(time.Microsecond), w.Most-w.inHand)
	if err != nil {
		return w.Poll, err
	}
	w.inHand += len(rows)
	for _, row := range rows {
		w.doing.Go(func() { w.done <- w.do(ctx, row) })
	}
	return rest, nil
}

func (w *worker[Row]) do(ctx context.Context, row Row) *Row {
	var err error
	defer func() {
		if p := recover(); p != nil { // one broken row must not take the node down, again at every start
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
		if err != nil && !errors.Is(err, context.Canceled) { // a stop is no fault
			w.Log.Warn("cannot do what is due", "row", row, "error", err)
		}
	}()
	after, err := w.queue.Do(ctx, row)
	if err != nil {
		return nil
	}
	return &after
}

func (w *worker[Row]) collect(row *Row) {
	w.inHand--
	if row != nil {
		w.settled = append(w.settled, *row)
	}
}

func (w *worker[Row]) giveBack(ctx context.Context) error {
	for len(w.done) > 0 {
		w.collect(<-w.done)
	}
	if len(w.settled) == 0 {
		return nil
	}
	settled := w.settled
	w.settled = nil
	return w.queue.GiveBack(ctx, settled)
}
