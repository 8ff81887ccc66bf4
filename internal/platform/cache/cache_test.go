package cache_test

import (
	"strings"
	"testing"

	"parlor/internal/platform/cache"
)

func TestTheLeastRecentlyUsedGoWhenTheSizesAddUpToTooMuch(t *testing.T) {
	c := cache.New[rune](10, func(size *int) int { return *size })
	expect := func(want string) {
		t.Helper()
		for _, key := range "abcd" { // which also makes them the latest, in this order
			if _, ok := c.Get(key); ok != strings.ContainsRune(want, key) {
				t.Fatalf("%c is kept: %v; want only %s", key, ok, want)
			}
		}
	}
	c.Set('a', new(3))
	c.Set('b', new(3))
	c.Set('b', new(4))
	growing := c.GetOrAdd('c', func() *int { return new(3) })
	expect("abc")
	if c.GetOrAdd('a', nil); c.GetOrAdd('c', nil) != growing {
		t.Error("a value was replaced")
	}
	*growing = 4
	c.Resize('c')
	expect("ac")
	c.Remove('a')
	c.Set('d', new(6))
	expect("cd")
	c.Set('a', new(11))
	expect("a")
}
