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

func TestLoadPlaysWholeGames(t *testing.T) {
	s, db := startNode(t)
	r, tables, err := load{clients: 2, duration: 200 * time.Millisecond}.play(t.Context(), s.address, &meter{})
	must(t, err)
	if len(tables) < 2 || len(r.times) > len(tables)*movesPerGame {
		t.Errorf("counted %d moves at %d tables", len(r.times), len(tables))
	}
	must(t, checkLog(t.Context(), db, tables))
}

func TestFoursSeeEveryMove(t *testing.T) {
	s, db := startNode(t)
	other := nodetest.Start(t, node.Config{DatabaseURL: db.url})
	f := fours{load{clients: 2, duration: 500 * time.Millisecond}, []string{s.address, strings.TrimPrefix(other.URL, "http://")}, true}
	_, played, err := f.play(t.Context(), &meter{})
	must(t, err)
	must(t, checkMoves(t.Context(), db, played))
	for table := range played {
		wantError(t, checkMoves(t.Context(), db, map[string]int{table: played[table] - 1}), "wrong at 1 of 1 tables")
	}
}

func TestAScreenMustGetEveryEventOnce(t *testing.T) {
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
			c, err := dial(t.Context(), s.address)
			must(t, err)
			defer c.close()
			must(t, c.signUp())
			player := solo{client: c}
			must(t, player.playNew(soloTable))
			must(t, checkLog(t.Context(), db, player.tables))

			_, err = db.Exec(t.Context(), `DELETE FROM events WHERE table_id = $1 AND `+lost, player.tables[0])
			must(t, err)
			wantError(t, checkLog(t.Context(), db, player.tables), "wrong at 1 of 1 tables")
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
		c, err := dial(t.Context(), stuck.Listener.Addr().String())
		must(t, err)
		t.Cleanup(c.close)
		player := solo{client: c, moved: func(time.Duration) { t.Error("the move was counted") }}
		wantError(t, player.playNew(soloTable), want)
	}
}

func TestVotesReachEveryStream(t *testing.T) {
	s, db := startNode(t)
	_, err := holdBallots(t.Context(), s, db, 4, 3)
	must(t, err)
}

func TestPagesAreRightOnCopiesOfTheSample(t *testing.T) {
	s, db := startNode(t)
	players, err := playSample(t.Context(), s.address, db)
	must(t, err)
	must(t, settleSample(t.Context(), db))
	must(t, multiply(t.Context(), db, 2))
	wantError(t, checkCopies(t.Context(), db, 3), "seeding stored")
	a := &archive{db: db, players: players}
	must(t, a.placePlayers(t.Context()))
	must(t, a.timeMilestones(t.Context(), 1))
	c, err := dial(t.Context(), s.address)
	must(t, err)
	defer c.close()
	v, named := &visitor{c, a}, map[string]page{}
	for _, p := range slices.Concat(pages, pages) {
		_, err := v.ask(p, nil)
		must(t, err)
		named[p.name] = p
	}

	must(t, db.execAll(t.Context(), `DELETE FROM invitations`, `UPDATE standings SET points = 0`))
	for name, want := range map[string]string{
		"Inbox":                   "lists 20 items",
		"Own standing, mid-board": "gives rank 1,",
		"Seek that makes a table": "is playing",
		"Seek that joins one":     "repeated the seek",
	} {
		p := named[name]
		p.prepare = nil
		_, err := v.ask(p, nil)
		wantError(t, err, want)
	}
}
