// Package compat_test guards what earlier releases wrote, and their backups.
package compat_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/export"
	"parlor/internal/games"
	"parlor/internal/node"
	"parlor/internal/platform/localpg"
	"parlor/internal/push"
	"parlor/migrations"
)

var write = flag.String("write", "", "first write the fixture of this new release, such as v4, or only the backup that it lacks")

func TestMain(m *testing.M) { pgtest.Main(m) }

const login = `{"username": "ada", "password": "only in this fixture"}`

// manifest is what a client knew when a fixture was written.
type manifest struct {
	At       time.Time
	Token    string
	Finished map[string]string        // game ids, by the names of their exports
	Running  map[string]nodetest.Game // by kind
	League   string                   // its path

	Readings      []reading
	WebhookSecret string
	Webhooks      map[string]any // the bodies of those that the app refused, by id
}

// populate plays one game of each kind to its end, and leaves another running.
func populate(t *testing.T, n *nodetest.Node) manifest {
	ada := n.SignUp(t, "Ada")
	ada.Must(t, nodetest.Request{Route: "PUT /v1/players/me/login", Body: login})
	m := manifest{Token: ada.Token, Finished: map[string]string{}, Running: map[string]nodetest.Game{}}
	for _, kind := range nodetest.Kinds {
		g := ada.Finish(t, ada.Begin(t, nodetest.AgainstBot(kind)))
		m.Finished[kind] = g.ID
		for g.Over() {
			rematch := nodetest.Request{Route: "POST /v1/tables/" + g.TableID + "/games", Key: g.ID}
			if g = nodetest.Call[nodetest.Game](t, ada, rematch); !g.Over() {
				g = ada.Step(t, g)
			}
		}
		m.Running[kind] = g
	}
	return m
}

// shell runs a script in dir, with PostgreSQL's own programs.
func shell(t *testing.T, dir, script string, env ...string) []byte {
	t.Helper()
	pgDump, err := localpg.Program(t.Context(), "", "pg_dump")
	nodetest.Check(t, err)
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	cmd.Env = append(append(os.Environ(), env...), "PATH="+filepath.Dir(pgDump)+string(filepath.ListSeparator)+os.Getenv("PATH"))
	out, err := cmd.Output()
	nodetest.Check(t, err)
	return out
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	nodetest.Check(t, err)
	return data
}

func writeFixture(t *testing.T, dir string) {
	file := filepath.Join(dir, "parlor.backup")
	if _, err := os.Stat(file); err == nil {
		t.Fatalf("a fixture is never overwritten, and %s exists", file)
	}
	if _, err := os.Stat(dir); err != nil {
		writeDatabase(t, dir)
	}
	parlor(t, "backup", file, load(t, filepath.Join(dir, "database.sql")))
}

