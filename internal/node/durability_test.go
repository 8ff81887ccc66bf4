package node_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// way gives the address at which nodes reach a server.
type way func(*testing.T, *pgtest.Server) string

func directly(_ *testing.T, server *pgtest.Server) string { return server.Addr() }

func TestDurability(t *testing.T) {
	t.Parallel()
	testDurability(t, directly)
}

func testDurability(t *testing.T, via way) {
	for name, test := range map[string]func(*testing.T, way){
		"a crash loses nothing":                     testACrashLosesNothing,
		"no setting weakens a commit":               testNoSettingWeakensACommit,
		"no write succeeds without a standby":       testNoWriteSucceedsWithoutTheStandby,
		"a restart does not make work durable":      testARestartDoesNotMakeWorkDurable,
		"no seed shows before its end is confirmed": testNoSeedShowsBeforeItsEndIsConfirmed,
		"no isolation level shares a username":      testNoIsolationLevelSharesAUsername,
		"waiting commits do not pile up":            testWaitingCommitsDoNotPileUp,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, via)
		})
	}
}

const waitingForStandby = `FROM pg_stat_activity WHERE wait_event = 'SyncRep'`

var signUp = post("/v1/players", `{"name": "Cy"}`)

// write is a request, and who makes it.
type write struct {
	nodetest.Client
	nodetest.Request
}

// everyKindOfWrite sets up writes that can be made in any order.
func everyKindOfWrite(t *testing.T, n *nodetest.Node) []write {
	const login = `{"username": %q, "password": "long enough"}`
	ada := n.SignUp(t, "Ada")
	g, name := ada.Begin(t, solo), ada.Token[len(ada.Token)-12:]
	ada.Must(t, nodetest.Request{Route: "PUT /v1/players/me/login", Body: fmt.Sprintf(login, "a"+name)})
	return []write{
		{ada, nodetest.Request{Route: "POST " + g.Path() + "/rolls", Key: "roll"}},
		{ada, nodetest.Request{Route: "POST /v1/tables", Body: solo, Key: "table"}},
		{ada, nodetest.Request{Route: "POST /v1/tables/" + g.TableID + "/stream-tickets", Key: "ticket"}},
		{ada, nodetest.Request{Route: "PATCH /v1/players/me", Body: `{"name": "Ada L"}`}},
		{n.Client, signUp},
		{n.Client, post("/v1/tokens", fmt.Sprintf(login, "a"+name))},
		{n.SignUp(t, "Bo"), nodetest.Request{Route: "PUT /v1/players/me/login", Body: fmt.Sprintf(login, "b"+name)}},
		{n.SignUp(t, "Di"), nodetest.Request{Route: "DELETE /v1/tokens/current"}},
		{n.SignUp(t, "Ed"), nodetest.Request{Route: "DELETE /v1/players/me"}},
	}
}

// sendCancelling makes a request, while an operator cancels each commit that waits for the standby.
func sendCancelling(t *testing.T, db nodetest.Session, w write) nodetest.Answer {
	answered := make(chan nodetest.Answer, 1)
	go func() { answered <- w.Send(t.Context(), w.Request) }()
	nodetest.Await(t, "an answer", func() bool {
		db.Exec(`SELECT pg_cancel_backend(pid) ` + waitingForStandby)
		return len(answered) > 0
	})
	return <-answered
}

func testACrashLosesNothing(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	server.Set("synchronous_commit", "off")
	server.Set("wal_writer_delay", "10s")
	url := server.URLVia(via(t, server))
	expectAfterCrash := func(sql, want string) {
		t.Helper()
		server.Crash()
		server.Start()
		nodetest.SameRows(t, sql, nodetest.Connect(t, server.URL()).Column(sql), []string{want})
	}
	n := start(t, url)
	expectAfterCrash(`SELECT count(*) FROM pg_tables WHERE tablename = 'players'`, "1")
	nodetest.Await(t, "readiness", func() bool { return n.Send(t.Context(), get("/readyz")).OK() })
	for range 30 {
		nodetest.Await(t, "a sign-up", func() bool { return n.Send(t.Context(), signUp).OK() })
	}
	expectAfterCrash(`SELECT count(*) FROM players`, "30")
}

func testNoSettingWeakensACommit(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	n, db := start(t, server.URLVia(via(t, server))), nodetest.Connect(t, server.URL())
	db.Exec(`CREATE TABLE commits (setting text);
		CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
			AS $$BEGIN INSERT INTO commits VALUES (current_setting('synchronous_commit')); RETURN NULL; END$$`)
	for _, table := range []string{"players", "events", "retry_keys"} {
		db.Exec(`CREATE CONSTRAINT TRIGGER note AFTER INSERT OR UPDATE ON ` + table + ` INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note()`)
	}
	expectCommits := func(n *nodetest.Node, cause, want string) {
		t.Helper()
		for _, w := range everyKindOfWrite(t, n) {
			w.Must(t, w.Request)
		}
		got := db.Column(`WITH noted AS (DELETE FROM commits RETURNING setting) SELECT DISTINCT setting FROM noted`)
		if !slices.Equal(got, []string{want}) {
			t.Errorf("with %s, commits were %q, want %q", cause, got, want)
		}
	}
	for setting, want := range map[string]string{"off": "on", "remote_apply": "remote_apply"} {
		server.Set("synchronous_commit", setting)
		expectCommits(n, "a reload to "+setting, want)
	}
	db.Exec(`ALTER DATABASE parlor SET synchronous_commit = local`)
	expectCommits(start(t, server.URLVia(via(t, server))), "the database's setting", "on")
	db.Exec(`ALTER ROLE parlor SET synchronous_commit = remote_write`)
	expectCommits(start(t, server.URLVia(via(t, server))), "the role's setting", "on")
	expectCommits(start(t, server.URL()+"&synchronous_commit=off"), "the URL's setting", "on") // PgBouncer refuses this itself
}

