package main

import (
	"context"
	"net/http"
	"strings"

	"github.com/google/uuid"
)

// signUpPlainly makes the client a new player who uses net/http, as an ordinary Go program would.
func (c *client) signUpPlainly() error {
	c.plain = &http.Client{Transport: &http.Transport{ResponseHeaderTimeout: patience}}
	return c.signUp()
}

func (c *client) exchangePlainly(method, path, body string) (status int, err error) {
	request, err := http.NewRequestWithContext(context.Background(), method, "http://"+c.host+path, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Idempotency-Key", uuid.NewString())
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := c.plain.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = c.body.ReadFrom(response.Body)
	return response.StatusCode, err
}
