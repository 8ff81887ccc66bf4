package api_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/node"
)

func TestCORSOriginsMeanWhatTheirWriterMeant(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, c := range []struct{ setting, in, out string }{
		{"https://a.test/", "https://a.test", "http://a.test https://a.test:8443 https://www.a.test https://a.test.evil https://axtest null"},
		{"https://a.test:443,http://b.test:80", "https://a.test http://b.test", "http://a.test https://b.test https://a.test:443"},
		{"https://a.test:80,http://b.test:8080/", "https://a.test:80 http://b.test:8080", "https://a.test http://b.test"},
		{"HTTPS://A.Test", "https://a.test", "https://b.test"},
		{"https://a.test/play/*?x#y", "https://a.test", "https://b.test"},
		{" https://a.test , https://b.test", "https://a.test https://b.test", "https://c.test"},
		{"https://Bücher.test,http://[0:0::1]:3000", "https://xn--bcher-kva.test http://[::1]:3000", "http://[::1] http://1:3000"},
		{"https://*.a.test", "https://b.a.test https://c.b.a.test", "https://a.test https://evila.test https://b.a.test.evil http://b.a.test https://b.a.test:1"},
		{"*.a.test,*://b.test:443", "http://b.a.test https://b.a.test https://b.test http://b.test:443", "https://a.test http://b.test"},
		{"https://pr-*.a.test,https://*-b.a.test", "https://pr-12.a.test https://x-b.a.test", "https://pr-1.evil.a.test https://b.a.test"},
		{"http://localhost:*,http://192.168.1.*", "http://localhost http://localhost:5173 http://192.168.1.7:3000", "http://localhost.evil http://192.168.1.7.evil http://192.168.1.com"},
		{"https://*a.test,https://b.test*", "https://a.test https://www.a.test https://b.test:8443", "https://evila.test https://b.tester https://b.test.evil"},
		{"https://*,moz-extension://*", "https://a.test https://[::1]:8443 moz-extension://1-2", "http://a.test null"},
		{`/^https://[^. ]+\.A\.test$/`, "https://b.a.test", "https://c.b.a.test"},
		{"https://a.test, *", "https://b.test null", ""},
	} {
		w.config.CORSOrigins = strings.Split(c.setting, ",")
		w.restart()
		for origins, want := range map[string]bool{c.in: true, c.out: false} {
			for origin := range strings.FieldsSeq(origins) {
				a := w.stranger().with("Origin", origin).fetch("GET /v1/kinds", "")
				allowed := a.header.Get("Access-Control-Allow-Origin")
				equal(t, fmt.Sprintf("%s lets in %s", c.setting, origin), a.status == http.StatusOK && (allowed == origin || allowed == "*"), want)
			}
		}
	}
}

func TestCORSOriginsWithNoMeaningAreNamed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, origin := range []string{
		"a.test", "null", "ws://a.test", "file:///*", "https://", "https://a.test:port", "https://a.test:70000",
		"https://a..test", "https://[a.test]", "http://https://a.test", "/^https://(/", " ",
		"https://a.test/ https://b.test", "https://a.test/;https://b.test", `"https://a.test"`, "https://ada@a.test", "/^https:/i",
	} {
		w.config.CORSOrigins = []string{origin}
		w.refusesToStart(origin)
	}
}

// refusesToStart checks that the world's settings give an error that quotes the value.
func (w *world) refusesToStart(value string) {
	w.t.Helper()
	n, err := node.Open(w.t.Context(), w.config)
	if err == nil {
		n.Close()
	}
	if err == nil || !strings.Contains(err.Error(), strconv.Quote(value)) {
		w.t.Errorf("%q gave %v", value, err)
	}
}
