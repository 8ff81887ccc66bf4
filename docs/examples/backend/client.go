package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// client calls Parlor with the app's key.
type client struct{ url, key string }

type request struct {
	as    string // the external id of the user to act as, if any
	route string // a method, and a path under /v1
	body  object
	once  string // the Idempotency-Key, if the request may be made again later
}

type object map[string]any

// problem is a refusal.
type problem struct {
	Status       int
	Code, Detail string
	retryAfter   time.Duration
}

func (p *problem) Error() string { return p.Code + ": " + p.Detail }

// call decodes the answer into out, which may be nil. It waits and tries again when Parlor asks it to.
func (c client) call(ctx context.Context, r request, out any) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	r.once = cmp.Or(r.once, rand.Text())
	for {
		err := c.try(ctx, r, out)
		if err == nil {
			return nil
		}
		if p, ok := errors.AsType[*problem](err); ok && p.retryAfter > 0 {
			select {
			case <-time.After(p.retryAfter):
				continue
			case <-ctx.Done():
			}
		}
		return fmt.Errorf("%s: %w", r.route, err)
	}
}

func (c client) try(ctx context.Context, r request, out any) (err error) {
	var body []byte
	if r.body != nil {
		if body, err = json.Marshal(r.body); err != nil {
			return err
		}
	}
	method, path, _ := strings.Cut(r.route, " ")
	req, err := http.NewRequestWithContext(ctx, method, c.url+"/v1"+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Set("Authorization", "Bearer "+c.key)
	req.Header.Set("Idempotency-Key", r.once)
	if r.as != "" {
		req.Header.Set("Parlor-Player", r.as)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusBadRequest {
		seconds, _ := strconv.Atoi(resp.Header.Get("Retry-After"))
		p := &problem{Status: resp.StatusCode, Code: resp.Status, retryAfter: time.Duration(seconds) * time.Second}
		_ = json.NewDecoder(resp.Body).Decode(p) // a proxy's answer may not be JSON
		return p
	}
	if out == nil {
		return nil
	}
	return json.NewDecoder(resp.Body).Decode(out)
}

// tooLate reports whether a request was refused because its table or game has moved on.
func tooLate(err error) bool {
	p, ok := errors.AsType[*problem](err)
	return ok && (p.Status == http.StatusConflict || p.Status == http.StatusNotFound)
}
