//go:build unix

package faults_test

import (
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"parlor/internal/dev/nodetest"
	"parlor/migrations"
)

// backUp returns the file.
func (tr *trial) backUp() string {
	file := filepath.Join(tr.t.TempDir(), "parlor.backup")
	tr.letPlay()
	tr.run("backup", file)
	return file
}

// auditRestore takes the database back to a backup, once play has ended and published every seed
// in it. Each table then plays on into a new game, and none that counts may have a published seed.
func (tr *trial) auditRestore(db nodetest.Session, file string) (void, counted int) {
	t := tr.t
	published := db.Column(`SELECT data ->> 'server_seed' FROM events WHERE type = 'game_finished'`)
	tr.failovers.Add(1)
	for _, p := range tr.nodes {
		_ = p.end(syscall.SIGKILL)
	}
	db.Exec(`DROP TABLE ` + strings.Join(migrations.Tables(migrations.Latest()), ", "))
	tr.run("restore", file)
	ended, begun := db.Column(`SELECT id FROM games WHERE summary -> 'result' IS NOT NULL`), db.Column(`SELECT id FROM games`)
	for _, p := range tr.nodes {
		p.start()
	}
	tr.failovers.Add(1)

	node := tr.nodes[0].client()
	tr.windingDown.Store(false)
	for _, p := range tr.players {
		p.lastGame.Store("")
		p.seen, p.readyAfter = 0, ""
		g := nodetest.Game{ID: nodetest.Call[nodetest.Table](t, node, nodetest.Get(p.path())).GameID}
		tr.playing.Go(func() { p.play(t.Context(), g) })
	}
	nodetest.Await(t, "a new game at each table", func() bool {
		return len(db.Column(`SELECT DISTINCT table_id FROM games WHERE id <> ALL ($1::uuid[])`, begun)) == len(tr.rooms)
	})
	tr.windingDown.Store(true)
	tr.awaitPlayers()

	// Nobody plays on in the slow games, which have one seat.
	for _, id := range db.Column(`SELECT id FROM games WHERE id <> ALL (coalesce($1::uuid[], '{}')) AND json_array_length(summary -> 'seats') > 1`, ended) {
		g := nodetest.Call[struct {
			Ranked, Rated bool
			Fairness      struct {
				ServerSeed string `json:"server_seed"`
			}
		}](t, node, nodetest.Get("/v1/games/"+id))
		counts := g.Ranked || g.Rated || len(db.Column(`SELECT player_id FROM history WHERE game_id = $1 AND (counted OR ranked)`, id)) > 0
		switch known := slices.Contains(published, g.Fairness.ServerSeed); {
		case known && counts:
			tr.found("game %s counts, though its seed was published before it ended", id)
		case known:
			void++
		case counts:
			counted++
		}
		node.Export(t, id)
	}
	if void == 0 || counted == 0 {
		tr.found("after the restore %d games had a published seed and %d counted, so it proved nothing", void, counted)
	}
	nodetest.Await(t, "the league to be settled", func() bool { // its last round may stay open, but may lack no table
		return len(db.Column(`SELECT id FROM leagues WHERE state ->> 'stage' = 'paired' OR (state ->> 'stage' = 'running' AND state ->> 'ending' = 'true')`)) == 0
	})
	tr.auditRebuild(db)
	return void, counted
}
