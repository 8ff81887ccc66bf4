package postgres

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
)

// The same statements run on one server and on Citus. This file holds what Citus needs beside them.

// hearWorkers lets a worker's warning through. Citus passes one on as a debug message, and takes it
// for one from the start if its level is not in English.
const hearWorkers = `set_config('client_min_messages', 'debug1', true), set_config('citus.worker_min_messages', 'debug1', true)`

// spanServers opens a transaction that is atomic and durable across servers. By itself, Citus
// commits each statement of a pipeline alone, and passes no setting on to its workers. Nor does it count
// the coordinator's plain tables when it decides whether to commit in two phases; it does count the gate.
func (tx *transaction) spanServers(lockWait time.Duration) {
	tx.begin()
	tx.Queue(`SET LOCAL citus.propagate_set_commands = local`)
	tx.Queue(`SET LOCAL lock_timeout = ` + strconv.FormatInt(lockWait.Milliseconds(), 10))
	tx.Queue(`SET LOCAL idle_in_transaction_session_timeout = ` + strconv.FormatInt(abandonedAfter.Milliseconds(), 10))
	tx.Queue(`SET LOCAL client_min_messages = warning`)
	tx.Queue(`SET LOCAL synchronous_commit = on`)
	tx.Queue(`SELECT ` + durableCommit + `, ` + hearWorkers) // for the coordinator alone
	tx.Queue(`DELETE FROM commit_gate`)
}

type querier interface {
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

func hasExtension(ctx context.Context, q querier) (has bool, err error) {
	err = q.QueryRow(ctx, `SELECT to_regclass('pg_dist_partition') IS NOT NULL`).Scan(&has)
	return has, err
}

// countShards is 0 until Distribute has run.
func countShards(ctx context.Context, q querier) (shards int, err error) {
	has, err := hasExtension(ctx, q)
	if has {
		err = q.QueryRow(ctx, `SELECT count(*) FROM pg_dist_shard WHERE logicalrelid = to_regclass('events')`).Scan(&shards)
	}
	return shards, err
}

func (s *Store) noticeShards(ctx context.Context) error {
	shards, err := countShards(ctx, s.pool)
	if shards > 0 {
		s.sharded.Store(true)
	}
	return s.classify(err)
}

// refuseWorker keeps all nodes on one server, since neither a notification nor a lock crosses to another.
func refuseWorker(ctx context.Context, q querier) error {
	var isWorker bool
	has, err := hasExtension(ctx, q)
	if has {
		err = q.QueryRow(ctx, `SELECT groupid <> 0 FROM pg_dist_local_group`).Scan(&isWorker)
	}
	if err == nil && isWorker {
		return errors.New("the database is a worker of Citus: name its coordinator in the database URL")
	}
	return err
}

// shardBytes is what the workers hold.
func (s *Store) shardBytes(ctx context.Context) (bytes int, err error) {
	if s.sharded.Load() {
		err = s.pool.QueryRow(ctx, `SELECT coalesce(sum(size), 0) FROM citus_shard_sizes()`).Scan(&bytes)
	}
	return bytes, err
}
