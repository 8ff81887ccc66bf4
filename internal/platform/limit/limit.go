// Package limit keeps one caller, or a crowd, from taking all of a node.
package limit

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// maxKeys bounds the memory of a Rate. The caller who was seen longest ago starts afresh.
const maxKeys = 100_000

// Rate is a token bucket for each key. A nil Rate allows everything.
type Rate[K comparable] struct {
	perSecond rate.Limit
	burst     int
	buckets   *lru.Cache[K, *rate.Limiter]
}

// NewRate allows each key a burst, which refills at a steady rate.
func NewRate[K comparable](perSecond float64, burst int) *Rate[K] {
	buckets, _ := lru.New[K, *rate.Limiter](maxKeys) // only a size below 1 fails
	return &Rate[K]{perSecond: rate.Limit(perSecond), burst: burst, buckets: buckets}
}

// Take uses one of a key's tokens and returns 0, or else returns how long until there is one.
func (r *Rate[K]) Take(key K) time.Duration {
	if r == nil {
		return 0
	}
	bucket, ok := r.buckets.Get(key)
	if !ok {
		bucket = rate.NewLimiter(r.perSecond, r.burst)
		if earlier, ok, _ := r.buckets.PeekOrAdd(key, bucket); ok {
			bucket = earlier
		}
	}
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
	if c.held[key]--; c.held[key] == 0 {
		delete(c.held, key)
	}
}

// Gate lets a few do costly work at once, lets a few more wait, and turns the rest away.
type Gate struct {
	working chan struct{}
	present atomic.Int64
	most    int64
}

// NewGate returns a gate for that many working and that many waiting.
func NewGate(working, waiting int) *Gate {
	return &Gate{working: make(chan struct{}, working), most: int64(working + waiting)}
}

// Enter waits for a place, which the caller must Leave. It reports false if the queue is full or ctx ends.
func (g *Gate) Enter(ctx context.Context) bool {
	if g.present.Add(1) <= g.most {
		select {
		case g.working <- struct{}{}:
			return true
		case <-ctx.Done():
		}
	}
	g.present.Add(-1)
	return false
}

// Leave frees a place.
func (g *Gate) Leave() {
	<-g.working
	g.present.Add(-1)
}
