package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"parlor/internal/games"
)

// page is a request that a frontend makes, and that must cost no more as the data grows.
type page struct {
	name string
	time func(*visitor) (time.Duration, error) // fails on a wrong answer
}

var pages = []page{
	{"Lobby", func(v *visitor) (time.Duration, error) { return v.list(regular, "/v1/tables", pageSize) }},
	{"History", func(v *visitor) (time.Duration, error) {
		return v.list(regular, "/v1/players/me/games", min(pageSize, v.regularGames))
	}},
	{"Stats", func(v *visitor) (time.Duration, error) {
		return v.list(regular, "/v1/players/me/stats", len(games.Catalog().Kinds()))
	}},
	{"Leaderboard", func(v *visitor) (time.Duration, error) {
		return v.list(regular, "/v1/leaderboards/yahtzee?by=points", pageSize)
	}},
	{"Inbox", func(v *visitor) (time.Duration, error) {
		return v.list(busy, "/v1/players/me/inbox", v.runningGames+invitationsEach)
	}},
	{"Seek that starts a game", (*visitor).joinSeek},
}

// visitor is a connection to a node that serves an archive.
type visitor struct {
	*client
	*archive
}

// timed makes a request as one of the sample's players. Decoding the answer is not timed.
func (v *visitor) timed(player int, method, path, body string) (a answer, took time.Duration, err error) {
	v.token = v.players[player].token
	sent := time.Now()
	text, err := v.do(method, path, body)
	took = time.Since(sent)
	if err == nil {
		err = json.Unmarshal(text, &a)
	}
	return a, took, err
}

func (v *visitor) list(player int, path string, items int) (time.Duration, error) {
	got, took, err := v.timed(player, http.MethodGet, path, "")
	if err == nil && len(got.Items) != items {
		err = fmt.Errorf("%s lists %d items, not %d", path, len(got.Items), items)
	}
	return took, err
}

// joinSeek times the second of two seeks. The seeker then leaves, so that the next seek is no repetition.
func (v *visitor) joinSeek() (time.Duration, error) {
	waiting, _, err := v.timed(rival, http.MethodPost, "/v1/seeks", duelSeek)
	if err != nil {
		return 0, err
	}
	got, took, err := v.timed(seeker, http.MethodPost, "/v1/seeks", duelSeek)
	if err != nil {
		return 0, err
	}
	if waiting.Status != "open" || got.ID != waiting.ID || got.Status != "playing" || len(got.YourMemberIDs) != 1 {
		return 0, fmt.Errorf("the seeks did not start a new game: table %s was %s, and %s is %s", waiting.ID, waiting.Status, got.ID, got.Status)
	}
	_, err = v.do(http.MethodDelete, "/v1/tables/"+got.ID+"/members/"+got.YourMemberIDs[0], "")
	return took, err
}
