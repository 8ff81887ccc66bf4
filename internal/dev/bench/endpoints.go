package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"parlor/internal/games"
)

// endpoint is a request that a frontend makes, and that must cost no more as the data grows.
type endpoint struct {
	name string
	time func(*reader) (time.Duration, error) // fails on a wrong answer
}

var endpoints = []endpoint{
	{"Lobby", func(r *reader) (time.Duration, error) { return r.list(regular, "/v1/tables", pageSize) }},
	{"History", func(r *reader) (time.Duration, error) {
		return r.list(regular, "/v1/players/me/games", min(pageSize, r.regularGames))
	}},
	{"Stats", func(r *reader) (time.Duration, error) {
		return r.list(regular, "/v1/players/me/stats", len(games.Catalog().Kinds()))
	}},
	{"Leaderboard", func(r *reader) (time.Duration, error) {
		return r.list(regular, "/v1/leaderboards/yahtzee?by=points", pageSize)
	}},
	{"Inbox", func(r *reader) (time.Duration, error) {
		return r.list(busy, "/v1/players/me/inbox", r.runningGames+invitationsEach)
	}},
	{"Standings of a league", func(r *reader) (time.Duration, error) {
		return r.list(regular, r.league.path+"/standings", r.casualPlayers)
	}},
	{"Seek that starts a game", (*reader).joinSeek},
}

// reader is a connection to a node that serves a dataset.
type reader struct {
	*client
	*dataset
}

// timed makes a request as one of the sample's players. Decoding the answer is not timed.
func (r *reader) timed(player int, method, path, body string) (a answer, took time.Duration, err error) {
	r.token = r.players[player].token
	sent := time.Now()
	text, err := r.do(method, path, body)
	took = time.Since(sent)
	if err == nil {
		err = json.Unmarshal(text, &a)
	}
	return a, took, err
}

func (r *reader) list(player int, path string, items int) (time.Duration, error) {
	got, took, err := r.timed(player, http.MethodGet, path, "")
	if err == nil && len(got.Items) != items {
		err = fmt.Errorf("%s lists %d items, not %d", path, len(got.Items), items)
	}
	return took, err
}

// joinSeek times the second of two seeks. The seeker then leaves, so that the next seek is no repetition.
func (r *reader) joinSeek() (time.Duration, error) {
	waiting, _, err := r.timed(rival, http.MethodPost, "/v1/seeks", duelSeek)
	if err != nil {
		return 0, err
	}
	got, took, err := r.timed(seeker, http.MethodPost, "/v1/seeks", duelSeek)
	if err != nil {
		return 0, err
	}
	if waiting.Status != "open" || got.ID != waiting.ID || got.Status != "playing" || len(got.YourMemberIDs) != 1 {
		return 0, fmt.Errorf("the seeks did not start a new game: table %s was %s, and %s is %s", waiting.ID, waiting.Status, got.ID, got.Status)
	}
	_, err = r.do(http.MethodDelete, "/v1/tables/"+got.ID+"/members/"+got.YourMemberIDs[0], "")
	return took, err
}
