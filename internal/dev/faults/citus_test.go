//go:build unix

package faults_test

import (
	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// shardFaults join the others in a run on Citus, where the database that those strike is the coordinator.
var shardFaults = []fault{
	{"worker crashed", func(tr *trial) { w := tr.anyWorker(); w.Crash(); w.Start() }},
	{"worker restarted", func(tr *trial) { tr.anyWorker().Restart() }},
	{"worker crashed in a commit", (*trial).crashInCommit},
	{"shards moved", (*trial).moveShards},
}

func (tr *trial) anyWorker() *pgtest.Server { return tr.workers[tr.random.IntN(len(tr.workers))] }

// crashInCommit strikes a worker that has been seen between the two phases of a commit.
func (tr *trial) crashInCommit() {
	worker := tr.workers[0] // which is never drained
	db := nodetest.Connect(tr.t, worker.URL())
	nodetest.Await(tr.t, "a prepared transaction", func() bool { return len(db.Column(`SELECT gid FROM pg_prepared_xacts`)) > 0 })
	worker.Crash()
	worker.Start()
}

// moveShards adds a worker the first time. After that it drains the last one, and fills it again.
func (tr *trial) moveShards() {
	db := nodetest.Connect(tr.t, tr.database.URL())
	const last = `FROM pg_dist_node ORDER BY nodeid DESC LIMIT 1`
	if len(tr.workers) == 2 {
		tr.workers = append(tr.workers, tr.database.AddWorker())
	} else {
		db.Exec(`SELECT citus_drain_node(nodename, nodeport, rebalance_strategy => 'by_shard_count') FROM (SELECT * ` + last + `) n`)
		db.Exec(`SELECT citus_set_node_property(nodename, nodeport, 'shouldhaveshards', true) FROM (SELECT * ` + last + `) n`)
	}
	db.Exec(`SELECT rebalance_table_shards(rebalance_strategy => 'by_shard_count')`)
	if len(db.Column(`SELECT shardid FROM pg_dist_placement WHERE groupid = (SELECT groupid `+last+`)`)) == 0 {
		tr.found("no shard moved to the last worker")
	}
}
