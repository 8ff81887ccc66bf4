//go:build unix

package backup_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"parlor/internal/backup"
	"parlor/internal/dev/nodetest"
)

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path, link := filepath.Join(dir, "parlor.backup"), filepath.Join(t.TempDir(), "latest")
	nodetest.Check(t, os.WriteFile(path, []byte("old"), 0o644))
	nodetest.Check(t, os.Symlink(path, link))
	// holds expects a text in the file, and so many files in its folder that only their owner can read.
	holds := func(text string, private int) {
		t.Helper()
		if got := string(read(t, path)); got != text {
			t.Errorf("the file holds %q, want %q", got, text)
		}
		entries, err := os.ReadDir(dir)
		nodetest.Check(t, err)
		for _, entry := range entries {
			if info, _ := entry.Info(); info.Mode() == 0o600 {
				private--
			}
		}
		if private != 0 {
			t.Errorf("the private files among %v are off by %d", entries, private)
		}
	}
	nodetest.Check(t, os.Chmod(path, 0o644)) // whatever the umask
	save := func(failure error) error {
		return backup.Save(link, func(out io.Writer) error {
			holds("old", 1)
			_, err := io.WriteString(out, "new")
			return errors.Join(err, failure)
		})
	}
	failsWith(t, save(errors.New("the disk is full")), "the disk is full")
	holds("old", 0)
	nodetest.Check(t, save(nil))
	holds("new", 1)
}

func TestOnlyAFileIsReplaced(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	nodetest.Check(t, syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o600))
	nodetest.Check(t, errors.Join(os.Symlink("loop", filepath.Join(dir, "loop")), os.Symlink("missing/file", filepath.Join(dir, "astray"))))
	for name, reason := range map[string]string{
		".": "name a file", "pipe": "name a file", "missing/file": "choose another folder", "astray": "choose another folder", "loop": "symbolic links",
	} {
		failsWith(t, backup.Save(filepath.Join(dir, name), func(io.Writer) error { return nil }), reason)
	}
}

func TestLinksLeadToAFileThatDoesNotExistYet(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	nodetest.Check(t, os.MkdirAll(in("disk/links"), 0o700))
	for link, target := range map[string]string{"latest": in("links/today"), "links": "disk/links", "disk/links/today": "../new"} {
		nodetest.Check(t, os.Symlink(target, in(link)))
	}
	nodetest.Check(t, backup.Save(in("latest"), func(out io.Writer) error {
		_, err := io.WriteString(out, "rows")
		return err
	}))
	for _, name := range []string{"disk/new", "latest"} {
		if got := string(read(t, in(name))); got != "rows" {
			t.Errorf("%s holds %q", name, got)
		}
	}
}
