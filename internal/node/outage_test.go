package node_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

func expectEnd(t *testing.T, stream *nodetest.Stream) {
	t.Helper()
	if seq, err := stream.Next(); !errors.Is(err, io.EOF) {
		t.Fatalf("the stream gave %d, %v; want a clean end", seq, err)
	}
}

func TestANodeOutlastsItsDatabase(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	ada := start(t, server.URL()).SignUp(t, "Ada")
	there := ada.At(start(t, server.URL()).Client)
	g := ada.Begin(t, solo)
	stream, roll := follow(t, there, g), nodetest.Request{Route: "POST " + g.Path() + "/rolls", Key: "once"}

	server.Crash()
	for _, r := range []nodetest.Request{roll, get(g.Path()), get("/v1/tables"), get("/readyz")} {
		answer := ada.Send(t.Context(), r)
		if expect(t, answer, 503, "unavailable"); answer.Header.Get("Retry-After") == "" {
			t.Errorf("%s has no Retry-After", r.Route)
		}
	}
	ada.Must(t, get("/healthz"))

	server.Start()
	db := nodetest.Connect(t, server.URL())
	nodetest.Await(t, "both listeners", func() bool { return len(db.Column(`SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`)) == 2 })
	nodetest.Await(t, "readiness and the roll", func() bool { return ada.Send(t.Context(), get("/readyz")).OK() && ada.Send(t.Context(), roll).OK() })
	expectEvents(t, stream, g.Seq, g.Seq+1)
}

func TestOnlyTheTokenIsLookedUpForAnUnreadableRequest(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	ada, elsewhere := start(t, server.URL()).SignUp(t, "Ada"), start(t, server.URL())
	g := ada.Begin(t, solo)
	server.Crash()
	for _, r := range []nodetest.Request{
		post(g.Path()+"/rolls", "{"), post("/v1/tables/"+g.TableID+"/members", "{"),
		get("/v1/tables/" + g.TableID + "/events?limit=0"), get("/v1/players/me/games?limit=0"),
	} {
		expect(t, ada.Send(t.Context(), r), 400, "malformed_request")
	}
	longKey := nodetest.Request{Route: "POST " + g.Path() + "/rolls", Key: strings.Repeat("k", 300)}
	expect(t, ada.At(elsewhere.Client).Send(t.Context(), longKey), 503, "unavailable")
}

func TestADatabaseThatWentBackInTime(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	ada, db := start(t, url).SignUp(t, "Ada"), nodetest.Connect(t, url)
	rolled := func() nodetest.Game {
		g := ada.Begin(t, solo)
		ada.Must(t, post(g.Path()+"/rolls", ""))
		return g
	}
	rewind := func(g nodetest.Game) {
		db.Exec(`DELETE FROM events WHERE table_id = $1 AND seq > $2`, g.TableID, g.Seq)
	}

	g := rolled()
	stream := follow(t, ada, g)
	expectEvents(t, stream, g.Seq, g.Seq+1)
	rewind(g)
	expectEnd(t, stream)

	// Here the table is gone altogether.
	g = ada.Begin(t, solo)
	stream = follow(t, ada, g)
	g = ada.Step(t, g)
	expectEvents(t, stream, g.Seq-1, g.Seq)
	db.Exec(`WITH gone AS (DELETE FROM events WHERE table_id = $1) DELETE FROM tables WHERE id = $1`, g.TableID)
	expectEnd(t, stream)

	g = rolled()
	rewind(g)
	expect(t, ada.Send(t.Context(), post(g.Path()+"/scores", `{"category": "chance"}`)), 409, "roll_first")

	// Here another node has since written another event at the same seq.
	g = ada.Step(t, ada.Begin(t, solo))
	freeze := "PUT " + g.Path() + "/frozen-dice"
	ada.Must(t, nodetest.Request{Route: freeze, Body: `{"positions": [0]}`})
	rewind(g)
	ada.At(start(t, url).Client).Must(t, nodetest.Request{Route: freeze, Body: `{"positions": [4]}`})
	expect(t, ada.Send(t.Context(), post(g.Path()+"/rolls", "")), 200, `"frozen":[4]`)
	nodetest.SameRows(t, "logs with gaps", db.Gaps(), nil)
}

func TestShutdownFinishesMovesAndEndsStreams(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	n, db := start(t, url), nodetest.Connect(t, url)
	ada := n.SignUp(t, "Ada")
	g := ada.Begin(t, solo)
	stream, answered := follow(t, ada, g), make(chan nodetest.Answer, 1)

	// The trigger holds the move in its commit, for as long as this session holds the lock.
	db.Exec(`SELECT pg_advisory_lock(1);
		CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
			AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
		CREATE TRIGGER hold BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION hold()`)
	go func() { answered <- ada.Send(t.Context(), post(g.Path()+"/rolls", "")) }()
	db.AwaitBlocked()
	go n.Stop()
	expectEnd(t, stream)
	db.Exec(`SELECT pg_advisory_unlock(1)`)
	expect(t, <-answered, 200, `"rolls_left":2`)
}
