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

	"github.com/gin-contrib/cors"
	"github.com/gin-gonic/gin"
	"golang.org/x/net/idna"
)

// allowOrigins lets the pages of the given sites call the API. None means any.
func allowOrigins(settings []string) (gin.HandlerFunc, error) {
	config := cors.Config{
		AllowAllOrigins: len(settings) == 0,
		AllowMethods:    []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete},
		AllowHeaders:    []string{"Authorization", "Cache-Control", "Content-Type", retryKeyHeader, playerHeader, "Last-Event-ID", requestIDHeader},
		ExposeHeaders:   []string{"Content-Disposition", "Location", "Retry-After", requestIDHeader},
		MaxAge:          2 * time.Hour,
	}
	var sites []originTest
	for _, setting := range settings {
		pattern := strings.TrimSpace(setting)
		site, ok := readOriginPattern(pattern)
		if !ok {
			return nil, fmt.Errorf("the CORS origin %q cannot be read: write it as https://example.com, https://*.example.com or *, with commas between several", setting)
		}
		sites = append(sites, site)
		config.AllowAllOrigins = config.AllowAllOrigins || pattern == "*"
	}
	if !config.AllowAllOrigins {
		config.AllowOriginFunc = func(origin string) bool {
			return slices.ContainsFunc(sites, func(allows originTest) bool { return allows(origin) })
		}
	}
	return cors.New(config), nil
}

// originTest reports whether an Origin header fits a pattern.
type originTest func(origin string) bool

var (
	// Both give a scheme, a host and a port. A pattern's path is ignored, unless it looks like the rest of a list.
	originParts  = regexp.MustCompile(`^([a-z-]+)://(.+?)(?::(\d+))?$`)
	patternParts = regexp.MustCompile(`^(?:([a-z-]+)://|\*://)?(\[.+?\]|[^:/]+)(?::([1-9]\d*|\*))?(?:/[^\s;]*)?$`)

	numericHost  = regexp.MustCompile(`^\d+(\.(\d+|\*))+$`)
	hostName     = regexp.MustCompile(`^([\w*-]+\.?)+$`)
	defaultPorts = map[string]string{"http": "80", "https": "443"}
)

func readOriginPattern(pattern string) (_ originTest, ok bool) {
	if len(pattern) > 2 && strings.HasPrefix(pattern, "/") && strings.HasSuffix(pattern, "/") {
		expression, err := regexp.Compile("(?i)" + pattern[1:len(pattern)-1])
		return expression.MatchString, err == nil
	}
	parts := patternParts.FindStringSubmatch(strings.ToLower(pattern))
	// Only a wildcard may go without http or https, as in *.example.com or moz-extension://*.
	if parts == nil || defaultPorts[parts[1]] == "" && !strings.Contains(pattern, "*") {
		return nil, false
	}
	scheme, host, port := parts[1], parts[2], parts[3]
	anyPort := port == "*" || port == "" && strings.HasSuffix(host, "*")
	number, _ := strconv.Atoi(port)
	expression, ok := hostExpression(host)
	if !ok || number > 65535 {
		return nil, false
	}
	hosts := regexp.MustCompile("(?i)^" + expression + "$")
	return func(origin string) bool {
		got := originParts.FindStringSubmatch(origin)
		if got == nil {
			return false
		}
		usualPort, web := defaultPorts[got[1]]
		schemeFits := got[1] == scheme || scheme == "" && web
		portFits := anyPort || got[3] == port && port != usualPort || got[3] == "" && port == usualPort // browsers leave that out
		return schemeFits && portFits && hosts.MatchString(got[2])
	}, true
}

// wildcards say what a star stands for, by its place in a host name that has spaces at its ends. At
// an end it never lengthens the name, so that *example.com* does not let in badexample.community.
var wildcards = strings.NewReplacer(
	" * ", `.+`,
	" *.", `.+\.`, " *-", `[\w-]*-`, " *", `(.+\.)?`,
	".* ", `\.[\w-]+`, "-* ", `-[\w-]*`, "* ", ``,
	"*", `[\w-]*`, ".", `\.`, " ", ``,
)

func hostExpression(host string) (expression string, ok bool) {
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
