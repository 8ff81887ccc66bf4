package api

import (
	"encoding/base64"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/platform/refusal"
	"parlor/internal/stats"
)

const maxFuzzInput = 512

func FuzzOrigins(f *testing.F) {
	for _, setting := range []string{
		"https://example.com", "HTTPS://Example.com:443/path?q", "https://*.example.com", "*://*example.com*",
		"http://localhost:*", "http://192.168.1.*", "http://[::1]:8080", "https://bücher.example", "*",
		`/^https://[a-z]+\.example\.com$/`, "/(/", `"https://a.example"; 'https://example.com'`, "https://example.com:65536", " ", "http://[::1%\xff]",
	} {
		f.Add(setting, "https://example.com")
	}
	f.Fuzz(func(t *testing.T, setting, origin string) {
		if len(setting)+len(origin) > maxFuzzInput {
			t.Skip()
		}
		if _, err := allowOrigins([]string{setting}); err != nil && strings.ContainsAny(err.Error(), "\n\x1b") {
			t.Fatalf("the error is not one plain line: %q", err)
		}
		checkSite(t, setting, origin)
	})
}

// checkSite checks that a site with no star lets in one origin alone.
func checkSite(t *testing.T, site, origin string) {
	allows, ok := readOriginPattern(site)
	if !ok || strings.HasPrefix(site, "/") || strings.Contains(site, "*") || !allows(origin) {
		return
	}
	for _, other := range []string{origin + "0", origin + ".example", "x" + origin, strings.Replace(origin, "://", "://x", 1)} {
		if allows(other) {
			t.Fatalf("%q has no star, but lets in both %q and %q", site, origin, other)
		}
	}
}

func FuzzTrustedProxies(f *testing.F) {
	for _, setting := range []string{"10.0.0.0/8", " 10.1.2.3 ", "10.1.2.3/8", "::ffff:10.0.0.0/104", "::ffff:0:0/90", "fe80::1%eth0", "::/0", "10.0.0.0/33", ""} {
		f.Add(setting)
	}
	f.Fuzz(func(t *testing.T, setting string) {
		if len(setting) > maxFuzzInput {
			t.Skip()
		}
		trusted, err := parseProxies([]string{setting})
		if err != nil {
			return
		}
		network := trusted[0]
		if again, err := parseProxies([]string{network.String()}); err != nil || again[0] != network || !trusted.trust(bare(network.Addr())) {
			t.Fatalf("%q gives %v, which reads back as %v, %v", setting, network, again, err)
		}
	})
}

func FuzzForwardedFor(f *testing.F) {
	for _, header := range []string{
		"198.51.100.7", "198.51.100.7:443, 10.0.0.2", "[2001:db8::1]:80,,10.0.0.2 ,", "::ffff:198.51.100.7", "fe80::1%eth0", "unknown, 10.0.0.2", "[]:", ",",
	} {
		f.Add(header)
	}
	trusted := proxies{netip.MustParsePrefix("10.0.0.0/8")}
	proxy, stranger := netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("203.0.113.9")
	f.Fuzz(func(t *testing.T, header string) {
		if len(header) > maxFuzzInput {
			t.Skip()
		}
		client := trusted.client(proxy, []string{header})
		if !client.IsValid() || client != bare(client) {
			t.Fatalf("%q gives %v", header, client)
		}
		if got := trusted.client(proxy, strings.Split(header, ",")); got != client {
			t.Fatalf("%q gives %v on one line, and %v on several", header, client, got)
		}
		direct, proxied := trusted.client(stranger, []string{header}), trusted.client(proxy, []string{header + ", " + stranger.String()})
		if direct != stranger || proxied != stranger {
			t.Fatalf("by writing %q, a stranger passes for %v, or through the proxy for %v", header, direct, proxied)
		}
	})
}

func FuzzCursor(f *testing.F) {
	for _, cursor := range []string{
		"", "7", "2147483648", "null", "{}", `{"Value":9e999}`, `"7b924627-ccfd-5567-8f45-01a46c8c1a77"`, *cursorAt(7),
		`{"Player":"7b924627-ccfd-5567-8f45-01a46c8c1a77","Value":-1,"Rank":2,"Rows":3}`,
	} {
		f.Add(cursor, "200")
	}
	f.Add("7", "-1")
	f.Fuzz(func(t *testing.T, text, limit string) {
		if len(text)+len(limit) > maxFuzzInput {
			t.Skip()
		}
		// A fuzzer seldom finds JSON through base64, so the text also stands for a cursor's content.
		for _, cursor := range []string{text, base64.RawURLEncoding.EncodeToString([]byte(text))} {
			checkCursor[int32](t, cursor, limit)
			checkCursor[uuid.UUID](t, cursor, limit)
			checkCursor[stats.Position](t, cursor, limit)
		}
	})
}

func checkCursor[Position comparable](t *testing.T, cursor, limit string) {
	var position, again Position
	q := &query{values: url.Values{"cursor": {cursor}, "limit": {limit}}}
	if size := q.page(&position); size < 1 || size > maxPage {
		t.Fatalf("the limit %q gives a page of %d", limit, size)
	}
	if q.err != nil {
		if refusal.CodeOf(q.err) != refusal.MalformedRequest {
			t.Fatalf("%q: got %v, want a refusal of the input", cursor, q.err)
		}
		return
	}
	q.values.Set("cursor", *cursorAt(position))
	if q.page(&again); q.err != nil || again != position {
		t.Fatalf("%q gives %v, which reads back as %v, %v", cursor, position, again, q.err)
	}
}
