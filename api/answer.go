package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/gin-gonic/gin"

	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"

	// internalError is the code of a fault in Parlor itself.
	internalError refusal.Code = "internal_error"
)

// Problem is an error, as RFC 9457 describes.
type Problem struct {
	Type   string               `json:"type" example:"about:blank"`
	Title  string               `json:"title" example:"Conflict"`
	Status int                  `json:"status" example:"409"`
	Code   refusal.Code         `json:"code" example:"not_your_turn"`                // Stable, for programs.
	Detail string               `json:"detail" example:"It is not your turn. Wait."` // For people: what went wrong and what to do.
	Errors []refusal.FieldError `json:"errors,omitempty"`                            // The fields at fault, with invalid_request.
} //@name Problem

// StatusOf is the HTTP status of a refusal. Whatever a table or a game's rules refuse is a conflict.
func StatusOf(code refusal.Code) int {
	switch code {
	case refusal.MalformedRequest:
		return http.StatusBadRequest
	case refusal.Unauthenticated:
		return http.StatusUnauthorized
	case refusal.NotHost, refusal.NotAMember, refusal.NotSeated, refusal.NotYours, refusal.PracticeOnly, refusal.RemovedByHost, refusal.SeekOnly,
		refusal.LeagueOnly, refusal.NotOrganizer, refusal.Banned, refusal.NameLocked, refusal.SignUpsClosed, refusal.WrongPassword:
		return http.StatusForbidden
	case refusal.NotFound:
		return http.StatusNotFound
	case refusal.MethodNotAllowed:
		return http.StatusMethodNotAllowed
	case refusal.TooLarge:
		return http.StatusRequestEntityTooLarge
	case refusal.InvalidRequest, refusal.IdempotencyKeyReused:
		return http.StatusUnprocessableEntity
	case refusal.RateLimited:
		return http.StatusTooManyRequests
	case refusal.Unavailable:
		return http.StatusServiceUnavailable
	case internalError:
		return http.StatusInternalServerError
	}
	return http.StatusConflict
}

// fail answers with a problem. The cause of a fault goes to the log, and never to the caller.
func fail(c *gin.Context, err error) {
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok {
		refused = refusal.New(internalError, "Parlor has a fault. Report it with the X-Request-Id of this answer.")
	}
	status := StatusOf(refused.Code)
	if status >= http.StatusInternalServerError {
		_ = c.Error(err) // it returns its argument
	}
	if c.Writer.Written() {
		// The connection must break, or half an answer would pass for a whole one.
		_ = http.NewResponseController(c.Writer).SetWriteDeadline(time.Unix(1, 0))
		return
	}
	if refused.RetryAfter > 0 {
		c.Header("Retry-After", strconv.Itoa(int(math.Ceil(refused.RetryAfter.Seconds()))))
	}
	if status == http.StatusUnauthorized {
		c.Header("WWW-Authenticate", "Bearer")
	}
	_ = uncharged(c).writeJSON(status, problemType, Problem{ // a Problem always marshals
		Type: "about:blank", Title: http.StatusText(status), Status: status,
		Code: refused.Code, Detail: refused.Detail, Errors: refused.Fields,
	})
}

// Header values that every answer shares. net/http only reads them.
var (
	noStore = []string{"no-store"}
	noSniff = []string{"nosniff"}
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// writeJSON answers with a body, which ends the job's work and is charged to it.
func (c *call) writeJSON(status int, contentType string, body any) error {
	return c.write(status, contentType, func(b *bytes.Buffer) error { return json.NewEncoder(b).Encode(body) })
}

// answerEncoded is writeJSON for a body that is JSON already.
func (c *call) answerEncoded(status int, pieces [][]byte) error {
	return c.write(status, jsonType, func(b *bytes.Buffer) error {
		for _, piece := range pieces {
			b.Write(piece)
		}
		return b.WriteByte('\n')
	})
}

func (c *call) write(status int, contentType string, fill func(*bytes.Buffer) error) error {
	buffer, _ := buffers.Get().(*bytes.Buffer)
	defer func() {
		buffer.Reset()
		if buffer.Cap() <= maxBody { // a replay's is too large to keep
			buffers.Put(buffer)
		}
	}()
	if err := fill(buffer); err != nil {
		return err
	}
	_, err := sender{c, status, contentType, buffer.Len()}.Write(buffer.Bytes())
	return err
}

// sender writes an answer, whose head goes with the first of its body.
type sender struct {
	c           *call
	status      int
	contentType string
	length      int // 0 for an answer that is sent in parts
}

func (s sender) Write(data []byte) (int, error) {
	share.Rest(s.c.ctx())
	if w := s.c.Writer; !w.Written() {
		if err := s.hold(len(data)); err != nil {
			return 0, err
		}
		header := w.Header()
		header["Content-Type"], header["Cache-Control"], header["X-Content-Type-Options"] = []string{s.contentType}, noStore, noSniff
		if s.length > 0 {
			header["Content-Length"] = []string{strconv.Itoa(s.length)}
		}
		w.WriteHeader(s.status)
	}
	share.Charge(s.c.ctx(), share.Sent, len(data))
	n, err := s.c.Writer.Write(data)
	if err != nil {
		return n, share.ErrGone
	}
	return n, nil
}

// hold bounds the large answers that a client can leave unread. That of a write is never refused.
func (s sender) hold(size int) error {
	const least = 1_000_000 // for what the answer is made from, and so that few exports run at once
	if size < maxBody || s.c.Request.Method != http.MethodGet {
		return nil
	}
	size = max(size, least)
	if err := share.Spend(s.c.ctx(), share.Held, size); err != nil {
		return err
	}
	s.c.held += size
	return nil
}

func (c *call) ok(body any) error { return c.writeJSON(http.StatusOK, jsonType, body) }

// answer is ok, unless the work failed.
func (c *call) answer(body any, err error) error {
	if err != nil {
		return err
	}
	return c.ok(body)
}

// created answers 201, with the address of the new thing if it has one.
func (c *call) created(location string, body any) error {
	c.Header("Location", location)
	return c.writeJSON(http.StatusCreated, jsonType, body)
}

// noContent answers 204, unless the work failed.
func (c *call) noContent(err error) error {
	if err == nil {
		c.Status(http.StatusNoContent)
	}
	return err
}
