package web_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/web"
)

// get requests path with headers given as name, value pairs.
func get(t *testing.T, path string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, http.NoBody)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	answer := httptest.NewRecorder()
	web.Handler().ServeHTTP(answer, request)
	return answer
}

func TestServesPagesAndAssetsOnly(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]bool{
		"/": true, "/account": true, "/sign-in": true, "/leaderboards": true, "/lobby": true, "/new/yahtzee": true, "/tables/1": true,
		"/replays/1": true, "/join/K7QM-2XWD": true, "/players/me": true, "/leagues/1": true, "/assets/icon.svg": true,
		"/try-again": true, "/try-again/1": true,
		"/lobby/": true, "/join/": true, "/account.": true, "/join/K7QM-2XWD/": true, "/JOIN/K7QM-2XWD/),": true, "/v1/tables/": false,
		"/service-worker.js": true, "/manifest.webmanifest": true, "/assets/icon-192.png": true,
		"/tables": false, "/tables/": false, "/tables/1/games": false, "/v1/tables/1": false, "/docs": false,
		"/index.html": false, "/assets": false, "/assets/missing.js": false, "/assets/../index.html": false,
	} {
		if got := web.Serves(path); got != want {
			t.Errorf("Serves(%q) = %t, want %t", path, got, want)
		}
		if status := get(t, path).Code; (status == http.StatusOK) != want {
			t.Errorf("GET %s answered %d", path, status)
		}
	}
}

func TestPageIsLockedToItsOwnOrigin(t *testing.T) {
	t.Parallel()
	header := get(t, "/tables/1").Header()
	policy := header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none';") || regexp.MustCompile(`unsafe|\*|:`).MatchString(policy) {
		t.Errorf("the policy is not strict: %q", policy)
	}
	if got := header.Get("X-Content-Type-Options"); got != "nosniff" {
		t.Errorf("X-Content-Type-Options = %q, want nosniff", got)
	}
}

func TestGzipOnlyForThoseWhoAcceptIt(t *testing.T) {
	t.Parallel()
	plain := get(t, "/").Body.Bytes()
	for accepted, want := range map[string]bool{
		"gzip": true, "br, GZIP ; q=0.5": true, "": false, "br": false, "gzip;q=0": false, "gzip;q=x": false,
	} {
		answer := get(t, "/", "Accept-Encoding", accepted)
		if got := answer.Header().Get("Content-Encoding") == "gzip"; got != want {
			t.Fatalf("Accept-Encoding %q: gzipped = %t, want %t", accepted, got, want)
		}
		body := answer.Body.Bytes()
		if want {
			body = gunzip(t, body)
		}
		if !bytes.Equal(body, plain) {
			t.Errorf("Accept-Encoding %q changed the page", accepted)
		}
	}
}

func gunzip(t *testing.T, zipped []byte) []byte {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return plain
}

func TestETagNamesOneFileInOneEncoding(t *testing.T) {
	t.Parallel()
	tag := get(t, "/").Header().Get("ETag")
	if status := get(t, "/", "If-None-Match", tag).Code; status != http.StatusNotModified {
		t.Errorf("an unchanged page answered %d, want 304", status)
	}
	if status := get(t, "/", "If-None-Match", tag, "Accept-Encoding", "gzip").Code; status != http.StatusOK {
		t.Errorf("another encoding answered %d, want 200", status)
	}
	if status := get(t, "/assets/icon.svg", "If-None-Match", tag).Code; status != http.StatusOK {
		t.Errorf("another file answered %d, want 200", status)
	}
}

func TestOnlyFilesNamedByTheirContentAreKept(t *testing.T) {
	t.Parallel()
	script := get(t, "/assets/app.js")
	chunk := regexp.MustCompile(`chunk-\w+\.js`).FindString(script.Body.String())
	if got := script.Header().Get("Cache-Control"); got != "no-cache" {
		t.Errorf("app.js has Cache-Control %q, want no-cache", got)
	}
	if got := get(t, "/assets/"+chunk).Header().Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("%q has Cache-Control %q, want immutable", chunk, got)
	}
}
