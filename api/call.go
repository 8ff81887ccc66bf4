package api

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"os"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/postgres"
)

const retryKeyHeader = "Idempotency-Key"

// call is one request and its caller, whose Player is uuid.Nil if no token was sent.
type call struct {
	*gin.Context
	account.Credential
	body     []byte
	admitted bool // it counts toward maxRequests
}

// handler answers a call, or returns the error to answer it with.
type handler func(c *call) error

var errNoToken = refusal.New(refusal.Unauthenticated,
	"This needs the header Authorization: Bearer TOKEN. Get a token from POST /v1/players.")

// forPlayers wraps a handler that needs a token.
func (s *Server) forPlayers(h handler) gin.HandlerFunc { return s.wrap(h, true) }

// forAnyone wraps a handler that needs no token, though a wrong one is still refused.
func (s *Server) forAnyone(h handler) gin.HandlerFunc { return s.wrap(h, false) }

func (s *Server) wrap(h handler, needsToken bool) gin.HandlerFunc {
	return func(g *gin.Context) {
		c := &call{Context: g}
		defer s.dismiss(c)
		err := s.admit(c, needsToken)
		if err == nil {
			err = h(c)
		}
		if err != nil {
			fail(g, err)
		}
	}
}

func (s *Server) admit(c *call, needsToken bool) error {
	// The body comes first, so that a slow sender holds no place while it trickles in.
	bodyErr := c.readBody()
	c.admitted = true
	if s.limits.requests.Add(1) > maxRequests {
		return errOverloaded
	}
	tokenErr := s.authenticate(c)
	if tokenErr == nil && needsToken && c.Player == uuid.Nil {
		tokenErr = errNoToken
	}
	for _, err := range []error{s.limits.takeRequest(c), tokenErr, bodyErr, c.checkRetryKey()} {
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) dismiss(c *call) {
	if c.admitted {
		c.admitted = false
		s.limits.requests.Add(-1)
	}
}

func (s *Server) authenticate(c *call) (err error) {
	header, sent := c.Request.Header["Authorization"]
	if !sent {
		return nil
	}
	scheme, token, _ := strings.Cut(header[0], " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return refusal.New(refusal.Unauthenticated, "Write the header as Authorization: Bearer TOKEN.")
	}
	c.Credential, err = s.accounts.Authenticate(c.ctx(), strings.TrimSpace(token))
	return err
}

func (c *call) readBody() (err error) {
	length := c.Request.ContentLength
	if length == 0 {
		return nil
	}
	if length <= maxBody {
		c.body, err = io.ReadAll(io.LimitReader(c.Request.Body, maxBody+1))
	}
	switch {
	case length > maxBody || len(c.body) > maxBody:
		c.Header("Connection", "close") // rather than read the rest
		return refusal.New(refusal.TooLarge, "The body is over %d KiB. Send less.", maxBody>>10)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refusal.New(refusal.MalformedRequest, "The body did not arrive within %v. Send it again.", requestTimeout)
	case err != nil:
		return refusal.New(refusal.MalformedRequest, "The body was cut off. Send it again.")
	}
	return nil
}

func (c *call) ctx() context.Context { return c.Request.Context() }

func (c *call) decode(target any) error { return input.Decode(c.body, target) }

// checked is a body with rules beyond the types of its fields.
type checked interface{ check() error }

func (c *call) decodeChecked(target checked) error {
	if err := c.decode(target); err != nil {
		return err
	}
	return target.check()
}

// pathID reads an id from the path. What is no id is uuid.Nil, under which nothing is ever found.
func (c *call) pathID(name string) uuid.UUID {
	id, err := uuid.Parse(c.Param(name))
	if err != nil {
		return uuid.Nil
	}
	return id
}

// address is who is calling, for limits. One IPv6 household has a whole /64.
func (c *call) address() netip.Addr {
	address, _ := netip.ParseAddr(c.ClientIP())
	if address = address.Unmap(); address.Is6() {
		network, _ := address.Prefix(64)
		return network.Addr()
	}
	return address
}

func (c *call) checkRetryKey() error {
	if len(c.GetHeader(retryKeyHeader)) > maxRetryKey {
		return refusal.New(refusal.MalformedRequest, "An Idempotency-Key has at most %d bytes. A UUID does well.", maxRetryKey)
	}
	return nil
}

// retryKey binds the call's Idempotency-Key, if any, to what it asks. The body counts as it was
// decoded, so a retry may spell its JSON differently.
func (c *call) retryKey(decoded any) (postgres.RetryKey, error) {
	key := c.GetHeader(retryKeyHeader)
	if key == "" {
		return postgres.RetryKey{}, nil
	}
	body, err := json.Marshal(decoded)
	return postgres.NewRetryKey(c.Player, key, append(body, c.Request.Method+c.Request.URL.Path...)), err
}

func (c *call) ok(body any) error { return writeJSON(c.Context, http.StatusOK, jsonType, body) }

// created answers 201, with the address of the new thing if it has one.
func (c *call) created(location string, body any) error {
	c.Header("Location", location)
	return writeJSON(c.Context, http.StatusCreated, jsonType, body)
}

// done answers 204 unless there was an error.
func (c *call) done(err error) error {
	if err == nil {
		c.Status(http.StatusNoContent)
	}
	return err
}
