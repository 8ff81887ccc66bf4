package compat_test

import (
	"path/filepath"
	"testing"
	"time"

	"parlor/internal/cli"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

// parlor runs backup or restore.
func parlor(t *testing.T, command, file, url string, flags ...string) {
	t.Helper()
	args := append([]string{command, file, "--database-url=" + url}, flags...)
	if status := cli.Run(t.Context(), args, cli.Streams{Out: t.Output(), Err: t.Output()}); status != 0 {
		t.Fatalf("%s ended with status %d", command, status)
	}
}

func TestEarlierReleasesBackups(t *testing.T) {
	t.Parallel()
	releases, _ := filepath.Glob("testdata/*")
	for _, dir := range releases {
		original, fresh, archive := load(t, filepath.Join(dir, "database.sql")), filepath.Join(t.TempDir(), "fresh"), filepath.Join(t.TempDir(), "archive")
		before := pgtest.Contents(t, original)
		parlor(t, "backup", fresh, original)
		nodetest.SameRows(t, "after a backup", pgtest.Contents(t, original), before)
		shell(t, ".", `pg_dump --format=custom --file="$FILE" "$URL"`, "FILE="+archive, "URL="+original) // as the first release's docs say

		nodetest.Open(t, node.Config{DatabaseURL: original})
		upgraded := pgtest.Contents(t, original)
		for name, file := range map[string]string{"as committed": filepath.Join(dir, "parlor.backup"), "made now": fresh, "by pg_dump": archive} {
			inParallel(t, filepath.Base(dir)+" "+name, func(t *testing.T) {
				url := pgtest.NewDatabase(t)
				parlor(t, "restore", file, url, "--as-is")
				nodetest.SameRows(t, "restored", pgtest.Contents(t, url), upgraded)
				playsOn(t, dir, url)
			})
		}
		inParallel(t, filepath.Base(dir)+" reseeded", func(t *testing.T) {
			url := pgtest.NewDatabase(t)
			parlor(t, "restore", filepath.Join(dir, "parlor.backup"), url)
			rebuildsToTheSameRows(t, url)
			m := readManifest(t, dir)
			n, _ := resume(t, url, time.Now()) // the new seeds bear today's date, and a table's time never goes back
			ada := nodetest.Client{URL: n.URL, Token: m.Token}
			for _, g := range m.Running {
				// The prompt that the backup holds is still open, however long ago its deadline passed.
				ada.Export(t, ada.Finish(t, g).ID)
			}
		})
	}
}
