// Package api is Parlor's HTTP face: a file for each resource, with its routes, wire types and
// handlers, and the one place where refusals become statuses.
package api

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"
	"golang.org/x/sync/singleflight"

	"parlor/internal/account"
	"parlor/internal/boards"
	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/league"
	"parlor/internal/live"
	"parlor/internal/pairing"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/share"
	"parlor/internal/postgres"
	"parlor/internal/push"
	"parlor/internal/wire"
)

func init() { gin.SetMode(gin.ReleaseMode) }

// Config is what a Server needs.
type Config struct {
	Engine   *engine.Engine
	Feeds    *live.Feeds
	Accounts *account.Accounts
	Pairing  *pairing.Desk
	Leagues  *league.Office
	Alerts   *push.Alerts
	Boards   *boards.Boards
	Store    *postgres.Store
	Catalog  *game.Catalog
	Shares   *share.Ledger
	Metrics  *metrics.Metrics
	Log      *slog.Logger

	// RateLimit is the requests a second that one player may keep up. 0 turns off every limit that answers 429.
	RateLimit float64
	// TrustedProxies are the addresses and networks whose X-Forwarded-For is believed.
	TrustedProxies []string
	// CORSOrigins are the sites whose pages may call the API. None means any.
	CORSOrigins []string
	// SignUps says who may become a guest. The default is anyone.
	SignUps account.SignUps
}

// services are what every handler works with. No write goes to the store directly.
type services struct {
	engine   *engine.Engine
	feeds    *live.Feeds
	accounts *account.Accounts
	pairing  *pairing.Desk
	leagues  *league.Office
	alerts   *push.Alerts
	boards   *boards.Boards
	store    *postgres.Store // for reads that need no folding
	names    wire.Directory
	catalog  *game.Catalog
	metrics  *metrics.Metrics
	log      *slog.Logger
	limits   *limits
	shares   *share.Ledger
	proxies  proxies
	games    gameEncoder

	signUps account.SignUps

	draining context.Context // ends when shutdown begins
	streams  sync.WaitGroup
	probes   singleflight.Group
}

// Server answers HTTP requests.
type Server struct {
	*services
	router *gin.Engine
	drain  context.CancelFunc
}

// New returns a server, or an error that names the setting at fault.
func New(cfg Config) (*Server, error) {
	s := &Server{router: gin.New(), services: &services{
		engine: cfg.Engine, feeds: cfg.Feeds, accounts: cfg.Accounts, pairing: cfg.Pairing, leagues: cfg.Leagues, alerts: cfg.Alerts, boards: cfg.Boards,
		store: cfg.Store, catalog: cfg.Catalog, metrics: cfg.Metrics, log: cfg.Log, limits: newLimits(cfg.RateLimit), shares: cfg.Shares,
		names: wire.Directory{Accounts: cfg.Accounts, Store: cfg.Store}, signUps: cmp.Or(cfg.SignUps, account.SignUpsOpen),
		games: newGameEncoder(),
	}}
	s.router.HandleMethodNotAllowed = true
	s.router.RedirectTrailingSlash = false // a redirect would skip CORS
	s.router.ForwardedByClientIP = false   // call.address reads X-Forwarded-For
	crossOrigin, err := allowOrigins(cfg.CORSOrigins)
	if err != nil {
		return nil, err
	}
	if s.proxies, err = parseProxies(cfg.TrustedProxies); err != nil {
		return nil, err
	}
	s.draining, s.drain = context.WithCancel(context.Background()) //nolint:gosec // HTTPServer has Shutdown call it
	s.router.Use(s.observe, crossOrigin)
	router{s.router, s.services}.bindAll()
	return s, nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	external := strings.HasPrefix(r.URL.Path, appPlayers)
	if external { // an external id may hold a slash, so it is routed escaped
		r = r.Clone(r.Context())
		r.URL.Path, r.URL.RawPath = r.URL.EscapedPath(), ""
	}
	// Monitors probe with HEAD. It is routed as GET, and net/http leaves the body out.
	if r.Method == http.MethodHead && (external || !strings.HasSuffix(r.URL.Path, "/stream")) {
		r = r.Clone(r.Context())
		r.Method = http.MethodGet
	}
	s.router.ServeHTTP(w, r)
}

// Routes lists the router's routes, as in "GET /v1/games/:id".
func (s *Server) Routes() []string {
	var routes []string
	for _, r := range s.router.Routes() {
		routes = append(routes, r.Method+" "+r.Path)
	}
	return routes
}

// HTTPServer serves s. Its Shutdown ends the open streams and long polls, and waits for the other requests.
func (s *Server) HTTPServer() *http.Server {
	server := s.withinLimits(s)
	server.RegisterOnShutdown(s.drain)
	return server
}

// MetricsServer serves /metrics, which is no part of the API since it names apps and needs no token.
func (s *Server) MetricsServer() *http.Server {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", s.metrics.Handler())
	return s.withinLimits(routes)
}

func (s *Server) withinLimits(h http.Handler) *http.Server {
	return &http.Server{
		Handler:           h,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      answerTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
}

// AwaitStreams waits, after a Shutdown, for the streams or ctx to end. net/http no longer knows of them.
func (s *Server) AwaitStreams(ctx context.Context) {
	ctx, ended := context.WithCancel(ctx)
	go func() {
		s.streams.Wait()
		ended()
	}()
	<-ctx.Done()
}
