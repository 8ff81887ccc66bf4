//go:build unix

// Package faults_test plays on real parlor processes while they, their database and the network between them fail.
package faults_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

var (
	soak     = flag.Bool("soak", false, "run the long form of TestFaults")
	soakTime = flag.Duration("soak-time", 20*time.Minute, "how long the long form makes faults")
	seed     = flag.Uint64("seed", 1, "fixes the order of the faults and the players' choices, though not timing or the deal")
)

// fault does one kind of harm, and returns once its cause is gone.
type fault struct {
	name   string
	strike func(*trial)
}

var faults = []fault{
	{"node killed", func(tr *trial) { tr.restart(syscall.SIGKILL, tr.anyNode()) }},
	{"both nodes killed", func(tr *trial) { tr.restart(syscall.SIGKILL, tr.nodes...) }},
	{"node terminated", func(tr *trial) { tr.restart(syscall.SIGTERM, tr.anyNode()) }},
	{"database restarted", func(tr *trial) { tr.database.Restart() }},
	{"database crashed", func(tr *trial) { tr.database.Crash(); tr.database.Start() }},
	{"cut before an append", func(tr *trial) { tr.cut(beforeAppend) }},
	{"cut after an append", func(tr *trial) { tr.cut(afterAppend) }},
	{"cut after a commit", func(tr *trial) { tr.cut(afterCommit) }},
	{"silence before a commit", func(tr *trial) { tr.cut(beforeCommit) }},
	{"standby away", func(tr *trial) { tr.stopStandby(); tr.standby.Start() }},
	{"standby promoted", (*trial).failOver},
}

func (tr *trial) anyNode() *process { return tr.nodes[tr.random.IntN(len(tr.nodes))] }

// restart ends nodes and starts them again. One that had died by itself is a finding.
func (tr *trial) restart(signal syscall.Signal, nodes ...*process) {
	for _, p := range nodes {
		if err := p.end(signal); err != nil && (signal != syscall.SIGKILL || p.cmd.ProcessState.Exited()) {
			tr.found("a node that was sent %q ended with %v", signal, err)
		}
	}
	for _, p := range nodes {
		p.start()
	}
}

func (tr *trial) cut(at cut) {
	tr.proxy.armed.Store(int32(at))
	nodetest.Await(tr.t, "a commit to cut", func() bool { return cut(tr.proxy.armed.Load()) == noCut })
}

const waitingForStandby = `FROM pg_stat_activity WHERE wait_event = 'SyncRep'`

// stopStandby returns once a commit waits for the standby.
func (tr *trial) stopStandby() nodetest.Session {
	db := nodetest.Connect(tr.t, tr.database.URL())
	tr.standby.Stop()
	nodetest.Await(tr.t, "a commit to wait", func() bool { return len(db.Column(`SELECT pid `+waitingForStandby)) > 0 })
	return db
}

// failOver loses a primary that holds commits which its standby lacks, and swaps their roles.
// A coordinator's standby lacks none, since the workers would keep their halves of those.
func (tr *trial) failOver() {
	tr.failovers.Add(1)
	if !pgtest.OnCitus {
		db, cancelled := tr.stopStandby(), 0
		nodetest.Await(tr.t, "commits to cancel", func() bool {
			cancelled += len(db.Column(`SELECT pg_cancel_backend(pid) ` + waitingForStandby))
			return cancelled >= 20
		})
	}
	tr.database.Crash()
	tr.failovers.Add(1)
	tr.database, tr.standby = tr.standby, tr.database
	tr.database.Start()
	tr.database.Promote()
	tr.standby.Follow(tr.database)
}

// letPlay waits for some more moves, so that each fault meets live play.
func (tr *trial) letPlay() {
	goal := tr.moves.Load() + 20 + tr.random.Int64N(60)
	nodetest.Await(tr.t, "play to go on", func() bool { return tr.moves.Load() >= goal })
}

func TestFaults(t *testing.T) {
	t.Parallel()
	tr := startTrial(t, parlor(t))
	tr.seatPlayers(tr.nodes[0].client())
	faults, least := faults, 2
	if pgtest.OnCitus {
		tr.letPlay()
		tr.run("distribute", "--shards=6") // beneath nodes that play
		faults = slices.Concat(faults, shardFaults)
	}
	if testing.Short() {
		least = 1
	}
	rounds, backup := 0, tr.backUp()
	for started := time.Now(); rounds < least || (*soak && time.Since(started) < *soakTime); rounds++ {
		for _, i := range tr.random.Perm(len(faults)) {
			tr.letPlay()
			faults[i].strike(tr)
		}
	}
	tr.windingDown.Store(true)
	tr.app.mend()
	tr.awaitPlayers()

	db := nodetest.Connect(t, tr.database.URL())
	tr.auditMoves(db)
	games := tr.auditGames(db)
	tr.auditRounds(db)
	tr.auditRebuild(db)
	webhooks := tr.auditWebhooks(db) // after that, since a rebuild must send none again
	t.Logf("seed %d: %d faults (%d of each), %d answered moves, %d retries, %d games, %s events",
		*seed, rounds*len(faults), rounds, tr.moves.Load(), tr.retries.Load(), games, db.Column(`SELECT count(*) FROM events`)[0])
	t.Logf("webhooks: %v", webhooks)

	void, counted := tr.auditRestore(db, backup)
	t.Logf("after the restore: %d games on published seeds, and %d that counted", void, counted)
	for _, finding := range tr.allFindings() {
		t.Error(finding)
	}
}

// The same clients and audit must catch a program that answers a move before it is committed.
func TestPlantedFaultIsCaught(t *testing.T) {
	t.Parallel()
	tr := startTrial(t, buildPatched(t, "../../postgres/commit.go", "if err := <-p.done;",
		"if a.Before != nil && !p.snapshot { return nil }; if err := <-p.done;"))
	tr.seatPlayers(tr.nodes[0].client())
	for range 20 { // a cut may hit a bot's move, of which no client keeps a note
		tr.cut(beforeAppend)
	}
	tr.letPlay()
	tr.halted.Store(true)
	tr.awaitPlayers()

	tr.auditMoves(nodetest.Connect(t, tr.database.URL()))
	if !slices.ContainsFunc(tr.allFindings(), func(f string) bool { return strings.HasPrefix(f, movesDiffer) }) {
		t.Errorf("the audit found no lost move among %d, only: %q", tr.moves.Load(), tr.allFindings())
	}
}

// buildPatched builds parlor with one change to a copy of one file.
func buildPatched(t *testing.T, file, sound, faulty string) string {
	original, err := filepath.Abs(file)
	nodetest.Check(t, err)
	source, err := os.ReadFile(original)
	nodetest.Check(t, err)
	if bytes.Count(source, []byte(sound)) != 1 {
		t.Fatalf("%s no longer holds %q exactly once: plant the fault anew", file, sound)
	}
	patched, overlay := filepath.Join(t.TempDir(), "patched.go"), filepath.Join(t.TempDir(), "overlay.json")
	replace, err := json.Marshal(map[string]any{"Replace": map[string]string{original: patched}})
	nodetest.Check(t, err)
	nodetest.Check(t, os.WriteFile(patched, bytes.Replace(source, []byte(sound), []byte(faulty), 1), 0o600))
	nodetest.Check(t, os.WriteFile(overlay, replace, 0o600))
	return build(t, "parlor-patched", "-overlay="+overlay)
}
