package api_test

import (
	"net/http"
	"testing"

	"parlor/api/client"
)

// internal/web/e2e installs and runs what is served here.
func TestEveryNodeServesTheSameLibraryToAnyOrigin(t *testing.T) {
	t.Parallel()
	page := newWorld(t).stranger().with("Origin", "http://elsewhere.test")
	for address, want := range map[string][]byte{"/client.js": client.Script, "/client.tgz": client.Package()} {
		a := page.fetch("GET "+address, "")
		equal(t, address+" is what was built", a.body == string(want), true)
		equal(t, address+" is open to", a.header.Get("Access-Control-Allow-Origin"), "*")
		equal(t, address+" again", page.with("If-None-Match", a.header.Get("ETag")).fetch("GET "+address, "").status, http.StatusNotModified)
	}
}
