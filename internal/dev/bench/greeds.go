package main

import (
	"context"
	"net/http"
	"slices"
)

// greed is one way for a client to cost far more than its count of requests.
type greed struct {
	name, what string
	prepare    preparation
	expected   int  // a refusal that belongs to the case
	writes     bool // the database's growth is measured
}

// preparation makes a case's fixture and players.
type preparation func(context.Context, *workshop) (plot, error)

// plot is a case that is ready to run.
type plot struct {
	size string
	run  func(context.Context, *caller) error // until its context ends

	cached string // a path that someone else reads beforehand
	// errands are sent in turn from another address, where what the case crowds out is not a move.
	errands []request
	errand  string // what they are
}

// greeds that share a name are one case at a small size and a large one.
var greeds = []greed{
	{name: "votes", what: "Every seat at Blackjack votes 100 times a ballot", prepare: voting, writes: true},
	{name: "replay", what: "12 connections loop `replay?limit=1` on such a game", prepare: reading("/replay?limit=1")},
	{name: "at", what: "The same with `?at=` its last event but one", prepare: reading("?at={late}")},
	{name: "export", what: "The same with its export", prepare: reading("/export")},
	{name: "cached-analysis", what: "The same with its analysis, which someone has read before", prepare: cachedAnalysis},
	{name: "steps", what: "One connection loops `stream?after=0&steps=true`", prepare: stepping},
	{
		name: "hard-bots", what: "Five guests start and resign 99 with seven hard bots, at 10 requests a second",
		prepare: resigning("hard", 10), expected: http.StatusConflict, writes: true,
	},
	{
		name: "abandoned", what: "They start such games, and leave them to a 1 s clock",
		prepare: abandoning, expected: http.StatusConflict, writes: true,
	},
	{name: "erasure", what: "A player in such games erases themselves, once", prepare: erasing},
	{
		name: "normal-bots", what: "Five guests start and resign 99 with seven normal bots, at 95 requests a second",
		prepare: resigning("normal", 95), expected: http.StatusConflict, writes: true,
	},
	{name: "lobby", what: "100 connections loop a lobby of Blackjack tables with 99 bots", prepare: browsing},
	{name: "analysis", what: "65 connections loop one analysis of 99, which nobody has read before", prepare: analysing},
	{name: "sign-ins", what: "140 connections loop wrong sign-ins", prepare: guessing, expected: http.StatusUnauthorized},
	{name: "streak", what: "One player resigns at five tables at once; only that is timed", prepare: streaking(1000)},
	{name: "streak", what: "The same", prepare: streaking(100_000)},
	{name: "late-retry", what: "One connection loops a retry at a table that has moved on", prepare: retrying(100)},
	{name: "late-retry", what: "The same", prepare: retrying(10_000)},
}

func greedNames() (names []string) {
	for _, g := range greeds {
		names = append(names, g.name)
	}
	return slices.Compact(names)
}
