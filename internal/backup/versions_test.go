//go:build versions

// This test needs a second PostgreSQL, which make test does not ask for. make check-versions runs it.

package backup_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
	"parlor/internal/platform/localpg"
)

func TestBetweenMajorVersions(t *testing.T) {
	versions := installedVersions(t)
	if len(versions) < 2 {
		t.Fatalf("this needs two major versions of PostgreSQL, 15 or later, and found %v: "+
			"install another, and add its bin folder to PATH; see docs/testing.md", versions)
	}
	oldest, newest := versions[0], versions[len(versions)-1]
	for from, to := range map[int]int{oldest: newest, newest: oldest} {
		t.Run(fmt.Sprint(from, " to ", to), func(t *testing.T) {
			source := serverOf(t, from)
			want := pgtest.Contents(t, filled(t, source.URL()))
			restores(t, bytes.NewReader(backUp(t, source.URL())), serverOf(t, to).URL(), want)
			restores(t, onDisk(t, pgDump(t, source.Dir(), source.URL())), serverOf(t, to).URL(), want)
		})
		t.Run(fmt.Sprint("a game from ", from, " ends on ", to), func(t *testing.T) {
			source, target := serverOf(t, from).URL(), serverOf(t, to).URL()
			ada := nodetest.Start(t, node.Config{DatabaseURL: source}).SignUp(t, "Ada")
			g := ada.Step(t, ada.Begin(t, nodetest.AgainstBot("yahtzee")))
			roundTrip(t, source, target)
			ada.URL = nodetest.Start(t, node.Config{DatabaseURL: target}).URL
			ada.Export(t, ada.Finish(t, g).ID)
		})
	}
}

// installedVersions lists those that can run with no download, oldest first.
func installedVersions(t *testing.T) (versions []int) {
	dir := t.TempDir()
	data := filepath.Join(dir, "postgres", "data")
	nodetest.Check(t, os.MkdirAll(data, 0o700))
	for version := 15; version < 30; version++ {
		nodetest.Check(t, os.WriteFile(filepath.Join(data, "PG_VERSION"), fmt.Append(nil, version), 0o600))
		if _, err := localpg.Program(t.Context(), dir, "initdb"); err == nil {
			versions = append(versions, version)
		}
	}
	return versions
}

func serverOf(t *testing.T, version int) *pgtest.Server {
	t.Helper()
	server := pgtest.NewServerOf(t, version)
	running := nodetest.Connect(t, server.URL()).Column(`SELECT current_setting('server_version_num')::int / 10000`)
	nodetest.SameRows(t, "the version", running, []string{fmt.Sprint(version)})
	return server
}
