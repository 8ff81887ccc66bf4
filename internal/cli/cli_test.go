package cli_test

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"parlor/internal/cli"
	"parlor/internal/dev/datadir"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

func TestMain(m *testing.M) {
	// A developer's own settings must not point a test at their database.
	for _, setting := range os.Environ() {
		if name, _, _ := strings.Cut(setting, "="); name == "DATABASE_URL" || strings.HasPrefix(name, "PARLOR_") {
			_ = os.Unsetenv(name)
		}
	}
	pgtest.Main(m)
	migrated.Remove()
}

var migrated = datadir.Template{Fill: func(t *testing.T, dir string) {
	run(t, "", 0, "up to date", "migrate", "--data-dir="+dir)
}}

const anyPort = "--listen=127.0.0.1:0"

// run expects a status and a text: on standard output for a success, or else as the one line of standard error.
func run(t *testing.T, in string, status int, text string, args ...string) string {
	t.Helper()
	var out, complaint strings.Builder
	got := cli.Run(t.Context(), args, cli.Streams{In: strings.NewReader(in), Out: &out, Err: &complaint})
	said := out.String()
	if status != 0 {
		if said = complaint.String(); strings.Count(said, "\n") != 1 || !strings.HasPrefix(said, "parlor: ") {
			t.Errorf("%q did not complain in one line: %q", args, said)
		}
	}
	if got != status || !strings.Contains(said, text) {
		t.Errorf("%q: status %d, %q, %q; want %d with %q", args, got, &out, &complaint, status, text)
	}
	return said
}

// launch starts serve. ended waits for its status, and what it wrote to standard error.
func launch(ctx context.Context, t *testing.T, args ...string) (c nodetest.Client, ended func() (int, string)) {
	t.Helper()
	greetings, out := io.Pipe()
	var said strings.Builder
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- cli.Run(ctx, append([]string{"serve", anyPort, "--log-level=warn", "--no-warm-up"}, args...), cli.Streams{Out: out, Err: &said})
	}()
	ended = sync.OnceValues(func() (int, string) {
		got := <-status
		return got, said.String()
	})
	t.Cleanup(func() { t.Log(ended()) })
	greeting, err := bufio.NewReader(greetings).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, greetings) }()
	nodetest.Check(t, err)
	return nodetest.Client{URL: regexp.MustCompile(`http://\S+`).FindString(greeting)}, ended
}

// serve launches a server that must stop cleanly.
func serve(t *testing.T, args ...string) (c nodetest.Client, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	c, ended := launch(ctx, t, args...)
	stop = func() {
		cancel()
		if status, _ := ended(); status != 0 {
			t.Errorf("serve ended with status %d", status)
		}
	}
	t.Cleanup(stop)
	return c, stop
}

func TestUsage(t *testing.T) {
	t.Parallel()
	run(t, "", 0, "Usage: parlor")
	run(t, "", 0, "parlor ", "version")
	run(t, "", 2, "see parlor --help", "deal")
	run(t, "", 2, "<file>", "verify")
	run(t, "", 2, "--rate-limit must be", "serve", "--rate-limit=-1")
	run(t, "", 2, "must be at least 4", "serve", "--database-connections=1")
	run(t, "", 2, "--push-hosts: \"push.example/a\" is no host", "serve", "--push-hosts=push.example/a")
}

func TestEverySettingIsDocumented(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/operations.md")
	nodetest.Check(t, err)
	help := run(t, "", 0, "$PARLOR_LISTEN", "serve", "--help")
	for _, name := range regexp.MustCompile(`--[a-z-]+|[A-Z]+_[A-Z_]+`).FindAllString(help, -1) {
		if name != "--help" && !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("docs/operations.md lacks %s", name)
		}
	}
}

func TestAFailedStartSaysWhatToDo(t *testing.T) {
	t.Parallel()
	run(t, "", 1, "already in use: give --listen", "serve", "--listen="+nodetest.Listen(t).Addr().String(), "--data-dir="+t.TempDir())
	server := pgtest.NewServer(t)
	wrong := "postgres://parlor:hunter2@" + server.Addr() + "/parlor"
	said := run(t, "", 1, `refused user "parlor"`, "serve", anyPort, "--database-url="+wrong)
	said += run(t, "", 1, "cannot be read", "migrate", "--database-url=postgres://parlor:hunter2@127.0.0.1:port/parlor")
	said += run(t, "", 1, `no database "lounge"`, "migrate", "--database-url="+strings.Replace(server.URL(), "/parlor?", "/lounge?", 1))
	nodetest.Connect(t, server.URL()).Exec(`CREATE ROLE late LOGIN PASSWORD 'hunter2' CONNECTION LIMIT 0`)
	said += run(t, "", 1, "try again later", "migrate", "--database-url="+strings.Replace(wrong, "//parlor", "//late", 1))
	server.Stop()
	said += run(t, "", 1, "cannot reach PostgreSQL at "+server.Addr(), "rebuild", "--database-url="+wrong)
	if strings.Contains(said, "hunter2") {
		t.Errorf("the password was shown: %s", said)
	}
}

func TestMigrate(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	run(t, "", 0, "up to date", "migrate", "--database-url="+url)
	nodetest.Connect(t, url).Exec(`INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, true)`)
	run(t, "", 1, "run a newer parlor", "serve", anyPort, "--database-url="+url)
}

func TestDistributeNeedsCitus(t *testing.T) {
	t.Parallel()
	url := "--database-url=" + pgtest.NewDatabase(t)
	run(t, "", 1, "no tables of Parlor's", "distribute", url)
	run(t, "", 0, "up to date", "migrate", url)
	run(t, "", 1, "the database has no Citus", "distribute", url)
	run(t, "", 2, "--shards must be", "distribute", url, "--shards=0")
}

func TestVerifyAndReplay(t *testing.T) {
	t.Parallel()
	node, _ := serve(t, "--database-url="+pgtest.NewDatabase(t), "--rate-limit=0")
	ada := node.SignUp(t, "Ada")
	data := ada.Export(t, ada.Finish(t, ada.Begin(t, `{"kind": "yahtzee"}`)).ID)
	file, record := filepath.Join(t.TempDir(), "game.json"), string(data)
	nodetest.Check(t, os.WriteFile(file, data, 0o600))

	run(t, "", 0, "the one committed to", "verify", file, "--commitment="+nodetest.Verify(t, data).Fairness.Commitment)
	run(t, record, 0, "Verified", "verify", "-")
	run(t, record, 1, "commitment", "verify", "-", "--commitment="+strings.Repeat("0", 64))
	run(t, record, 1, "--commitment is empty", "verify", "-", "--commitment=")
	run(t, strings.Replace(record, `"rolls_left":2`, `"rolls_left":1`, 1), 1, "rolls_left", "verify", "-")
	run(t, "", 1, "missing.json", "replay", filepath.Join(t.TempDir(), "missing.json"))
	run(t, record, 0, run(t, "", 0, "Ada", "replay", file), "replay", "-")
}
