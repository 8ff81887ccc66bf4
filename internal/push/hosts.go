package push

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

const maxEndpoint = 2000

// Hosts are the only ones to which a push may go. Each is a name or an address, with its port unless that is 443.
// One that starts with "*." stands for every name below it.
type Hosts []string

// Services are the browsers' own.
var Services = Hosts{
	"fcm.googleapis.com",                // Chrome, and most that are built on it
	"jmt17.google.com",                  // Chromium, and Chrome's early channels
	"updates.push.services.mozilla.com", // Firefox
	"*.push.apple.com",                  // Safari
	"*.notify.windows.com",              // Edge
}

var hostAndPort = regexp.MustCompile(`^([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?$`)

func normal(host string) string { return strings.TrimSuffix(strings.ToLower(host), ":443") }

// Check refuses a list with anything else in it.
func (h Hosts) Check() error {
	for _, host := range h {
		if !hostAndPort.MatchString(strings.TrimPrefix(normal(host), "*.")) {
			return fmt.Errorf("%q is no host: write it as push.example.com, push.example.com:8443 or *.example.com", host)
		}
	}
	return nil
}

// Admit returns an endpoint's host, or refuses the endpoint. It asks no name server, and repeats none of the path, which is a secret.
func (h Hosts) Admit(endpoint string) (host string, err error) {
	u, err := url.Parse(endpoint)
	if err != nil || len(endpoint) > maxEndpoint || strings.ContainsFunc(endpoint, func(r rune) bool { return r <= ' ' || r > '~' }) ||
		u.Scheme != "https" || u.User != nil || !hostAndPort.MatchString(normal(u.Host)) {
		return "", refusal.Field("endpoint", "must be an https URL of at most %d bytes, with no user or password", maxEndpoint)
	}
	host = normal(u.Host)
	covers := func(listed string) bool {
		below, wild := strings.CutPrefix(normal(listed), "*")
		return host == below || (wild && strings.HasSuffix(host, below))
	}
	if !slices.ContainsFunc(h, covers) {
		return "", refusal.Field("endpoint", "is at %s, which is no known push service; whoever runs this server can list it in --push-hosts", input.Excerpt(host))
	}
	return host, nil
}
