package postgres

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"parlor/migrations"
)

// migrationLock is "parlor" in ASCII.
const migrationLock = 0x7061726c6f72

// Migrate brings the schema up to date and returns how many migrations that took. Nodes that
// start together take turns. A schema newer than this program is refused.
func (s *Store) Migrate(ctx context.Context) (applied int, err error) {
	db := s.migrationDB()
	defer db.Close()
	provider, err := newMigrator(db)
	if err != nil {
		return 0, err
	}
	// The lock belongs to a transaction, because a pooler would lose goose's own session lock.
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
			return err
		}
		current, known, err := provider.GetVersions(ctx)
		if err != nil {
			return err
		}
		if current > known {
			return fmt.Errorf("its schema is version %d, and this parlor knows only up to %d: run a newer parlor", current, known)
		}
		results, err := provider.Up(ctx)
		applied = len(results)
		return err
	})
	if err == nil && applied > 0 {
		err = s.Confirm(ctx) // goose commits by the server's settings
	}
	if err == nil {
		err = s.keyUsernames(ctx)
	}
	if err == nil {
		err = s.shardNewTables(ctx)
	}
	if err != nil {
		return applied, fmt.Errorf("cannot migrate the database: %w", err)
	}
	return applied, nil
}

// migrationDB uses one connection to each worker of Citus, without which that refuses some statements after others.
func (s *Store) migrationDB() *sql.DB {
	return stdlib.OpenDB(*s.pool.Config().ConnConfig, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		if s.pooled {
			return nil
		}
		return execAll(ctx, conn, `SET citus.multi_shard_modify_mode = sequential`)
	}))
}

// shardNewTables shards what a migration has added to a sharded database. The next node finishes what an interrupted one left.
func (s *Store) shardNewTables(ctx context.Context) error {
	shards, err := s.noticeShards(ctx)
	if shards > 0 {
		_, err = s.Distribute(ctx, shards, func(string) {})
	}
	return err
}

// RefuseOutdated returns an error if Migrate would change the schema, unless there is none and that is allowed.
func (s *Store) RefuseOutdated(ctx context.Context, mayBeEmpty bool) error {
	return s.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		switch l, err := readLayout(ctx, conn.Conn()); {
		case err != nil || l.version >= migrations.Latest() || (l.version == 0 && mayBeEmpty):
			return err
		case l.version == 0:
			return l.errNotParlors()
		default:
			return fmt.Errorf("the database's schema is version %d, and this parlor needs %d: stop the older nodes, and run parlor migrate", l.version, migrations.Latest())
		}
	})
}

func newMigrator(db *sql.DB, options ...goose.ProviderOption) (*goose.Provider, error) {
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, append(options, goose.WithTableName(migrations.VersionTable))...)
	if err != nil {
		return nil, fmt.Errorf("read the migrations: %w", err)
	}
	return provider, nil
}
