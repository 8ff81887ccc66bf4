// Package cache keeps the values that were used last, up to a total size. A count alone would let
// whoever makes the largest values decide how much memory it takes.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache is safe for concurrent use.
type Cache[K comparable, V any] struct {
	most   int
	sizeOf func(V) int

	mu      sync.Mutex
	total   int
	entries *simplelru.LRU[K, *entry[V]]
}

type entry[V any] struct {
	value V
	size  int
}

// New returns a cache whose values' sizes add up to at most most. It always keeps the latest.
func New[K comparable, V any](most int, sizeOf func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{most: most, sizeOf: sizeOf}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, e *entry[V]) { c.total -= e.size }) // only a size below 1 fails
	return c
}

// One is the size of every value in a cache that only counts them.
func One[V any](V) int { return 1 }

// Get finds a value, and counts that as a use.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries.Get(key)
	if ok {
		value = e.value
	}
	return value, ok
}

// Set replaces a key's value.
func (c *Cache[K, V]) Set(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	c.add(key, value)
}

// GetOrAdd finds a value, or else adds the one that fresh makes.
func (c *Cache[K, V]) GetOrAdd(key K, fresh func() V) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e, ok := c.entries.Get(key); ok {
		return e.value
	}
	value := fresh()
	c.add(key, value)
	return value
}

// Resize takes the size of a value again, after it has changed.
func (c *Cache[K, V]) Resize(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e, ok := c.entries.Get(key); ok {
		c.measure(e)
	}
}

// Remove forgets a key.
func (c *Cache[K, V]) Remove(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
}

// Purge forgets every key.
func (c *Cache[K, V]) Purge() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Purge()
}

func (c *Cache[K, V]) add(key K, value V) {
	e := &entry[V]{value: value}
	c.entries.Add(key, e)
	c.measure(e)
}

func (c *Cache[K, V]) measure(e *entry[V]) {
	size := c.sizeOf(e.value)
	c.total += size - e.size
	e.size = size
	for c.total > c.most && c.entries.Len() > 1 {
		c.entries.RemoveOldest()
	}
}
