//go:build citus && unix

// These tests need Citus, which make test does not ask for. make check-citus runs them.

package node_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
	"parlor/internal/platform/wake"
)

// gameOn begins games until one lies on a worker.
func gameOn(t *testing.T, c *pgtest.Citus, worker *pgtest.Server, begin func() nodetest.Game) nodetest.Game {
	t.Helper()
	db := nodetest.Connect(t, c.URL())
	for {
		g := begin()
		port := db.Column(`SELECT nodeport FROM pg_dist_shard_placement WHERE shardid = get_shard_id_for_distribution_column('events', $1::uuid)`, g.TableID)
		if strings.HasSuffix(worker.Addr(), ":"+port[0]) {
			return g
		}
	}
}

func TestCitusPlaysOnWithAWorkerDown(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 2)
	up, down, n := c.Workers[0], c.Workers[1], start(t, c.URL())
	ada := n.SignUp(t, "Ada")
	begin := func(table string) func() nodetest.Game { return func() nodetest.Game { return ada.Begin(t, table) } }
	const timed = `{"kind": "yahtzee", "name": "Timed", "move_seconds": 5, "bots": [{}], "bot_delay_ms": 1}`
	living := gameOn(t, c, up, begin(`{"kind": "yahtzee", "name": "Living", "clock": false, "bots": [{}], "bot_delay_ms": 1}`))
	lapsing, away := gameOn(t, c, up, begin(timed)), gameOn(t, c, down, begin(timed))
	down.Crash()

	// A new node knows neither the player nor the games.
	first := ada
	ada = ada.At(start(t, c.URL()).Client)
	for range 3 {
		nodetest.Await(t, "the bot's turn to end", func() bool {
			living = nodetest.Call[nodetest.Game](t, ada, get(living.Path()))
			return slices.Contains(living.Waiting, 0)
		})
		living = nodetest.Call[nodetest.Game](t, ada, post(living.Path()+"/rolls", ""))
		living.Actions = []string{"score"}
		ada.Step(t, living)
	}
	roll := nodetest.Request{Route: "POST " + away.Path() + "/rolls", Key: "once"}
	for _, client := range []nodetest.Client{first, ada} {
		expect(t, client.Send(t.Context(), roll), 503, "unavailable")
		expect(t, client.Send(t.Context(), get("/readyz")), 200, "")
	}
	nodetest.Await(t, "the heads of the tables within reach", func() bool {
		heads, err := n.Store.Heads(t.Context(), []uuid.UUID{uuid.MustParse(living.TableID), uuid.MustParse(away.TableID)})
		return err != nil && len(heads) == 1 && heads[0].TableID.String() == living.TableID
	})
	events := func(g nodetest.Game) string { return string(ada.Must(t, get("/v1/tables/"+g.TableID+"/events")).Body) }
	nodetest.Await(t, "a deadline to pass as usual", func() bool { return strings.Contains(events(lapsing), "timed_out") })
	time.Sleep(4 * time.Second) // so that the other has passed too, and long ago

	down.Start()
	for _, client := range []nodetest.Client{ada, first} { // each node finds out for itself that the worker is back
		nodetest.Await(t, "the roll", func() bool { return client.Send(t.Context(), roll).Says(200, `"rolls_left":2`) })
	}
	if log := events(away); strings.Count(log, `"dice_rolled"`) != 1 || strings.Contains(log, "timed_out") || !strings.Contains(log, "clock_restarted") {
		t.Errorf("want one roll, in a turn whose clock began again, and got %s", log)
	}
}

func TestCitusPlaysOnBesideASilentWorker(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 2)
	ada := start(t, c.URL()).SignUp(t, "Ada")
	begin := func() nodetest.Game { return ada.Begin(t, solo) }
	living, away := gameOn(t, c, c.Workers[0], begin), gameOn(t, c, c.Workers[1], begin)

	pidFile, err := os.ReadFile(filepath.Join(c.Workers[1].Dir(), "postgres", "data", "postmaster.pid"))
	nodetest.Check(t, err)
	processes := slices.Concat(strings.Fields(string(pidFile))[:1], nodetest.Connect(t, c.Workers[1].URL()).Column(`SELECT pid FROM pg_stat_activity`))
	signal := func(s syscall.Signal) {
		for _, text := range processes {
			if pid, err := strconv.Atoi(text); err == nil {
				_ = syscall.Kill(pid, s) // a session may have ended
			}
		}
	}
	signal(syscall.SIGSTOP)
	defer signal(syscall.SIGCONT)

	asking, stop := context.WithCancel(t.Context())
	var crowd sync.WaitGroup
	for i := range 60 { // far more than there are connections
		crowd.Go(func() {
			for wake.Sleep(asking, 100*time.Millisecond) {
				ada.Send(asking, get([]string{away.Path(), away.Path(), "/v1/tables"}[i%3])) // the lobby asks both workers
			}
		})
	}
	inARow := 0
	nodetest.Await(t, "the other worker's table to answer every time", func() bool {
		if inARow++; !ada.Send(t.Context(), get(living.Path())).OK() {
			inARow = 0
		}
		return inARow == 100
	})
	stop()
	crowd.Wait()
	signal(syscall.SIGCONT)
	nodetest.Await(t, "the silent worker's table", func() bool { return ada.Send(t.Context(), post(away.Path()+"/rolls", "")).OK() })
}

