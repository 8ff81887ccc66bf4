package push_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"parlor/internal/push"
)

// These only read addresses, and send nothing. The tests of package api cover pushes.

func TestTheBrowsersServicesAreAdmitted(t *testing.T) {
	t.Parallel()
	document, err := os.ReadFile("../../api/openapi.json")
	if err != nil {
		t.Fatal(err)
	}
	example := gjson.GetBytes(document, `paths./v1/players/me/push-subscription.put.requestBody.content.application/json.examples.1.value`)
	var keys push.Subscription
	if err := json.Unmarshal([]byte(example.Get("keys").Raw), &keys); err != nil || keys.P256DH == "" || keys.Auth == "" {
		t.Errorf("the document's example has the keys %+v: %v", keys, err)
	}
	for _, endpoint := range []string{
		example.Get("endpoint").Str, "https://FCM.googleapis.com:443/wp/a", "https://jmt17.google.com/fcm/send/a:b",
		"https://updates.push.services.mozilla.com/wpush/v2/a", "https://web.push.apple.com/a", "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
	} {
		if _, err := push.Services.Admit(endpoint); err != nil {
			t.Errorf("%s: %v", endpoint, err)
		}
	}
}

var listed = push.Hosts{"push.example", "*.below.example", "Port.example:8443"}

var admitted = map[string]bool{
	"https://push.example/a": true, "https://a.b.below.example/a": true, "https://port.example:8443/a": true,

	"": false, "push.example/a": false, "https:push.example": false, "http://push.example/a": false, "wss://push.example/a": false,
	"https://push.example:8443/a": false, "https://port.example/a": false, "https://a.below.example:1/a": false,
	"https://a.push.example/": false, "https://push.example./": false, "https://push.example.invalid/": false,
	"https://below.example/": false, "https://.below.example/": false, "https://notbelow.example/": false, "https://*.below.example/": false,
	"https://a:b@push.example/": false, "https://push.example@other.invalid/": false, `https://other.invalid\.below.example/`: false,
	"https://other.invalid/.below.example": false, "https://other.invalid#.below.example": false, "https://other.invalid?.below.example": false,
	"https://other.invalid%2f.below.example/": false, "https://ä.below.example/": false, "https://push.example/a b": false,
	"https://push.example/\x00": false, "https://push.example/" + strings.Repeat("a", 2000): false,
}

func TestOnlyHTTPSAtAListedHostIsAdmitted(t *testing.T) {
	t.Parallel()
	for endpoint, want := range admitted {
		if _, err := listed.Admit(endpoint); (err == nil) != want {
			t.Errorf("%.60q: %v", endpoint, err)
		}
	}
}

// FuzzEndpoint checks that a request to whatever is admitted would go to a listed host.
func FuzzEndpoint(f *testing.F) {
	for endpoint := range admitted {
		f.Add(endpoint)
	}
	f.Fuzz(func(t *testing.T, endpoint string) {
		if _, err := listed.Admit(endpoint); err != nil {
			return
		}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, endpoint, nil)
		if err != nil {
			t.Fatal(err)
		}
		host := strings.TrimSuffix(strings.ToLower(request.URL.Host), ":443")
		if request.URL.Scheme != "https" || (host != "push.example" && host != "port.example:8443" && !strings.HasSuffix(host, ".below.example")) {
			t.Fatalf("%q leads to %s", endpoint, request.URL)
		}
	})
}

func TestAListHoldsOnlyHosts(t *testing.T) {
	t.Parallel()
	if err := append(push.Hosts{"[::1]:8443", "127.0.0.1"}, append(listed, push.Services...)...).Check(); err != nil {
		t.Error(err)
	}
	for _, host := range []string{"", "*", "*example", "https://push.example", "push.example/a", "push.example:port"} {
		if (push.Hosts{host}).Check() == nil {
			t.Errorf("%q is taken for a host", host)
		}
	}
}
