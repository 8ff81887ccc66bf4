package api

import (
	"fmt"
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/gin-contrib/cors"
	"github.com/gin-gonic/gin"
	"golang.org/x/net/idna"
)

// allowOrigins lets the pages of the given sites call the API. None means any.
func allowOrigins(settings []string) (gin.HandlerFunc, error) {
	var allowed []*regexp.Regexp
	everyone := len(settings) == 0
	for _, site := range sitesIn(settings) {
		pattern, ok := originPattern(site)
		compiled, err := regexp.Compile("(?i)" + pattern)
		if !ok || err != nil {
			return nil, badOrigin(site)
		}
		allowed, everyone = append(allowed, compiled), everyone || site == "*"
	}
	config := cors.Config{
		AllowMethods:  []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete},
		AllowHeaders:  []string{"Authorization", "Cache-Control", "Content-Type", retryKeyHeader, playerHeader, "Last-Event-ID", requestIDHeader},
		ExposeHeaders: []string{"Content-Disposition", "Location", "Retry-After", requestIDHeader},
		MaxAge:        2 * time.Hour,
	}
	switch {
	case everyone:
		config.AllowAllOrigins = true
	case len(allowed) == 0:
		return nil, badOrigin(strings.Join(settings, ","))
	default:
		config.AllowOriginFunc = func(origin string) bool {
			return slices.ContainsFunc(allowed, func(site *regexp.Regexp) bool { return site.MatchString(origin) })
		}
	}
	return cors.New(config), nil
}

func badOrigin(text string) error {
	return fmt.Errorf("the CORS origin %q cannot be read: write it as https://example.com, https://*.example.com or *", text)
}

// sitesIn also parts a list where people do by habit: at spaces, semicolons and quotes.
func sitesIn(settings []string) (sites []string) {
	for _, setting := range settings {
		sites = append(sites, strings.FieldsFunc(setting, func(r rune) bool {
			return (unicode.IsSpace(r) || strings.ContainsRune(`;"'`, r)) && !writtenPattern.MatchString(setting)
		})...)
	}
	return sites
}

var (
	writtenPattern = regexp.MustCompile(`^/(.+)/[gimuy]?$`)
	// writtenURL keeps the scheme, host and port. An origin has no user and no path.
	writtenURL  = regexp.MustCompile(`^(?:([a-z*-]+)://)?(?:[^/?#]*@)?(\[.+?\]|[^:/?#]+)(?::0*([1-9]\d*|\*))?(?:[/?#].*)?$`)
	numericHost = regexp.MustCompile(`^\d+(\.(\d+|\*))+$`)
	hostName    = regexp.MustCompile(`^([\w*-]+\.?)+$`)

	defaultPorts = map[string]string{"http": "80", "https": "443"}
)

// originPattern turns a site, as a person writes it, into a regular expression for the Origin
// headers that browsers send from it.
func originPattern(site string) (pattern string, ok bool) {
	if written := writtenPattern.FindStringSubmatch(site); written != nil {
		return written[1], true
	}
	parts := writtenURL.FindStringSubmatch(strings.ToLower(site))
	// Only a wildcard may go without http or https, as in *.example.com or moz-extension://*.
	if parts == nil || defaultPorts[parts[1]] == "" && !strings.Contains(site, "*") {
		return "", false
	}
	scheme, host, port := parts[1], parts[2], parts[3]
	if port == "" && strings.HasSuffix(host, "*") {
		port = "*" // as in http://localhost*
	}
	schemes := []string{scheme}
	if scheme == "" || strings.Contains(scheme, "*") {
		schemes = []string{"http", "https"}
	}
	hosts, ok := hostPattern(host)
	var origins []string
	for _, scheme := range schemes {
		ports, valid := portPattern(port, defaultPorts[scheme])
		origins, ok = append(origins, "^"+scheme+"://"+hosts+ports+"$"), ok && valid
	}
	return strings.Join(origins, "|"), ok
}

// wildcards say what a star stands for, by its place in a host name that has spaces at its ends. At
// an end it never lengthens the name, so that *example.com* does not let in badexample.community.
var wildcards = strings.NewReplacer(
	" * ", `.+`,
	" *.", `.+\.`, " *-", `[\w-]*-`, " *", `(.+\.)?`,
	".* ", `\.[\w-]+`, "-* ", `-[\w-]*`, "* ", ``,
	"*", `[\w-]*`, ".", `\.`, " ", ``,
)

func hostPattern(host string) (pattern string, ok bool) {
	if strings.HasPrefix(host, "[") {
		address, err := netip.ParseAddr(strings.Trim(host, "[]"))
		return regexp.QuoteMeta("[" + address.String() + "]"), err == nil && address.Is6()
	}
	if numericHost.MatchString(host) {
		return strings.NewReplacer("*", `[\d.]+`, ".", `\.`).Replace(host), true
	}
	host, err := idna.ToASCII(host)
	return wildcards.Replace(" " + host + " "), err == nil && hostName.MatchString(host)
}

// portPattern leaves out the scheme's usual port, as browsers do.
func portPattern(port, usual string) (pattern string, ok bool) {
	switch port {
	case "*":
		return `(:\d+)?`, true
	case "", usual:
		return "", true
	}
	_, err := strconv.ParseUint(port, 10, 16)
	return ":" + port, err == nil
}
