package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/migrations"
)

// Cluster describes a sharded database.
type Cluster struct {
	Shards, Workers int
	// Recovery is how long Citus may leave a commit half done, after a server has failed in the middle of it.
	Recovery time.Duration
}

// Distribute spreads a database over the workers of Citus, in one transaction. Play pauses meanwhile.
// It calls copying for each table.
func (s *Store) Distribute(ctx context.Context, shards int, copying func(table string)) (c Cluster, err error) {
	b, err := openBulk(ctx, s.url, toWrite)
	if err != nil {
		return c, err
	}
	defer b.Close()
	if c.Workers, err = countWorkers(ctx, b.conn); err != nil {
		return c, err
	}
	for {
		if c.Shards, err = distribute(ctx, b, shards, copying); sqlState(err) != deadlock {
			break
		}
		_, _ = b.conn.Exec(ctx, `ROLLBACK`) // a reader took its locks in another order
	}
	if err != nil {
		return c, fmt.Errorf("cannot distribute the database: %w", err)
	}
	s.sharded.Store(true)
	err = b.conn.QueryRow(ctx, `SELECT current_setting('citus.recover_2pc_interval')::interval`).Scan(&c.Recovery)
	return c, err
}

func countWorkers(ctx context.Context, conn *pgx.Conn) (workers int, err error) {
	if has, err := hasExtension(ctx, conn); err != nil {
		return 0, err
	} else if !has {
		return 0, errors.New("the database has no Citus: run CREATE EXTENSION citus in it, and add the workers with citus_add_node")
	}
	var named bool
	err = conn.QueryRow(ctx, `
		SELECT count(*), EXISTS (SELECT FROM pg_dist_node WHERE groupid = 0) FROM `+activeWorkers,
	).Scan(&workers, &named)
	switch {
	case err != nil:
		return 0, err
	case workers == 0:
		return 0, errors.New("this Citus has no workers: add them with citus_add_node")
	case !named:
		return 0, errors.New("the workers of this Citus do not know their coordinator: name it with citus_set_coordinator_host")
	}
	return workers, nil
}

// distribute returns the number of shards, which only its first run decides.
func distribute(ctx context.Context, b bulk, wanted int, copying func(table string)) (int, error) {
	if err := b.beginExclusive(ctx); err != nil {
		return 0, err
	}
	shards, err := countShards(ctx, b.conn)
	if err != nil {
		return 0, err
	}
	shards = cmp.Or(shards, wanted)
	if err := shardRest(ctx, b.conn, shards, copying); err != nil {
		return 0, err
	}
	return shards, b.commit(ctx)
}

// shardRest shards what is not yet: everything at first, and later what a migration has added.
func shardRest(ctx context.Context, conn *pgx.Conn, shards int, copying func(table string)) error {
	l, err := readLayout(ctx, conn)
	if err != nil {
		return err
	}
	rows, _ := conn.Query(ctx, `
		SELECT name FROM unnest($1::text[]) name WHERE name::regclass NOT IN (SELECT logicalrelid FROM pg_dist_partition)`, migrations.Tables(l.version))
	plain, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	steps := []string{fmt.Sprintf(`SELECT set_config('citus.shard_count', '%d', true), set_config('citus.shard_replication_factor', '1', true)`, shards)}
	if slices.Contains(plain, "commit_gate") {
		// The gate comes first, to let the transactions that are under way end. To the nodes, the rest is an outage.
		steps = append(steps, `LOCK TABLE commit_gate, `+l.names(), `SELECT citus_add_local_table_to_metadata('commit_gate')`)
	}
	if err := execAll(ctx, conn, steps...); err != nil {
		return err
	}
	for _, name := range plain {
		if key, ok := migrations.ShardKeys[name]; ok {
			copying(name)
			if err := shardTable(ctx, conn, name, key); err != nil {
				return fmt.Errorf("shard the table %q: %w", name, err)
			}
		}
	}
	return delegateAppends(ctx, conn)
}

// shardTable leaves no row behind on the coordinator, where no erasure would reach it. Tables with
// keys of one type share their shards' places.
func shardTable(ctx context.Context, conn *pgx.Conn, name, key string) error {
	return execAll(ctx, conn,
		fmt.Sprintf(`SELECT create_distributed_table('%s', '%s')`, name, key),
		fmt.Sprintf(`SELECT truncate_local_data_after_distributing_table('%s')`, name),
		`ANALYZE `+name)
}

// delegateAppends has append_events run on its table's shard, with the settings that a session would give it.
// A migration that replaces the function drops those.
func delegateAppends(ctx context.Context, conn *pgx.Conn) error {
	var (
		done   bool
		schema string
	)
	err := conn.QueryRow(ctx, `
		SELECT quote_ident(current_schema()), EXISTS (
			SELECT FROM pg_proc JOIN pg_dist_object ON objid = oid
			WHERE oid = 'append_events'::regproc AND distribution_argument_index = 0 AND 'enable_seqscan=off' = ANY (proconfig))`).Scan(&schema, &done)
	if err != nil || done {
		return err
	}
	return execAll(ctx, conn,
		fmt.Sprintf(`ALTER FUNCTION append_events SET search_path = %s SET enable_seqscan = off SET jit = off SET lock_timeout = %d`, schema, singleLockWait.Milliseconds()),
		`SELECT create_distributed_function('append_events'::regproc, 'to_table', colocate_with => 'events')`)
}

func execAll(ctx context.Context, conn *pgx.Conn, statements ...string) error {
	for _, sql := range statements {
		if _, err := conn.Exec(ctx, sql); err != nil {
			return err
		}
	}
	return nil
}
