package api

import (
	"cmp"
	"math"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// The sizes of a page.
const (
	defaultPage, maxPage           = 50, 200
	defaultEventPage, maxEventPage = 500, 1000

	maxSeq = math.MaxInt32 - 1
)

// query reads a request's query values, and keeps the first fault in err. An empty value is an absent one.
type query struct {
	values url.Values
	err    error
}

func (c *call) query() *query {
	values, err := url.ParseQuery(c.Request.URL.RawQuery)
	q := &query{values: values}
	if err != nil {
		q.refuse("The query", "must be URL-encoded, with & between its values")
	}
	return q
}

func (q *query) refuse(name, want string) {
	q.err = refusal.First(q.err, refusal.New(refusal.MalformedRequest, "%s %s.", name, want))
}

func (q *query) text(name string) string { return strings.TrimSpace(q.values.Get(name)) }

func (q *query) number(name string, absent, least, most int) int {
	return q.parseNumber(name, q.text(name), absent, least, most)
}

func (q *query) parseNumber(name, text string, absent, least, most int) int {
	if text == "" {
		return absent
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		q.refuse(name, "must be a whole number from "+strconv.Itoa(least)+" to "+strconv.Itoa(most))
		return absent
	}
	return n
}

// oneOf returns "" for an absent value.
func (q *query) oneOf(name string, values ...string) string {
	if q.text(name) == "" {
		return ""
	}
	value, err := input.OneOf(q.text(name), values)
	if err != nil {
		q.refuse(name, err.Error())
	}
	return value
}

// choice is oneOf for values of a named type, the first of which stands for an absent one.
func choice[T ~string](q *query, name string, values []T) T {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return cmp.Or(T(q.oneOf(name, texts...)), values[0])
}

func (q *query) flag(name string) bool { return q.oneOf(name, "true", "false") == "true" }

// moment reads a time, or a date as its start in UTC.
func (q *query) moment(name string) time.Time {
	text := strings.ReplaceAll(q.text(name), " ", "+") // an offset's + arrives as a space unless it was escaped
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if at, err := time.Parse(layout, text); err == nil {
			return at
		}
	}
	if text != "" {
		q.refuse(name, "must be a time such as 2030-01-16T12:00:00Z, or a date such as 2030-01-16")
	}
	return time.Time{}
}

// player reads a player's id, for which me stands when there is a token.
func (q *query) player(name string, c *call) uuid.UUID {
	switch text := q.text(name); text {
	case "":
		return uuid.Nil
	case "me":
		return q.caller(c)
	default:
		id, err := uuid.Parse(text)
		if err != nil || id == uuid.Nil {
			q.refuse(name, "must be a player's id")
		}
		return id
	}
}

// caller is for a value that speaks of the caller, and so needs a token.
func (q *query) caller(c *call) uuid.UUID {
	if c.Player == uuid.Nil {
		q.err = refusal.First(q.err, c.errNoPlayer())
	}
	return c.Player
}
