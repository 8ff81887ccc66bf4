package main

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

// unanswered is the status of a request whose answer did not come, or was cut off.
const unanswered = 0

// outcome is what came of sending a request once.
type outcome struct {
	sent   time.Time
	took   time.Duration
	status int
}

func (o outcome) ended() time.Time { return o.sent.Add(o.took) }

// tally collects outcomes, in the order that they end, from many goroutines.
type tally struct {
	mu      sync.Mutex
	all     outcomes
	limited bool // a 429 is among them
}

func (t *tally) add(o outcome) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, o)
	t.limited = t.limited || o.status == http.StatusTooManyRequests
}

func (t *tally) soFar() (all outcomes, limited bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.all, t.limited
}

type outcomes []outcome

func (all outcomes) where(keep func(outcome) bool) outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o outcome) bool { return !keep(o) })
}

func (all outcomes) withStatus(status int) outcomes {
	return all.where(func(o outcome) bool { return o.status == status })
}

func (all outcomes) refused() outcomes {
	return all.where(func(o outcome) bool { return !served(o.status) })
}

// took is a quantile of the times, or 0 if there are none.
func (all outcomes) took(share float64) time.Duration {
	if len(all) == 0 {
		return 0
	}
	times := make([]time.Duration, len(all))
	for i, o := range all {
		times[i] = o.took
	}
	return quantile(times, share)
}

// String counts by status.
func (all outcomes) String() string {
	counts := map[int]int{}
	for _, o := range all {
		counts[o.status]++
	}
	var parts []string
	for _, status := range slices.Sorted(maps.Keys(counts)) {
		if status == unanswered {
			parts = append(parts, fmt.Sprintf("%d unfinished", counts[status]))
		} else {
			parts = append(parts, fmt.Sprintf("%d × %d", counts[status], status))
		}
	}
	if parts == nil {
		return "0"
	}
	return strings.Join(parts, ", ")
}
