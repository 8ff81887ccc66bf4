package main

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Fatalf("got %v, want an error with %q", err, text)
	}
}

// startNode serves Parlor in this process, which the meters then leave out.
func startNode(t *testing.T) (*server, *database) {
	t.Helper()
	url := pgtest.NewDatabase(t)
	n := nodetest.Start(t, node.Config{DatabaseURL: url})
	pool, err := pgxpool.New(context.Background(), url)
	must(t, err)
	t.Cleanup(pool.Close)
	return &server{address: strings.TrimPrefix(n.URL, "http://")}, &database{Pool: pool, url: url}
}

func connect(t *testing.T, address string) *client {
	t.Helper()
	c, err := dial(t.Context(), address)
	must(t, err)
	t.Cleanup(c.close)
	return c
}

func TestLoadsCountTheMovesInTheLog(t *testing.T) {
	s, db := startNode(t)
	other := nodetest.Start(t, node.Config{DatabaseURL: db.url})
	nodes := []string{s.address, strings.TrimPrefix(other.URL, "http://")}
	for _, ld := range []load{{seats: 1}, {seats: 4, streaming: true}} {
		ld.tables = 2
		var (
			r      result
			played map[string]int
			err    error
		)
		// A slow machine may still be seating the players when a short window closes.
		for ld.duration = 100 * time.Millisecond; len(played) < ld.tables; ld.duration *= 2 {
			r, played, err = ld.run(t.Context(), nodes, &meter{})
			must(t, err)
		}
		must(t, checkMoves(t.Context(), db, played))
		answered := 0
		for table, moves := range played {
			answered += moves
			wantError(t, checkMoves(t.Context(), db, map[string]int{table: moves - 1}), "wrong at 1 of 1 tables")
		}
		if len(r.times) > answered {
			t.Errorf("timed %d moves, and %d were answered", len(r.times), answered)
		}
	}
}

func TestAStreamMustGetEveryEventOnce(t *testing.T) {
	const game = "event: game\ndata: {\"seq\":3}\n\n"
	for want, frames := range map[string]string{
		"event 3 after 1":         "id: 3\ndata: {}\n\n" + game,
		"event 2 after 2":         "id: 2\ndata: {}\n\nid: 2\ndata: {}\n\n" + game,
		"game at 3 after event 2": "id: 2\ndata: {}\n\n" + game,
	} {
		conn, _ := net.Pipe()
		s := stream{client: &client{conn: conn}, lines: bufio.NewScanner(strings.NewReader(frames)), seq: 1}
		wantError(t, s.awaitGame(3), want)
		s.close()
	}
}

func TestLogCheckNoticesALoss(t *testing.T) {
	s, db := startNode(t)
	for name, lost := range map[string]string{
		"one move":           `seq = 10`,
		"the last moves":     `seq > 70`,
		"the start of a log": `seq = 1`,
		"a whole table":      `true`,
	} {
		t.Run(name, func(t *testing.T) {
			c := connect(t, s.address)
			must(t, c.signUp())
			g := newGroup(c, c.token)
			must(t, g.playNew(t.Context(), yahtzeeTable))
			must(t, checkMoves(t.Context(), db, g.played))

			_, err := db.Exec(t.Context(), `DELETE FROM events WHERE table_id = $1 AND `+lost, g.table)
			must(t, err)
			wantError(t, checkMoves(t.Context(), db, g.played), "wrong at 1 of 1 tables")
		})
	}
}

func TestDriverCountsNoMoveThatFailed(t *testing.T) {
	for want, status := range map[string]int{"did not advance": http.StatusOK, "answered 409": http.StatusConflict} {
		stuck := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/rolls") {
				w.WriteHeader(status)
			}
			_, _ = w.Write([]byte(`{"id":"1","seq":3,"prompt":1}`))
		}))
		t.Cleanup(stuck.Close)
		c := connect(t, stuck.Listener.Addr().String())
		g := newGroup(c, "token")
		g.open.Store(true)
		wantError(t, g.playNew(t.Context(), yahtzeeTable), want)
		if len(g.times) > 0 || len(g.played) > 0 {
			t.Error("the move was counted")
		}
	}
}

func TestVotesReachEveryStream(t *testing.T) {
	s, db := startNode(t)
	_, _, err := holdBallots(t.Context(), s, db, 4, 3)
	must(t, err)
}

func TestEndpointsAreRightOnCopiesOfTheSample(t *testing.T) {
	s, db := startNode(t)
	d := &dataset{db: db, sample: sample{regularGames: 2, casualPlayers: 8, runningGames: 2, waitingSeeks: 2}}
	must(t, d.playSample(t.Context(), s.address))
	must(t, d.multiply(t.Context(), 6)) // enough to fill a page of the leaderboard
	wantError(t, d.checkCopies(t.Context(), 7), "seeding stored")
	c := connect(t, s.address)
	r := &reader{c, d}
	for _, e := range slices.Concat(endpoints, endpoints) {
		_, err := e.time(r)
		must(t, err)
	}

	must(t, db.execAll(t.Context(), `DELETE FROM invitations`))
	_, err := r.list(busy, "/v1/players/me/inbox", d.runningGames+invitationsEach)
	wantError(t, err, "lists 2 items")

	_, _, err = r.timed(seeker, http.MethodPost, "/v1/seeks", duelSeek)
	must(t, err)
	_, err = r.joinSeek()
	wantError(t, err, "did not start a new game")
}
