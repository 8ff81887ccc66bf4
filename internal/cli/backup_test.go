//go:build unix

package cli_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/cli"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

const (
	firstBackup = "../dev/compat/testdata/v1/parlor.backup"
	// asParlor makes the test program be parlor, for a test that needs a process.
	asParlor = "RUN_AS_PARLOR"
)

func init() {
	if os.Getenv(asParlor) != "" {
		os.Exit(cli.Main())
	}
}

// process starts parlor, and returns the pipe to its input, and what it says by its end.
func process(t *testing.T, args ...string) (cmd *exec.Cmd, in *os.File, said *bytes.Buffer) {
	t.Helper()
	input, in, err := os.Pipe()
	nodetest.Check(t, err)
	defer input.Close()
	t.Cleanup(func() { _ = in.Close() })
	cmd, said = exec.CommandContext(t.Context(), os.Args[0], args...), new(bytes.Buffer)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = append(os.Environ(), asParlor+"=1"), input, said, said
	nodetest.Check(t, cmd.Start())
	return cmd, in, said
}

func TestBackupAndRestoreOfThePrivateDatabase(t *testing.T) {
	t.Parallel()
	folder, file := filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "parlor.backup")
	from, to := "--data-dir="+migrated.CopyTo(t, t.TempDir()), "--data-dir="+folder
	run(t, "", 1, "there is no database", "backup", file, "--data-dir="+t.TempDir())
	node, stop := serve(t, from)
	ada := node.SignUp(t, "Ada")
	g := ada.Step(t, ada.Begin(t, `{"kind": "yahtzee"}`))
	run(t, "", 0, "Backed up: rows ", "backup", file, from)
	run(t, "", 1, "another Parlor is using the data", "restore", file, from)
	stop()
	run(t, "", 1, "already holds data", "restore", file, from, "--log-level=warn")

	piped := run(t, "", 0, "", "backup", "-", from)
	run(t, piped, 0, "Restored: rows ", "restore", "-", "--database-url="+pgtest.NewDatabase(t))
	cut := filepath.Join(t.TempDir(), "cut")
	nodetest.Check(t, os.WriteFile(cut, []byte(piped[:len(piped)-1]), 0o600))
	run(t, "", 1, "cut or damaged", "restore", cut, to)
	run(t, "", 1, "standard input: it is empty", "restore", "-", to)
	run(t, "", 1, "no such file", "restore", cut+"2", to)
	if _, err := os.Stat(folder); err == nil {
		t.Error("a refused restore made the data folder")
	}

	run(t, "", 0, "Restored: rows ", "restore", file, to)
	node, _ = serve(t, to, "--rate-limit=0")
	ada = ada.At(node)
	ada.Export(t, ada.Finish(t, g).ID)
}

func TestALookLeavesADatabaseEmpty(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.NewDatabase(t)
	run(t, "", 0, "up to date", "migrate", database)
	run(t, "", 0, "", "admin", "status", database)
	run(t, "", 0, "Restored", "restore", firstBackup, database)
}

func TestARestoreThatIsStoppedHalfWayChangesNothing(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile(firstBackup)
	nodetest.Check(t, err)
	url := pgtest.NewDatabase(t)
	db := nodetest.Connect(t, url)
	for signal, want := range map[os.Signal]string{os.Kill: "", os.Interrupt: "parlor: interrupted: nothing was restored\n"} {
		cmd, in, said := process(t, "restore", "-", "--database-url="+url)
		_, err := in.Write(file[:len(file)-200])
		nodetest.Check(t, err)
		sessions := func(query string) int {
			return len(db.Column(`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE $1`, query))
		}
		nodetest.Await(t, "rows to go in", func() bool { return sessions("COPY%") > 0 })
		nodetest.Check(t, cmd.Process.Signal(signal))
		if err := cmd.Wait(); err == nil || said.String() != want {
			t.Errorf("after %v it ended with %v and %q", signal, err, said)
		}
		nodetest.Await(t, "its session to end", func() bool { return sessions("COPY%") == 0 })
		nodetest.SameRows(t, "the database", pgtest.Contents(t, url), nil)
	}
	run(t, "", 0, "from schema version 1.", "restore", firstBackup, "--database-url="+url)
}

func TestAnInterruptedBackupKeepsTheEarlierOne(t *testing.T) {
	t.Parallel()
	url, file := pgtest.NewDatabase(t), filepath.Join(t.TempDir(), "parlor.backup")
	run(t, "", 0, "up to date", "migrate", "--database-url="+url)
	nodetest.Check(t, os.WriteFile(file, []byte("earlier"), 0o600))
	db := nodetest.Connect(t, url)
	db.Exec(`BEGIN; LOCK TABLE players`)
	cmd, _, said := process(t, "backup", file, "--database-url="+url)
	db.AwaitBlocked()
	nodetest.Check(t, cmd.Process.Signal(os.Interrupt))
	err := cmd.Wait()
	if kept, _ := os.ReadFile(file); err == nil || !strings.Contains(said.String(), "no backup was made") || string(kept) != "earlier" {
		t.Errorf("it ended with %v and %q, and left %q", err, said, kept)
	}
}

func TestBackupAndRestoreOnATerminal(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.NewDatabase(t)
	for _, c := range []struct {
		args, shown []string
		left        string
		lines       int
	}{
		{[]string{"restore", firstBackup}, []string{"Checking: rows ", "Migrating"}, "Restored: rows 235, from schema version 1.", 5},
		{[]string{"backup", filepath.Join(t.TempDir(), "file")}, []string{"Backing up: rows "}, "Backed up: rows ", 1},
		{[]string{"backup", "-"}, nil, "parlor: a backup is not for a terminal", 1},
		{[]string{"restore", "-"}, nil, "parlor: a backup cannot come from a terminal", 1},
	} {
		written, screen := onTerminal(t, 80, append(c.args, database)...)
		for _, text := range c.shown {
			if !strings.Contains(written, "\r"+text) {
				t.Errorf("%q did not show %q: %q", c.args, text, written)
			}
		}
		if len(screen) != c.lines+1 || !strings.HasPrefix(screen[0], c.left) {
			t.Errorf("%q left %q, want %q", c.args, screen, c.left)
		}
	}
}
