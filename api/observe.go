package api

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"

	"parlor/internal/platform/share"
)

const (
	requestIDHeader = "X-Request-Id"
	// statusHungUp stands, as in nginx, for a request whose caller left. It must not look like an overload.
	statusHungUp = 499
)

// plainID is what a caller's own request id must look like to be used.
var plainID = regexp.MustCompile(`^[\w-]{1,64}$`)

// observe gives a request an id, turns a panic into a problem, and counts and logs the answer.
// It logs the route's pattern and never the address itself, which may hold a ticket or an invite code.
func (s *Server) observe(c *gin.Context) {
	started, id := time.Now(), c.GetHeader(requestIDHeader)
	if !plainID.MatchString(id) {
		id = strconv.FormatUint(rand.Uint64(), 36)
	}
	c.Header(requestIDHeader, id)
	defer func() {
		if p := recover(); p != nil {
			fail(c, fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
		}
		s.report(c, id, time.Since(started))
	}()
	c.Next()
}

func (s *Server) report(c *gin.Context, id string, took time.Duration) {
	route, status := "other", c.Writer.Status()
	if path := c.FullPath(); path != "" {
		route = c.Request.Method + " " + path
	}
	if last := c.Errors.Last(); last != nil && (errors.Is(last, share.ErrGone) || status == http.StatusServiceUnavailable && c.Request.Context().Err() != nil) {
		status, c.Errors = statusHungUp, nil
	}
	s.metrics.Answered(route, status, took)

	level := slog.LevelInfo
	switch {
	case status == http.StatusServiceUnavailable:
		level = slog.LevelWarn
	case len(c.Errors) > 0:
		level = slog.LevelError
	case route == "other" || route == "GET /healthz" || route == "GET /readyz":
		level = slog.LevelDebug
	}
	if !s.log.Enabled(c, level) {
		return
	}
	// The record is built here because Logger would look up the caller, which no handler prints.
	line := slog.NewRecord(time.Now(), level, "request", 0)
	line.AddAttrs(slog.String("request_id", id), slog.String("route", route), slog.Int("status", status), slog.Int64("us", took.Microseconds()))
	if subject := c.Param("id"); uuid.Validate(subject) == nil {
		line.AddAttrs(slog.String("id", subject))
	}
	if len(c.Errors) > 0 {
		line.AddAttrs(slog.String("error", c.Errors.Last().Error()))
	}
	_ = s.log.Handler().Handle(c.Request.Context(), line) // there is nowhere left to report a failure
}
