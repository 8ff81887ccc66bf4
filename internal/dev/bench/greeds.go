package main

import (
	"context"
	"net/http"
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
	// probe is sent steadily from another address, where what the case crowds out is not a move.
	probe *request
}

// greeds each exhaust something different.
var greeds = []greed{
	{name: "votes", what: "Storage: every seat at Blackjack votes 100 times a ballot", prepare: voting, writes: true},
	{name: "replay", what: "Reading a long log: 12 connections loop `replay?limit=1` on such a game", prepare: replaying},
	{name: "analysis", what: "Large answers: 12 connections loop that game's cached analysis", prepare: cachedAnalysis},
	{name: "stream", what: "Streams: one connection loops `stream?after=0&steps=true`", prepare: stepping},
	{
		name: "bots", what: "Bots in a request: five guests start and resign 99 with seven hard bots",
		prepare: resigning, expected: http.StatusConflict, writes: true,
	},
	{
		name: "abandoned", what: "Bots after a deadline: they start such games, and leave them to a 1 s clock",
		prepare: abandoning, expected: http.StatusConflict, writes: true,
	},
	{name: "lobby", what: "Lists: 100 connections loop a lobby of Blackjack tables with 99 bots", prepare: browsing},
	{name: "sign-ins", what: "Password hashes: 140 connections loop wrong sign-ins", prepare: guessing, expected: http.StatusUnauthorized},
}
