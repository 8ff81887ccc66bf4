package postgres

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"parlor/internal/engine"
	"parlor/internal/platform/wake"
)

const (
	// shardPoll is how often a node asks whether it can reach every shard.
	shardPoll = 500 * time.Millisecond

	// citusSettings follow sessionSettings. Citus cannot route a generic plan. One lasting connection
	// to each worker spares a short query the wait for more.
	citusSettings = `SET plan_cache_mode = auto; SET citus.max_adaptive_executor_pool_size = 1;
		SET citus.max_cached_connection_lifetime = -1; SET citus.node_connection_timeout = '1s'`

	patientSQL = `SELECT set_config('citus.node_connection_timeout', '1s', true)`

	activeWorkers = `(SELECT nodename, nodeport, nodename || ':' || nodeport AS name FROM pg_dist_node
		WHERE groupid <> 0 AND isactive AND noderole = 'primary' OFFSET 0) w`
)

// impatient is a key of a connection's CustomData.
const impatient = "impatient"

// prepare readies a session for its next use while a worker is away. It connects to the others, and
// then gives up on any new connection at once. Otherwise the statements that wait for a silent
// worker would fill the pool.
func (s *Store) prepare(ctx context.Context, conn *pgx.Conn) (usable bool, err error) {
	away, data := s.workersAway(), conn.PgConn().CustomData()
	if len(away) == 0 || s.pooled || data[impatient] != nil {
		return true, nil
	}
	var setUp pgx.Batch
	setUp.Queue(patientSQL)
	setUp.Queue(`SELECT citus_check_connection_to_node(nodename, nodeport) FROM `+activeWorkers+` WHERE name <> ALL ($1::text[])`, away)
	setUp.Queue(`SET citus.node_connection_timeout = '10ms'`)
	if err = conn.SendBatch(ctx, &setUp).Close(); err == nil {
		data[impatient] = true
	}
	return err == nil, err
}

// noteError has a session prepared again, since a failed statement may have cost it its connections to the workers.
func noteError(conn *pgconn.PgConn, err *pgconn.PgError) (keep bool) {
	delete(conn.CustomData(), impatient)
	return err.SeverityUnlocalized != "FATAL"
}

func (s *Store) workersAway() []string {
	if away := s.away.Load(); away != nil {
		return *away
	}
	return nil
}

// watchShards notes each time that some tables are out of reach, until ctx ends.
func (s *Store) watchShards(ctx context.Context) {
	for away := false; wake.Sleep(ctx, shardPoll); {
		err := s.checkShards(ctx)
		if err != nil {
			s.shardsAway.Store(new(s.now().Add(shardPoll)))
		}
		if err != nil && !away && ctx.Err() == nil {
			s.log.Warn("some tables are out of reach", "error", err)
		}
		away = err != nil
	}
}

// ReachableSince is when every shard was last seen to be back, or the zero time if none was ever away.
// It is at least engine.MaxStall ago, so the caller need not know which tables lie on which shard: at the
// others, no deadline has stayed open for that long.
func (s *Store) ReachableSince() time.Time {
	away := s.shardsAway.Load()
	if away == nil {
		return time.Time{}
	}
	return slices.MinFunc([]time.Time{*away, s.now().Add(-engine.MaxStall)}, time.Time.Compare)
}

// checkShards returns an error while some shards are out of reach. It also notices that the database has been sharded.
func (s *Store) checkShards(ctx context.Context) error {
	if !s.mayBeCitus.Load() {
		return nil
	}
	if !s.sharded.Load() {
		ctx, cancel := bounded(ctx)
		defer cancel()
		return s.noticeShards(ctx)
	}
	var (
		away  []string
		reads pgx.Batch
	)
	reads.Queue(patientSQL)
	queueRead(&reads, pgx.RowTo[string], func(name string) { away = append(away, name) },
		`SELECT name FROM `+activeWorkers+` WHERE NOT citus_check_connection_to_node(nodename, nodeport) ORDER BY 1`)
	if err := s.readAll(ctx, &reads); err != nil {
		return err
	}
	if !slices.Equal(away, s.workersAway()) {
		s.away.Store(&away)
		s.pool.Reset()
	}
	if len(away) > 0 {
		return fmt.Errorf("these workers of Citus do not answer: %q", away)
	}
	return nil
}

// withinReach keeps the tables whose workers answered at the last check.
func (s *Store) withinReach(ctx context.Context, tables []uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		SELECT id FROM unnest($1::uuid[]) t (id) JOIN pg_dist_shard_placement ON shardid = get_shard_id_for_distribution_column('events', id)
		WHERE nodename || ':' || nodeport <> ALL ($2::text[])`, tables, s.workersAway())
}

// letGo rids the pool of a timed-out connection. A coordinator that waits for a silent worker would keep it for long.
func (s *Store) letGo(conn *pgx.Conn) {
	if s.sharded.Load() && conn.IsClosed() {
		_ = conn.PgConn().Conn().Close() // pgx has given up on it already
	}
}
