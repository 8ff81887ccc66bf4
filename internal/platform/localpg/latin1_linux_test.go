package localpg

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Windows gives PostgreSQL its paths in such an encoding. macOS has no such names.
func TestDataAndProgramsInFoldersThatAreNotUTF8(t *testing.T) {
	t.Parallel()
	outer := shortDir(t)
	home := filepath.Join(outer, "Bj\xf6rn")
	must(t, errors.Join(os.Chmod(outer, 0o755), os.Mkdir(home, 0o755)))
	first := start(t, Config{Dir: filepath.Join(home, "first"), Throwaway: true})
	conn, err := pgx.Connect(t.Context(), first.URL())
	must(t, err)
	defer conn.Close(t.Context())

	// PostgreSQL finds its files from where its programs really are, so those must be copies.
	moved := func(name string) (from, to string) {
		must(t, conn.QueryRow(t.Context(), `SELECT setting FROM pg_config WHERE name = $1`, name).Scan(&from))
		must(t, os.MkdirAll(filepath.Dir(home+from), 0o755))
		return from, home + from
	}
	must(t, os.Symlink(moved("SHAREDIR")))
	must(t, os.Symlink(moved("PKGLIBDIR")))
	from, bin := moved("BINDIR")
	must(t, os.Mkdir(bin, 0o755))
	for _, program := range []string{"postgres", "initdb"} {
		// Not from this process, whose forks would hold the copy open and keep it from running.
		must(t, command(t.Context(), nil, "cp", filepath.Join(from, program), bin).Run())
	}

	dir := filepath.Join(home, "second")
	s := start(t, Config{Dir: dir, Throwaway: true, source: &source{dirs: []string{bin}}})
	expect(t, s.URL(), writeDice, "1")
	url, _ := Running(t.Context(), dir)
	expect(t, url, "SHOW server_encoding", "UTF8")
}
