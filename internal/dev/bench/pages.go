package main

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"parlor/internal/games"
	"parlor/internal/stats"
)

// page is a request that a frontend makes, and that must cost no more as the data grows.
type page struct {
	name       string
	player     int    // of the sample, who asks
	method     string // "" for GET
	path, body string
	check      check
	prepare    func(*visitor) error // before each request, and not timed; may be nil
}

// check refuses a wrong answer.
type check func(v *visitor, got answer) error

const (
	ownStanding = "/v1/leaderboards/yahtzee/players/me?by=points"
	busyInApp   = "/v1/app/players/player1"
)

var pages = []page{
	{name: "Lobby", player: regular, path: "/v1/tables", check: lists(pageSize)},
	{name: "Joinable tables", player: regular, path: "/v1/tables?joinable=true", check: lists(pageSize)},
	{name: "History page", player: regular, path: "/v1/players/me/games", check: lists(pageSize)},
	{name: "Stats", player: regular, path: "/v1/players/me/stats", check: lists(len(games.Catalog().Kinds()))},
	{name: "Progress, read before", player: regular, path: "/v1/players/me/progress?kind=yahtzee", check: covers(stats.ProgressCards)},
	{name: "Leaderboard", player: regular, path: "/v1/leaderboards/yahtzee?by=points", check: lists(pageSize)},
	{name: "Own standing, mid-board", player: middling, path: ownStanding, check: ranks(middling)},
	{name: "Own standing, counted from the top", player: climber, path: ownStanding, check: ranks(climber)},
	{name: "One app's leaderboard", player: app, path: "/v1/leaderboards/yahtzee?by=points&app=me", check: lists(casualPlayers)},
	{name: "Reading an app's player", player: app, path: busyInApp, check: is(busy)},
	{name: "Putting one", player: app, method: http.MethodPut, path: busyInApp, body: `{"name":"Player"}`, check: is(busy)},
	{name: "A token for one", player: app, method: http.MethodPost, path: "/v1/app/players/player50/tokens", check: is(casualPlayers)},
	{name: "Inbox", player: busy, path: "/v1/players/me/inbox", check: lists(runningGames + invitationsEach)},
	{name: "Seek that makes a table", player: seeker, method: http.MethodPost, path: "/v1/seeks", body: duelSeek, check: seats(1, "open"), prepare: (*visitor).leaveSought},
	{name: "Seek that joins one", player: seeker, method: http.MethodPost, path: "/v1/seeks", body: duelSeek, check: seats(2, "playing"), prepare: (*visitor).awaitSeeker},
}

func lists(items int) check {
	return func(_ *visitor, got answer) error {
		if len(got.Items) != items {
			return fmt.Errorf("it lists %d items, not %d", len(got.Items), items)
		}
		return nil
	}
}

func covers(cards int) check {
	return func(_ *visitor, got answer) error {
		if list, _ := got.Games.([]any); len(list) != cards {
			return fmt.Errorf("it covers %d games, not %d", len(list), cards)
		}
		return nil
	}
}

func is(player int) check {
	return func(v *visitor, got answer) error {
		if id := cmp.Or(got.ID, got.Player.ID); id != v.players[player].id {
			return fmt.Errorf("it is about player %s, not %s", id, v.players[player].id)
		}
		return nil
	}
}

func ranks(player int) check {
	return func(v *visitor, got answer) error {
		if got.Rank != v.ranks[player] {
			return fmt.Errorf("it gives rank %d, not %d", got.Rank, v.ranks[player])
		}
		return nil
	}
}

// seats checks the table that a seek found, and notes it for leaveSought.
func seats(members int, status string) check {
	return func(v *visitor, got answer) error {
		if len(got.Members) != members || got.Status != status || len(got.YourMemberIDs) != 1 {
			return fmt.Errorf("its table is %s with %d members, not %s with %d", got.Status, len(got.Members), status, members)
		} else if got.ID == v.sought.ID {
			return fmt.Errorf("it repeated the seek at table %s", got.ID)
		}
		v.sought = got
		return nil
	}
}

// visitor is a connection to a server on an archive.
type visitor struct {
	*client
	*archive
}

// ask prepares for a page and requests it. It calls ready, if any, between the two.
func (v *visitor) ask(p page, ready func() error) (took time.Duration, err error) {
	if p.prepare != nil {
		err = p.prepare(v)
	}
	if err == nil && ready != nil {
		err = ready()
	}
	if err != nil {
		return 0, err
	}
	v.token = v.players[p.player].token
	got, took, err := v.timeDo(cmp.Or(p.method, http.MethodGet), p.path, p.body)
	if err == nil {
		err = p.check(v, got)
	}
	if err != nil {
		return 0, fmt.Errorf("%s, with %s: %w", p.name, v.name, err)
	}
	return took, nil
}

// leaveSought cancels the seeker's last seek or resigns its game, so that the next is no repetition.
func (v *visitor) leaveSought() error {
	if v.sought.ID == "" {
		return nil
	}
	v.token = v.players[seeker].token
	_, err := v.do(http.MethodDelete, "/v1/tables/"+v.sought.ID+"/members/"+v.sought.YourMemberIDs[0], "")
	return err
}

// awaitSeeker has the rival wait at a table for the seeker's next seek.
func (v *visitor) awaitSeeker() error {
	if err := v.leaveSought(); err != nil {
		return err
	}
	v.token = v.players[rival].token
	_, err := v.post("/v1/seeks", duelSeek)
	return err
}
