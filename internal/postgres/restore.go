package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"

	"parlor/internal/backup"
	"parlor/migrations"
)

const duplicateTable = "42P07"

// ErrRestoreInDoubt is wrapped by the error of a restore that may have been committed all the same.
var ErrRestoreInDoubt = errors.New("cannot confirm that the restore is durable")

// Restore fills an empty database in one transaction, from its first migration to its last.
type Restore struct {
	bulk
	db       *sql.DB
	migrator *goose.Provider
	layout   layout
	shards   int // 0 unless the empty database was sharded, as it then stays
}

// OpenRestore connects to a database, and does not migrate it. The caller must Close it.
func OpenRestore(ctx context.Context, url string) (*Restore, error) {
	b, err := openBulk(ctx, url)
	if err != nil {
		return nil, err
	}
	r := &Restore{bulk: b, db: sql.OpenDB(lent{b.driver})}
	// With that option, goose begins and commits no transaction of its own.
	if r.migrator, err = newMigrator(r.db, goose.WithIsolateDDL(true)); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close gives up whatever was not committed.
func (r *Restore) Close() {
	_ = r.db.Close()
	r.bulk.Close()
}

// Prepare refuses a database that is not empty, and gives any other the schema of that version.
func (r *Restore) Prepare(ctx context.Context, version int64) (err error) {
	if err := r.beginSchemaChange(ctx); err != nil {
		return err
	}
	if r.shards, err = countShards(ctx, r.conn); err != nil {
		return err
	}
	if err := vacate(ctx, r.conn); err != nil {
		return err
	}
	if _, err := r.migrator.UpTo(ctx, version); err != nil {
		return explainMigration(err)
	}
	if r.layout, err = readLayout(ctx, r.conn); err != nil {
		return err
	}
	if err := r.shard(ctx, version); err != nil {
		return err
	}
	_, err = r.conn.Exec(ctx, `TRUNCATE `+r.layout.names()) // the backup has the rows that migrations write, too
	return err
}

// shard comes before the rows if their version allows, so that the coordinator need not hold them all.
func (r *Restore) shard(ctx context.Context, version int64) error {
	if r.shards == 0 || version < migrations.ShardedFrom {
		return nil
	}
	return shardRest(ctx, r.conn, r.shards, func(string) {})
}

func explainMigration(err error) error {
	if partial, ok := errors.AsType[*goose.PartialError](err); ok {
		err = partial.Err
	}
	if sqlState(err) == duplicateTable {
		return fmt.Errorf("the database has something else under a name of Parlor's (%w): restore into an empty one", err)
	}
	return fmt.Errorf("cannot migrate the database: %w", err)
}

// Load reads a table's rows in COPY's text format. Its names reach SQL only if the catalog has them.
func (r *Restore) Load(ctx context.Context, table backup.Table, rows io.Reader) error {
	if !slices.ContainsFunc(r.layout.tables, func(t backup.Table) bool {
		return t.Name == table.Name && slices.Equal(slices.Sorted(slices.Values(t.Columns)), slices.Sorted(slices.Values(table.Columns)))
	}) {
		return fmt.Errorf("its table %q has the columns %q, which are not those of schema version %d: back up a database whose tables only Parlor has altered",
			table.Name, table.Columns, r.layout.version)
	}
	// FREEZE spares a later vacuum from writing every page again.
	if _, err := r.conn.PgConn().CopyFrom(ctx, rows, r.layout.copySQL(table)+` FROM STDIN (FREEZE)`); err != nil {
		return fmt.Errorf("load the table %q: %w", table.Name, err)
	}
	return nil
}

// Commit runs the remaining migrations, gathers statistics, and returns once it is all durable.
func (r *Restore) Commit(ctx context.Context) error {
	if err := r.finish(ctx); err != nil {
		return err
	}
	if err := r.commit(ctx); err != nil {
		return fmt.Errorf("%w (%w): once PostgreSQL and its synchronous standby answer, restore again; "+
			"if the data is there by then, parlor migrate confirms it", ErrRestoreInDoubt, err)
	}
	return nil
}

func (r *Restore) finish(ctx context.Context) error {
	if loaded, err := readVersion(ctx, r.conn, r.layout); err != nil {
		return err
	} else if loaded != r.layout.version {
		return fmt.Errorf("it says that its schema is version %d, and its rows say %d: use another backup", r.layout.version, loaded)
	}
	if err := r.advanceSequences(ctx); err != nil {
		return err
	}
	if _, err := r.migrator.Up(ctx); err != nil {
		return explainMigration(err)
	}
	if err := r.shard(ctx, migrations.Latest()); err != nil {
		return err
	}
	final, err := readLayout(ctx, r.conn)
	if err == nil {
		// Citus cannot analyse the gate in a transaction that has used it.
		final.tables = slices.DeleteFunc(final.tables, func(t backup.Table) bool { return t.Name == "commit_gate" })
		_, err = r.conn.Exec(ctx, `ANALYZE `+final.names())
	}
	return err
}

// sequencesSQL writes, for each column that counts by itself, a statement that moves it past its rows.
const sequencesSQL = `
	SELECT format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, attrelid::regclass)
	FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) sequence
	WHERE attrelid = ANY ($1::text[]::regclass[]) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL`

func (r *Restore) advanceSequences(ctx context.Context) error {
	rows, _ := r.conn.Query(ctx, sequencesSQL, migrations.Tables(r.layout.version)) // CollectRows reports the error
	statements, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	for _, statement := range statements {
		if _, err := r.conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
