// Package postgres holds all of Parlor's SQL, a file for each subject. It locks, reads and stores
// the types of other packages, and gathers their appends into shared commits.
package postgres

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"parlor/internal/game"
	"parlor/internal/platform/cache"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/wake"
	"parlor/internal/stats"
	"parlor/internal/table"
)

const (
	// queryTimeout bounds the wait for a database that has gone silent.
	queryTimeout = 4 * time.Second
	// abandonedAfter is when the database ends a transaction whose node has gone silent.
	abandonedAfter = queryTimeout + time.Second

	// DefaultConnections is the size of the pool unless Config sets one.
	DefaultConnections = 10
	// MinConnections leaves room for queries beside two commits.
	MinConnections = 4
	// MaxConnections is far more than a node can keep busy.
	MaxConnections = 1000
)

// sessionSettings suit a program whose every query has an index. Without the first, a plan that was
// cached while a table was nearly empty goes on scanning it until the next ANALYZE. Without the
// last, a statement that takes arrays is planned again at every call, which costs more than running it.
const sessionSettings = `SET enable_seqscan = off; SET jit = off; SET plan_cache_mode = force_generic_plan`

// DecodeFunc reads a stored event.
type DecodeFunc func(eventType string, version int, data []byte) (game.Event, error)

// Config says how to reach the database.
type Config struct {
	URL         string
	Connections int
	Decode      DecodeFunc
	Metrics     *metrics.Metrics
	Log         *slog.Logger
	Now         func() time.Time // the games' clock
}

// Store is one node's access to the database. Its methods may be called concurrently. While the
// database cannot be reached they return a refusal with the code unavailable.
type Store struct {
	url     string
	pooled  bool // a pooler such as PgBouncer stands between, so sessions keep no state
	pool    *pgxpool.Pool
	decode  DecodeFunc
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time

	reach          reachCache
	ratings        *cache.Cache[table.End, []stats.RatingAfter]
	webhooksQueued wake.Topics[uuid.UUID, struct{}] // by receiver

	inDoubt    atomic.Bool               // a commit has failed, and none has been confirmed since
	mayBeCitus atomic.Bool               // so the database may be sharded at any moment
	sharded    atomic.Bool               // as far as this node has noticed
	away       atomic.Pointer[[]string]  // the workers that did not answer at the last check
	shardsAway atomic.Pointer[time.Time] // when some last did not

	appends    chan *pending
	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open connects to the database. It does not migrate it.
func Open(ctx context.Context, cfg Config) (*Store, error) {
	poolConfig, err := parseURL(cfg.URL, toWrite)
	if err != nil {
		return nil, err
	}
	poolConfig.MaxConns = int32(max(MinConnections, min(cmp.Or(cfg.Connections, DefaultConnections), MaxConnections)))
	s := &Store{
		url: cfg.URL, decode: cfg.Decode, metrics: cfg.Metrics, log: cfg.Log, now: cfg.Now, appends: make(chan *pending, maxWaitingAppends),
		reach:   reachCache{known: cache.New[uuid.UUID](cachedReach, cache.One[reach])},
		ratings: cache.New[table.End](cachedRatings, func(rs []stats.RatingAfter) int { return 1 + len(rs) }),
	}
	if s.pooled, err = inspect(ctx, poolConfig.ConnConfig); err != nil {
		return nil, err
	}
	poolConfig.AfterConnect, poolConfig.PrepareConn, poolConfig.BeforeClose = s.setUp, s.prepare, s.letGo
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	if s.pool, err = pgxpool.NewWithConfig(background, poolConfig); err != nil {
		stop()
		return nil, fmt.Errorf("open the connection pool: %w", err)
	}
	s.stop = stop
	s.background.Go(func() { s.commitLoop(background) })
	s.background.Go(func() { s.watchShards(background) })
	return s, nil
}

// setUp prepares a new connection. A server loads Citus only as it starts, so each connection knows
// whether it has, unless a pooler hides the restart.
func (s *Store) setUp(ctx context.Context, conn *pgx.Conn) error {
	encodeUUIDs(conn.TypeMap())
	if s.pooled {
		s.mayBeCitus.Store(true)
		return nil
	}
	var citus bool
	if err := conn.QueryRow(ctx, `SELECT current_setting('citus.version', true) IS NOT NULL`, pgx.QueryExecModeExec).Scan(&citus); err != nil {
		return err
	}
	if err := execAll(ctx, conn, sessionSettings); err != nil || !citus {
		return err
	}
	s.mayBeCitus.Store(true)
	return execAll(ctx, conn, citusSettings)
}

// Close ends the store's work and its connections. No other call may be in progress.
func (s *Store) Close() {
	s.stop()
	s.background.Wait()
	s.pool.Close()
}
