package api_test

import (
	"fmt"
	"testing"

	"parlor/internal/node"
)

func TestForwardedAddressesInEverySpelling(t *testing.T) {
	t.Parallel()
	// At this rate an address that is spent stays so.
	w := newWorld(t, rateLimit(0.001), func(c *node.Config) { c.TrustedProxies = []string{"127.0.0.1", "10.0.0.0/8", "fd00::/8"} })
	ask := func(lines ...string) answer {
		c := w.stranger()
		for _, line := range lines {
			c.headers = append(c.headers, [2]string{"X-Forwarded-For", line})
		}
		return c.try("GET /v1/kinds", "")
	}
	for client, spellings := range map[string][][]string{
		"192.0.2.1":     {{"192.0.2.1:51234"}},
		"192.0.2.2":     {{"::ffff:192.0.2.2"}, {"[::ffff:192.0.2.2]:443"}},
		"192.0.2.3":     {{"junk, 198.51.100.1:1, 192.0.2.3:2"}, {"198.51.100.1", "[,", "192.0.2.3:2"}},
		"192.0.2.4":     {{"198.51.100.1, 192.0.2.4:1, 10.0.0.1:2", "[fd00::1]:3,\t[::ffff:10.0.0.2]:4"}, {"192.0.2.4, ,", ""}},
		"2001:db8:1::1": {{"[2001:db8:1::1]:51234"}, {"[2001:db8:1::2]"}, {"2001:db8:1::1:51234"}, {"[2001:db8:1::1%eth0]:1"}},
		"10.0.0.3":      {{"10.0.0.3:1, 10.0.0.4"}, {"198.51.100.1, unknown, 10.0.0.3"}},
	} {
		allowed(t, func() answer { return ask(client) })
		for _, lines := range spellings {
			equal(t, fmt.Sprintf("%q, once %s is spent", lines, client), ask(lines...).code(), "rate_limited")
		}
	}
	equal(t, "the proxy itself", ask().code(), "")
	allowed(t, func() answer { return ask() })
	equal(t, "what lies beyond an unreadable hop", ask("198.51.100.1, unknown").code(), "rate_limited")
	equal(t, "an address that was only claimed", ask("198.51.100.1:1").code(), "")
}

func TestTrustedProxiesInEverySpelling(t *testing.T) {
	t.Parallel()
	for proxy, trusted := range map[string]bool{
		"127.9.9.9/8": true, "::ffff:127.0.0.1": true, "::ffff:127.0.0.0/104": true,
		"127.0.0.2": false, "::/0": false,
	} {
		w := newWorld(t, rateLimit(0.001), func(c *node.Config) { c.TrustedProxies = []string{"192.0.2.9", " " + proxy} })
		allowed(t, func() answer { return w.stranger().try("GET /v1/kinds", "") })
		equal(t, proxy+" is believed", w.stranger().with("X-Forwarded-For", "192.0.2.1:1").try("GET /v1/kinds", "").ok(), trusted)
	}
	w := newWorld(t)
	for _, proxy := range []string{"proxy.test", "10.0.0.0/33", "10.0.0.1:80", ""} {
		w.config.TrustedProxies = []string{proxy}
		w.refusesToStart(proxy)
	}
}
