// Package limit counts how often each caller does something, and how much they hold at once.
package limit

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/platform/cache"
)

// maxKeys bounds the memory of a Rate. The caller who was seen longest ago starts afresh.
const maxKeys = 100_000

// Rate is a token bucket for each key. A nil Rate allows everything.
type Rate[K comparable] struct {
	perSecond rate.Limit
	burst     int
	buckets   *cache.Cache[K, *rate.Limiter]
}

// NewRate allows each key a burst, which refills at a steady rate.
func NewRate[K comparable](perSecond float64, burst int) *Rate[K] {
	return &Rate[K]{perSecond: rate.Limit(perSecond), burst: burst, buckets: cache.New[K](maxKeys, cache.One[*rate.Limiter])}
}

// Take uses one of a key's tokens and returns 0, or else returns how long until there is one.
func (r *Rate[K]) Take(key K) time.Duration {
	if r == nil {
		return 0
	}
	bucket := r.buckets.GetOrAdd(key, func() *rate.Limiter { return rate.NewLimiter(r.perSecond, r.burst) })
	if bucket.Allow() {
		return 0
	}
	return max(time.Millisecond, time.Duration((1-bucket.Tokens())/float64(r.perSecond)*float64(time.Second)))
}

// Forgive fills a key's bucket again.
func (r *Rate[K]) Forgive(key K) {
	if r != nil {
		r.buckets.Remove(key)
	}
}

// Count bounds how much each key holds at once. A nil Count allows everything.
type Count[K comparable] struct {
	most int
	mu   sync.Mutex
	held map[K]int
}

// NewCount lets each key hold at most that many.
func NewCount[K comparable](most int) *Count[K] { return &Count[K]{most: most, held: map[K]int{}} }

// Hold takes one for a key, which must Release it, or reports false.
func (c *Count[K]) Hold(key K) bool {
	if c == nil {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[key] >= c.most {
		return false
	}
	c.held[key]++
	return true
}

// Release gives one back.
func (c *Count[K]) Release(key K) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[key]--
	if c.held[key] == 0 {
		delete(c.held, key)
	}
}
