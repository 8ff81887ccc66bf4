package cli_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
)

func TestThePrivateDatabaseIsSharedAndKept(t *testing.T) {
	t.Parallel()
	data := "--data-dir=" + migrated.CopyTo(t, t.TempDir())
	node, stop := serve(t, data)
	ada := node.SignUp(t, "Ada")
	g := ada.Step(t, ada.Begin(t, `{"kind": "yahtzee"}`))
	run(t, "", 1, "another Parlor is using the data", "serve", anyPort, data)
	run(t, "", 0, "up to date", "migrate", data)
	run(t, "", 0, "Rebuilt: tables 1, events 4, players 1.", "rebuild", data)
	g = ada.Step(t, g)
	stop()

	node, _ = serve(t, data)
	if kept := nodetest.Call[nodetest.Game](t, ada.At(node), nodetest.Get(g.Path())); kept.Seq != g.Seq {
		t.Errorf("after a restart the game is at seq %d, want %d", kept.Seq, g.Seq)
	}
}

func TestThePrivateDatabaseIgnoresSettingsForOtherServers(t *testing.T) {
	setThem := func() {
		for name, value := range map[string]string{
			"PGCHANNELBINDING": "require", "PGREQUIREAUTH": "password", "PGSSLCERTMODE": "require",
			"PGTARGETSESSIONATTRS": "standby", "PGSERVICE": "elsewhere", "PGTZ": "Mars", "PGDATA": t.TempDir(),
			"PGOPTIONS": "-c default_transaction_read_only=on",
		} {
			t.Setenv(name, value)
		}
	}
	data := "--data-dir=" + t.TempDir()
	setThem()
	node, _ := serve(t, data)
	node.SignUp(t, "Ada")
	setThem()
	run(t, "", 0, "players 1.", "rebuild", data)
}

// postmaster is the process id of the private PostgreSQL in dir, or 0.
func postmaster(dir string) (pid int) {
	text, _ := os.ReadFile(filepath.Join(dir, "postgres", "data", "postmaster.pid"))
	_, _ = fmt.Sscan(string(text), &pid)
	return pid
}

func kill(t *testing.T, pid int) {
	t.Helper()
	if pid <= 0 {
		t.Fatal("PostgreSQL is not running")
	}
	process, err := os.FindProcess(pid)
	nodetest.Check(t, err)
	nodetest.Check(t, process.Kill())
}

func TestAKilledPrivateDatabaseIsStartedAgain(t *testing.T) {
	t.Parallel()
	for name, leaf := range map[string]string{"socket beside the data": "", "socket elsewhere": strings.Repeat("long", 30)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, err := os.MkdirTemp("", "cli-") // t.TempDir is too long for a socket
			nodetest.Check(t, err)
			t.Cleanup(func() { nodetest.Check(t, os.RemoveAll(dir)) })
			data := migrated.CopyTo(t, filepath.Join(dir, leaf))
			node, _ := serve(t, "--data-dir="+data, "--rate-limit=0", "--log-level=error")
			ada := node.SignUp(t, "Ada")
			g := ada.Begin(t, `{"kind": "yahtzee"}`)
			for range 2 {
				g = ada.Step(t, g)
				killed := postmaster(data)
				kill(t, killed)
				nodetest.Await(t, "a new PostgreSQL", func() bool {
					pid := postmaster(data)
					return available(t, ada, g) && pid != killed && pid != 0
				})
				if kept := nodetest.Call[nodetest.Game](t, ada, nodetest.Get(g.Path())); kept.Seq != g.Seq {
					t.Errorf("the game is at seq %d, want %d", kept.Seq, g.Seq)
				}
			}
			ada.Step(t, g)
			run(t, "", 0, "players 1.", "rebuild", "--data-dir="+data)
		})
	}
}

// available asks for a game, which may be refused only with a 503.
func available(t *testing.T, c nodetest.Client, g nodetest.Game) bool {
	t.Helper()
	a := c.Send(t.Context(), nodetest.Get(g.Path()))
	if !a.OK() && a.Status != http.StatusServiceUnavailable {
		t.Fatalf("while the database was away: %v", a)
	}
	return a.OK()
}

func TestAPrivateDatabaseThatCannotReturnEndsServeWithOneMessage(t *testing.T) {
	t.Parallel()
	dir := migrated.CopyTo(t, t.TempDir())
	node, ended := launch(t.Context(), t, "--data-dir="+dir, "--log-level=error")
	ada := node.SignUp(t, "Ada")
	g := ada.Begin(t, `{"kind": "yahtzee"}`)
	pid, data := postmaster(dir), filepath.Join(dir, "postgres", "data")
	nodetest.Check(t, os.Rename(data, data+".moved"))
	kill(t, pid)
	nodetest.Await(t, "a 503", func() bool { return !available(t, ada, g) })

	status, said := ended()
	want := regexp.MustCompile(`(^|\n)parlor: gave up after 5 restarts: the private PostgreSQL failed \(could not access directory [^()]+\): see "[^"]+postgres.log"\n$`)
	if status != 1 || !want.MatchString(said) {
		t.Errorf("serve ended with status %d and %q", status, said)
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("an empty database took the place of the missing one")
	}
}
