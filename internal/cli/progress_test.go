//go:build unix

package cli_test

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"parlor/internal/cli"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// onTerminal runs a command on a terminal of that many columns. It returns all that was written
// there, and the lines that are left to see.
func onTerminal(t *testing.T, columns uint16, args ...string) (written string, screen []string) {
	t.Helper()
	display, terminal, err := pty.Open()
	nodetest.Check(t, err)
	defer display.Close()
	defer terminal.Close()
	nodetest.Check(t, pty.Setsize(terminal, &pty.Winsize{Rows: 24, Cols: columns}))
	go func() {
		cli.Run(t.Context(), args, cli.Streams{In: terminal, Out: terminal, Err: terminal})
		_, _ = terminal.WriteString("\x00") // marks the end, since Linux may report a close before the last line
	}()
	written, err = bufio.NewReader(display).ReadString(0)
	nodetest.Check(t, err)
	written = strings.TrimSuffix(written, "\x00")
	for line := range strings.SplitSeq(written, "\n") {
		var shown string
		for over := range strings.SplitSeq(line, "\r") {
			shown = over + shown[min(len(over), len(shown)):]
		}
		screen = append(screen, strings.TrimRight(shown, " "))
	}
	return written, screen
}

func TestProgressShowsOnATerminalAlone(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	database := "--database-url=" + url
	node, stop := serve(t, database)
	ada := node.SignUp(t, "Ada")
	ada.Begin(t, `{"kind": "yahtzee"}`)
	stop()
	const result = "Rebuilt: tables 1, events 3, players 1."

	for columns, want := range map[uint16]string{80: "\rRebuilding: tables 1, events 3, players 0\r", 11: "\rRebuilding\r"} {
		written, screen := onTerminal(t, columns, "rebuild", database)
		if !strings.HasPrefix(written, want) {
			t.Errorf("%d columns got %q, want first %q", columns, written, want)
		}
		nodetest.SameRows(t, "the screen", screen, []string{result, ""})
	}

	file, err := os.Create(filepath.Join(t.TempDir(), "output"))
	nodetest.Check(t, err)
	defer file.Close()
	cli.Run(t.Context(), []string{"rebuild", database}, cli.Streams{Out: file, Err: file})
	if written, _ := os.ReadFile(file.Name()); string(written) != result+"\n" {
		t.Errorf("a file got %q", written)
	}

	nodetest.Connect(t, url).Exec(`INSERT INTO events VALUES ('ffffffff-ffff-ffff-ffff-ffffffffffff', now(), 1, 0, -1, 1, 'damaged', '{}')`)
	if _, screen := onTerminal(t, 80, "rebuild", database); !strings.HasPrefix(screen[0], "time=") || !strings.HasPrefix(screen[1], "parlor: ") {
		t.Errorf("a log and an error beside the progress left %q", screen)
	}
}
