package node_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

const duel = `{"kind": "ninety_nine", "visibility": "public", "move_seconds": 86400}`

func resign(g nodetest.Game) nodetest.Request {
	return nodetest.Request{Route: "POST " + g.Path() + "/resignations", Key: g.ID}
}

// windows are the reads that show a finished game's seed or cards.
func windows(g nodetest.Game) []string {
	return []string{
		g.Path(), g.Path() + "?as_seat=all", g.Path() + "/export", g.Path() + "/analysis", g.Path() + "/events?as_seat=all", g.Path() + "/replay?as_seat=all",
		fmt.Sprintf("/v1/tables/%s/events?after=%d&limit=2", g.TableID, g.Seq),
	}
}

// cancelWaits plays an operator who cancels each commit that waits for the standby, until stop is called.
func cancelWaits(t *testing.T, url string) (stop func()) {
	db, done := nodetest.Connect(t, url), make(chan struct{})
	var cancelling sync.WaitGroup
	cancelling.Go(func() {
		for {
			select {
			case <-done:
				return
			default:
				db.Exec(`SELECT pg_sleep(0.01); SELECT pg_cancel_backend(pid) ` + waitingForStandby)
			}
		}
	})
	return sync.OnceFunc(func() { close(done); cancelling.Wait() })
}

func testNoSeedShowsBeforeItsEndIsConfirmed(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	standby := server.NewStandby()
	url := server.URLVia(via(t, server), via(t, standby))
	first := start(t, url)
	ada, bo := first.SignUp(t, "Ada"), first.SignUp(t, "Bo")
	older := ada.Begin(t, duel, bo)
	bo.Must(t, resign(older))
	g := nodetest.Call[nodetest.Game](t, ada, post("/v1/tables/"+older.TableID+"/games", ""))
	db := nodetest.Connect(t, server.URL())
	seed := db.Column(`SELECT data ->> 'seed' FROM events WHERE type = 'game_started' AND game = 2`)[0]

	stream, polled := follow(t, ada, g), make(chan nodetest.Answer, 1)
	go func() {
		polled <- ada.Send(t.Context(), get(fmt.Sprintf("%s/events?after=%d&wait=30", g.Path(), g.Seq)))
	}()
	standby.Stop()
	stop := cancelWaits(t, server.URL())
	defer stop()
	expect(t, bo.Send(t.Context(), resign(g)), 503, "unavailable")
	nodetest.SameRows(t, "ends on the primary", db.Column(`SELECT count(*) FROM events WHERE type = 'game_finished'`), []string{"2"})

	expect(t, <-polled, 503, "unavailable")
	if seq, err := stream.Next(); err == nil {
		t.Errorf("the stream sent event %d", seq)
	}
	nodes := []*nodetest.Node{first, start(t, url)} // the second has seen no commit fail, and none succeed
	for _, n := range nodes {
		for _, path := range append(windows(g), "/v1/players/me/export") {
			expect(t, ada.At(n.Client).Send(t.Context(), get(path)), 503, "unavailable")
		}
		for _, path := range append(windows(older), "/v1/tables/"+g.TableID) {
			if answer := n.Send(t.Context(), get(path)); !answer.OK() || strings.Contains(string(answer.Body), seed) {
				t.Errorf("%s: got %v, want it without the later game's seed", path, answer)
			}
		}
	}
	ended, err := first.Engine.Table(t.Context(), uuid.MustParse(g.TableID))
	nodetest.Check(t, err)

	stop()
	server.Crash()
	standby.Start()
	standby.Promote()
	for _, n := range nodes {
		nodetest.Await(t, "the game to go on", func() bool { return n.Send(t.Context(), get(g.Path())).Says(200, `"server_seed":null`) })
		expect(t, n.Send(t.Context(), get(g.Path()+"?as_seat=all")), 409, "game_not_over")
	}
	if _, err := first.Engine.Summary(t.Context(), ended, 2); err == nil {
		t.Error("an end that was read before the failover was confirmed after it")
	}
	nodetest.Await(t, "the resignation", func() bool { return bo.Send(t.Context(), resign(g)).Says(200, seed) })
	nodes[1].Export(t, g.ID)
}

func TestAnEndShowsOnceTheStandbyIsBack(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	standby, n, db := server.NewStandby(), start(t, server.URL()), nodetest.Connect(t, server.URL())
	ada := n.SignUp(t, "Ada")
	g := ada.Begin(t, solo)
	standby.Stop()
	expect(t, sendCancelling(t, db, write{ada, resign(g)}), 503, "unavailable")
	standby.Start()
	nodetest.Await(t, "the end", func() bool { return n.Send(t.Context(), get(g.Path())).Says(200, `"status":"finished"`) })
	standby.Stop()
	start(t, server.URL()).Export(t, g.ID)
}

func TestReadingOnFromALostEventIsRefused(t *testing.T) {
	t.Parallel()
	url, metrics := nodetest.NewDatabase(t), nodetest.Listen(t)
	ada := nodetest.Start(t, node.Config{DatabaseURL: url, Metrics: metrics}).SignUp(t, "Ada")
	begun := ada.Begin(t, solo)
	g := ada.Step(t, ada.Step(t, begun))
	paths := []string{"/v1/tables/" + g.TableID + "/events", g.Path() + "/events", g.Path() + "/replay"}
	polls := make(chan nodetest.Answer, 2)
	for _, path := range paths[:2] {
		go func() { polls <- ada.Send(t.Context(), get(fmt.Sprintf("%s?after=%d&wait=30", path, g.Seq))) }()
	}
	scrapes := nodetest.Client{URL: "http://" + metrics.Addr().String()}
	nodetest.Await(t, "both polls to wait", func() bool { return scrapes.Metric(t, "parlor_open_streams") == 2 })

	nodetest.Connect(t, url).Rewind(uuid.MustParse(g.TableID), begun.Seq)
	for range 2 {
		expect(t, <-polls, 409, "log_rewound")
	}
	for _, path := range paths {
		expect(t, ada.Send(t.Context(), get(fmt.Sprintf("%s?after=%d", path, begun.Seq+1))), 409, "log_rewound")
		expect(t, ada.Send(t.Context(), get(fmt.Sprintf("%s?after=%d", path, begun.Seq))), 200, `"items":[]`)
	}
}
