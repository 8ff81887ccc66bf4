package compat_test

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/node"
)

// tables.sql holds version 1's tables in each state that a migration must tell apart, named for it.
func TestTheFirstReleasesTablesSayWhatTheyDidNotStore(t *testing.T) {
	t.Parallel()
	url, written := load(t, "testdata/v1/tables.sql"), time.Date(2026, time.December, 26, 8, 50, 0, 0, time.UTC)
	n := nodetest.Start(t, node.Config{DatabaseURL: url, Now: func() time.Time { return written }})
	bob := n.Client
	bob.Token = nodetest.Call[struct{ Token string }](t, bob, nodetest.Post("/v1/tokens", `{"username": "bob", "password": "only in this fixture"}`)).Token
	type member struct {
		Name        string
		Ready, Left bool
	}
	type list struct {
		Items []struct {
			Name, Status string
			Members      []member
			Reason       string `json:"unranked_reason"`
			Wins, Points int
			Player       member
		}
	}
	joinable := func() (tables []string) {
		for _, item := range nodetest.Call[list](t, bob, nodetest.Get("/v1/tables?joinable=true")).Items {
			tables = append(tables, fmt.Sprint(item.Name, item.Members))
		}
		return tables
	}
	const stranded = "Stranded[{Gus false true} {Cyd true false}]"
	nodetest.Await(t, "the host who signed out to leave", func() bool { return joinable()[0] == stranded })
	nodetest.SameRows(t, "joinable", joinable()[1:], []string{
		"Resigned[{Ada false false} {Bob false false} {Cyd true false}]", "Waiting[{Ada true false} {Baron Toldyouso true false} {Bob true false}]",
	})

	var reasons, board []string
	for _, item := range nodetest.Call[list](t, bob, nodetest.Get("/v1/players/me/games?kind=yahtzee")).Items {
		reasons = append(reasons, item.Reason)
	}
	nodetest.SameRows(t, "reasons", reasons, []string{"local_member", "house_rules", "easy_bot", "private", "practice", ""})

	// Ada resigned after five boxes each, which now would give Bob the win, and her no points.
	for _, item := range nodetest.Call[list](t, bob, nodetest.Get("/v1/leaderboards/yahtzee?by=points")).Items {
		board = append(board, fmt.Sprint(item.Player.Name, " ", item.Wins, " ", item.Points))
	}
	nodetest.SameRows(t, "the board", board, []string{"Ada 0 36"})
}
