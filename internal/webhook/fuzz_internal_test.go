package webhook

import (
	"net/http"
	"strings"
	"testing"
)

// FuzzURL checks that a request can be made of any URL that is accepted, and that a refusal quotes none. It sends nothing.
func FuzzURL(f *testing.F) {
	for _, text := range []string{
		"https://example.com/path", "HTTP://user:secret@example.com:8080/?a=b#c", "http://[::1]:9000", "http://example.com:65536",
		"http://:80", "http:example.com", "ftp://example.com", "https://example.com/%zz", "https://exa mple.com", "\x00",
	} {
		f.Add(text)
	}
	refusal := CheckURL("").Error()
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 2*maxURL {
			t.Skip()
		}
		if err := CheckURL(text); err != nil {
			if err.Error() != refusal {
				t.Fatalf("the refusal of %q depends on it: %v", text, err)
			}
			return
		}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, text, nil)
		if err != nil || request.URL.Hostname() == "" || !strings.HasPrefix(strings.ToLower(text), request.URL.Scheme+"://") {
			t.Fatalf("%q is accepted, but gives no request to a host: %v", text, err)
		}
	})
}
