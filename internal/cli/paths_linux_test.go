package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// macOS has no such names.
func TestAPathNeedNotBeUTF8(t *testing.T) {
	home := filepath.Join(t.TempDir(), "Bj\xf6rn")
	nodetest.Check(t, os.Mkdir(home, 0o700))
	file := filepath.Join(home, "parlor.backup")
	run(t, "", 0, "up to date", "migrate", "--data-dir", filepath.Join(home, "data"))
	t.Setenv("PARLOR_DATA_DIR", filepath.Join(home, "data"))
	run(t, "", 0, "Backed up", "backup", file)
	run(t, "", 0, "Restored", "restore", file, "--database-url="+pgtest.NewDatabase(t))
	if made, _ := filepath.Glob(filepath.Join(filepath.Dir(home), "*", "*")); len(made) != 2 || made[1] != file {
		t.Errorf("got %q, want the data and the backup in %q", made, home)
	}
}
