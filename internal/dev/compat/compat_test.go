// Package compat_test guards what earlier releases wrote, and the documented way to back it up.
package compat_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/export"
	"parlor/internal/games"
	"parlor/internal/node"
	"parlor/internal/platform/localpg"
)

var write = flag.String("write", "", "first write the fixture of this new release, such as v2")

func TestMain(m *testing.M) { pgtest.Main(m) }

const login = `{"username": "ada", "password": "only in this fixture"}`

// manifest is what a client knew when a fixture was written.
type manifest struct {
	At       time.Time
	Token    string
	Finished map[string]string        // game ids, by kind
	Running  map[string]nodetest.Game // by kind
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
	m.At = time.Now().UTC()
	return m
}

// shell runs a script in dir, with PostgreSQL's own programs.
func shell(t *testing.T, dir, script string, env ...string) []byte {
	t.Helper()
	psql, err := localpg.Program(t.Context(), "", "psql")
	nodetest.Check(t, err)
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	cmd.Env = append(append(os.Environ(), env...), "PATH="+filepath.Dir(psql)+string(filepath.ListSeparator)+os.Getenv("PATH"))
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
	nodetest.Check(t, os.MkdirAll(filepath.Dir(dir), 0o755))
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatalf("a fixture is never overwritten: %v", err)
	}
	url := pgtest.NewDatabase(t)
	n := nodetest.Start(t, node.Config{DatabaseURL: url})
	m := populate(t, n)
	save := func(name string, data []byte) { nodetest.Check(t, os.WriteFile(filepath.Join(dir, name), data, 0o644)) }
	for kind, id := range m.Finished {
		save(kind+".json", n.Export(t, id))
	}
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
	releases, err := os.ReadDir("testdata")
	if len(releases) == 0 {
		t.Fatalf("there are no fixtures (%v)", err)
	}
	for _, release := range releases {
		dir := filepath.Join("testdata", release.Name())
		t.Run(release.Name()+" plays on", func(t *testing.T) { playsOn(t, dir) })
		dumps, _ := filepath.Glob(filepath.Join(dir, "*.sql"))
		for _, dump := range dumps {
			t.Run(dump+" rebuilds to the same rows", func(t *testing.T) {
				url := load(t, dump)
				n, db := nodetest.Open(t, node.Config{DatabaseURL: url}), nodetest.Connect(t, url)
				stored := db.Derived()
				nodetest.Check(t, n.Admin.Rebuild(t.Context(), func(admin.Progress) {}))
				nodetest.SameRows(t, "after a rebuild", db.Derived(), stored)
			})
		}
		t.Run(release.Name()+" years later", func(t *testing.T) {
			n, m := restore(t, dir, 10*365*24*time.Hour)
			for _, g := range m.Running {
				nodetest.Await(t, "an old deadline to be seen to", func() bool {
					return nodetest.Call[nodetest.Game](t, n.Client, nodetest.Get(g.Path())).Seq > g.Seq
				})
			}
		})
	}
}

// load returns a new database that holds a fixture.
func load(t *testing.T, dump string) (url string) {
	url = pgtest.NewDatabase(t)
	shell(t, ".", `psql --no-psqlrc --set=ON_ERROR_STOP=1 --file="$DUMP" "$URL"`, "URL="+url, "DUMP="+dump)
	return url
}

// restore starts a node on a fixture, with its clock that long after the fixture was written.
func restore(t *testing.T, dir string, later time.Duration) (*nodetest.Node, manifest) {
	var m manifest
	nodetest.Check(t, json.Unmarshal(read(t, dir, "manifest.json"), &m))
	url, started := load(t, filepath.Join(dir, "database.sql")), time.Now()
	return nodetest.Start(t, node.Config{DatabaseURL: url, Now: func() time.Time { return m.At.Add(later + time.Since(started)) }}), m
}

func playsOn(t *testing.T, dir string) {
	n, m := restore(t, dir, 0)
	ada := nodetest.Client{URL: n.URL, Token: m.Token}
	n.Must(t, nodetest.Post("/v1/tokens", login))
	for kind, id := range m.Finished {
		ada.Must(t, nodetest.Get("/v1/games/"+id+"/replay"))
		var then, now bytes.Buffer
		for transcript, data := range map[io.Writer][]byte{&then: read(t, dir, kind+".json"), &now: ada.Export(t, id)} {
			nodetest.Check(t, export.Transcript(transcript, games.Catalog(), nodetest.Verify(t, data)))
		}
		if then.String() != now.String() {
			t.Errorf("%s now reads\n%s\nand was exported as\n%s", kind, &now, &then)
		}
		g := nodetest.Call[nodetest.Game](t, ada, nodetest.Get(m.Running[kind].Path()))
		if g.Seq != m.Running[kind].Seq || g.Over() {
			t.Fatalf("%s is %+v, and was left as %+v", kind, g, m.Running[kind])
		}
		ada.Export(t, ada.Finish(t, g).ID)
	}
	nodetest.Check(t, n.Admin.Rebuild(t.Context(), func(admin.Progress) {}))
}

func TestTheDocumentedBackupRestoresWhole(t *testing.T) {
	section := regexp.MustCompile(`(?s)\n## Backup and restore\n.*?\n## `).Find(read(t, "../../../docs/operations.md"))
	from, to, dir := pgtest.NewDatabase(t), pgtest.NewDatabase(t), t.TempDir()
	m := populate(t, nodetest.Start(t, node.Config{DatabaseURL: from}))
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllSubmatch(section, -1) {
		shell(t, dir, string(block[1]), "DATABASE_URL="+from, "NEW_DATABASE_URL="+to)
	}
	nodetest.SameRows(t, "restored", everything(t, to), everything(t, from))

	ada := nodetest.Client{URL: nodetest.Start(t, node.Config{DatabaseURL: to}).URL, Token: m.Token}
	for _, g := range m.Running {
		ada.Export(t, ada.Finish(t, g).ID)
	}
}

// everything lists a database's indexes, and every row of every table.
func everything(t *testing.T, url string) []string {
	db := nodetest.Connect(t, url)
	all := db.Column(`SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1`)
	for _, name := range db.Column(`SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`) {
		all = append(all, db.Column(`SELECT r::text FROM `+name+` r ORDER BY 1`)...)
	}
	return all
}