func TestCitusAnswersNoWriteWithoutAWorkersStandby(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 1)
	worker := c.Workers[0]
	standby, db := worker.NewStandby(), nodetest.Connect(t, worker.URL())
	writes := everyKindOfWrite(t, start(t, c.URL()))[:3] // the rest are the coordinator's alone
	for _, server := range []*pgtest.Server{c.Server, worker} {
		server.Set("synchronous_commit", "off")
		server.Set("client_min_messages", "error")
	}
	standby.Stop()
	for _, w := range slices.Concat(writes, writes) {
		n := start(t, c.URL())
		if answer := sendCancelling(t, db, write{w.At(n.Client), w.Request}); !answer.Says(503, "unavailable") {
			t.Errorf("%s: got %v, want 503", w.Route, answer)
		}
		n.Stop()
	}
	standby.Start()
	for _, w := range writes {
		nodetest.Await(t, w.Route, func() bool { return w.Send(t.Context(), w.Request).OK() })
	}
}

func TestCitusShowsNoEndWithoutAWorkersStandby(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 1)
	standby, ada := c.Workers[0].NewStandby(), start(t, c.URL()).SignUp(t, "Ada")
	older, g := ada.Begin(t, solo), ada.Begin(t, solo)
	ada.Must(t, resign(older))
	standby.Stop()
	defer cancelWaits(t, c.Workers[0].URL())()
	expect(t, ada.Send(t.Context(), resign(g)), 503, "unavailable")
	n := start(t, c.URL())
	expect(t, n.Send(t.Context(), get(g.Path())), 503, "unavailable")
	n.Export(t, older.ID)
	standby.Start()
	nodetest.Await(t, "the end", func() bool { return n.Send(t.Context(), get(g.Path())).Says(200, `"status":"finished"`) })
}

// Citus knows the levels of messages by their English names. LOG is not among them, as WARNUNG is not.
func TestCitusHearsAWorkersWarningInAnyLanguage(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 1)
	writes, db := everyKindOfWrite(t, start(t, c.URL()))[:2], nodetest.Connect(t, c.URL())
	db.Exec(`CREATE FUNCTION say() RETURNS trigger LANGUAGE plpgsql SET client_min_messages = log AS $$BEGIN RAISE LOG USING ERRCODE = '01000'; RETURN NULL; END$$`)
	db.Exec(`SELECT run_command_on_shards('events', 'CREATE CONSTRAINT TRIGGER say AFTER INSERT ON %s INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION say()')`)
	for _, w := range writes {
		expect(t, w.Send(t.Context(), w.Request), 503, "unavailable")
	}

	db.Exec(`CREATE OR REPLACE FUNCTION say() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE DEBUG 'chatter'; RETURN NULL; END$$`)
	c.Workers[0].Set("client_min_messages", "debug1")
	for _, w := range everyKindOfWrite(t, start(t, c.URL())) {
		w.Must(t, w.Request)
	}
}

// With one worker, nothing but the gate makes Citus commit in two phases.
func TestCitusCommitsOnEveryServerOrOnNone(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 1)
	ada, db := start(t, c.URL()).SignUp(t, "Ada"), nodetest.Connect(t, c.URL())
	table := nodetest.Call[nodetest.Table](t, ada, post("/v1/tables", solo))
	db.Exec(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE disk_full; END$$`)
	db.Exec(`SELECT run_command_on_shards('games', 'CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON %s INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()')`)
	expect(t, ada.Send(t.Context(), post("/v1/tables/"+table.ID+"/games", "")), 503, "unavailable")
	nodetest.SameRows(t, "games", db.Column(`SELECT game_id FROM running_games UNION SELECT id FROM games`), nil)
}

func TestCitusWorkersServeNoNode(t *testing.T) {
	t.Parallel()
	c := pgtest.NewCitus(t, 1)
	start(t, c.URL())
	_, err := node.Open(t.Context(), node.Config{DatabaseURL: c.Workers[0].URL()})
	if !strings.Contains(fmt.Sprint(err), "name its coordinator") {
		t.Errorf("got %v, want to be sent to the coordinator", err)
	}
}
