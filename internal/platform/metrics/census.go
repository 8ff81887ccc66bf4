package metrics

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

const (
	// A census rests for this many times as long as it took, so that anyone may scrape at any rate.
	censusRest = 200
	// censusWait is how long a scrape waits for fresh counts, before it makes do with the last.
	censusWait    = time.Second
	censusTimeout = time.Minute
	maxCensusRest = 5 * time.Minute
)

// Count is a figure of the whole database, which every node reports alike.
type Count struct {
	Name, Help string
	Value      int
}

// census counts only when it is scraped. While counting fails, its series are missing.
type census struct {
	count  func(context.Context) ([]Count, error)
	latest atomic.Pointer[[]Count]

	counting sync.Mutex
	next     time.Time
}

// CountWith adds the series of a count that is costly.
func (m *Metrics) CountWith(count func(context.Context) ([]Count, error)) {
	c := &census{count: count}
	c.latest.Store(new([]Count))
	m.registry.MustRegister(c)
}

// Describe names no series, which makes the collector an unchecked one.
func (*census) Describe(chan<- *prometheus.Desc) {}

func (c *census) Collect(to chan<- prometheus.Metric) {
	if c.counting.TryLock() {
		done := make(chan struct{})
		go func() {
			defer close(done)
			defer c.counting.Unlock()
			c.renew()
		}()
		select {
		case <-done:
		case <-time.After(censusWait):
		}
	}
	for _, count := range *c.latest.Load() {
		to <- prometheus.MustNewConstMetric(prometheus.NewDesc(count.Name, count.Help, nil, nil), prometheus.GaugeValue, float64(count.Value))
	}
}

func (c *census) renew() {
	began := time.Now()
	if began.Before(c.next) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), censusTimeout)
	defer cancel()
	counts, err := c.count(ctx)
	if err != nil {
		counts = nil
	}
	c.latest.Store(&counts)
	c.next = time.Now().Add(min(censusRest*time.Since(began), maxCensusRest))
}
