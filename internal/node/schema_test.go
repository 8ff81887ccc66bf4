package node_test

import (
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
	"parlor/migrations"
)

func TestNodesMigrateTogether(t *testing.T) {
	t.Parallel()
	cfg := node.Config{DatabaseURL: pgtest.NewDatabase(t), Log: slog.New(slog.DiscardHandler)}
	var starting sync.WaitGroup
	for range 4 {
		starting.Go(func() {
			if n, err := node.Open(t.Context(), cfg); err != nil {
				t.Error(err)
			} else {
				n.Close()
			}
		})
	}
	starting.Wait()
	nodetest.SameRows(t, "versions applied twice",
		nodetest.Connect(t, cfg.DatabaseURL).Column(`SELECT version_id FROM schema_versions GROUP BY 1 HAVING count(*) > 1`), nil)
}

func TestAnOlderNodeSavesNothingAndSaysWhy(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	n, db := start(t, url), nodetest.Connect(t, url)
	writes := everyKindOfWrite(t, n)
	db.Exec(`BEGIN; LOCK TABLE schema_versions; INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, true)`) // as a later release migrates
	underWay := make(chan nodetest.Answer, 1)
	go func() { underWay <- n.Send(t.Context(), signUp) }()
	db.AwaitBlocked()
	db.Exec(`COMMIT`)
	before := pgtest.Contents(t, url)

	const why = "has been upgraded, and this node has not"
	expect(t, <-underWay, 503, why)
	expect(t, n.Send(t.Context(), get("/readyz")), 503, why)
	for _, w := range writes {
		expect(t, w.Send(t.Context(), w.Request), 503, why)
	}
	n.Must(t, get("/v1/tables"))
	nodetest.SameRows(t, "the database", pgtest.Contents(t, url), before)
	nodetest.SameRows(t, "new players", db.Column(`SELECT id FROM players WHERE name = 'Cy'`), nil)
	if err := n.Store.Ping(t.Context()); !strings.Contains(fmt.Sprint(err), fmt.Sprint("version 9999, and this parlor knows only up to ", migrations.Latest())) {
		t.Errorf("the log is told %v", err)
	}
	expectNoStart(t, url, "version 9999")
}

func TestNoTimeLimitEndsAMigration(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	db := nodetest.Connect(t, url)
	db.Exec(`BEGIN; CREATE TABLE players ()`) // for which the first migration waits
	opened := make(chan error, 1)
	go func() {
		const limits = "&idle_in_transaction_session_timeout=300&lock_timeout=300&statement_timeout=1000"
		n, err := node.Open(t.Context(), node.Config{DatabaseURL: url + limits, Log: slog.New(slog.DiscardHandler)})
		if opened <- err; err == nil {
			n.Close()
		}
	}()
	db.AwaitBlocked()
	time.Sleep(1200 * time.Millisecond)
	nodetest.SameRows(t, "holders of the migration's lock", db.Column(`
		SELECT count(*) FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory' AND granted AND datname = current_database()`), []string{"1"})
	db.Exec(`ROLLBACK`)
	nodetest.Check(t, <-opened)
}

func testNoIsolationLevelSharesAUsername(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	server.Set("default_transaction_isolation", "repeatable read")
	n, db := start(t, server.URLVia(via(t, server))), nodetest.Connect(t, server.URL())
	players, answers := []nodetest.Client{n.SignUp(t, "Ada"), n.SignUp(t, "Bo")}, make(chan nodetest.Answer, 2)
	db.Exec(`BEGIN; SELECT FROM players FOR UPDATE`) // so that both have begun before either commits
	for _, p := range players {
		go func() {
			answers <- p.Send(t.Context(), nodetest.Request{Route: "PUT /v1/players/me/login", Body: `{"username": "ada", "password": "long enough"}`})
		}()
	}
	nodetest.Await(t, "both to wait", func() bool { return len(db.Column(`SELECT pid FROM pg_locks WHERE NOT granted`)) == 2 })
	db.Exec(`ROLLBACK`)
	if a, b := <-answers, <-answers; a.Status+b.Status != 200+409 {
		t.Errorf("got %v and %v, want one refused", a, b)
	}
}

func TestSupabasesRolesGetNoTable(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	db := nodetest.Connect(t, server.URL())
	db.Exec(`CREATE ROLE anon; CREATE ROLE authenticated; CREATE ROLE service_role;
		ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon, authenticated, service_role;
		ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON SEQUENCES TO anon, authenticated, service_role;
		CREATE TABLE theirs (id serial)`)
	granted := func(role string) []string {
		return db.Column(`SELECT DISTINCT relname FROM pg_class, aclexplode(relacl) WHERE grantee = $1::regrole ORDER BY 1`, role)
	}
	for range 2 {
		start(t, server.URL()).Stop()
		for _, role := range []string{"anon", "authenticated"} {
			nodetest.SameRows(t, role+" may use", granted(role), []string{"theirs", "theirs_id_seq"})
		}
		db.Exec(`GRANT SELECT ON events TO anon`) // as an earlier release left it
	}
	if got := granted("service_role"); len(got) < len(migrations.Tables(migrations.Latest())) {
		t.Errorf("another role keeps only %q", got)
	}
}
