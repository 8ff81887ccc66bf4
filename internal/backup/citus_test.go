//go:build citus

// These tests need Citus, which make test does not ask for. make check-citus runs them.

package backup_test

import (
	"bytes"
	"context"
	"io"
	"sync"
	"testing"

	"parlor/internal/admin"
	"parlor/internal/backup"
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

func expectSharded(t *testing.T, url string) {
	t.Helper()
	nodetest.SameRows(t, "sharded", nodetest.Connect(t, url).Column(`SELECT count(*) FROM pg_dist_shard WHERE logicalrelid = 'events'::regclass`), []string{"4"})
}

func TestCitusGivesEveryRowBack(t *testing.T) {
	t.Parallel()
	from, sharded := filled(t, pgtest.NewDatabase(t)), migrated(t, pgtest.NewDatabase(t))
	roundTrip(t, from, pgtest.NewServer(t).URL())
	roundTrip(t, from, sharded)
	expectSharded(t, sharded)
}

func TestCitusTakesTheFirstReleasesBackup(t *testing.T) {
	t.Parallel()
	plain, sharded := pgtest.NewServer(t).URL(), migrated(t, pgtest.NewDatabase(t))
	_, err := restore(t, bytes.NewReader(read(t, fixture)), plain)
	nodetest.Check(t, err)
	restores(t, bytes.NewReader(read(t, fixture)), sharded, pgtest.Contents(t, plain))
	expectSharded(t, sharded)
}

func TestCitusIsReseeded(t *testing.T) {
	t.Parallel()
	url := migrated(t, pgtest.NewDatabase(t))
	_, err := restoreWith(t.Context(), bytes.NewReader(read(t, fixture)), url, reseeder(func() {}))
	nodetest.Check(t, err)
	n, db := nodetest.Start(t, node.Config{DatabaseURL: url}), nodetest.Connect(t, url)
	ada := n.SignUp(t, "Ada")
	g := ada.Begin(t, nodetest.AgainstBot("yahtzee"))
	_, err = n.Admin.Reseed(t.Context(), func(admin.Reseeded) {
		if answer := ada.Send(t.Context(), nodetest.Post(g.Path()+"/rolls", "")); answer.OK() {
			t.Error("a move was saved beside the reseeding")
		}
	})
	nodetest.Check(t, err)
	nodetest.SameRows(t, "new seeds", db.Column(`SELECT count(*) FROM events WHERE type = 'table_reseeded'`), []string{"7"})
	nodetest.Await(t, "a move", func() bool {
		return ada.Send(t.Context(), nodetest.Post(g.Path()+"/rolls", "")).Says(200, `"unranked_reason":"restored"`)
	})
}

func TestCitusBacksUpBesideAnotherBackupButNotBesideAMovingShard(t *testing.T) {
	t.Parallel()
	url := pgtest.NewCitus(t, 2).URL()
	n, first := nodetest.Start(t, node.Config{DatabaseURL: url}), snapshot(t, url)
	backUp(t, url)
	n.SignUp(t, "Ada")
	nodetest.Connect(t, url).Exec(`
		SELECT citus_move_shard_placement(shardid, source, target) FROM (
			SELECT shardid, a.nodeid AS source, b.nodeid AS target FROM pg_dist_placement JOIN pg_dist_node a USING (groupid), pg_dist_node b
			WHERE 0 NOT IN (a.groupid, b.groupid) AND a.nodeid <> b.nodeid LIMIT 1) move`)
	_, err := backup.Write(t.Context(), io.Discard, first, quiet)
	failsWith(t, err, "a shard has moved")
}

// Each game's end writes to the coordinator and to both workers. A rebuild would find one that a backup had caught in part.
func TestCitusIsBackedUpAsOneMoment(t *testing.T) {
	t.Parallel()
	from := pgtest.NewDatabase(t)
	n := nodetest.Start(t, node.Config{DatabaseURL: from})
	playing, stop := context.WithCancel(t.Context())
	var players sync.WaitGroup
	for range 4 {
		ada := n.SignUp(t, "Ada")
		table := "/v1/tables/" + nodetest.Call[nodetest.Table](t, ada, nodetest.Post("/v1/tables", nodetest.AgainstBot("yahtzee"))).ID
		players.Go(func() {
			for playing.Err() == nil {
				g := nodetest.Call[nodetest.Game](t, ada, nodetest.Post(table+"/games", ""))
				ada.Must(t, nodetest.Post(g.Path()+"/resignations", ""))
			}
		})
	}
	var files [][]byte
	for range 5 {
		files = append(files, backUp(t, from))
	}
	stop()
	players.Wait()
	for _, file := range files {
		to := pgtest.NewDatabase(t)
		_, err := restore(t, bytes.NewReader(file), to)
		nodetest.Check(t, err)
		db := nodetest.Connect(t, to)
		stored := db.Derived()
		nodetest.Check(t, nodetest.Open(t, node.Config{DatabaseURL: to}).Admin.Rebuild(t.Context(), func(admin.Progress) {}))
		nodetest.SameRows(t, "after a rebuild", db.Derived(), stored)
	}
}