func writeDatabase(t *testing.T, dir string) {
	nodetest.Check(t, os.Mkdir(dir, 0o755))
	url, seeds := pgtest.NewDatabase(t), nodetest.Seeds(t)
	var behind atomic.Int64 // the fixture's play begins in the past, and ends in the present
	behind.Store(int64(24 * time.Hour))
	start := func() *nodetest.Node {
		now := func() time.Time { return time.Now().Add(-time.Duration(behind.Load())) }
		return nodetest.Start(t, node.Config{DatabaseURL: url, Now: now, NewSeed: seeds, PushHosts: push.Hosts{pushHost}})
	}
	populateAbsences(t, start, func(d time.Duration) { behind.Add(-int64(d)) })
	behind.Store(0)
	n := start()
	m := populate(t, n)
	populateRoom(t, n, &m)
	populateVariants(t, n, &m)
	populateLeague(t, n, &m)
	populateBetween(t, n, &m)
	save := func(name string, data []byte) { nodetest.Check(t, os.WriteFile(filepath.Join(dir, name), data, 0o644)) }
	for name, id := range m.Finished {
		save(name+".json", nodetest.Client{URL: n.URL, Token: m.Token}.Export(t, id))
	}
	n.Stop()
	m.At = time.Now().UTC()
	db := nodetest.Connect(t, url)
	for _, table := range migrations.Tables(migrations.Latest()) {
		if table != "commit_gate" && table != "unconfirmed_ends" && len(db.Column(`SELECT 1 FROM `+table)) == 0 { // those keep no row for long
			t.Errorf("the fixture holds nothing in %s, so no later migration of it would be tested", table)
		}
	}
	holdsEveryEvent(t, db)
	data, err := json.Marshal(m)
	nodetest.Check(t, err)
	save("manifest.json", data)
	// Comments go, and so does \restrict, which an older psql does not know.
	dump := shell(t, dir, `pg_dump --no-owner --no-privileges "$URL"`, "URL="+url)
	save("database.sql", regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*)\n+`).ReplaceAll(dump, nil))
}

func TestEarlierReleases(t *testing.T) {
	if *write != "" {
		writeFixture(t, filepath.Join("testdata", *write))
	}
	t.Parallel() // only now, since the other tests read what was written
	releases, err := os.ReadDir("testdata")
	if len(releases) == 0 {
		t.Fatalf("there are no fixtures (%v)", err)
	}
	for _, release := range releases {
		dir := filepath.Join("testdata", release.Name())
		database := filepath.Join(dir, "database.sql")
		inParallel(t, release.Name()+" plays on", func(t *testing.T) { playsOn(t, dir, load(t, database)) })
		dumps, _ := filepath.Glob(filepath.Join(dir, "*.sql"))
		for _, dump := range dumps {
			inParallel(t, dump+" rebuilds to the same rows", func(t *testing.T) { rebuildsToTheSameRows(t, load(t, dump)) })
		}
		inParallel(t, release.Name()+" years later", func(t *testing.T) {
			m := readManifest(t, dir)
			n, _ := resume(t, load(t, database), m.At.AddDate(10, 0, 0))
			for _, g := range m.Running {
				nodetest.Await(t, "an old deadline to be seen to", func() bool {
					return nodetest.Call[nodetest.Game](t, n.Client, nodetest.Get(g.Path())).Seq > g.Seq
				})
			}
		})
	}
}

func inParallel(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}

func rebuildsToTheSameRows(t *testing.T, url string) {
	n, db := nodetest.Open(t, node.Config{DatabaseURL: url}), nodetest.Connect(t, url)
	stored := db.Derived()
	nodetest.Check(t, n.Admin.Rebuild(t.Context(), func(admin.Progress) {}))
	nodetest.SameRows(t, "after a rebuild", db.Derived(), stored)
}

// load returns a new database that holds a fixture.
func load(t *testing.T, dump string) (url string) {
	url = pgtest.NewDatabase(t)
	shell(t, ".", `psql --no-psqlrc --set=ON_ERROR_STOP=1 --file="$DUMP" "$URL"`, "URL="+url, "DUMP="+dump)
	return url
}

func readManifest(t *testing.T, dir string) (m manifest) {
	nodetest.Check(t, json.Unmarshal(read(t, dir, "manifest.json"), &m))
	return m
}

// resume starts a node on a fixture's data, with a clock that runs on from the given time.
func resume(t *testing.T, url string, from time.Time) (*nodetest.Node, *backend) {
	started, backend := time.Now(), newBackend(t, http.StatusOK)
	cfg := node.Config{DatabaseURL: url, Now: func() time.Time { return from.Add(time.Since(started)) }}
	idle := nodetest.Open(t, cfg)
	backend.adopt(t, idle.Admin)
	idle.Close()
	return nodetest.Start(t, cfg), backend
}

func playsOn(t *testing.T, dir, url string) {
	m := readManifest(t, dir)
	n, backend := resume(t, url, m.At)
	readsAsBefore(t, n, backend, m)
	ada := nodetest.Client{URL: n.URL, Token: m.Token}
	n.Must(t, nodetest.Post("/v1/tokens", login))
	for name, id := range m.Finished {
		ada.Must(t, nodetest.Get("/v1/games/"+id+"/replay"))
		var then, now bytes.Buffer
		for transcript, data := range map[io.Writer][]byte{&then: read(t, dir, name+".json"), &now: ada.Export(t, id)} {
			nodetest.Check(t, export.Transcript(transcript, games.Catalog(), nodetest.Verify(t, data)))
		}
		if then.String() != now.String() {
			t.Errorf("%s now reads\n%s\nand was exported as\n%s", name, &now, &then)
		}
	}
	for kind, left := range m.Running {
		g := nodetest.Call[nodetest.Game](t, ada, nodetest.Get(left.Path()))
		if g.Seq != left.Seq || g.Over() {
			t.Fatalf("%s is %+v, and was left as %+v", kind, g, left)
		}
		ada.Export(t, ada.Finish(t, g).ID)
	}
	leaguePlaysOn(t, ada, m)
	nodetest.Check(t, n.Admin.Rebuild(t.Context(), func(admin.Progress) {}))
}
