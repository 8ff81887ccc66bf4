// Package web serves the browser client, whose built bundle is embedded in the binary.
package web

import (
	"net/http"
	"regexp"
	"sync"

	"parlor/internal/platform/static"
)

// contentSecurityPolicy lets a page load and call its own origin only, with no inline script or style.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// shell is the one HTML file; the script in it draws whichever page the address names.
const shell = "/index.html"

// pages matches the addresses that src/routes.ts draws, in any case, and with the slash or punctuation that ends a pasted link.
var pages = regexp.MustCompile(`(?i)^/(|account|sign-in|leaderboards|lobby|try-again|join|(new|tables|replays|try-again|join|players|leagues)/[^/]+)[^\pL\pN]*$`)

// bundled compresses the files on first use, so that commands which serve nothing do not pay for it.
var bundled = sync.OnceValue(loadBundle)

// Serves reports whether path is one of the client's pages or assets.
func Serves(path string) bool {
	_, ok := find(path)
	return ok
}

// Handler answers GET and HEAD requests for the paths that [Serves] accepts, and 404 for any other path.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		found, ok := find(r.URL.Path)
		if !ok {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// The address of a table or an invitation is the key to it.
		header.Set("Referrer-Policy", "no-referrer")
		found.ServeHTTP(w, r)
	})
}

func find(path string) (static.File, bool) {
	if path == shell {
		return static.File{}, false
	}
	if pages.MatchString(path) {
		path = shell
	}
	found, ok := bundled()[path]
	return found, ok
}
