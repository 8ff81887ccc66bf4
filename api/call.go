package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/wire"
)

const retryKeyHeader = "Idempotency-Key"

// call is one request and its caller. Player is uuid.Nil for a stranger, and for an app by itself.
type call struct {
	*gin.Context
	presenter
	account.Credential
	app      account.AppCredential // if its key was sent
	origin   share.Client
	body     []byte
	job      context.Context // charged with the call's cost
	held     int             // bytes of an answer that the caller may be slow to take
	admitted bool            // it counts among the requests in progress
}

// presenter is the services as they show things to one caller.
type presenter struct {
	*services
	names wire.Directory // hides the services' own, which are for anyone
}

// uncharged is a call that has no caller, and is on nobody's account.
func uncharged(g *gin.Context) *call { return &call{Context: g, job: g.Request.Context()} }

func (c *call) admit(who audience) error {
	// The body comes first, so that a slow sender does not count as in progress while it trickles in.
	bodyErr := c.readBody()
	// An app is known before anything is counted, since its address's limits are not its own.
	appErr := c.identifyOrigin()
	if err := c.limits.holdRequest(c.origin); err != nil {
		return err
	}
	callerErr := appErr
	if callerErr == nil {
		callerErr = c.identifyCaller(who)
	}
	c.job, c.admitted = c.shares.Begin(c.Request.Context(), c.client(), share.Terms{}), true
	return refusal.First(c.limits.takeRequest(c), callerErr, bodyErr, c.checkRetryKey())
}

// dismiss lets go of all that the call holds. It may be called again.
func (c *call) dismiss() {
	share.Rest(c.ctx())
	if c.held != 0 {
		share.Charge(c.ctx(), share.Held, -c.held)
		c.held = 0
	}
	if c.admitted {
		c.admitted = false
		c.limits.releaseRequest(c.origin)
	}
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

func (c *call) ctx() context.Context { return c.job }

// client is the caller as they are known now, which may be by a ticket.
func (c *call) client() share.Client {
	client := c.origin
	client.Player = c.Player
	return client
}

// checked is a body with rules beyond the types of its fields.
type checked interface{ check() error }

func (c *call) decode(body any) error {
	err := input.Decode(c.body, body)
	if body, ok := body.(checked); ok && err == nil {
		return body.check()
	}
	return err
}

// decodeAbout is decode for a body about something that may be missing, which outranks wrong fields.
// exists is asked only then, so an unreadable body costs no query.
func (c *call) decodeAbout(body any, exists func() error) error {
	err := c.decode(body)
	if refusal.CodeOf(err) == refusal.InvalidRequest {
		return refusal.First(err, exists())
	}
	return err
}

// pathID reads an id from the path. What is no id is uuid.Nil, under which nothing is ever found.
func (c *call) pathID(name string) uuid.UUID {
	id, err := uuid.Parse(c.Param(name))
	if err != nil {
		return uuid.Nil
	}
	return id
}

func (c *call) checkRetryKey() error {
	if len(c.GetHeader(retryKeyHeader)) > maxRetryKey {
		return refusal.New(refusal.MalformedRequest, "An Idempotency-Key has at most %d bytes. A UUID does well.", maxRetryKey)
	}
	return nil
}

// retryKey binds the call's Idempotency-Key, if any, to what it asks. The body counts as it was
// decoded, so a retry may spell its JSON differently.
func (c *call) retryKey(decoded any) engine.RetryKey {
	key := c.GetHeader(retryKeyHeader)
	if key == "" {
		return engine.RetryKey{}
	}
	body, _ := json.Marshal(decoded) // it was read from JSON
	return engine.NewRetryKey(cmp.Or(c.Player, c.app.ID), key, append(body, c.Request.Method+c.Request.URL.Path...))
}
