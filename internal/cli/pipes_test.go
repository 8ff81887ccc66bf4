//go:build unix

package cli_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"parlor/internal/backup"
	"parlor/internal/cli"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

func TestABackupGoesWholeThroughAnyPipe(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	run(t, "", 0, "up to date", "migrate", "--database-url="+url)
	for _, script := range []string{
		`mkfifo pipe; cat pipe & "$0" backup pipe >&2 || kill $!`,
		`"$0" backup >(cat >&3) >&2`,
		`"$0" backup /dev/stdout`,
		`"$0" backup /dev/stdout >file; cat file`,
	} {
		var said strings.Builder
		cmd := exec.CommandContext(t.Context(), "bash", "-c", "exec 3>&1; "+script, os.Args[0])
		cmd.Dir, cmd.Env, cmd.Stderr = t.TempDir(), append(os.Environ(), asParlor+"=1", "DATABASE_URL="+url), &said
		out, err := cmd.Output()
		if err == nil {
			_, err = backup.Check(t.Context(), bytes.NewReader(out), func(backup.Progress) {})
		}
		if err != nil || !strings.HasPrefix(said.String(), "Backed up: ") {
			t.Errorf("%s: %v, and it said %q", script, err, &said)
		}
	}
}

func TestABackupEndsThoughItsPipeIsNotRead(t *testing.T) {
	t.Parallel()
	url, pipe := pgtest.NewDatabase(t), filepath.Join(t.TempDir(), "pipe")
	run(t, "", 0, "up to date", "migrate", "--database-url="+url)
	nodetest.Connect(t, url).Exec(` -- more than a pipe holds
		INSERT INTO apps (id, name, keys) SELECT gen_random_uuid(), n, '[]' FROM generate_series(1, 20000) n`)
	nodetest.Check(t, syscall.Mkfifo(pipe, 0o600))
	// ends starts a backup, and expects it to fail with a text once something has happened.
	ends := func(text string, happen func(interrupt func())) {
		t.Helper()
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		var said strings.Builder
		status := make(chan int, 1)
		go func() {
			status <- cli.Run(ctx, []string{"backup", pipe, "--database-url=" + url}, cli.Streams{Out: io.Discard, Err: &said})
		}()
		happen(interrupt)
		nodetest.Await(t, "the backup to end", func() bool { return len(status) > 0 })
		if <-status != 1 || !strings.Contains(said.String(), text) {
			t.Errorf("it said %q, want a failure with %q", &said, text)
		}
	}
	begin := func() *os.File {
		reader, err := os.Open(pipe)
		nodetest.Check(t, err)
		t.Cleanup(func() { _ = reader.Close() })
		_, err = reader.Read(make([]byte, 1))
		nodetest.Check(t, err)
		return reader
	}
	ends("broken pipe", func(func()) { _ = begin().Close() })
	var stalled *os.File
	ends("interrupted", func(interrupt func()) { stalled = begin(); interrupt() })
	nodetest.Check(t, stalled.Close())
	ends("interrupted", func(interrupt func()) { interrupt() }) // with no reader at all
}
