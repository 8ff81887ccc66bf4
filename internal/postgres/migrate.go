package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/pressly/goose/v3"

	"parlor/migrations"
)

// migrationLock is "parlor" in ASCII.
const migrationLock = 0x7061726c6f72

// Migrate brings the schema up to date in one transaction, and returns how many migrations that
// took. Nodes that start together go one at a time. A schema newer than this program is refused.
func (s *Store) Migrate(ctx context.Context) (applied int, err error) {
	if !s.upToDate(ctx) {
		applied, err = migrate(ctx, s.url)
	}
	if err == nil {
		err = s.noticeShards(ctx)
	}
	if err == nil {
		err = s.keyUsernames(ctx)
	}
	if err != nil {
		return applied, fmt.Errorf("cannot migrate the database: %w", err)
	}
	return applied, nil
}

// upToDate reports whether migrate would neither change anything nor wait. It spares most starts
// a connection. On an error it says no, and leaves the explaining to the slow way.
func (s *Store) upToDate(ctx context.Context) (yes bool) {
	err := s.pool.QueryRow(ctx, `
		SELECT max(version_id) = $2 AND pg_try_advisory_xact_lock_shared($3) AND NOT EXISTS (`+revocationsSQL+`)
		FROM schema_versions WHERE tableoid = to_regclass(quote_ident(current_schema()) || '.schema_versions')`,
		migrations.Tables(migrations.Latest()), migrations.Latest(), int64(migrationLock)).Scan(&yes)
	return err == nil && yes
}

// RefuseOutdated returns an error if Migrate would change the schema, unless there is none and that is allowed.
func (s *Store) RefuseOutdated(ctx context.Context, mayBeEmpty bool) error {
	if s.upToDate(ctx) {
		return nil
	}
	return s.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		switch l, err := readLayout(ctx, conn.Conn()); {
		case err != nil || l.version == migrations.Latest() || (l.version == 0 && mayBeEmpty):
			return err
		case l.version == 0:
			return l.errNotParlors()
		default:
			return fmt.Errorf("the database's schema is version %d, and this parlor needs %d: stop the older nodes, and run parlor migrate", l.version, migrations.Latest())
		}
	})
}

// migrator runs migrations within the transaction of its connection.
type migrator struct {
	bulk
	db     *sql.DB
	goose  *goose.Provider
	shards int // 0 unless the database was sharded as the transaction began, which it then stays
}

func openMigrator(ctx context.Context, url string) (*migrator, error) {
	b, err := openBulk(ctx, url, toWrite)
	if err != nil {
		return nil, err
	}
	m := &migrator{bulk: b, db: sql.OpenDB(lent{b.driver})}
	// With WithIsolateDDL, goose begins and commits no transaction of its own.
	m.goose, err = goose.NewProvider(goose.DialectPostgres, m.db, migrations.Files, goose.WithTableName(migrations.VersionTable), goose.WithIsolateDDL(true))
	if err != nil {
		m.Close()
		return nil, fmt.Errorf("read the migrations: %w", err)
	}
	return m, nil
}

// Close gives up whatever was not committed.
func (m *migrator) Close() {
	_ = m.db.Close()
	m.bulk.Close()
}

func (m *migrator) begin(ctx context.Context) (err error) {
	if err = m.beginExclusive(ctx); err == nil {
		m.shards, err = countShards(ctx, m.conn)
	}
	return err
}

func migrate(ctx context.Context, url string) (applied int, err error) {
	m, err := openMigrator(ctx, url)
	if err != nil {
		return 0, err
	}
	defer m.Close()
	if err := m.begin(ctx); err != nil {
		return 0, err
	}
	l, err := readLayout(ctx, m.conn)
	if err == nil && l.version > 0 && l.version < migrations.Latest() {
		// Every write reads this table first, so an older node's are either done by now or refused.
		err = execAll(ctx, m.conn, `LOCK TABLE `+migrations.VersionTable)
	}
	if err != nil {
		return 0, err
	}
	if applied, err = m.upTo(ctx, migrations.Latest()); err != nil {
		return 0, err
	}
	return applied, m.commit(ctx)
}

// upTo applies migrations, shards the tables that they add, and keeps all the tables private.
func (m *migrator) upTo(ctx context.Context, version int64) (applied int, err error) {
	results, err := m.goose.UpTo(ctx, version)
	if partial, ok := errors.AsType[*goose.PartialError](err); ok {
		err = partial.Err
	}
	if err == nil && m.shards > 0 && version >= migrations.ShardedFrom {
		err = shardRest(ctx, m.conn, m.shards, func(string) {})
	}
	if err == nil {
		err = m.execWritten(ctx, revocationsSQL, migrations.Tables(version))
	}
	return len(results), err
}

// revocationsSQL writes the statements that take some tables, and their sequences, from two roles.
// Supabase grants them every new table, and lets anyone act as them through an API of its own.
const revocationsSQL = `
	SELECT DISTINCT format('REVOKE ALL ON %s FROM %I CASCADE', c.oid::regclass, rolname)
	FROM pg_class c, aclexplode(relacl) JOIN pg_roles r ON r.oid = grantee
	WHERE rolname IN ('anon', 'authenticated') AND grantee <> relowner AND c.oid IN (
		SELECT unnest($1::text[]::regclass[])
		UNION SELECT objid FROM pg_depend WHERE refclassid = 'pg_class'::regclass AND refobjid IN (SELECT unnest($1::text[]::regclass[])) AND classid = 'pg_class'::regclass)`
