package postgres

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
)

const (
	// citusSettings follow sessionSettings. Citus cannot route a generic plan. One lasting connection
	// to each worker spares a short query the wait for more.
	citusSettings = `SET plan_cache_mode = auto; SET citus.max_adaptive_executor_pool_size = 1;
		SET citus.max_cached_connection_lifetime = -1; SET citus.node_connection_timeout = '1s'`

	activeWorkers = `(SELECT nodename, nodeport, nodename || ':' || nodeport AS name FROM pg_dist_node
		WHERE groupid <> 0 AND isactive AND noderole = 'primary' OFFSET 0) w`
)

// setUpCitus prepares a session on a coordinator. While a worker is away, the session connects to
// the others and then gives up on any new connection at once. Otherwise the statements that wait
// for a silent worker would fill the pool.
func (s *Store) setUpCitus(ctx context.Context, conn *pgx.Conn) error {
	s.mayBeCitus.Store(true)
	away := s.workersAway()
	if err := execAll(ctx, conn, citusSettings); err != nil || len(away) == 0 {
		return err
	}
	if _, err := conn.Exec(ctx, `SELECT citus_check_connection_to_node(nodename, nodeport) FROM `+activeWorkers+` WHERE name <> ALL ($1::text[])`, away); err != nil {
		return err
	}
	return execAll(ctx, conn, `SET citus.node_connection_timeout = '10ms'`)
}

func (s *Store) workersAway() []string {
	if away := s.away.Load(); away != nil {
		return *away
	}
	return nil
}

// CheckShards returns an error while some shards are out of reach. It also notices that the database has been sharded.
func (s *Store) CheckShards(ctx context.Context) error {
	if !s.mayBeCitus.Load() {
		return nil
	}
	if !s.sharded.Load() {
		ctx, cancel := bounded(ctx)
		defer cancel()
		_, err := s.noticeShards(ctx)
		return err
	}
	var (
		away  []string
		reads pgx.Batch
	)
	reads.Queue(`SELECT set_config('citus.node_connection_timeout', '1s', true)`)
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

// letGo frees a timed-out connection's place in the pool. A coordinator that waits for a silent worker would keep it for long.
func (s *Store) letGo(conn *pgx.Conn) {
	if s.sharded.Load() && conn.IsClosed() {
		_ = conn.PgConn().Conn().Close() // pgx has given up on it already
	}
}