func testNoWriteSucceedsWithoutTheStandby(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	server.Set("client_min_messages", "error") // which hides the warning of a cancelled commit
	standby, url, db := server.NewStandby(), server.URLVia(via(t, server)), nodetest.Connect(t, server.URL())
	first := start(t, url)
	writes := everyKindOfWrite(t, first)
	standby.Stop()

	// Each try goes to a node that has seen no commit fail. The second finds the first's work done.
	for _, w := range slices.Concat(writes, writes[:len(writes)-2]) { // the last two end their own tokens
		n := start(t, url)
		if answer := sendCancelling(t, db, write{w.At(n.Client), w.Request}); !answer.Says(503, "unavailable") {
			t.Errorf("%s: got %v, want 503", w.Route, answer)
		}
		n.Stop()
	}

	standby.Start()
	for _, w := range writes[:len(writes)-2] {
		nodetest.Await(t, w.Route, func() bool { return w.Send(t.Context(), w.Request).OK() })
	}
	server.Crash()
	standby.Promote()
	nodetest.SameRows(t, "rolls and tables on the standby", nodetest.Connect(t, standby.URL()).Column(
		`SELECT count(*) FROM events WHERE type = 'dice_rolled' UNION ALL SELECT count(*) FROM tables`), []string{"1", "2"})
}

func testARestartDoesNotMakeWorkDurable(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	standby, url := server.NewStandby(), server.URLVia(via(t, server))
	ada := start(t, url).SignUp(t, "Ada")
	g := ada.Begin(t, solo)
	roll := nodetest.Request{Route: "POST " + g.Path() + "/rolls", Key: "once"}
	standby.Stop()

	db, answered := nodetest.Connect(t, server.URL()), make(chan nodetest.Answer, 1)
	go func() { answered <- ada.Send(t.Context(), roll) }()
	nodetest.Await(t, "a commit to wait", func() bool { return len(db.Column(`SELECT pid `+waitingForStandby)) > 0 })
	server.Restart()
	expect(t, <-answered, 503, "unavailable")

	// The move stands on the primary, where a read shows it and a retry finds it.
	nodetest.Await(t, "a read of the move", func() bool { return ada.Send(t.Context(), get(g.Path())).Says(200, `"rolls_left":2`) })
	ada = ada.At(start(t, url).Client)
	expect(t, ada.Send(t.Context(), roll), 503, "unavailable")
	standby.Start()
	nodetest.Await(t, "the move", func() bool { return ada.Send(t.Context(), roll).Says(200, `"rolls_left":2`) })
}

func testWaitingCommitsDoNotPileUp(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	standby, db := server.NewStandby(), nodetest.Connect(t, server.URL())
	addr, hangUp := startRelay(t, via(t, server))
	n := start(t, server.URLVia(addr))
	waiting := func() int { return len(db.Column(`SELECT pid ` + waitingForStandby)) }
	standby.Stop()

	for range 8 {
		before, answered := waiting(), make(chan nodetest.Answer, 1)
		go func() { answered <- n.Send(t.Context(), signUp) }()
		nodetest.Await(t, "an answer, or a commit that waits", func() bool { return len(answered) > 0 || waiting() > before })
		if len(answered) == 0 {
			hangUp()
		}
		expect(t, <-answered, 503, "unavailable")
	}
	if got := waiting(); got > 2 {
		t.Errorf("%d commits wait, want the first and one probe", got)
	}
	nodetest.Await(t, "a read", func() bool { return n.Send(t.Context(), get("/v1/tables")).OK() })
	expect(t, n.Send(t.Context(), get("/readyz")), 503, "unavailable")

	standby.Start()
	nodetest.Await(t, "readiness", func() bool { return waiting() == 0 && n.Send(t.Context(), get("/readyz")).OK() })
	n.Must(t, signUp)
}

// startRelay is a proxy that passes on no request to cancel, so a commit goes on waiting after a hangUp.
func startRelay(t *testing.T, to string) (addr string, hangUp func()) {
	const cancelRequest = "\x04\xd2\x16\x2e"
	listener := nodetest.Listen(t)
	var open sync.Map
	relay := func(node net.Conn) {
		defer node.Close()
		sent := bufio.NewReader(node)
		if header, err := sent.Peek(8); err != nil || string(header[4:]) == cancelRequest {
			return
		}
		if server, err := new(net.Dialer).DialContext(context.Background(), "tcp", to); err == nil {
			defer server.Close()
			open.Store(node, nil)
			go func() { _, _ = io.Copy(node, server); _ = node.Close() }()
			_, _ = io.Copy(server, sent)
		}
	}
	go func() {
		for node, err := listener.Accept(); err == nil; node, err = listener.Accept() {
			go relay(node)
		}
	}()
	return listener.Addr().String(), func() {
		for node := range open.Range {
			_ = node.(net.Conn).Close()
		}
	}
}
